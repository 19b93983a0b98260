"""Reading ink: which character it is, how far another is in doubt, and what is wrong with it."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from fontgen.characters.frequency import frequencies
from fontgen.core import resources
from fontgen.core.ink import Array, Ink
from fontgen.methods.reader.direction_maps import direction_maps
from fontgen.methods.reader.model import Condition, Reader, load_reader
from fontgen.methods.reader.plain_look import leanings, plain_looks

BATCH = 64  # inks at once: larger ones leave the processor's cache
HANZI = 6763  # of the trained characters, from the first: GB2312's
EXPECTED, UNHEARD_OF = 1e-4, 1e-8  # shares of text between which a hanzi counts for less as a rival
RARITY = 0.4  # the power of its share by which it does
MARK = -1.0  # the log of what a letter or a mark counts for
OTHER_SCRIPT = 0.05  # what a hanzi counts for as a mark's rival, since I may well be like 工
RIVALS = 6  # the likeliest, against which strict reading holds the ink's plain look
LEANING = 35.0  # added to the log of a rival's odds, for each unit by which the look leans to it

_CONDITIONS = tuple(Condition)


@dataclass(frozen=True)
class Reading:
    best: str
    """The likeliest of GB2312's hanzi, the letters, the digits and the marks."""
    certainty: float
    """The chance that it is right, from 0 to 1."""
    doubts: dict[str, float]
    """For each character that was asked about and that the reader knows, the log of the odds that
    the ink is another. Clear writing has about -3, and a wrong label about 14."""
    faults: dict[Condition, float]
    """The log of the odds of each condition, against sound ink."""


def is_hanzi(character: str) -> bool:
    return unicodedata.name(character, "").startswith("CJK UNIFIED")


def read_inks(
    inks: Sequence[Ink], ordered: Sequence[bool], asked: Sequence[str], strict: bool = False
) -> list[Reading]:
    """Reads each ink. `ordered` is whether its strokes are in the order in which they were written,
    and `asked` has the characters that it may be.

    A `strict` reading asks one character of each, and doubts it more if it looks like a rival.
    """
    parts = (slice(start, start + BATCH) for start in range(0, len(inks), BATCH))
    return [one for k in parts for one in _read_batch(inks[k], ordered[k], asked[k], strict)]


def _read_batch(
    inks: Sequence[Ink], ordered: Sequence[bool], asked: Sequence[str], strict: bool
) -> list[Reading]:
    reader, maps = _reader(), direction_maps(inks, ordered)
    embeddings, judged = reader.run(maps)
    logits = reader.logits(embeddings)
    rivals = logits + _priors()
    tops, bests = rivals.max(1), rivals.argmax(1)
    shares = np.exp(rivals - tops[:, None])
    of_hanzi, faults = shares[:, :HANZI].sum(1).tolist(), (judged - judged[:, :1]).tolist()
    totals = shares.sum(1).tolist()
    added = _for_plain_look(maps, rivals, asked) if strict else [0.0] * len(asked)
    rare = [k for k, text in enumerate(asked) if any(map(_is_untrained, text))]
    untrained = dict(zip(rare, reader.logits(embeddings[rare], False), strict=True)) if rare else {}

    def doubt(row: int, place: int) -> float:
        if place < reader.trained:
            own, others = logits[row, place], totals[row] - float(shares[row, place])
        else:  # or one rare hanzi would pass for another, with no trained one near either
            own, rest = untrained[row][place - reader.trained], np.exp(untrained[row] - tops[row])
            rest[place - reader.trained] = 0
            others = totals[row] + (UNHEARD_OF / EXPECTED) ** RARITY * float(rest.sum())
        if not is_hanzi(reader.characters[place]):
            others -= (1 - OTHER_SCRIPT) * of_hanzi[row]
        return math.log(max(others, 1e-6)) + float(tops[row] - own) + added[row]

    return [
        Reading(
            reader.characters[bests[row]],
            1 / totals[row],
            {c: doubt(row, place) for c in text if (place := _place(c)) is not None},
            dict(zip(_CONDITIONS, faults[row], strict=True)),
        )
        for row, text in enumerate(asked)
    ]


def _for_plain_look(maps: Array, logits: Array, characters: Sequence[str]) -> list[float]:
    """What each ink's doubt gains, once its likeliest rivals are weighed by its plain look.

    `logits` are used up. A character without a guide leans neither way.
    """
    reader, rows, odds = _reader(), np.arange(len(logits)), np.empty((len(logits), RIVALS))
    for row, place in enumerate(map(_place, characters)):
        if place is not None and place < reader.trained:
            logits[row, place] = -np.inf
    compared = [[_guided().get(c, -1) for c in characters]]
    for rank in range(RIVALS):  # for so few, quicker than sorting
        places = logits.argmax(1)
        odds[:, rank], logits[rows, places] = logits[rows, places], -np.inf
        compared.append([_guided().get(reader.characters[k], -1) for k in places.tolist()])
    guides = np.transpose(compared)
    known = (guides[:, 1:] >= 0) & (guides[:, :1] >= 0)
    weighed = odds + LEANING * known * leanings(plain_looks(maps), reader.looks[guides])
    return (np.logaddexp.reduce(weighed, 1) - np.logaddexp.reduce(odds, 1)).tolist()


@cache
def _reader() -> Reader:
    return load_reader(resources.READER)


@cache
def _priors() -> Array:
    """(trained,) the log of what each character counts for as a rival."""
    trained, known = _reader().characters[: _reader().trained], frequencies()
    shares = np.array([known.get(c, np.nan) for c in trained])
    priors = RARITY * np.log(shares.clip(UNHEARD_OF, EXPECTED) / EXPECTED)
    return np.nan_to_num(priors, nan=MARK).astype(np.float32)


@cache
def _places() -> dict[str, int]:
    return {character: place for place, character in enumerate(_reader().characters)}


@cache
def _guided() -> dict[str, int]:
    return {character: place for place, character in enumerate(_reader().guided)}


def _is_untrained(character: str) -> bool:
    return (_place(character) or 0) >= _reader().trained


def _place(character: str) -> int | None:
    """A full-width letter is read as the letter."""
    return _places().get(character, _places().get(unicodedata.normalize("NFKC", character)))
