"""A few numbers that tell one person's page from another's, whatever characters it holds."""

from collections.abc import Iterable

import numpy as np

from fontgen.characters.guides import guide_of
from fontgen.characters.marks.designs import marks
from fontgen.core.flow import flow
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex
from fontgen.core.sample import Sample

LENGTH = 1  # the place, among the traits, of the length of line
HARMONICS = 2 * np.arange(1, 5)  # of the directions in which ink runs; even, so either way is one


def departures(samples: Iterable[Sample]) -> Array:
    """(letters and hanzi, traits) how each differs from its standard form."""
    pairs = (
        (s.ink, guide_of(s.character) or marks().get(s.character))
        for s in samples
        if s.character.isalnum()
    )
    rows = [_traits(ink) - _traits(form) for ink, form in pairs if form and ink.length]
    return np.array(rows).reshape(-1, 2 + 2 * len(HARMONICS))


def distance(one: Array, other: Array) -> float:
    """Between two sets of departures, in deviations of one hand, less what chance would give."""
    within = np.vstack([one - one.mean(0), other - other.mean(0)])
    spread = np.cov(within.T) + 0.2 * np.diag(within.var(0) + 1e-6)
    apart = one.mean(0) - other.mean(0)
    chance = len(apart) * (1 / len(one) + 1 / len(other))
    return float(np.sqrt(max(float(apart @ np.linalg.solve(spread, apart)) - chance, 0)))


def _traits(ink: Ink) -> Array:
    """Its proportions, its length of line, and its slants."""
    line = flow(ink.placed())
    width, height = line.xy.std(0) + 0.05
    turns = as_complex(line.tangents)[:, None] ** HARMONICS
    slants = line.steps @ turns / max(line.length, 1e-9)
    length = (line.length + 0.05) / np.hypot(width, height)
    return np.array([np.log(width / height), np.log(length), *slants.real, *slants.imag])
