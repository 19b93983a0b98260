"""Telling a character from those that have the same strokes, as 己 from 已 or 未 from 末."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from fontgen.characters.guides import stroke_counts
from fontgen.core.ink import Array
from fontgen.methods.structure.contacts import Contacts
from fontgen.methods.structure.knots import radius_of, standing_knots

MOST_STROKES = 8  # in a character with rivals: in denser ones the rest of the glyph decides
ALIKE = 0.42  # the root of the summed mean squared distances of all strokes, in character sizes
ALIKE_HEADING = 0.55  # the least mean cosine between a stroke and its counterpart
TOUCHING = 0.1  # character sizes: the guides are the middles of broad strokes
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
    """Measures where each stroke ends against each other, their lengths, and the whole shape."""
    lengths = np.log(contacts.lengths + 0.02)
    shape = np.log((knots.real.std() + 0.02) / (knots.imag.std() + 0.02))
    proportions = np.append(lengths[:, None] - lengths, shape)
    return np.concatenate([contacts.offsets.ravel(), PROPORTION * proportions])


def rivals_of(character: str, knots: Array, contacts: Contacts) -> list[Rival]:
    """Finds the characters with the same strokes. `knots` and `contacts` are the guide's."""
    if len(knots) > MOST_STROKES:
        return []
    characters, others, middles = _guides(len(knots))
    centred, own = knots - knots.mean(), _headings(knots)
    near = np.flatnonzero((abs(middles - centred.mean(1)) ** 2).sum(1) < ALIKE**2)  # few are
    characters, others = [characters[index] for index in near], others[near]
    forward, backward = (_apart(way, centred) for way in (others, others[..., ::-1]))
    parallel = abs((own @ own.conj().T).real) / own.shape[1] > PARALLEL
    found = []
    for index in np.flatnonzero(np.minimum(forward, backward).sum(1) < ALIKE**2):
        turned = backward[index] < forward[index]  # ink does not show which way a stroke ran
        rival = np.where(turned[:, None], others[index, :, ::-1], others[index])
        alike = (_headings(rival) * own.conj()).real.mean(1).min() > ALIKE_HEADING
        if not alike or characters[index] == character:
            continue
        rival *= radius_of(knots) / radius_of(rival)
        theirs = Contacts.of(rival)
        change = traits(rival, theirs) - traits(knots, contacts)
        touching = np.minimum(abs(contacts.offsets), abs(theirs.offsets)) < TOUCHING
        change *= np.concatenate([touching.ravel(), parallel.ravel(), [True]])
        if (greatest := abs(change).max()) > PLAIN:
            change[abs(change) < TELLING * greatest] = 0
            found.append(Rival(characters[index], change.conj() / np.vdot(change, change).real))
    return found


def _apart(others: Array, knots: Array) -> Array:
    """(characters, strokes) mean squared distances."""
    offsets = (others - knots).view(float)
    return np.einsum("csk,csk->cs", offsets, offsets) / knots.shape[1]


def _headings(knots: Array) -> Array:
    return np.exp(1j * np.angle(np.diff(knots)))


@cache
def _guides(strokes: int) -> tuple[list[str], Array, Array]:
    """All guided characters with so many strokes, whatever the charset: each one's knots around
    its centre, and the middle of each stroke."""
    characters = [c for c, count in stroke_counts().items() if count == strokes]
    knots = np.array([standing_knots()[c] for c in characters])
    knots -= knots.mean((1, 2), keepdims=True)
    return characters, knots, knots.mean(2)
