"""GSUB: `calt` gives a repeated character its next alternate, and `vert` turns punctuation."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.otlLib.builder import buildCoverage, buildLookup, buildSingleSubstSubtable
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables import otTables
from fontTools.ttLib.tables.otBase import OTTableWriter

from fontgen.characters.marks.vertical import VERTICAL
from fontgen.fonts.glyphs import Glyphs

SCRIPTS = ("DFLT", "hani", "latn")
REACH = 32  # glyphs that a character looks back for its last use: about a line of text
GROUPS = 64  # subtables for the characters with one number of takes; shaping tries each in turn
NONE_REQUIRED = 0xFFFF
OTHER = 0  # the class of every glyph that a ClassDef leaves out

Takes = Sequence[str]
"""The glyph names of one character: its own, then its alternates."""


def add_features(builder: FontBuilder, glyphs: Glyphs) -> None:
    """No table at all if the font has neither alternates nor vertical forms."""
    names = dict(zip(glyphs.keys, glyphs.order[1:], strict=True))
    takes = defaultdict(list)
    for key, name in names.items():
        takes[key[0]].append(name)
    varied = [own for own in takes.values() if len(own) > 1]
    turned = {names[a]: names[b] for a, b in VERTICAL.items() if a in names and b in names}

    lookups = [_swap(turned)] if turned else []
    features = {"vert": [0]} if turned else {}
    if varied:
        first = len(lookups)
        for take in range(1, max(map(len, varied))):
            lookups.append(_swap({own[0]: own[take] for own in varied if take < len(own)}))
        # HarfBuzz leaves `calt` off in vertical text, so `vert` has the same lookup.
        features["calt"] = [len(lookups)]
        features.setdefault("vert", []).append(len(lookups))
        ids = builder.font.getReverseGlyphMap()
        rules = {count: _Rules(count, first, builder.font) for count in set(map(len, varied))}
        cycles = [_cycle(group, rules[len(group[0])], ids) for group in _groups(varied)]
        lookups.append(buildLookup(cycles))
    if lookups:
        builder.font["GSUB"] = newTable("GSUB")
        builder.font["GSUB"].table = _gsub(features, lookups)
        builder.font["OS/2"].usMaxContext = 1  # counts no glyphs behind the input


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
            _table(
                "ChainSubClassRule",
                Backtrack=[OTHER] * between + [take + 1],  # nearest first
                Input=[],
                LookAhead=[],
                SubstLookupRecord=[
                    _table("SubstLookupRecord", SequenceIndex=0, LookupListIndex=first_swap + take)
                ],
            )
            for between in range(REACH)
            for take in range(takes - 1)
        ]
        writer = OTTableWriter()
        _table("ChainSubClassSet", ChainSubClassRule=rules).compile(writer, font)
        self.packed = writer.getAllData()

    def compile(self, writer: OTTableWriter, font: TTFont) -> None:
        """fontTools calls this of every table."""
        writer.writeData(self.packed)


def _cycle(group: Sequence[Takes], rules: _Rules, ids: Mapping[str, int]) -> Any:
    """Builds the subtable that gives a character the take after that of the last in its group."""
    classes = {name: take + 1 for own in group for take, name in enumerate(own)}
    classdef = _table("ClassDef", classDefs=classes)
    return _table(
        "ChainContextSubst",
        Format=2,
        Coverage=buildCoverage([own[0] for own in group], ids),
        BacktrackClassDef=classdef,
        InputClassDef=classdef,
        LookAheadClassDef=classdef,
        ChainSubClassSet=[None, rules],
    )


def _swap(mapping: Mapping[str, str]) -> Any:
    return buildLookup([buildSingleSubstSubtable(mapping)])


def _gsub(features: Mapping[str, list[int]], lookups: list[Any]) -> Any:
    """Every feature, for every script and language."""
    every = list(range(len(features)))
    language = _table(
        "LangSys", LookupOrder=None, ReqFeatureIndex=NONE_REQUIRED, FeatureIndex=every
    )
    script = _table("Script", DefaultLangSys=language, LangSysRecord=[])
    scripts = [_table("ScriptRecord", ScriptTag=tag, Script=script) for tag in SCRIPTS]
    records = [
        _table(
            "FeatureRecord",
            FeatureTag=tag,
            Feature=_table("Feature", FeatureParams=None, LookupListIndex=features[tag]),
        )
        for tag in sorted(features)
    ]
    return _table(
        "GSUB",
        Version=0x00010000,
        ScriptList=_table("ScriptList", ScriptRecord=scripts),
        FeatureList=_table("FeatureList", FeatureRecord=records),
        LookupList=_table("LookupList", Lookup=lookups),
    )


def _table(kind: str, **fields: object) -> Any:
    """A structure of the OpenType specification, by fontTools' name for it."""
    table = getattr(otTables, kind)()
    vars(table).update(fields)
    return table
