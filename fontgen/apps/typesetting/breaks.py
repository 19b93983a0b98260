"""Where the lines of a paragraph end, by the rules of Chinese typesetting. Lengths are ems."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from fontgen.characters.marks.blanks import BLANK_AFTER
from fontgen.characters.marks.spacing import is_proportional

TAB = 2.0  # between stops: the indent of a Chinese paragraph
SLACK = 1e-6  # so that rounding does not cost a full line its last character
BLANKS = " \t\u3000"  # may hang beyond the end of a line
NEVER_FIRST = "，。、．：；！？,.:;!?·・々%％‰°℃′″～〜"  # and every closing bracket or quote
NEVER_LAST = "$¥￥＄£￡€"  # and every opening one
PAIRED = "—―…⋯"  # written twice as one mark


def lines(
    text: str, widths: Sequence[float], measure: float, indent: float = 0, hang: float = 0
) -> Iterator[tuple[int, list[float]]]:
    """For each line, the index of its first character, and where each of its characters starts.

    The first line starts at `indent`. Closing marks may pass the end of a line by `hang`. A unit
    that is longer than a whole line is cut where the line ends.
    """
    first, starts, pen = 0, list[float](), indent
    for start, end in pairwise([*_breaks(text), len(text)]):
        inked = start + len(text[start:end].rstrip(BLANKS))
        room = measure + SLACK + (hang if inked > start + 1 and _hangs(text[inked - 1]) else 0)
        if starts and inked > start and pen + sum(widths[start:inked]) > room:
            yield first, starts
            first, starts, pen = start, [], 0.0
        for i in range(start, end):
            if (
                starts
                and i < inked
                and pen + widths[i] > (room if _hangs(text[i]) else measure + SLACK)
            ):
                yield first, starts
                first, starts, pen = i, [], 0.0
            starts.append(pen)
            pen += TAB - (pen + SLACK) % TAB + SLACK if text[i] == "\t" else widths[i]
    yield first, starts


def _breaks(text: str) -> Iterator[int]:
    """The indices at which a line may start."""
    sided, inked, run = _sided(text), "", 0
    for i, (before, here) in enumerate(zip(" " + text, text, strict=False)):
        run = run + 1 if here == before else 0
        joined = (
            here in BLANKS
            or _closes(sided[i])
            or (inked and _opens(inked))
            or "\xa0" in (before, here)
            or (here in PAIRED and run % 2)
            or (before not in BLANKS and is_proportional(before) and is_proportional(here))
        )
        if not i or not joined:
            yield i
        if here not in BLANKS:
            inked = sided[i]


def _sided(text: str) -> str:
    """With straight double quotes turned, by pairs, into opening and closing ones."""
    return re.sub('["＂]([^"＂]*)["＂]', r"“\1”", text)


def _hangs(character: str) -> bool:
    return character in BLANK_AFTER


@cache
def _closes(character: str) -> bool:
    return character in NEVER_FIRST or unicodedata.category(character) in ("Pe", "Pf")


@cache
def _opens(character: str) -> bool:
    return character in NEVER_LAST or unicodedata.category(character) in ("Ps", "Pi")
