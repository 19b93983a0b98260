"""Light and Bold, from the widths of Regular. Lengths are ems."""

import numpy as np

from fontgen.core.flow import SPACING
from fontgen.core.ink import Array, Ink
from fontgen.core.pen_widths import FINEST, profile, weight
from fontgen.core.plane import as_complex, cross, dot, lean_kernel
from fontgen.core.report import Weight

LIGHT = 0.62  # of Regular's width
GAIN = 0.032  # Bold's extra width where there is room: added, so that a fine pen turns bold too
LEAST_GAIN = 0.35  # of that, however close the strokes: a dense character must still look bold
GAP_TAKEN = 0.45  # the most of a gap between two strokes that Bold fills, beyond its least gain
PARALLEL = 0.75  # the cosine from which two strokes run side by side, and do not cross
EASE = 4  # points on either side over which a stroke narrows for a gap, so that it has no lumps


def weighted(line: Ink, regular: Array, wanted: Weight) -> Array:
    """(n,) the widths of `line` in that weight, from those in Regular."""
    if wanted is Weight.REGULAR:
        return regular
    if wanted is Weight.LIGHT:
        return np.maximum(regular * LIGHT, FINEST)
    gaps = np.full(len(regular), np.inf)
    _gaps(as_complex(line.xy), as_complex(line.tangents), regular / 2, gaps)
    full = GAIN * weight(line)
    gain = np.clip(gaps * GAP_TAKEN, LEAST_GAIN * GAIN, full)
    near = np.array([line.neighbours(shift) for shift in range(-EASE, EASE + 1)])
    return regular + gain[near].min(0)[near].mean(0) * profile(line)


@lean_kernel
def _gaps(z: Array, tangents: Array, radii: Array, gaps: Array) -> None:
    """The narrowest white between each point and a line that runs beside it."""
    for i in range(len(z)):
        for j in range(len(z)):
            apart = z[j] - z[i]
            if abs(dot(apart, tangents[i])) < SPACING:
                gap = abs(cross(apart, tangents[i])) - radii[i] - radii[j]
                if 0 < gap < gaps[i] and abs(dot(tangents[i], tangents[j])) > PARALLEL:
                    gaps[i] = gap
