"""The characters that a writer is asked for next."""

import math
from collections.abc import Container, Iterable, Mapping
from string import ascii_lowercase, ascii_uppercase, digits
from typing import TYPE_CHECKING

from fontgen.characters.frequency import frequencies, writing_list
from fontgen.core.report import Note

if TYPE_CHECKING:
    from fontgen.matching.hand import Hand

FIRST_BATCH, NEXT_BATCH = 300, 50  # characters: half an hour of writing, and five minutes
TEACHERS = 100  # characters at the start of the list, which are there only for what they lend
RANKED = 500  # doubtful glyphs in a report
MARKS = "，。、：；？！“”‘’（）《》—…·" + digits + ascii_uppercase + ascii_lowercase
"""What to write besides hanzi. None of them is a twin that the font makes from another mark."""


def most_misread(doubts: Mapping[str, float]) -> dict[str, float]:
    """Ranks generated characters by the chance of being misread, times their share of text."""

    def misreadings(character: str) -> float:
        return frequencies().get(character, 0) / (1 + math.exp(-doubts[character]))

    return {c: round(doubts[c], 1) for c in sorted(doubts, key=misreadings, reverse=True)[:RANKED]}


def write_next(
    written: Container[str], left_out: Iterable[Note], doubtful: Iterable[str], count: int
) -> str:
    """Lists the unwritten characters that would help most.

    Those whose samples could not be used come first, then the last build's `doubtful` glyphs, and
    then the list. A beginner goes on with the list, whose start improves every glyph.
    """
    failed, listed = {note.character for note in left_out}, writing_list()
    again = (c for c in listed if c in failed)
    teachers = listed[:TEACHERS] if sum(c in written for c in listed) < TEACHERS else ""
    waiting = dict.fromkeys([*again, *teachers, *doubtful, *listed])
    return "".join([c for c in waiting if c not in written][:count])


def next_batch(hand: "Hand | None", doubtful: Iterable[str], count: int | None) -> str:
    """The hanzi for a writer to go on with, or for anyone to begin with."""
    if hand:
        return write_next(hand.written, hand.left_out, doubtful, count or NEXT_BATCH)
    return writing_list()[: count or FIRST_BATCH]


def marks_next(written: Container[str], left_out: Iterable[Note]) -> str:
    """The marks never written, after any other failed character that the list does not have."""
    failed = {note.character for note in left_out} - {"", *writing_list(), *MARKS}
    return "".join(c for c in [*sorted(failed), *MARKS] if c not in written)
