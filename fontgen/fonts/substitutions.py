"""GSUB: alternates for a repeated character, vertical forms, and the apostrophe in a word."""

from collections.abc import Mapping, Sequence
from typing import Any

from fontTools.otlLib.builder import buildCoverage, buildSingleSubstSubtable
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.otBase import OTTableWriter

from fontgen.characters.marks.spacing import is_proportional
from fontgen.characters.marks.vertical import VERTICAL
from fontgen.fonts.glyphs import Glyphs
from fontgen.fonts.layout_tables import LayoutTable, structure

REACH = 32  # glyphs that a character looks back for its last use: about a line of text
GROUPS = 64  # subtables for the characters with one number of takes; shaping tries each in turn
OTHER = 0  # the class of every glyph that a ClassDef leaves out

Takes = Sequence[str]
"""The glyph names of one character: its own, then its alternates."""


def add_substitutions(font: TTFont, glyphs: Glyphs) -> None:
    """No table at all if the font has nothing to substitute."""
    table, takes = LayoutTable("GSUB", font), glyphs.takes

    def swap(mapping: Mapping[str, str], *features: str) -> int:
        return table.add([buildSingleSubstSubtable(mapping)], *features)

    letters = [own[0] for c, own in takes.items() if c.isalpha() and is_proportional(c)]
    if letters and {"’", "'"} <= takes.keys():
        # In `ccmp`, which unlike `calt` or `liga` needs no setting, and which none turns off.
        curly = takes["’"][0]
        narrow = swap({curly: takes["'"][0]})
        table.add([table.in_context(narrow, [curly], letters, letters)], "ccmp")
    if turned := {takes[a][0]: takes[b][0] for a, b in VERTICAL.items() if {a, b} <= takes.keys()}:
        swap(turned, "vert", "vrt2")  # Windows wants `vrt2` to be one such lookup and no more
    if varied := [own for own in takes.values() if len(own) > 1]:
        first = len(table.lookups)
        for take in range(1, max(map(len, varied))):
            swap({own[0]: own[take] for own in varied if take < len(own)})
        ids = font.getReverseGlyphMap()
        rules = {count: _Rules(count, first, font) for count in set(map(len, varied))}
        cycles = [_cycle(group, rules[len(group[0])], ids) for group in _groups(varied)]
        table.add(cycles, "calt", "vert")  # HarfBuzz leaves `calt` off in vertical text
    table.finish()


def _groups(varied: Sequence[Takes]) -> list[list[Takes]]:
    """Groups the characters that share a subtable. The few with most alternates are each alone."""
    groups = []
    for count in sorted(set(map(len, varied)), reverse=True):
        alike = [own for own in varied if len(own) == count]
        groups += [alike[start::GROUPS] for start in range(min(GROUPS, len(alike)))]
    return groups


class _Rules:
    """The rules by which a character with this many takes gets the one after its last.

    Class k + 1 is take k, and lookup `first_swap` + k gives the take after it. A rule can skip any
    glyph outside the group, since those are all one class. The rules name no glyph, so they are
    packed once, and the file holds them once, for all groups.
    """

    def __init__(self, takes: int, first_swap: int, font: TTFont) -> None:
        rules = [
            structure(
                "ChainSubClassRule",
                Backtrack=[OTHER] * between + [take + 1],  # nearest first
                Input=[],
                LookAhead=[],
                SubstLookupRecord=[
                    structure(
                        "SubstLookupRecord", SequenceIndex=0, LookupListIndex=first_swap + take
                    )
                ],
            )
            for between in range(REACH)
            for take in range(takes - 1)
        ]
        writer = OTTableWriter()
        structure("ChainSubClassSet", ChainSubClassRule=rules).compile(writer, font)
        self.packed = writer.getAllData()

    def compile(self, writer: OTTableWriter, font: TTFont) -> None:
        """fontTools calls this of every table."""
        writer.writeData(self.packed)


def _cycle(group: Sequence[Takes], rules: _Rules, ids: Mapping[str, int]) -> Any:
    """Builds the subtable that gives a character the take after that of the last in its group."""
    classes = {name: take + 1 for own in group for take, name in enumerate(own)}
    classdef = structure("ClassDef", classDefs=classes)
    return structure(
        "ChainContextSubst",
        Format=2,
        Coverage=buildCoverage([own[0] for own in group], ids),
        BacktrackClassDef=classdef,
        InputClassDef=classdef,
        LookAheadClassDef=classdef,
        ChainSubClassSet=[None, rules],
    )
