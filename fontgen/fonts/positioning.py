"""GPOS: kerning for Latin, and for a font of full ems, narrower hanzi and marks on request."""

from collections.abc import Mapping

import numpy as np
from fontTools.otlLib.builder import (
    buildPairPosClassesSubtable,
    buildSinglePosSubtable,
    buildValue,
)
from fontTools.ttLib import TTFont

from fontgen.characters.marks.blanks import BLANK_AFTER, OPENING
from fontgen.characters.marks.kerning import KERNED, kerning
from fontgen.characters.marks.spacing import lines_of
from fontgen.core.choices import Advances
from fontgen.fonts.glyphs import Glyphs
from fontgen.fonts.layout_tables import LayoutTable
from fontgen.fonts.metrics import EM

PER_SUBTABLE = 8000  # glyphs, whose values and coverage then fit within 16-bit offsets
AIR = 40  # font units that stay beside a mark's ink, if it is too wide for half an em
CENTRED = 4  # font units: a mark whose two blanks differ by no more stands in the middle

Cuts = Mapping[int, tuple[int, int]]
"""For some glyphs, the font units to take from before each, and from after it."""


def add_positioning(font: TTFont, glyphs: Glyphs, spacing: Advances, gap: float) -> None:
    """`gap` is the ems between two hanzi under `palt`."""
    table = LayoutTable("GPOS", font)
    _add_kerning(table, glyphs)
    if spacing is Advances.EVEN:
        fitted, sides = glyphs.natural_sides(gap)
        cuts = {g: (a, EM - b) for g, (a, b) in zip(fitted, sides.tolist(), strict=True)}
        if cuts:
            _add_cuts(table, glyphs, cuts, "palt")
        _add_half_widths(table, glyphs)
    table.finish()


def _add_kerning(table: LayoutTable, glyphs: Glyphs) -> None:
    characters, changes = kerning(
        [
            (key[0], lines_of(glyphs.contours_of(g)), glyphs.advances[g] / EM)
            for g, key in enumerate(glyphs.keys, 1)
            if key[0] in KERNED and glyphs.is_inked[g]
        ]
    )
    classes = [tuple(glyphs.takes[character]) for character in characters]
    pairs = {
        (classes[a], classes[b]): (buildValue({"XAdvance": round(changes[a, b] * EM)}), None)
        for a, b in np.argwhere(changes).tolist()
    }
    if pairs:
        table.add([buildPairPosClassesSubtable(pairs, table.font.getReverseGlyphMap())], "kern")


def _add_half_widths(table: LayoutTable, glyphs: Glyphs) -> None:
    """`halt` takes the blank from any mark, and `chws` only where it faces another mark."""
    blanks = np.clip(glyphs.boxes[:, [0, 2]] * (1, -1) + (0, EM) - AIR, 0, EM // 2).tolist()
    numbered = list(enumerate(glyphs.keys, 1))
    opening = {g: (blanks[g][0], 0) for g, key in numbered if key[0] in OPENING}
    closing = {g: (0, blanks[g][1]) for g, key in numbered if key[0] in BLANK_AFTER}
    closing = {g: cut for g, cut in closing.items() if abs(blanks[g][0] - cut[1]) > CENTRED}
    if not (opening and closing):
        return
    halve = _add_cuts(table, glyphs, opening | closing, "halt")
    openers, closers = ([glyphs.order[g] for g in cuts] for cuts in (opening, closing))
    rules = [
        table.in_context(halve, closers, after=openers + closers),
        table.in_context(halve, openers, before=openers + closers),
    ]
    table.add(rules, "chws")


def _add_cuts(table: LayoutTable, glyphs: Glyphs, cuts: Cuts, feature: str) -> int:
    values = [
        (glyphs.order[g], buildValue({"XPlacement": -before, "XAdvance": -before - after}))
        for g, (before, after) in sorted(cuts.items())
    ]
    parts = (values[start : start + PER_SUBTABLE] for start in range(0, len(values), PER_SUBTABLE))
    ids = table.font.getReverseGlyphMap()
    return table.add([buildSinglePosSubtable(dict(p), ids) for p in parts], feature, large=True)
