"""The characters to write, most useful first. templates/order.py computes the order."""

from collections.abc import Container, Iterable

from fontgen import resources

FIRST_BATCH, NEXT_BATCH = 300, 50  # characters: half an hour of writing, and five minutes


def writing_list() -> str:
    return "".join(resources.WRITING_LIST.read_text("utf-8").split())


def write_next(written: Container[str], again: Iterable[str], count: int) -> str:
    """Characters worth writing `again`, then the most useful ones that are not yet `written`."""
    listed, again = writing_list(), set(again)
    waiting = [c for c in listed if c in again or c not in written]
    return "".join(sorted(waiting, key=lambda c: c not in again)[:count])
