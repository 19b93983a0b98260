"""Compute the order in which characters are best written: `python templates/order.py`.

Each next character is the one that gains most for the effort of writing it. It gains by lending
runs of strokes that cover other characters better than any before. After the first hundred, it also
gains by appearing in text itself.
"""

import os
import textwrap
from itertools import islice

from fontgen.characters.charset import gb2312
from fontgen.characters.frequency import frequencies
from fontgen.core import resources
from fontgen.core.parallel import parallel_map
from fontgen.generation.teaching import Cover
from fontgen.generation.writing_list import TEACHERS

LEVEL_1 = range(0xB0, 0xD8)
FAMILIAR = 2500  # frequent characters that may be TEACHERS: people copy others, not in their hand
IN_TEXT = 0.12  # the worth of all text being as written; every stroke's cost falling by 1 has 1


def ordered(characters: str, frequency: dict[str, float]) -> str:
    cover, ranked = Cover(characters), sorted(characters, key=lambda c: -frequency[c])
    costs = parallel_map(cover.lent_by, ranked, os.cpu_count() or 1, "Comparing strokes")
    familiar = dict(zip(ranked[:FAMILIAR], costs, strict=False))
    first = "".join(c for c, _ in islice(cover.best_first(familiar), TEACHERS))
    rest = {c: lent for c, lent in zip(ranked, costs, strict=True) if c not in first}
    return first + "".join(c for c, _ in cover.best_first(rest, IN_TEXT))


def main() -> None:
    frequency = frequencies()
    common = ordered(gb2312(LEVEL_1), frequency)
    rest = sorted(set(gb2312()) - set(common), key=lambda c: (-frequency[c], c))
    resources.WRITING_LIST.write_text(textwrap.fill(common + "".join(rest), 50) + "\n", "utf-8")


if __name__ == "__main__":
    main()
