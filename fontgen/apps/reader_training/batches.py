"""Batches of simulated ink, as the reader sees it."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from fontgen.apps.reader_training.mistakes import struck
from fontgen.apps.reader_training.open_hands import OpenHand, corners_of
from fontgen.apps.reader_training.simulate import Line, handwriting
from fontgen.core.ink import Array, Ink
from fontgen.core.kernels import kernel
from fontgen.core.plane import as_complex, as_pairs
from fontgen.methods.reader.direction_maps import CHANNELS, SIDE, draw_maps
from fontgen.methods.reader.model import Condition

CONDITIONS = (0.82, 0.125, 0.015, 0.04)  # how often each is shown
FEWEST_STROKES = (1, 2, 5, 4)  # for each: 一 struck out is 十, and 十 mirrored is itself
ORDERED = 0.42  # the share that is shown with the pen's travel
SOUND, STRUCK, MIRRORED, UNFINISHED = map(int, Condition)


class Forms:
    """Every known form of some characters, end to end."""

    def __init__(self, characters: str, hands: Sequence[OpenHand], often: Array) -> None:
        """`often` is how often each character is to be shown, beside the others."""
        found = [
            (label, corners_of(hand.inks[c]), hand)
            for label, c in enumerate(characters)
            for hand in hands
            if hand.inks.get(c) and hand.inks[c].size
        ]
        whole = Ink.of(stroke for _, ink, _ in found for stroke in ink.strokes)
        self.labels = np.array([label for label, _, _ in found])
        self._corners, self._offsets = as_complex(whole.xy), whole.offsets
        self._firsts = np.cumsum([0, *(len(ink) for _, ink, _ in found)])
        self._traced = np.array([hand.traced for _, _, hand in found])
        shares = np.array([hand.share for _, _, hand in found], float)
        shares *= often[self.labels] / np.bincount(self.labels, shares)[self.labels]
        self._chances = np.cumsum(shares / shares.sum())

    def pick(self, count: int, random: Generator) -> Array:
        return self._chances.searchsorted(random.random(count) * self._chances[-1])

    def ink(self, form: int, condition: int, random: Generator) -> tuple[Ink, int]:
        """One way of writing a form, and its condition: sound if it cannot have the given one."""
        own = self._corners, self._offsets[self._firsts[form] : self._firsts[form + 1] + 1]
        (z, down), condition = _line(*own, self._traced[form], condition, random)
        return Ink.of(np.split(as_pairs(z), np.flatnonzero(~down)[1:])), condition

    def batch(self, size: int, random: Generator) -> tuple[Array, Array, Array]:
        """Random direction maps, the character of each, and its condition."""
        forms = self.pick(size, random)
        conditions = random.choice(len(CONDITIONS), size, p=CONDITIONS)
        return self.maps(forms, conditions, random), self.labels[forms], conditions

    def maps(self, forms: Array, conditions: Array, random: Generator) -> Array:
        """A condition that a form cannot have is changed to sound, in place."""
        maps = np.zeros((len(forms), SIDE, SIDE, CHANNELS), np.float32)
        own = self._corners, self._offsets, self._firsts, self._traced
        _draw(*own, forms, conditions, random, maps)
        return maps


@kernel
def _draw(
    corners: Array,
    offsets: Array,
    firsts: Array,
    traced: Array,
    forms: Array,
    conditions: Array,
    random: Generator,
    maps: Array,
) -> None:
    for k in range(len(forms)):
        strokes = offsets[firsts[forms[k]] : firsts[forms[k] + 1] + 1]
        (z, down), conditions[k] = _line(corners, strokes, traced[forms[k]], conditions[k], random)
        ordered = conditions[k] != MIRRORED and random.random() < ORDERED
        draw_maps(z, down, ordered, maps[k])


@kernel
def _line(
    corners: Array, offsets: Array, traced: bool, condition: int, random: Generator
) -> tuple[Line, int]:
    if (condition == UNFINISHED and traced) or len(offsets) <= FEWEST_STROKES[condition]:
        condition = SOUND
    if condition == UNFINISHED:
        offsets = offsets[: 1 + max(round((len(offsets) - 1) * random.uniform(0.25, 0.62)), 1)]
    z, down = handwriting(corners, offsets, traced, random)
    if condition == STRUCK:
        return struck(z, down, random), condition
    return (-z.conjugate() if condition == MIRRORED else z, down), condition
