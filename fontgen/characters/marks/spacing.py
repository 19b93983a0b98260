"""How far each character moves the pen along the line. Lengths are ems."""

import unicodedata
from functools import cache

import numpy as np

from fontgen.core.ink import BASELINE, Array, Ink
from fontgen.core.outline import UNITS_PER_EM

BEARING = 0.05  # on each side of a proportional glyph: the gap is about two pens
SPACES = {" ": 0.32, "\u00a0": 0.32, "\u3000": 1.0}  # handwritten words stand well apart
RULES = "—\u2015＿￣"  # these run from one edge of the cell to the other, so that two join
ELLIPSES = "…\u22ef"
SIGNS = "\u00a0¹²³•€£©®™\u00b5"
BODY = np.linspace(0.5, 0.84, 8)  # the heights at which the eye judges the gap between letters
STEP = 0.02  # between the points at which a shape is measured
NOOK = 0.7  # x for each unit of height: a narrower opening than this does not read as space
OPENNESS = 0.6  # the share of a side's mean depth that counts toward the gap
# How far ink may stand out beyond a side: above the body, in it, and below it. Hands lean right,
# so the top of f and the tail of j have room, and any two neighbours still stay apart.
OVERHANG = np.array([[0.01, 0.025, 0.13], [0.07, 0.025, 0.0]])  # left, right
LOW, AIR = 0.28, 0.01  # a mark lower than the first, such as a point, has the second to spare
ZONES = (0.4, 0.9)  # the heights that part those three


@cache
def is_proportional(character: str) -> bool:
    """True of ASCII, of other Latin and Greek letters, and of the signs that go with them."""
    name = unicodedata.name(character, "")
    return character.isascii() or character in SIGNS or name.startswith(("LATIN ", "GREEK "))


def advance(character: str, right: float) -> float:
    """The advance of a glyph whose right side is `right` from its origin. See `right_side`."""
    if character in SPACES:
        return SPACES[character]
    return right + BEARING if is_proportional(character) else 1.0


def sides(ink: Ink) -> tuple[float, float]:
    """Where the eye finds the left and the right side of these lines: inside those of the box."""
    x, y = ink.resampled(STEP).xy.T
    if np.ptp(y) < LOW:
        return float(x.min() - AIR), float(x.max() + AIR)
    zones, away = np.digitize(y, ZONES), NOOK * abs(y - BODY[:, None])

    def side(out: Array, overhang: Array) -> float:
        reaches = (out - away).max(1)
        seen = reaches.max() - OPENNESS * (reaches.max() - reaches.mean())
        return float(max(seen, (out - overhang[zones]).max()))

    return -side(-x, OVERHANG[0]), side(x, OVERHANG[1])


def lines_of(contours: list[Array]) -> Ink:
    """The edges of an outline, whose contours are (n, 2) font units with y up, as lines in ems."""
    closed = (np.vstack([contour, contour[:1]]) for contour in contours if len(contour))
    return Ink.of(contour * (1, -1) / UNITS_PER_EM + (0, BASELINE) for contour in closed)


def right_side(lines: Ink, pen: float = 0) -> float:
    """The `right` of a glyph of these lines, each `pen` wide.

    It makes good whatever a heavier pen has taken from the left bearing, so that the gap between
    letters is the same in every weight.
    """
    left, right = sides(lines) if lines else (BEARING, 0.0)
    return right + pen + BEARING - left


def at_bearing(ink: Ink, pen: float) -> Ink:
    """Moves ink sideways, so that its left side bearing equals its right one."""
    return ink.moved_to(ink.xy + np.array([BEARING + pen / 2 - sides(ink)[0], 0]))
