"""The ink of one character that may have been cut from ruled, dotted or squared paper.

A cropped 田 is much like a grid, so the reader has the last word on what is ruling.
"""

import cv2
import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.samples.pictures.separate import grey_without_tints
from fontgen.samples.pictures.single import Single, single
from fontgen.samples.tracing.rough import rough_strokes

RIM = 0.17  # of a picture, from each edge: where the lines of a cell lie
IN_CELL = 0.74  # of a picture: a character that spans more was probably cropped, and has no cell
TINT, TINTED = 20, 0.005  # grey levels of red or green, and the share of pixels, that may be ruling
STAYS = 0.75  # of its contrast: what a picture keeps without them, if its ink is black or blue
SAME_INK = 0.003  # the share of the ink that must go, for there to have been ruling
NO_WORSE = 2.8  # the doubt that taking ruling away may add, since the reader is not exact


def unruled(rgba: Array, character: str) -> Single:
    """Takes away faint lines, and then those of a cell, unless the character then reads worse."""
    whole, rgba = single(rgba), _without_tints(rgba)
    without_cell = single(rgba, RIM)
    if not _differ(whole, without_cell):
        return whole
    from fontgen.methods.reader.read import read_inks  # which most pictures do without

    best = whole
    sides = cv2.boundingRect(without_cell.mask.view(np.uint8))[2:]
    has_room = np.divide(sides, without_cell.mask.shape[::-1]).mean() < IN_CELL
    cell_slack = NO_WORSE if has_room else -NO_WORSE
    for other, slack in (single(rgba, 0), NO_WORSE), (without_cell, cell_slack):
        if _differ(best, other):
            inks = [Ink.of(rough_strokes(one.mask)) for one in (best, other)]
            readings = read_inks(inks, [False] * 2, character * 2)
            before, after = (reading.doubts.get(character) for reading in readings)
            if before is not None and after is not None and after < before + slack:
                best = other
    return best


def _without_tints(rgba: Array) -> Array:
    grey, plain = cv2.cvtColor(rgba, cv2.COLOR_RGBA2GRAY), grey_without_tints(rgba)
    tints = cv2.subtract(plain, grey)
    if (tints > np.median(tints) + TINT).mean() < TINTED or np.ptp(plain) < STAYS * np.ptp(grey):
        return rgba
    return np.dstack([plain, plain, plain, rgba[..., 3]])


def _differ(one: Single, other: Single) -> bool:
    if one.ink_map is None or other.ink_map is None:
        return False
    return bool((one.mask != other.mask).sum() > SAME_INK * one.mask.sum())
