"""A character as a few points on each stroke: complex numbers x + iy, in the unit square."""

from functools import cache

import numpy as np

from fontgen.characters.guides import drawn_guides, stroke_counts
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex, as_pairs
from fontgen.methods.registration.tps import Spline

KNOTS = 8  # on each stroke: enough for three bends and a hook
SHARES = np.linspace(0, 1, KNOTS)  # of the way along it


def knots_of(ink: Ink) -> Array:
    """(strokes, KNOTS) evenly spaced along each stroke."""
    return np.interp(ink.at(np.arange(len(ink))[:, None], SHARES), ink.along, as_complex(ink.xy))


@cache
def standing_knots() -> dict[str, Array]:
    """The knots of each character whose drawn guide stands."""
    whole, strokes = drawn_guides()
    knots = knots_of(whole)
    return {c: knots[strokes[c].start : strokes[c].stop] for c in stroke_counts()}


def radius_of(knots: Array) -> float:
    """The root mean square distance of knots from their centre."""
    offsets = knots - knots.sum() / knots.size
    return float(np.vdot(offsets, offsets).real / knots.size) ** 0.5


def warped(knots: Array, aims: Array, stiffness: float) -> Array:
    """Warps `knots` by the spline that best takes them to `aims`, of which any may be NaN."""
    found = ~np.isnan(aims).ravel()
    targets = as_pairs(np.where(found, aims.ravel(), knots.ravel()))
    moved = Spline(as_pairs(knots.ravel())).toward(targets, stiffness, found + 1e-6)
    return as_complex(moved).reshape(knots.shape)
