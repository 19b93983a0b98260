"""Alternates: other ways in which the writer might have written a frequent character."""

import random
from functools import cache
from itertools import islice

import numpy as np

from fontgen.characters.frequency import frequencies
from fontgen.core.ink import Ink

RANKS = (1500, 60)  # the most frequent characters that have a first alternate, and a second
SWAY = 0.024  # character sizes: the root mean square by which an alternate's points are moved
WAVES = 3  # that make up a sway
WAVELENGTH = 1.7  # character sizes: long enough to move a whole radical, and to fold nothing


@cache
def _ranks() -> dict[str, int]:
    return {character: rank for rank, character in enumerate(islice(frequencies(), max(RANKS)))}


def alternate_numbers(character: str) -> range:
    """The numbers of a character's alternates, from 1."""
    return range(1, 1 + sum(_ranks().get(character, limit) < limit for limit in RANKS))


def swayed(ink: Ink, seed_text: str) -> Ink:
    """Warps `ink` smoothly at random, which changes its proportions and none of its crossings."""
    draw = random.Random(seed_text)
    ways, pushes, phases = np.array([[draw.random() for _ in range(WAVES)] for _ in range(3)])
    ways, pushes = (np.exp(2j * np.pi * (np.arange(WAVES) + t) / WAVES) for t in (ways, pushes))
    z = ink.placed().xy @ (1, 1j)
    moves = np.sin(2 * np.pi * ((z[:, None] * ways).real / WAVELENGTH + phases)) @ pushes
    moves -= moves.mean()
    moves *= SWAY * ink.size / max(moves.std(), 0.5)
    return ink.moved_to(ink.xy + np.column_stack([moves.real, moves.imag]))
