"""Having the reader read the drafts of many glyphs at once, while each decides what to try next."""

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import partial
from itertools import islice

from fontgen.core.ink import Ink
from fontgen.core.parallel import parallel_batches
from fontgen.methods.reader.read import BATCH, read_inks

type Search[Result] = Generator[tuple[str, Ink], float, Result]
"""Yields a character and a draft of it, is sent the reader's doubt, and returns what it chose."""

MISREAD = 0.0  # the doubt from which a draft is more likely another character
UNKNOWN = -1.0  # the doubt of a character that the reader does not know: never sure, never wrong


def proofread[Result](searches: Iterable[Search[Result]]) -> list[Result]:
    """Runs each search to its end. Ink is read as it looks on paper, without its stroke order."""
    results: dict[int, Result] = {}
    waiting = enumerate(searches)
    drafts: list[tuple[int, Search[Result], str, Ink]] = []

    def advance(number: int, search: Search[Result], doubt: float | None) -> None:
        try:
            drafts.append(
                (number, search, *(next(search) if doubt is None else search.send(doubt)))
            )
        except StopIteration as end:
            results[number] = end.value

    while True:
        while begun := list(islice(waiting, BATCH - len(drafts))):
            for number, search in begun:
                advance(number, search, None)
        if not drafts:
            return [results[number] for number in sorted(results)]
        numbers, running, characters, inks = zip(*drafts, strict=True)
        readings = read_inks(inks, [False] * len(inks), characters, strict=True)
        drafts.clear()
        for number, search, c, reading in zip(numbers, running, characters, readings, strict=True):
            advance(number, search, reading.doubts.get(c, UNKNOWN))


def proofread_each[Result](
    search: Callable[[str], Search[Result]], characters: Sequence[str], cores: int, label: str
) -> list[Result]:
    """Runs the search for each character, on several cores and with a bar of progress."""
    return parallel_batches(partial(_proofread_chunk, search), characters, cores, label, BATCH)


def _proofread_chunk[Result](
    search: Callable[[str], Search[Result]], characters: Iterable[str]
) -> list[Result]:
    return proofread(map(search, characters))
