"""The characters that a writer is asked for next."""

import math
from collections.abc import Collection, Container, Iterable, Mapping
from functools import lru_cache
from itertools import takewhile
from string import ascii_lowercase, ascii_uppercase, digits
from typing import TYPE_CHECKING

from fontgen.characters.frequency import frequencies, writing_list
from fontgen.core.choices import Region
from fontgen.core.report import Note

if TYPE_CHECKING:
    from fontgen.matching.hand import Hand

FIRST_BATCH, NEXT_BATCH = 300, 50  # characters: half an hour of writing, and five minutes
TEACHERS = 100  # characters at the start of the list, which are there only for what they lend
AMPLE = 1000  # written hanzi, which lack little whatever they are
COMMON, SAMPLED = 3755, 8  # of the list's common hanzi, one in so many stands for them all
WORTH = 5e-5  # the gain, as `Cover` counts it, of the last of the teachers
RANKED = 500  # doubtful glyphs in a report


def listed_marks(region: Region = Region.CN) -> str:
    """What to write besides hanzi. None is a twin that the font makes from another mark."""
    quotes = "“”‘’" if region is Region.CN else "「」『』"
    return f"，。、：；？！{quotes}（）《》—…·{digits}{ascii_uppercase}{ascii_lowercase}"


def most_misread(doubts: Mapping[str, float], region: Region) -> dict[str, float]:
    """Ranks generated characters by the chance of being misread, times their share of text."""

    def misreadings(character: str) -> float:
        return frequencies(region).get(character, 0) / (1 + math.exp(-doubts[character]))

    return {c: round(doubts[c], 1) for c in sorted(doubts, key=misreadings, reverse=True)[:RANKED]}


def write_next(
    written: Collection[str],
    left_out: Iterable[Note],
    doubtful: Iterable[str],
    count: int,
    region: Region = Region.CN,
) -> str:
    """Lists the unwritten characters that would help most.

    Those whose samples could not be used come first, then the last build's `doubtful` glyphs, and
    then the list. A beginner goes on with the list, whose start improves every glyph.
    Someone who wrote other text, such as a letter, gets those of its start that they most lack.
    """
    failed, listed = {note.character for note in left_out}, writing_list(region)
    again = (c for c in listed if c in failed)
    hanzi = "".join(c for c in listed if c in written)
    if 2 * len({*hanzi} & {*listed[: max(2 * len(hanzi), FIRST_BATCH)]}) < len(hanzi) < AMPLE:
        teachers = _most_lacking(hanzi, region)
    else:
        teachers = listed[:TEACHERS] if len(hanzi) < TEACHERS else ""
    waiting = dict.fromkeys([*again, *teachers, *doubtful, *listed])
    return "".join([c for c in waiting if c not in written][:count])


@lru_cache(maxsize=1)
def _most_lacking(written: str, region: Region) -> str:
    """The characters of the list's start that add most to what `written` can lend, in order."""
    from fontgen.generation.teaching import Cover  # slow to import

    listed = writing_list(region)
    cover = Cover(listed[:COMMON:SAMPLED], region)
    for character in written:
        cover.add(cover.lent_by(character))
    lent = {c: cover.lent_by(c) for c in listed[: 2 * TEACHERS] if c not in written}
    return "".join(c for c, _ in takewhile(lambda one: one[1] > WORTH, cover.best_first(lent)))


def next_batch(
    hand: Hand | None, doubtful: Iterable[str], count: int | None, region: Region = Region.CN
) -> str:
    """The hanzi for a writer to go on with, or for anyone to begin with."""
    if hand:
        return write_next(hand.written, hand.left_out, doubtful, count or NEXT_BATCH, region)
    return writing_list(region)[: count or FIRST_BATCH]


def marks_next(
    written: Container[str], left_out: Iterable[Note], region: Region = Region.CN
) -> str:
    """The marks never written, after any other failed character that the list does not have."""
    marks = listed_marks(region)
    failed = {note.character for note in left_out} - {"", *writing_list(region), *marks}
    return "".join(c for c in [*sorted(failed), *marks] if c not in written)
