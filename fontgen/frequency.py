"""How often characters are used."""

import csv
from functools import cache

from fontgen import resources


@cache
def frequencies() -> dict[str, float]:
    """Each hanzi's share of running text, most frequent first."""
    with resources.CHARACTER_TABLE.open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {row["character"]: float(row["per_million"]) / 1e6 for row in rows}
