"""The order in which characters are best written.

Each next character is the one that gains most for the effort of writing it. It gains by lending
runs of strokes that cover other characters better than any before. After the first hundred, it also
gains by appearing in text itself.
"""

import textwrap
from itertools import islice

from fontgen.characters.charset import BIG5_COMMON, LEVEL_1, big5_hanzi, gb2312, hkscs
from fontgen.characters.frequency import frequencies
from fontgen.core import resources
from fontgen.core.choices import Region
from fontgen.core.machine import usable_cores
from fontgen.core.parallel import parallel_map
from fontgen.generation.teaching import Cover
from fontgen.generation.writing_list import COMMON, TEACHERS

FAMILIAR = 2500  # frequent characters that may be TEACHERS: people copy others, not in their hand
IN_TEXT = 0.12  # the worth of all text being as written; every stroke's cost falling by 1 has 1


def write_lists() -> None:
    """A region's most common hanzi, so ordered, and then the rest of its standard by frequency."""
    level_1, taiwan = gb2312(LEVEL_1), big5_hanzi(BIG5_COMMON)
    sources = {
        Region.CN: (level_1, gb2312()),
        Region.TW: (taiwan, taiwan),
        Region.HK: (hkscs(), taiwan),
    }
    for region, (teaching, rest) in sources.items():
        first = _ordered(_by_use(teaching, region)[:COMMON], region)
        listed = "".join(dict.fromkeys([*first, *_by_use(rest, region)]))
        resources.WRITING_LISTS[region].write_text(textwrap.fill(listed, 50) + "\n", "utf-8")


def _by_use(characters: str, region: Region) -> list[str]:
    wanted = set(characters)
    return [c for c in frequencies(region) if c in wanted]


def _ordered(ranked: list[str], region: Region) -> str:
    cover = Cover(ranked, region)
    costs = parallel_map(cover.lent_by, ranked, usable_cores(), "Comparing strokes")
    familiar = dict(zip(ranked[:FAMILIAR], costs, strict=False))
    first = "".join(c for c, _ in islice(cover.best_first(familiar), TEACHERS))
    rest = {c: lent for c, lent in zip(ranked, costs, strict=True) if c not in first}
    return first + "".join(c for c, _ in cover.best_first(rest, IN_TEXT))
