"""The tables that do not depend on the outline format, set as Chinese text needs them."""

import numpy as np
from fontTools.fontBuilder import FontBuilder, buildCmapSubTable
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.O_S_2f_2 import Panose

from fontgen.characters.charset import BIG5_COMMON, big5_hanzi
from fontgen.characters.script import in_script
from fontgen.core.choices import Region, Weight
from fontgen.core.ink import Array
from fontgen.fonts import metrics
from fontgen.fonts.glyphs import Glyphs
from fontgen.fonts.names import CHINESE, ENGLISH, TRADITIONAL, UNICODE_BMP, WINDOWS, Names, Terms

DATE = timestampSinceEpoch(1_704_067_200)  # 2024-01-01: a real date would make each build differ
CODE_PAGES = 1 << 0 | 1 << 18  # Latin 1 and GB2312; without the latter Word uses another font
BIG5_PAGE = 1 << 20  # code page 950
INSTALLABLE = 0  # fsType: may be embedded in documents
MACINTOSH = 1, 0, 0  # platform, Roman and English: Figma matches a font by these names
BOLD, REGULAR = 1 << 5, 1 << 6  # fsSelection
WEIGHT_CLASSES = {Weight.LIGHT: 300, Weight.REGULAR: 400, Weight.BOLD: 700}
HANDWRITTEN = 3  # PANOSE family kind
PANOSE_WEIGHTS = {Weight.LIGHT: 3, Weight.REGULAR: 5, Weight.BOLD: 8}  # light, book and bold
LAST_BMP = 0xFFFE  # format 4 keeps U+FFFF for its closing segment
MOST_SEGMENTS = (0xFFFF - 16) // 8 - 1  # format 4 has a 16-bit length, and 8 bytes to a segment

BASELINES = f"""
table BASE {{
    HorizAxis.BaseTagList ideo romn;
    HorizAxis.BaseScriptList
        DFLT ideo {metrics.EM_BOTTOM} 0,
        hani ideo {metrics.EM_BOTTOM} 0,
        latn romn {metrics.EM_BOTTOM} 0;
    VertAxis.BaseTagList ideo romn;
    VertAxis.BaseScriptList
        DFLT ideo 0 {-metrics.EM_BOTTOM},
        hani ideo 0 {-metrics.EM_BOTTOM},
        latn romn 0 {-metrics.EM_BOTTOM};
}} BASE;
"""


def version_of(samples: int) -> str:
    """It grows with the number of samples, since a system may prefer the higher of two versions.

    `head` has room for four decimals.
    """
    return f"{2 + samples / 10_000:.4f}"


def add_names(
    builder: FontBuilder, glyphs: Glyphs, names: Names, terms: Terms, number: str
) -> None:
    version = f"{number};{glyphs.digest[:12]}"
    english = names.records(ENGLISH) | {
        3: f"{version};{names.postscript}",
        5: f"Version {version}",
        6: names.postscript,
        13: terms.en,
    }
    chinese = names.records(CHINESE) | {13: in_script(terms.zh, names.region)}
    languages = {ENGLISH: english} | dict.fromkeys([CHINESE, *TRADITIONAL[names.region]], chinese)
    builder.setupNameTable({})
    for language, records in languages.items():
        for name_id, text in records.items():
            builder.font["name"].setName(text, name_id, WINDOWS, UNICODE_BMP, language)
    for name_id, text in english.items():
        if name_id != 13:  # which may hold a Song font's Chinese name
            builder.font["name"].setName(text, name_id, *MACINTOSH)


def add_cmap(builder: FontBuilder, glyphs: Glyphs) -> None:
    """Format 4 for all that it can hold, and format 12 as well if that is not everything."""
    codes = np.array(list(map(ord, glyphs.characters)), np.int64)
    segments = np.cumsum(np.diff(codes, prepend=-2) > 1)
    fitting = np.count_nonzero((codes <= LAST_BMP) & (segments <= MOST_SEGMENTS))
    pairs = list(zip(codes.tolist(), glyphs.order[1 : len(codes) + 1], strict=True))
    cmap = builder.font["cmap"] = newTable("cmap")
    cmap.tableVersion = 0
    basic, full = dict(pairs[:fitting]), dict(pairs)
    cmap.tables = [buildCmapSubTable(basic, 4, *ids) for ids in ((0, 3), (3, 1))]
    if fitting < len(pairs):
        cmap.tables += [buildCmapSubTable(full, 12, *ids) for ids in ((0, 4), (3, 10))]


def add_metrics(builder: FontBuilder, glyphs: Glyphs, boxes: Array, version: str) -> None:
    """head, hmtx, hhea and post. `boxes` is (glyphs, 4): left, bottom, right and top."""
    inked = glyphs.is_inked
    left, bottom = boxes[inked, :2].min(0).tolist()
    right, top = boxes[inked, 2:].max(0).tolist()
    builder.updateHead(
        fontRevision=float(version),
        created=DATE,
        modified=DATE,
        xMin=left,
        yMin=bottom,
        xMax=right,
        yMax=top,
    )
    bearings = zip(glyphs.advances.tolist(), boxes[:, 0].tolist(), strict=True)
    builder.setupHorizontalMetrics(dict(zip(glyphs.order, bearings, strict=True)))
    builder.setupHorizontalHeader(
        ascent=metrics.ASCENT,
        descent=metrics.DESCENT,
        advanceWidthMax=int(glyphs.advances.max()),
        minLeftSideBearing=left,
        minRightSideBearing=int((glyphs.advances - boxes[:, 2])[inked].min()),
        xMaxExtent=right,
    )
    builder.setupPost(
        keepGlyphNames=False, underlinePosition=metrics.UNDERLINE, underlineThickness=metrics.RULE
    )


def add_vertical_metrics(builder: FontBuilder, glyphs: Glyphs, boxes: Array) -> None:
    """vmtx and vhea: in a column, every glyph takes its em square."""
    inked = glyphs.is_inked
    bottom, top = int(boxes[inked, 1].min()), int(boxes[inked, 3].max())
    bearings = zip(glyphs.order, (metrics.EM_TOP - boxes[:, 3]).tolist(), strict=True)
    builder.setupVerticalMetrics({name: (metrics.EM, bearing) for name, bearing in bearings})
    builder.setupVerticalHeader(
        ascent=metrics.EM // 2,
        descent=-metrics.EM // 2,
        advanceHeightMax=metrics.EM,
        minTopSideBearing=metrics.EM_TOP - top,
        minBottomSideBearing=bottom - metrics.EM_BOTTOM,
        yMaxExtent=metrics.EM_TOP - bottom,
        caretSlopeRise=0,
        caretSlopeRun=1,
    )


def add_os2(builder: FontBuilder, glyphs: Glyphs, weight: Weight, region: Region) -> None:
    """The average width and the Unicode ranges come from hmtx and cmap, so those go first."""
    tops = dict(zip(glyphs.keys, glyphs.boxes[1:, 3].tolist(), strict=True))
    builder.updateHead(macStyle=int(weight is Weight.BOLD))
    builder.setupOS2(
        version=4,
        achVendID="NONE",
        fsType=INSTALLABLE,
        usWeightClass=WEIGHT_CLASSES[weight],
        fsSelection=BOLD if weight is Weight.BOLD else REGULAR,
        panose=Panose(bFamilyType=HANDWRITTEN, bWeight=PANOSE_WEIGHTS[weight]),
        ulCodePageRange1=CODE_PAGES | BIG5_PAGE * _is_traditional(glyphs, region),
        sTypoAscender=metrics.EM_TOP,
        sTypoDescender=metrics.EM_BOTTOM,
        usWinAscent=metrics.ASCENT,
        usWinDescent=-metrics.DESCENT,
        sxHeight=tops.get("x", 0),
        sCapHeight=tops.get("H", 0),
        yStrikeoutSize=metrics.RULE,
        yStrikeoutPosition=metrics.STRIKEOUT,
        ySubscriptXSize=metrics.SCRIPT_SIZE,
        ySubscriptYSize=metrics.SCRIPT_SIZE,
        ySubscriptYOffset=metrics.SUBSCRIPT_DROP,
        ySuperscriptXSize=metrics.SCRIPT_SIZE,
        ySuperscriptYSize=metrics.SCRIPT_SIZE,
        ySuperscriptYOffset=metrics.SUPERSCRIPT_RISE,
    )


def add_script(builder: FontBuilder, glyphs: Glyphs, region: Region) -> None:
    """BASE and meta: this is a font for Chinese, which sits on the em square."""
    builder.addOpenTypeFeatures(BASELINES, tables=["BASE"])
    meta = builder.font["meta"] = newTable("meta")
    designed = "Hans" if region is Region.CN else "Hant"
    both = region is Region.CN and _is_traditional(glyphs, region)
    meta.data = {"dlng": designed, "slng": "Hans, Hant" if both else designed}


def _is_traditional(glyphs: Glyphs, region: Region) -> bool:
    """Whether it is meant for traditional text, or at least has all of Big5's common hanzi."""
    common = (c for code in BIG5_COMMON for c in big5_hanzi([code]))  # few are ever decoded
    return region is not Region.CN or all(c in glyphs.takes for c in common)
