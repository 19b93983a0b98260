"""Stroke guides: each character's strokes in order and direction, in Kai shapes."""

import math
from functools import cache, lru_cache
from itertools import accumulate, pairwise, starmap

import numpy as np

from fontgen.core import resources
from fontgen.core.ink import Array, Ink

UNITS = 1024  # to the em, in the embedded file
LANDING = 0.075  # ems: the longest dab with which a brush lands
LANDING_HEADINGS = (math.radians(12), math.radians(75))  # down and to the right
LANDING_TURN = math.radians(40)  # the least by which the stroke then leaves that heading


@cache
def _stored() -> tuple[Ink, dict[str, range]]:
    """All the guides as one ink, and the strokes of each."""
    with np.load(resources.GUIDES) as file:
        points, offsets, counts = file["points"], file["offsets"], file["strokes"].tolist()
        characters = file["characters"].tolist()
    lengths = np.diff(offsets.astype(np.int64))
    whole = Ink(points / UNITS, np.append(0, lengths[lengths > 0].cumsum()))
    strokes = starmap(range, pairwise([0, *accumulate(counts)]))
    return _without_landings(whole), dict(zip(characters, strokes, strict=True))


@cache
def _recipes() -> dict[str, Array]:
    with np.load(resources.RECIPES) as file:
        rows = file["rows"]
    starts = np.flatnonzero(np.diff(rows[:, 0], prepend=0))
    return dict(zip(map(chr, rows[starts, 0]), np.split(rows[:, 1:], starts[1:]), strict=True))


@cache
def stroke_counts() -> dict[str, int]:
    """The number of strokes of every character whose guide is its own, and not derived."""
    return {character: len(strokes) for character, strokes in _stored()[1].items()}


def guide_of(character: str) -> Ink | None:
    """Returns a character's own guide, or else one derived from parts of others, or else None."""
    if strokes := _stored()[1].get(character):
        return _run(strokes)
    return guide_from_recipe(_recipes()[character]) if character in _recipes() else None


def guide_from_recipe(recipe: Array) -> Ink:
    """Assembles a derived guide from runs of other characters' guides.

    Each row of `recipe` has a source character's code, its first stroke, a count of strokes, a
    scale for each axis and a shift.
    """
    strokes = []
    for source, first, count, scale_x, scale_y, *shift in recipe.tolist():
        run = _run(_stored()[1][chr(source)][first : first + count])
        strokes += run.moved_to((run.xy * (scale_x, scale_y) + shift) / UNITS).strokes
    return Ink.of(strokes)


def _run(strokes: range) -> Ink:
    whole = _stored()[0]
    offsets = whole.offsets[strokes.start : strokes.stop + 1]
    return Ink(whole.points[offsets[0] : offsets[-1]], offsets - offsets[0])


@lru_cache(maxsize=8)
def unit_guide(character: str) -> Ink:
    """Returns a character's guide, which it must have, scaled to fill the unit square."""
    strokes = guide_of(character)
    assert strokes, character
    return strokes.placed()


def _without_landings(ink: Ink) -> Ink:
    """Removes the dab with which a brush lands, which neither Song nor a pen has."""
    z, firsts, ends = ink.xy @ (1, 1j), ink.offsets[:-1], ink.offsets[1:]
    seconds, index = np.minimum(firsts + 1, ends - 1), np.arange(len(z))
    away = (index > seconds[ink.owners]) & (abs(z - z[seconds][ink.owners]) > LANDING)
    aheads = np.minimum.reduceat(np.where(away, index, len(z)), firsts)
    dabs, onward = z[seconds] - z[firsts], z[np.minimum(aheads, ends - 1)] - z[seconds]
    lands = (aheads < ends) & (abs(dabs) < LANDING)
    lands &= (LANDING_HEADINGS[0] < np.angle(dabs)) & (np.angle(dabs) < LANDING_HEADINGS[1])
    lands &= abs(np.angle(onward * dabs.conj())) > LANDING_TURN
    return Ink(np.delete(ink.points, firsts[lands], 0), ink.offsets - np.append(0, lands.cumsum()))
