"""The characters that a writer is asked for next."""

from collections.abc import Container, Iterable
from string import ascii_lowercase, ascii_uppercase, digits
from typing import TYPE_CHECKING

from fontgen.characters.frequency import writing_list
from fontgen.core.report import Note

if TYPE_CHECKING:
    from fontgen.matching.hand import Hand

FIRST_BATCH, NEXT_BATCH = 300, 50  # characters: half an hour of writing, and five minutes
MARKS = "，。、：；？！“”‘’（）《》—…·" + digits + ascii_uppercase + ascii_lowercase
"""What to write besides hanzi. None of them is a twin that the font makes from another mark."""


def write_next(written: Container[str], left_out: Iterable[Note], count: int) -> str:
    """Lists the characters whose samples could not be used, then the most useful unwritten."""
    failed = {note.character for note in left_out}
    waiting = (character for character in writing_list() if character not in written)
    return "".join(sorted(waiting, key=lambda character: character not in failed)[:count])


def next_batch(hand: "Hand | None", count: int | None) -> str:
    """The hanzi for a writer to go on with, or for anyone to begin with."""
    if hand:
        return write_next(hand.written, hand.left_out, count or NEXT_BATCH)
    return writing_list()[: count or FIRST_BATCH]


def marks_next(written: Container[str], left_out: Iterable[Note]) -> str:
    """The marks never written, after any other failed character that the list does not have."""
    failed = {note.character for note in left_out} - {"", *writing_list(), *MARKS}
    return "".join(c for c in [*sorted(failed), *MARKS] if c not in written)
