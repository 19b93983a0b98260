"""Telling a character from those that have the same strokes, as 己 from 已 or 未 from 末."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from fontgen.ink import Array
from fontgen.structure.contacts import Contacts
from fontgen.structure.knots import knots_of, model_of, spread_of
from fontgen.templates.guides import stroke_counts

MOST_STROKES = 9  # in a character with rivals: in denser ones the rest of the glyph decides
ALIKE = 0.42  # the root of the summed mean squared distances of all strokes, in character sizes
ALIKE_HEADING = 0.55  # the least mean cosine between a stroke and its counterpart
TOUCHING = 0.05  # character sizes
PARALLEL = 0.9  # the cosine
PROPORTION = 0.3  # character sizes that weigh as much as a factor of e between two lengths
TELLING = 0.6  # of the greatest difference between two characters: smaller ones are ignored
PLAIN = 0.07  # character sizes: characters with no greater difference are variants of one


@dataclass(frozen=True)
class Rival:
    character: str
    weights: Array
    """Times the change in `traits`, this is 0 for the character itself and 1 for the rival."""


def traits(knots: Array, contacts: Contacts) -> Array:
    """Where each stroke ends against each other one, their lengths, and the shape of the whole."""
    lengths = np.log(contacts.lengths + 0.02)
    shape = np.log((knots.real.std() + 0.02) / (knots.imag.std() + 0.02))
    proportions = np.append(lengths[:, None] - lengths, shape)
    return np.concatenate([contacts.offsets.ravel(), PROPORTION * proportions])


def rivals_of(character: str, knots: Array, contacts: Contacts) -> list[Rival]:
    """`knots` and `contacts` are those of the character's own model."""
    if len(knots) > MOST_STROKES:
        return []
    characters, others, headings = _models(len(knots))
    others = others + knots.mean()
    near = (np.abs(others - knots) ** 2).mean(2).sum(1) < ALIKE**2
    own = _headings(knots)
    near[near] = (headings[near] * own.conj()).real.mean(2).min(1) > ALIKE_HEADING
    found = []
    for index in np.flatnonzero(near):
        rival = others[index] * spread_of(knots) / spread_of(others[index])
        theirs = Contacts.of(rival)
        change = traits(rival, theirs) - traits(knots, contacts)
        touching = np.minimum(abs(contacts.offsets), abs(theirs.offsets)) < TOUCHING
        parallel = (own @ own.conj().T).real / own.shape[1] > PARALLEL
        change *= np.concatenate([touching.ravel(), parallel.ravel(), [True]])
        if characters[index] != character and (greatest := abs(change).max()) > PLAIN:
            change[abs(change) < TELLING * greatest] = 0
            found.append(Rival(characters[index], change.conj() / np.vdot(change, change).real))
    return found


def _headings(knots: Array) -> Array:
    return np.exp(1j * np.angle(np.diff(knots)))


@cache
def _models(strokes: int) -> tuple[list[str], Array, Array]:
    """All guided characters with so many strokes, whatever the charset, each around its centre."""
    characters = [c for c, count in stroke_counts().items() if count == strokes]
    knots = np.array([knots_of(model_of(c)) for c in characters])
    return characters, knots - knots.mean((1, 2), keepdims=True), _headings(knots)
