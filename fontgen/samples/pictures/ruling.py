"""Taking ruled, dotted and squared lines out of a picture, and keeping the strokes that cross them.

A rule is a thin ridge that stays straight for much longer than a stroke does. Each is followed,
its own darkness is measured and taken away, and what is darker, or has ink on both sides, stays.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from scipy.ndimage import find_objects, maximum_filter1d, percentile_filter, uniform_filter1d

from fontgen.core.ink import Array
from fontgen.samples.pictures.separate import Blobs, grown

# In characters.
THICKEST = 0.1  # of a rule, with its blur
GAP = 0.14  # the widest between the dots of one
STEEPEST = 0.1  # the slope of a rule against the picture's edge
SPANNING = 0.8  # of a picture: the most over which a rule is looked for
SEEN = 0.25  # of the ink's darkness: from this a ridge counts in full
PALE = 0.6  # of the ink that a stroke has in a length: a faint, fine or dotted rule has less
INK = 0.65  # of its darkness: from this, a pixel is no part of a faint rule
VISIBLE = 0.5  # the share of such a rule that the writing leaves in view
UNEVEN = 1.25  # times its usual darkness, that a rule may reach
INKY = 0.9  # of the ink's darkness: from this, what is darker than a rule is a stroke along it
CROSSINGS = (0, 0.5, -0.5, 1, -1, 1.7, -1.7)  # the slants of strokes that are mended


class Ruling(NamedTuple):
    """What is taken for a rule."""

    size: float
    """Pixels of a character."""
    span: float
    evidence: float
    """Over `span` pixels, its row has a ridge more often than those beside it, by this share."""
    length: float = 0
    """The share of the picture along which it has ink or dots."""
    rim: float = 0.5
    """The share of the picture, from each edge, in which it may be as heavy as ink."""
    pen: float = 0
    """The ink's width in pixels, where that matters."""
    through_lines: bool = False
    """Whether to look again, for faint rules that run through whole lines of writing."""


def without_ruling(dark: Array, usual: float, ruling: Ruling) -> Array:
    """Takes a picture's darkness, in which that of ink is `usual`."""
    for axis in range(2):
        dark = dark.copy()
        _erase_level_rules(dark, usual, ruling, faint=False)
        if ruling.through_lines and axis == 0:
            _erase_level_rules(dark, usual, ruling, faint=True)
        dark = dark.T
    return dark


def _erase_level_rules(dark: Array, usual: float, ruling: Ruling, faint: bool) -> None:
    """A `faint` rule that runs through lines of writing stands out only among what is not ink."""
    step, reach = max(round(GAP * ruling.size), 2), max(round(THICKEST * ruling.size), 3)
    thin = cv2.morphologyEx(dark, cv2.MORPH_TOPHAT, np.ones((2 * reach + 1, 1)), borderValue=0)
    if faint:
        thin *= ~grown(dark > INK * usual, 2)
    ridges = cv2.dilate(thin, np.ones((1, step + 1)))
    seen = np.minimum(ridges[:, step // 2 :: step] / (SEEN * usual), 1)
    window = round(min(ruling.span, SPANNING * dark.shape[1]) / step) | 1
    evidence = ruling.evidence * (VISIBLE if faint else 1)
    for columns, rows in _rules(seen, step, reach, window, evidence) if seen.size else ():
        inside = columns < dark.shape[1]
        columns, rows = columns[inside], rows[inside].clip(0, len(dark) - 1)
        if _is_rule(dark, columns, rows, usual, step, ruling):
            _erase(dark, ridges, columns, rows, usual, reach, step)


def _rules(
    seen: Array, step: int, reach: int, window: int, evidence: float
) -> Iterator[tuple[Array, Array]]:
    """Yields the pixels along each level rule. `seen` has a column for each `step` of them."""
    beside = np.array([[0.5]] + [[0]] * (2 * reach - 1) + [[0.5]])
    contrast = seen - cv2.filter2D(seen, -1, beside, borderType=cv2.BORDER_CONSTANT)
    scores, (rows, columns) = np.zeros_like(seen), seen.shape
    turns = max(round(STEEPEST * window * step / 4), 1)  # so that ends are within a pixel
    for slope in np.linspace(-STEEPEST, STEEPEST, 2 * turns + 1) * step:
        shear = np.array([[1, 0, 0], [slope, 1, max(-slope * columns, 0)]])
        size = columns, rows + round(abs(slope) * columns)
        level = cv2.warpAffine(contrast, shear, size, flags=cv2.INTER_NEAREST)
        means = cv2.blur(level, (window, 1), borderType=cv2.BORDER_CONSTANT)
        back = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        np.maximum(scores, cv2.warpAffine(means, shear, (columns, rows), flags=back), out=scores)
    peaks = (scores > evidence) & (scores >= 0.9 * cv2.dilate(scores, np.ones((reach | 1, 1))))
    joined = cv2.dilate(peaks.view(np.uint8), np.ones((3, 3), np.uint8))
    labels = cv2.connectedComponents(joined)[1] * peaks
    for label, box in enumerate(find_objects(labels), 1):
        weights = (labels[box] == label) * scores[box]
        xs = np.flatnonzero(weights.any(0))
        ys = (np.arange(box[0].start, box[0].stop) @ weights)[xs] / weights.sum(0)[xs]
        xs = (xs + box[1].start + 0.5) * step
        curve = np.polynomial.Polynomial.fit(xs, ys, min(len(xs) // 4, 1 + len(xs) // window, 4))
        along = np.arange(max(box[1].start - window, 0) * step, (box[1].stop + window) * step)
        ends = along.clip(xs[0], xs[-1])
        yield along, np.rint(curve(ends) + curve.deriv()(ends) * (along - ends)).astype(int)


def _is_rule(
    dark: Array, columns: Array, rows: Array, usual: float, step: int, ruling: Ruling
) -> bool:
    reach = round(max(ruling.pen, 1))
    band = (
        dark[(rows + np.arange(-reach, reach + 1)[:, None]).clip(0, len(dark) - 1), columns] / usual
    )
    inked = maximum_filter1d(band[reach - 1 : reach + 2].max(0), step | 1) > SEEN
    if inked.sum() < ruling.length * dark.shape[1]:
        return False
    at_rim = abs(rows.mean() / len(dark) - 0.5) >= 0.5 - ruling.rim
    return bool(at_rim or np.median(uniform_filter1d(band.sum(0), 2 * step)) < PALE * ruling.pen)


def _erase(
    dark: Array, ridges: Array, columns: Array, rows: Array, usual: float, reach: int, step: int
) -> None:
    """Takes one rule out of `dark`, as far as it runs along those pixels."""
    across = (rows + np.arange(-3 * reach, 3 * reach + 1)[:, None]).clip(0, len(dark) - 1)
    band, near = dark[across, columns], slice(2 * reach, 4 * reach + 1)
    coarse = cv2.dilate(ridges[across[near], columns], np.ones((3, 1), np.uint8))[:, ::step]
    own = percentile_filter(coarse, 50, size=(1, 31), mode="reflect")
    own *= own > 0.25 * own.max(0)
    rule = np.zeros_like(band)
    rule[near] = cv2.dilate(own, np.ones((1, 17), np.uint8)).repeat(step, 1)[:, : len(columns)]
    rule = cv2.dilate(rule, np.ones((3, 1), np.uint8)) * 0.5 + rule * 0.5
    left = (band - UNEVEN * rule).clip(0) / np.maximum(1 - rule, 0.4)
    without_slivers = cv2.morphologyEx(left, cv2.MORPH_OPEN, np.ones((reach // 2 | 1, 1)))
    left[near] = without_slivers[near]
    peaks = coarse.max(0)
    level = np.percentile(peaks[peaks >= 0.4 * np.median(peaks)], 25)
    left = np.maximum(left, band * grown(band > max(UNEVEN * level, INKY * usual)))
    gap = int(np.median((rule > 0.4 * rule.max(0)).sum(0))) + 2
    bridges = [cv2.morphologyEx(left, cv2.MORPH_CLOSE, _bar(gap, slant)) for slant in CROSSINGS]
    left = np.minimum(band, np.max(bridges, 0))
    blobs = Blobs.of(left > usual / 2)
    crumbs = (blobs.sides <= reach + 1) & (blobs.count(rule > 0) > blobs.areas / 2)
    dark[across, columns] = left * ~grown(blobs.mask(crumbs))


def _bar(height: int, slant: float) -> Array:
    """A structuring element: a line that moves `slant` pixels sideways in each row."""
    half, side = height // 2, round(abs(slant) * (height // 2))
    bar, way = np.zeros((2 * half + 1, 2 * side + 1), np.uint8), int(np.sign(slant))
    cv2.line(bar, (side - way * side, 0), (side + way * side, 2 * half), 1)
    return bar | bar[::-1, ::-1]
