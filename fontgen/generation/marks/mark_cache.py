"""A writer's marks, kept so that the next build draws them only if their sources have changed."""

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from fontgen.characters.marks.numbered import NUMERALS
from fontgen.core import digests
from fontgen.core.archives import pack, unpack
from fontgen.core.cache import Cache, Storage
from fontgen.core.ink import Array, Ink
from fontgen.generation.donor_cache import made_by
from fontgen.generation.marks.lettering import Lettering, make_marks, written_marks
from fontgen.matching.hand import Hand


def _pack(letterings: Sequence[Lettering]) -> dict[str, Array]:
    [made] = letterings
    return {
        **pack([ink for c, first in made.inks.items() for ink in (first, *made.alternates[c])]),
        "marks": np.array([*made.inks], str),
        "alternates": np.array([len(made.alternates[c]) for c in made.inks]),
        "own": np.array(sorted(made.own), str),
    }


def _unpack(arrays: Mapping[str, Array]) -> list[Lettering]:
    made, inks = Lettering({}, {}, frozenset(arrays["own"].tolist())), iter(unpack(arrays))
    for mark, count in zip(arrays["marks"].tolist(), arrays["alternates"].tolist(), strict=True):
        made.inks[mark], made.alternates[mark] = next(inks), tuple(islice(inks, count))
    return [made]


def cached_marks(
    hand: Hand, hanzi: Mapping[str, Ink], seed: int, pen: float, folder: Path | None
) -> Lettering:
    """As `make_marks`."""
    early, numerals = hand.settled, [hanzi.get(c) for c in NUMERALS]
    style = early.guided, [early.written[c] for c in early.guided], early.pen
    key = digests.of_value(style, written_marks(hand), numerals, hand.region, seed, pen)
    with Cache(folder, Storage("marks.npz", _pack, _unpack, made_by)) as cache:
        if key not in cache:
            cache.update({key: make_marks(hand, hanzi, seed, pen)})
        return cache[key]
