"""What GSUB and GPOS share: the lists of scripts, features and lookups, and rules of context."""

from collections.abc import Iterable, Sequence
from typing import Any

from fontTools.otlLib.builder import buildCoverage, buildLookup
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables import otTables

SCRIPTS = ("DFLT", "hani", "latn")
NONE_REQUIRED = 0xFFFF
LONGEST_CONTEXT = 2  # a glyph and the next: OS/2 counts none behind


class LayoutTable:
    """GSUB or GPOS in the making. Every feature is for every script and language."""

    def __init__(self, tag: str, font: TTFont) -> None:
        self.tag, self.font = tag, font
        self.lookups: list[Any] = []
        self.features: dict[str, list[int]] = {}

    def add(self, subtables: Sequence[Any], *features: str, large: bool = False) -> int:
        """Adds a lookup, to be applied after the earlier ones, and returns its number."""
        for feature in features:
            self.features.setdefault(feature, []).append(len(self.lookups))
        self.lookups.append(buildLookup(subtables, table=self.tag, extension=large))
        return len(self.lookups) - 1

    def in_context(
        self,
        lookup: int,
        glyphs: Iterable[str],
        before: Sequence[str] = (),
        after: Sequence[str] = (),
    ) -> Any:
        """A subtable that applies `lookup` to `glyphs` where they have those neighbours."""
        kind, ids = "Subst" if self.tag == "GSUB" else "Pos", self.font.getReverseGlyphMap()
        record = structure(f"{kind}LookupRecord", SequenceIndex=0, LookupListIndex=lookup)
        return structure(
            f"ChainContext{kind}",
            Format=3,
            BacktrackCoverage=[buildCoverage(before, ids)] if before else [],
            InputCoverage=[buildCoverage(glyphs, ids)],
            LookAheadCoverage=[buildCoverage(after, ids)] if after else [],
            **{f"{kind}LookupRecord": [record]},
        )

    def finish(self) -> None:
        """Puts it in the font, unless it has no lookups."""
        if not self.lookups:
            return
        every = list(range(len(self.features)))
        language = structure(
            "LangSys", LookupOrder=None, ReqFeatureIndex=NONE_REQUIRED, FeatureIndex=every
        )
        script = structure("Script", DefaultLangSys=language, LangSysRecord=[])
        scripts = [structure("ScriptRecord", ScriptTag=tag, Script=script) for tag in SCRIPTS]
        records = [
            structure(
                "FeatureRecord",
                FeatureTag=tag,
                Feature=structure("Feature", FeatureParams=None, LookupListIndex=lookups),
            )
            for tag, lookups in sorted(self.features.items())
        ]
        self.font[self.tag] = newTable(self.tag)
        self.font[self.tag].table = structure(
            self.tag,
            Version=0x00010000,
            ScriptList=structure("ScriptList", ScriptRecord=scripts),
            FeatureList=structure("FeatureList", FeatureRecord=records),
            LookupList=structure("LookupList", Lookup=self.lookups),
        )
        self.font["OS/2"].usMaxContext = LONGEST_CONTEXT


def structure(kind: str, **fields: object) -> Any:
    """A structure of the OpenType specification, by fontTools' name for it."""
    table = getattr(otTables, kind)()
    vars(table).update(fields)
    return table
