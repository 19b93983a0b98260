"""Stroke guides: each character's strokes in order and direction, in Kai shapes."""

import cmath
import math
from functools import cache, lru_cache

import numpy as np

from fontgen import resources
from fontgen.ink import Array, Ink
from fontgen.store import load_inks

UNITS = 1024  # to the em, in the embedded file
LANDING = 0.075  # ems: the longest dab with which a brush lands
LANDING_HEADINGS = (math.radians(12), math.radians(75))  # down and to the right
LANDING_TURN = math.radians(40)  # the least by which the stroke then leaves that heading


@cache
def _stored() -> dict[str, Ink]:
    return load_inks(resources.GUIDES)


@cache
def _recipes() -> dict[str, Array]:
    with np.load(resources.RECIPES) as file:
        rows = file["rows"]
    starts = np.flatnonzero(np.diff(rows[:, 0], prepend=0))
    return dict(zip(map(chr, rows[starts, 0]), np.split(rows[:, 1:], starts[1:]), strict=True))


def stroke_counts() -> dict[str, int]:
    """Of every character whose guide is its own, and not derived."""
    return {character: len(ink) for character, ink in _stored().items()}


def guide(character: str) -> Ink | None:
    """The character's own, or else one derived from its Song glyph, out of parts of others."""
    if character in _stored():
        return Ink.of(_strokes(character))
    return cooked(_recipes()[character]) if character in _recipes() else None


def cooked(recipe: Array) -> Ink:
    """Each row has a guided character's code, a first stroke, a count, two scales and a shift."""
    return Ink.of(
        (stroke * (scale_x, scale_y) + shift) / UNITS
        for source, first, count, scale_x, scale_y, *shift in recipe.tolist()
        for stroke in _strokes(chr(source), slice(first, first + count))
    )


def _strokes(character: str, run: slice = slice(None)) -> list[Array]:
    return [_without_landing(s[:, :2] / UNITS) for s in _stored()[character].strokes[run]]


@lru_cache(maxsize=8)
def model_of(character: str) -> Ink:
    """The standard handwritten form of a character that has a guide, in the unit square."""
    strokes = guide(character)
    assert strokes, character
    return strokes.placed()


def _without_landing(stroke: Array) -> Array:
    """The guides follow a brush, which lands with a dab that neither Song nor a pen has."""
    if len(stroke) < 3:
        return stroke
    z = [complex(x, y) for x, y in stroke.tolist()]
    ahead = next((point for point in z[2:] if abs(point - z[1]) > LANDING), None)
    dab = z[1] - z[0]
    lands = (
        ahead is not None
        and abs(dab) < LANDING
        and LANDING_HEADINGS[0] < cmath.phase(dab) < LANDING_HEADINGS[1]
        and abs(cmath.phase((ahead - z[1]) / dab)) > LANDING_TURN
    )
    return stroke[1:] if lands else stroke
