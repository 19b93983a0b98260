"""A writer's marks, kept so that the next build draws them only if their sources have changed."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fontgen.core import digests
from fontgen.core.archives import RoundedInk, pack_takes, unpack_takes
from fontgen.core.cache import Cache, Storage
from fontgen.core.ink import Array, Ink
from fontgen.generation.donor_cache import made_by
from fontgen.generation.marks.lettering import make_marks, written_marks
from fontgen.matching.hand import Hand


class FinishedMarks(NamedTuple):
    """What is kept of a `Lettering`."""

    takes: dict[str, Sequence[RoundedInk]]
    """Each one's own ink, and then its alternates."""
    own: frozenset[str]


def _pack(results: Sequence[FinishedMarks]) -> dict[str, Array]:
    [(takes, own)] = results
    return {
        **pack_takes([*takes.values()]),
        "marks": np.array([*takes], str),
        "own": np.array(sorted(own), str),
    }


def _unpack(arrays: Mapping[str, Array]) -> list[FinishedMarks]:
    takes = zip(arrays["marks"].tolist(), unpack_takes(arrays), strict=True)
    return [FinishedMarks(dict(takes), frozenset(arrays["own"].tolist()))]


def cached_marks(
    hand: Hand, numerals: Mapping[str, Ink], seed: int, pen: float, folder: Path | None
) -> FinishedMarks:
    """As `make_marks`."""
    early = hand.settled
    style = early.guided, [early.written[c] for c in early.guided], early.pen
    key = digests.of_value(style, written_marks(hand), numerals, hand.region, seed, pen)
    with Cache(folder, Storage("marks.npz", _pack, _unpack, made_by)) as cache:
        if key not in cache:
            made = make_marks(hand, numerals, seed, pen)
            inks = {c: (ink, *made.alternates[c]) for c, ink in made.inks.items()}
            finished = FinishedMarks({c: [*map(RoundedInk.of, inks[c])] for c in inks}, made.own)
            cache.update({key: finished})
        return cache[key]
