"""Whether a sample is the character that its label says, whole, and not struck out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from fontgen.characters.guides import guide_of, unit_guide
from fontgen.core.cache import Cache
from fontgen.core.choices import Region
from fontgen.core.sample import Sample, is_only_points
from fontgen.matching.sample_readings import READINGS, SampleReading, read_samples
from fontgen.matching.stray_points import without_specks
from fontgen.methods.reader.model import Condition
from fontgen.methods.reader.read import is_hanzi, read_inks

# All but certainties are logs of odds, as in `Reading`. A limit that follows the writer is given as
# two medians of their hanzi, and the limits at those.
DOUBT_LIMITS = ((-4.5, 1.0), (4.0, 7.8))
STRIKE_LIMITS = ((-9.0, -5.0), (0.5, 3.0))
STRICTER = 2.5  # taken from that for a cut-out, since a page has plenty and some are struck out
USUAL = [(-2.0, -8.0)] * 3  # doubt and strike counted with each writer's, so one sets no limit
LETTER_LIMIT, LETTER_STRIKE = 5.0, 3.0  # X is much like a cross
MARK_LIMIT = 10.0  # many marks differ only in their size and place, which the reader does not see
BLURRING = ((-12, -6, 0, 15), (-3, 0, 0, 4.5))  # doubts, and what each adds to the odds of a strike
SLASH = 25.0  # added to them for each character size of a diagonal's excess
DENSE = ((20, 50), (0, 5))  # strokes, and what is taken from them, as 龘 is much like a scribble
INNATE = -3.0  # odds of a strike in the guide itself, beyond which they are taken from a sample's
LEAST_UNFINISHED = -2.0  # odds of that, from which they add to the doubt
SUSPECT = 1.5  # the doubt from which a sample that plainly reads as another is called so
PLAIN = 0.5  # the certainty from which a message says what a sample looks like


@dataclass(frozen=True)
class Verdict:
    fault: str = ""
    """Why the sample is not believed, as the reason of a note; empty if it is."""
    looks_like: str = ""
    """The character that it plainly reads as instead. It may be believed all the same."""
    doubt: float | None = None
    """By how much it passes the nearest limit: below 0 if it is believed. None for a character that
    the reader does not know, which is taken at its word."""
    stray_points: int = 0
    """How many were dropped."""


def check_samples(
    samples: Sequence[Sample], folder: Path | None = None
) -> tuple[list[Sample], list[Verdict]]:
    """The one check of a build and of the pad: returns each sample, cleaned, and its verdict.

    They are one writer's. The better the rest read, the less doubt is allowed in any one.
    Their readings are kept in `folder`.
    """
    clean = [replace(s, ink=without_specks(s.ink)) if guide_of(s.character) else s for s in samples]
    known = Cache(folder, READINGS)
    readings = read_samples(clean, [s.pen is None for s in clean], known)
    hanzi = [
        (r.doubt, r.strike)
        for s, r in zip(clean, readings, strict=True)
        if r.doubt is not None and is_hanzi(s.character)
    ]
    doubt, strike = np.median([*hanzi, *USUAL], axis=0)
    limits = float(np.interp(doubt, *DOUBT_LIMITS)), float(np.interp(strike, *STRIKE_LIMITS))
    verdicts = [_verdict(s, r, *limits) for s, r in zip(clean, readings, strict=True)]
    # A writer's own order of strokes, or a drawing program's, may be all that is wrong.
    again = [k for k, v in enumerate(verdicts) if v.fault and clean[k].pen is None]
    unordered = read_samples([clean[k] for k in again], [False] * len(again), known)
    known.save()
    for k, reading in zip(again, unordered, strict=True):
        if not (second := _verdict(clean[k], reading, SUSPECT, 0)).fault:
            verdicts[k] = second
    return clean, [
        replace(verdict, stray_points=len(before.ink.points) - len(after.ink.points))
        for verdict, before, after in zip(verdicts, samples, clean, strict=True)
    ]


@cache
def _innate_strike(character: str) -> float:
    """How much a hanzi looks struck out even when it is perfect, as Taiwan's 龜 does."""
    forms = [unit_guide(character, region) for region in Region]
    readings = read_inks(forms, [False] * len(forms), [character] * len(forms))
    return max(0, *(reading.faults[Condition.STRUCK] - INNATE for reading in readings))


def _verdict(sample: Sample, reading: SampleReading, limit: float, strike_limit: float) -> Verdict:
    """The limits are those for a hanzi."""
    character = sample.character
    if (doubt := reading.doubt) is None:
        return Verdict()
    if is_only_points(character, sample.ink):
        return Verdict("poor-match", doubt=limit)
    strike, unfinished = reading.strike, reading.unfinished
    if is_hanzi(character):
        strike += float(np.interp(doubt, *BLURRING)) + SLASH * reading.slash
        strike -= float(np.interp(len(guide_of(character) or ()), *DENSE))
        if strike > strike_limit - STRICTER:
            strike -= _innate_strike(character)
        excess = {
            "struck-out": strike - strike_limit + (STRICTER if sample.cut_out else 0),
            "unfinished": min(unfinished - LEAST_UNFINISHED, unfinished + doubt - limit),
            "poor-match": doubt - limit,
        }
    elif character.isalnum():
        excess = {"struck-out": strike - LETTER_STRIKE, "poor-match": doubt - LETTER_LIMIT}
    else:
        excess = {"poor-match": doubt - MARK_LIMIT}
    fault = next((fault for fault, by in excess.items() if by > 0), "")
    plain = doubt > SUSPECT and reading.certainty > PLAIN and reading.best != character
    if plain and excess["poor-match"] > 0 and fault != "struck-out":
        return Verdict("wrong-label", reading.best, max(excess.values()))
    return Verdict(
        fault, reading.best * (plain and not fault and is_hanzi(character)), max(excess.values())
    )
