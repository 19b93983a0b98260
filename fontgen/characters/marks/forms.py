"""Marks that are made of other marks: full-width and vertical forms, twins, and solid shapes."""

from collections.abc import Mapping

import numpy as np

from fontgen.characters.marks.accented import accented
from fontgen.characters.marks.numbered import numbered
from fontgen.characters.marks.spacing import RULES, SPACES, at_bearing, is_proportional
from fontgen.characters.marks.vertical import COLUMN, in_column
from fontgen.core.ink import Ink

FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
SAME = {"\u30fb": "·", "\u2015": "—", "\u22ef": "…", "\u301c": "～", "○": "〇", "¥": "￥"}
"""The first two are what Python's gb2312 codec gives for · and —."""
SAME |= {"✔": "✓", "\u00b5": "μ", "\u2027": "·"}
ALIKE = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEZHIKMNOPTYXo", strict=True))
"""Greek letters that are written as Latin ones."""
SOLID = dict(zip("★●◆■▲〓", "☆〇◇□△〓", strict=True))
HATCH = 0.018  # ems between the rings that fill a shape: the finest pen leaves no gap
HATCH_WIDTHS = (1.2, 1.6, 2.4)  # pens, from the rim inward, so that no ring spills over it
CELL = np.array([[0.04, -0.02], [0.96, 1.02]])  # ems: keeps a heavy pen in the cell and the line


def completed(
    shapes: Mapping[str, Ink], own: Mapping[str, Ink], numerals: Mapping[str, Ink], pen: float
) -> dict[str, Ink]:
    """Composes every mark from the basic ones, in code order and spaced for `pen`.

    `shapes` stand for the drawings and `numerals` for 一 to 十. The writer's `own` marks take the
    place of any other, and are what the rest are composed from.
    """
    inks = {**shapes, **{c: _filled(shapes[rim]) for c, rim in SOLID.items()}, **own}
    inks = {wide: _centred(inks[narrow]) for wide, narrow in FULL_WIDTH.items()} | inks
    inks = {twin: inks[first] for twin, first in (SAME | ALIKE).items()} | inks
    inks = accented(inks) | numbered({**inks, **numerals}) | inks
    inks = {form: in_column(mark, inks[mark]) for form, mark in COLUMN.items()} | inks
    inks = {c: spaced(c, ink, pen) for c, ink in inks.items()}
    return dict(sorted((inks | {space: Ink.of([]) for space in SPACES}).items()))


def inside(ink: Ink) -> Ink:
    """Moves ink by the least that puts it inside its cell."""
    move = (CELL[0] - ink.box[0]).clip(min=0) + (CELL[1] - ink.box[1]).clip(max=0)
    return ink.moved_to(ink.xy + move)


def spaced(character: str, ink: Ink, pen: float) -> Ink:
    """Moves a mark to its side bearing, or into its cell."""
    if is_proportional(character):
        return at_bearing(ink, pen)
    return ink if COLUMN.get(character, character) in RULES else inside(ink)


def _centred(ink: Ink) -> Ink:
    return ink.placed(ink.size, (0.5, ink.centre[1]))


def _filled(ink: Ink) -> Ink:
    """Fills each closed stroke with smaller copies of itself, down to its middle."""
    rings = []
    for rim in ink.strokes:
        middle = rim[:, :2].mean(0)
        count = int(np.hypot(*(rim[:, :2] - middle).T).max() / HATCH) + 1
        for k in range(count):
            width = HATCH_WIDTHS[min(k // 2, len(HATCH_WIDTHS) - 1)]
            ring = middle + (np.vstack([rim, rim[:1]])[:, :2] - middle) * (1 - k / count)
            rings.append(np.column_stack([ring, np.full(len(ring), width)]))
    return Ink.of(rings)
