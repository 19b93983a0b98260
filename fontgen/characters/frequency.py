"""The embedded table of hanzi: how each is used, its strokes, and which lists have it."""

import csv
from functools import cache

from fontgen.core import resources
from fontgen.core.choices import Region


@cache
def frequencies(region: Region = Region.CN) -> dict[str, float]:
    """Each hanzi's share of a region's running text, most frequent first."""
    shares = zip(_columns()["character"], map(float, _columns()[region]), strict=True)
    return {c: share / 1e6 for c, share in sorted(shares, key=lambda row: -row[1])}


@cache
def unihan_stroke_counts() -> dict[str, int]:
    """Each hanzi's number of strokes on the mainland, or 0 where Unihan gives none."""
    return dict(zip(_columns()["character"], map(int, _columns()["strokes"]), strict=True))


def tgh() -> str:
    """The 8,105 hanzi of 通用规范汉字表."""
    return _marked("tgh")


def names() -> str:
    """The hanzi of that table beyond GB2312 that names and current text use most."""
    return _marked("names")


@cache
def doubled() -> frozenset[str]:
    """The hanzi that stand twice running in a word, as in 婷婷 or 亮晶晶."""
    return frozenset(_marked("doubled"))


def writing_list(region: Region = Region.CN) -> str:
    """GB2312's hanzi or Big5's common ones, those that teach most first."""
    return "".join(resources.WRITING_LISTS[region].read_text("utf-8").split())


def _marked(column: str) -> str:
    rows = zip(_columns()["character"], _columns()[column], strict=True)
    return "".join(character for character, mark in rows if mark == "1")


@cache
def _columns() -> dict[str, tuple[str, ...]]:
    with resources.CHARACTER_TABLE.open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file, delimiter="\t")
        return dict(zip(next(rows), zip(*rows, strict=True), strict=True))
