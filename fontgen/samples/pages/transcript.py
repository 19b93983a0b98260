"""Letting a transcript, which may be imperfect, settle what the recognizer cannot."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from fontgen.samples.pages.lines import Line
from fontgen.samples.pages.recognizer import Spot

LONGEST = 4  # characters in a row on which the two may differ and still be taken to be in step
SHORTEST = 2  # characters in a row on which they agree by more than chance
TRUST = 30.0  # the factor on the chance of the transcript's character,
LEAST = 0.03  # which is first raised to this, so that only the ink can overrule a sure reading


def with_transcript(lines: Sequence[Line], transcript: str) -> list[Line]:
    """Raises the chance of the character that the transcript has at each spot."""
    places = [
        (k, n)
        for k, line in enumerate(lines)
        for n, s in enumerate(line.spots)
        if s.label.isalnum()
    ]
    read = "".join(lines[k].spots[n].label for k, n in places)
    typed = "".join(filter(str.isalnum, transcript))
    steps = SequenceMatcher(None, read, typed, autojunk=False).get_opcodes()
    agreed = [step == "equal" and end - start >= SHORTEST for step, start, end, _, _ in steps]
    hints: dict[tuple[int, int], str] = {}
    for number, (_, start, end, first, last) in enumerate(steps):
        beside = any(agreed[max(number - 1, 0) : number + 2])
        if agreed[number] or (beside and end - start == last - first <= LONGEST):
            hints |= dict(zip(places[start:end], typed[first:last], strict=True))
    return [
        replace(line, spots=tuple(_hinted(s, hints.get((k, n))) for n, s in enumerate(line.spots)))
        for k, line in enumerate(lines)
    ]


def _hinted(spot: Spot, hint: str | None) -> Spot:
    if not hint:
        return spot
    weights = spot.chances | {hint: TRUST * max(spot.chances.get(hint, 0), LEAST)}
    return replace(Spot.of(spot.x, weights), typed=True)
