"""The embedded table of hanzi: how each is used, its strokes, and whether it is standard."""

import csv
from functools import cache

from fontgen.core import resources


@cache
def frequencies() -> dict[str, float]:
    """Each hanzi's share of running text, most frequent first."""
    return {row["character"]: float(row["per_million"]) / 1e6 for row in _rows()}


@cache
def unihan_stroke_counts() -> dict[str, int]:
    """Each hanzi's number of strokes in Unihan, or 0 where it gives none."""
    return {row["character"]: int(row["strokes"]) for row in _rows()}


def tgh() -> str:
    """The 8,105 hanzi of 通用规范汉字表."""
    return "".join(row["character"] for row in _rows() if row["tgh"] == "1")


@cache
def doubled() -> frozenset[str]:
    """The hanzi that stand twice running in a word, as in 婷婷 or 亮晶晶."""
    return frozenset(row["character"] for row in _rows() if row["doubled"] == "1")


def writing_list() -> str:
    """GB2312's hanzi, those that teach most first. templates/order.py computes the order."""
    return "".join(resources.WRITING_LIST.read_text("utf-8").split())


def _rows() -> list[dict[str, str]]:
    with resources.CHARACTER_TABLE.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
