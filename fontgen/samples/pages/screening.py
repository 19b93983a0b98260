"""Which of a page's characters to take. A page has plenty, so a doubtful one is dropped."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import median

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.report import Dropped
from fontgen.core.sample import ALTERNATES
from fontgen.methods.reader.read import is_hanzi
from fontgen.samples.pages.alone import read_alone
from fontgen.samples.pages.lines import Line
from fontgen.samples.pages.occurrences import Occurrence
from fontgen.samples.pages.printed import printed_among
from fontgen.samples.pages.recognizer import Recognizer

KEPT = 1 + ALTERNATES  # of each character on a page
SURE, NEIGHBOUR = 0.95, 0.8  # the least chance of a label, and of one whose ink it touched
MORE_DOUBT, MOST_DOUBT = 7.0, 9.0  # than the page's median, and at all
MARK_DOUBT = 4.0
TANGLED = 3.2  # the cost of its cuts, from which a character is dropped, and a mark at half
SHARING = 3.0  # in doubt: what having touched other ink counts against a character
REDDER = 0.06  # than the page's median tint
FEWEST = 2  # sure hanzi in a line, for it to be writing
LINE_SIZES = (0.55, 1.9)  # of the usual line's: smaller is a stray note, larger a title or a blot
HANZI_SIZES = (0.3, 1.7)  # of its line's
LARGE, JUT = np.array([1.45, 1.3]), 0.15  # of the usual width and height, and of that height
MARKS = "，。、：；？！“”‘’（）《》%"
UPRIGHT = "，。、：；？！"  # those that a column does not turn
STOPS, STOP_SIZE = "，。、“”‘’", 0.55  # small marks, and the most that they take of a line's size
WIDE = str.maketrans(",:;?!()", "，：；？！（）")  # the recognizer gives either form


def screened(
    found: Sequence[Occurrence],
    lines: Sequence[Line],
    columns: bool,
    trusted: bool,
    recognizer: Recognizer,
) -> tuple[list[Occurrence], dict[Dropped, int]]:
    """Returns those to take, and how many others there are. A `trusted` page has no print."""
    found = [replace(one, character=one.character.translate(WIDE)) for one in found]
    printed = set() if trusted else printed_among(found)
    written = [one for one in found if one not in printed]
    sound, red = _sound_and_red(written, lines, columns)
    taken = _among_hanzi(_confirmed(sound, recognizer))
    rest = len(written) - len(red) - len(taken)
    return taken, {Dropped.PRINTED: len(printed), Dropped.RED: len(red), Dropped.DOUBTFUL: rest}


def best_of(taken: Sequence[Occurrence]) -> Iterator[tuple[int, Occurrence]]:
    """Yields the best few of each character, each with its number among them all."""
    for own in _by_character(taken).values():
        yield from sorted(enumerate(own, 1), key=lambda pair: flaw_of(pair[1]))[:KEPT]


def flaw_of(one: Occurrence) -> float:
    """By which to choose among occurrences of one character, on any page: the least is the best."""
    return one.doubt + one.tangle + SHARING * one.shared


def _by_character(found: Sequence[Occurrence]) -> dict[str, list[Occurrence]]:
    """In the order of code points, which tells nothing of the text."""
    groups = defaultdict(list)
    for one in found:
        groups[one.character].append(one)
    return dict(sorted(groups.items()))


def _sound_and_red(
    written: Sequence[Occurrence], lines: Sequence[Line], columns: bool
) -> tuple[list[Occurrence], set[Occurrence]]:
    """Holds each against what is usual among the page's sure hanzi."""
    hanzi = [one for one in written if is_hanzi(one.character) and one.chance > SURE]
    if not hanzi:
        return [], set()
    tint, doubt = median(one.tint for one in hanzi), median(one.doubt for one in hanzi)
    usual = median(lines[one.line].size for one in hanzi)
    sides = np.median([np.ptp(one.box, axis=0) for one in hanzi], 0)
    sound, red = [], {one for one in written if one.tint > tint + REDDER}
    for number, own in groupby(written, lambda one: one.line):
        line, row = lines[number], list(own)
        if not LINE_SIZES[0] < line.size / usual < LINE_SIZES[1]:
            continue
        if 2 * len(red.intersection(row)) > len(row):
            red.update(row)
        sound += [
            one
            for k, one in enumerate(row)
            if one not in red
            and _is_sound(one, line, doubt, columns)
            and not _reaches_out(one, sides)
            and not _touches_unsure(row, k)
        ]
    return sound, red


def _touches_unsure(row: Sequence[Occurrence], k: int) -> bool:
    return row[k].shared and any(one.chance < NEIGHBOUR for one in row[max(k - 1, 0) : k + 2])


def _is_sound(one: Occurrence, line: Line, usual_doubt: float, columns: bool) -> bool:
    character, size = one.character, np.ptp(one.box, axis=0).max() / line.size
    if one.chance < SURE or one.cut_off or one.tangle > TANGLED or size > HANZI_SIZES[1]:
        return False
    if is_hanzi(character):
        return size > HANZI_SIZES[0] and one.doubt < min(usual_doubt + MORE_DOUBT, MOST_DOUBT)
    if one.shared or one.tangle > TANGLED / 2 or one.doubt > MARK_DOUBT:
        return False
    if character.isascii() and character.isalnum():
        return not columns and size > HANZI_SIZES[0]
    wanted = character in (UPRIGHT if columns else MARKS)
    return wanted and (size < STOP_SIZE or character not in STOPS)


def _reaches_out(one: Occurrence, usual_sides: Array) -> bool:
    """Whether it may be so wide, or so tall, because it has ink of a neighbour."""
    wide, tall = np.ptp(one.box, axis=0) > LARGE * usual_sides
    entangled = one.shared or one.tangle > TANGLED / 3
    return bool((wide and entangled) or (tall and (one.shared or one.jut > JUT * usual_sides[1])))


def _confirmed(sound: list[Occurrence], recognizer: Recognizer) -> list[Occurrence]:
    """Drops the hanzi that do not read alone. Those that nothing would use are not tried."""
    ranked = [sorted(own, key=flaw_of) for c, own in _by_character(sound).items() if is_hanzi(c)]
    tried = [own[rank] for rank in range(KEPT) for own in ranked if rank < len(own)]
    failed = {o for o, reads in zip(tried, read_alone(tried, recognizer), strict=True) if not reads}
    failed.update(one for own in ranked if failed.intersection(own) for one in own[KEPT:])
    return [one for one in sound if one not in failed]


def _among_hanzi(sound: list[Occurrence]) -> list[Occurrence]:
    """Letters and marks cannot be told from print, so they count only in a line of handwriting."""
    counts = Counter(one.line for one in sound if is_hanzi(one.character))
    return [one for one in sound if counts[one.line] >= FEWEST]
