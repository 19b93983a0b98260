"""The line that a pen draws in each weight, narrowed where it would clot. Lengths are ems."""

import numpy as np

from fontgen.core.choices import Weight
from fontgen.core.flow import SPACING, flow
from fontgen.core.ink import Array, Ink
from fontgen.core.kernels import lean_kernel
from fontgen.core.pen import LIGHT, Pen, PenStyle
from fontgen.core.pen_widths import FINEST, body_size, is_fixed, profile, weight, widths

CLOTTING = (0.36, 0.48)  # the share of its box that ink covers, over which narrowing sets in
FULLEST = 0.7  # the most of the distance between two lines side by side that ink may cover
NARROWEST = 0.62  # the least share of its width that a line keeps for that
RETRACED = 0.45  # widths: a nearer line is the same one, drawn twice
GAIN = 0.032  # Bold's extra width where there is room: added, so that a fine pen turns bold too
LEAST_GAIN = 0.35  # of that, however close the strokes: a dense character must still look bold
GAP_TAKEN = 0.45  # the most of a gap between two strokes that Bold fills, beyond its least gain
PARALLEL = 0.75  # the cosine from which two strokes run side by side, and do not cross
FAR = 1.0  # the distance to the next line, where none runs beside it
EASE = 4  # points on either side over which a stroke narrows for a gap, so that it has no lumps


def pen_line(
    ink: Ink, pen: Pen, style: PenStyle = PenStyle.GEL, wanted: Weight = Weight.REGULAR
) -> Ink:
    """Makes ink flow, and gives each point its width in ems."""
    if not len(line := flow(ink)):
        return line
    across = widths(line, pen.width, pen.thinning, style)
    clotting = np.interp(across @ line.steps / body_size(line) ** 2, CLOTTING, (0, 1))
    apart = np.full(len(across), FAR)
    if clotting or wanted is Weight.BOLD:
        rows = np.array([*line.xy.T, *line.tangents.T, RETRACED * across], np.float32)
        _distances(*rows, apart)
        lost = 1 - _eased(np.clip(FULLEST * apart / across, NARROWEST, 1), line)
        across = np.maximum(across * (1 - clotting * lost * ~is_fixed(line)), FINEST)
    if wanted is Weight.LIGHT:
        across = np.maximum(across * LIGHT, FINEST)
    elif wanted is Weight.BOLD:
        gain = np.clip((apart - across) * GAP_TAKEN, LEAST_GAIN * GAIN, GAIN * weight(line))
        across = across + _eased(gain, line) * profile(line, style)
    return Ink(np.column_stack([line.xy, across]), line.offsets)


def _eased(values: Array, line: Ink) -> Array:
    """Spreads each dip along its stroke, and smooths it."""
    least, eased = np.empty((2, len(values)))
    _ease(values, line.offsets, least, eased)
    return eased


@lean_kernel
def _ease(values: Array, offsets: Array, least: Array, eased: Array) -> None:
    for stroke in range(len(offsets) - 1):
        first, last = offsets[stroke], offsets[stroke + 1] - 1
        for i in range(first, last + 1):
            least[i] = values[i]
            for k in range(max(i - EASE, first), min(i + EASE, last) + 1):
                least[i] = min(least[i], values[k])
        for i in range(first, last + 1):
            eased[i] = 0.0
            for k in range(i - EASE, i + EASE + 1):
                eased[i] += least[min(max(k, first), last)] / (2 * EASE + 1)


@lean_kernel
def _distances(x: Array, y: Array, dx: Array, dy: Array, least: Array, apart: Array) -> None:
    """How far each point is from the nearest line that runs beside it, beyond its `least`.

    `dx` and `dy` are the tangents. With 32 bits and no branches, eight pairs are compared at once.
    """
    for i in range(len(x)):
        nearest = np.float32(FAR)
        for j in range(len(x)):
            ahead = abs((x[j] - x[i]) * dx[i] + (y[j] - y[i]) * dy[i])
            beside = abs((x[j] - x[i]) * dy[i] - (y[j] - y[i]) * dx[i])
            parallel = abs(dx[i] * dx[j] + dy[i] * dy[j]) > np.float32(PARALLEL)
            counts = parallel & (ahead < np.float32(SPACING)) & (beside > least[i])
            nearest = min(nearest, beside if counts else np.float32(FAR))
        apart[i] = nearest
