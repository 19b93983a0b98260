"""Finding another person's writing among pages of running handwriting."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.sample import Sample
from fontgen.matching.hand_style import LENGTH, departures, distance
from fontgen.methods.reader.read import is_hanzi

FEWEST = 10  # hanzi that say anything of a hand
OTHER_HAND = 0.9  # deviations between two styles that one person's lines stay well within,
BY_CHANCE = 14  # with this over the number of hanzi on top
CANDIDATES = 12  # of the longest passages, among which the main hand is sought


@dataclass(frozen=True)
class Passage:
    places: list[int]
    """Of its samples."""
    style: Array

    @classmethod
    def joined(cls, passages: Sequence[Passage]) -> Passage:
        places = [place for passage in passages for place in passage.places]
        return cls(places, np.concatenate([passage.style for passage in passages]))

    def unlikeness(self, other: Passage) -> float:
        """Above 1 where the two are plainly by different people."""
        if (count := min(len(self.style), len(other.style))) < FEWEST:
            return 0
        return distance(self.style, other.style) / (OTHER_HAND + BY_CHANCE / count)


def in_other_hands(samples: Mapping[int, Sample]) -> set[int]:
    """Returns the places of the cut-outs that are not in the hand that wrote most of them."""
    pages: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for place, sample in samples.items():
        if sample.cut_out:
            pages[sample.source][sample.cut_out.line].append(place)

    def line_of(places: list[int]) -> Passage:
        hanzi = (samples[place] for place in places if is_hanzi(samples[place].character))
        style = np.delete(departures(hanzi), LENGTH, 1)  # a bolder pen changes the length
        return Passage(places, style)

    passages = [
        passage
        for lines in pages.values()
        for passage in _by_hand([line_of(lines[number]) for number in sorted(lines)])
    ]
    if len(passages) < 2:
        return set()
    longest = sorted(passages, key=lambda passage: -len(passage.style))[:CANDIDATES]
    hands = (Passage.joined([p for p in passages if p.unlikeness(own) <= 1]) for own in longest)
    main = max(hands, key=lambda hand: len(hand.style))
    rest = (passage for passage in passages if passage.places[0] not in main.places)
    return {place for passage in rest if passage.unlikeness(main) > 1 for place in passage.places}


def _by_hand(lines: Sequence[Passage]) -> Iterator[Passage]:
    """Yields the page whole, or else the run of lines that differs most, and the rest."""
    spans = (span for span in combinations(range(len(lines) + 1), 2) if span[0])
    splits = (
        (Passage.joined(lines[start:end]), Passage.joined([*lines[:start], *lines[end:]]))
        for start, end in spans
    )
    best = max(splits, key=lambda pair: pair[0].unlikeness(pair[1]), default=None)
    yield from best if best and best[0].unlikeness(best[1]) > 1 else [Passage.joined(lines)]
