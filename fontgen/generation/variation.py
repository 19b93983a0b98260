"""Other ways in which the writer might have written a character. Lengths are character sizes."""

from functools import cache
from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np

from fontgen.characters.frequency import doubled, frequencies
from fontgen.core.choices import Region
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex

RANKS = (1500, 60)  # the most frequent hanzi that have a first alternate, and a second
MARK_ALTERNATES = {
    **dict.fromkeys(ascii_uppercase + "!?:;'\"()-/%、；：？！“”‘’（）《》︐︑︒", 1),
    **dict.fromkeys(ascii_lowercase + digits + ",.，。", 3),
    "0": 7,  # 1,000,000.00
}

# A hand repeats the plan of a character, and not its execution. Each is a root mean square.
SWAY = 0.018  # by which whole radicals move,
SWAY_LENGTH = 1.7  # in waves long enough to fold nothing
WAVES = 3  # that make up a sway
STRAY = 0.013  # by which each stroke starts, turns and ends elsewhere,
STRAY_LENGTH = 1.1  # in waves of this length along it
STRETCH = 0.035  # the share by which a character is wider and lower, or leans further
PRESSURE = 0.06  # the share by which the line is wider


@cache
def _ranks(region: Region) -> dict[str, int]:
    return {c: rank for rank, c in enumerate(islice(frequencies(region), max(RANKS)))}


def is_frequent(character: str, region: Region) -> bool:
    return character in _ranks(region)


def alternate_numbers(character: str, region: Region = Region.CN) -> range:
    """The numbers of a character's alternates, from 1."""
    by_rank = sum(_ranks(region).get(character, limit) < limit for limit in RANKS)
    return range(1, 1 + max(by_rank, character in doubled(), MARK_ALTERNATES.get(character, 0)))


def afresh(ink: Ink, seed_text: str, freedom: float = 1) -> Ink:
    """Writes one character again. With more `freedom`, it differs more."""
    chance = np.random.default_rng([*seed_text.encode()])
    return all_afresh(ink, np.zeros(len(ink), int), np.array([freedom]), chance)


def all_afresh(ink: Ink, characters: Array, freedoms: Array, chance: np.random.Generator) -> Ink:
    """Writes many characters again at once, each in its place.

    `characters` is (strokes,): the number of each one's character, rising from 0 with none left
    out. `freedoms` has one value for each character.
    """
    owners, z = characters[ink.owners], as_complex(ink.xy)
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    low, high = np.minimum.reduceat(ink.xy, starts), np.maximum.reduceat(ink.xy, starts)
    sizes = np.maximum((high - low).max(1), 1e-6)[owners]
    unit = (z - as_complex((low + high) / 2)[owners]) / sizes

    def scatter(count: int) -> Array:
        """Complex, in any direction, and never far from 1 in size."""
        return np.exp(2j * np.pi * chance.random(count)) * chance.uniform(0.5, 1.4, count)

    moves = STRETCH * scatter(len(starts))[owners] * unit.conj()
    for wave in range(WAVES):
        way, phase = chance.random((2, len(starts)))
        across = (unit * np.exp(1j * np.pi * (wave + way) / WAVES)[owners]).real
        push = SWAY * (2 / WAVES) ** 0.5 * scatter(len(starts))
        moves += push[owners] * np.sin(2 * np.pi * (across / SWAY_LENGTH + phase[owners]))
    turns = np.exp(2j * np.pi * ink.along / sizes / STRAY_LENGTH)
    one_way, other_way, pressing = (scatter(len(ink))[ink.owners] for _ in range(3))
    moves += STRAY * (one_way * turns.real + other_way * turns.imag)
    z += moves * sizes * freedoms[owners]
    widths = ink.points[:, 2] * (1 + PRESSURE * 2**0.5 * freedoms[owners] * (pressing * turns).real)
    return Ink(np.column_stack([z.real, z.imag, widths]), ink.offsets)
