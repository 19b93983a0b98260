"""Tell a cell that was struck out from a dense character.

Lengths of line are counted in *breadths*: the square root of the area of the ink's convex hull.
"""

import math

import cv2
import numpy as np

from fontgen.characters.guides import guide_of
from fontgen.characters.marks.designs import marks
from fontgen.core.ink import Array
from fontgen.samples.pictures.separate import EDGE
from fontgen.samples.sheets.layout import CELL, PIXELS_PER_MM

SIDE = CELL * PIXELS_PER_MM
NARROWEST = 0.3  # cells: the breadth below which solid ink is a dot or a single stroke
FULLEST = 0.98  # of the hull: beyond this, more line adds no ink that can be measured
DENSEST = 7.0  # the length, in its own sizes, that is allowed to a character with no guide
CURSIVE = 1.5  # breadths of line that people write for each size of the guide's length
SPARE = 7.9  # breadths on top of that, which no real hand was seen to need
BROAD = 4.0  # breadths less for each cell of breadth, since a scribble is broader than writing
SLOPES = np.radians(np.arange(27, 64, 3))  # of the arms of a cross
ARM = 0.75  # cells: the ink on a line through a cross's arm, where there is little other ink
CHANCE = 0.45  # cells more on that line, by chance, if the hull were full
BARE_CROSS = 3.8  # breadths: no more line than this may be the character itself, as with X or 义


def is_scribbled(character: str, ink_map: Array, pen: float) -> bool:
    """Whether there is far more line than the character needs, or a cross as large as the cell.

    `ink_map` has some ink, and `pen` is the page's usual width of stroke in pixels.
    """
    points = cv2.findNonZero((ink_map >= EDGE).view(np.uint8))
    outline = cv2.convexHull(points)
    hull = cv2.contourArea(outline) + cv2.arcLength(outline, True) / 2 + 1
    breadth, fill = math.sqrt(hull), min(len(points) / hull, FULLEST)
    if breadth < NARROWEST * SIDE:
        return False
    line = -math.log(1 - fill) * breadth / pen  # allowing for line that lies over other line
    guide = guide_of(character) or marks().get(character)
    needed = guide.length / guide.size if guide and guide.size else DENSEST
    if line > CURSIVE * needed + SPARE - BROAD * breadth / SIDE:
        return True
    arm = (ARM + CHANCE * fill) * SIDE
    return max(line, needed) > BARE_CROSS and all(
        _has_line(points.reshape(-1, 2), slopes, arm) for slopes in (SLOPES, -SLOPES)
    )


def _has_line(points: Array, slopes: Array, length: float) -> bool:
    """Whether some straight line at one of these angles passes through that many pixels of ink."""
    for slope in slopes.tolist():
        across = points @ (-math.sin(slope), math.cos(slope))
        counts = np.bincount((across - across.min()).astype(np.intp))
        if np.convolve(counts, np.ones(3) / 3).max() > length:
            return True
    return False
