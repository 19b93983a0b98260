"""The characters to write, most useful first. templates/order.py computes the order."""

from collections.abc import Container, Iterable

from fontgen import resources
from fontgen.report import LeftOut

FIRST_BATCH, NEXT_BATCH = 300, 50  # characters: half an hour of writing, and five minutes


def writing_list() -> str:
    return "".join(resources.WRITING_LIST.read_text("utf-8").split())


def write_next(written: Container[str], left_out: Iterable[LeftOut], count: int) -> str:
    """Characters whose samples could not be used, then the most useful of those never written."""
    failed = {note.character for note in left_out}
    waiting = (character for character in writing_list() if character not in written)
    return "".join(sorted(waiting, key=lambda character: character not in failed)[:count])
