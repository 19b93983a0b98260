"""Routes through a skeleton as pen strokes: without serif spurs, or the kinks that forks leave."""

import numpy as np
import shapely

from fontgen.core.flow import flow
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_pairs
from fontgen.methods.skeletons.skeleton import SERIF, SHARP, Skeleton

KINK = 0.0125  # ems by which a fork or a bulge pulls the skeleton off the middle of a stroke
BULGE = 0.035  # ems: a shorter edge at the end of a stroke leans toward the serif there
TILT = 0.02  # ems: the most by which that leaves the ends of a level line apart
LEG = 0.13  # ems: the farthest that a bend is rounded out along a straight line
SPACING = 0.04  # ems between a template's points: about 130 to a character


def stroke_along(path: list[int], skeleton: Skeleton) -> Array:
    """(n, 2) the nodes that arcs pass, with serifs at either end made straight or dropped.

    A serif that turns sharply is a hook where a stroke ends, but no stroke begins with a hook.
    """
    z, lengths, serifs = zip(*(skeleton.arcs[arc] for arc in [*path, path[-1] ^ 1]), strict=True)
    if body := [k for k in range(len(path)) if not serifs[k]]:
        first, last = body[0], body[-1] + 1
        if last - first > 1 and lengths[first] < BULGE:
            first += 1
        if last - first > 1 and lengths[last - 1] < BULGE:
            last -= 1
        head, middle, tail = z[:0], z[first : last + 1], z[last + 1 :]
        if first:
            head = _straight_on(middle[::-1], z[0]) or _straight_on(middle[::-1], z[body[0]])
        z = head + middle + (tail and (_straight_on(middle, z[-1]) or tail))
    return as_pairs(np.array(z))


def _straight_on(body: tuple[complex, ...], tip: complex) -> tuple[complex, ...]:
    """Moves `tip` into line with the end of `body`, or drops it if it turns off sharply."""
    heading = body[-1] - next((p for p in body[::-1] if abs(body[-1] - p) > SERIF), body[0])
    turn = (tip - body[-1]) / (heading or 1)
    return (body[-1] + heading * turn.real,) if turn.real >= SHARP * abs(turn) else ()


def smooth(routes: Ink) -> Ink:
    """Rounds routes of straight edges into strokes with a template's spacing."""
    lines = shapely.linestrings(routes.xy, indices=routes.owners)
    lines = shapely.simplify(lines, KINK, preserve_topology=False)
    corners, owners = shapely.get_coordinates(lines, return_index=True)
    lines = shapely.segmentize(shapely.set_coordinates(lines, _squared(corners, owners)), LEG)
    offsets = np.append(0, np.cumsum(shapely.get_num_coordinates(lines)))
    return flow(Ink(Ink.of([shapely.get_coordinates(lines)]).points, offsets)).resampled(SPACING, 3)


def _squared(corners: Array, owners: Array) -> Array:
    """Levels Song's horizontals and verticals again, which a pixel's step at one end tilts."""
    sides = np.abs(corners[1:] - corners[:-1])
    level = (sides < TILT) & (sides[:, ::-1] > 4 * sides) & (owners[1:] == owners[:-1])[:, None]
    legs, axes = np.nonzero(level)
    middles = (corners[legs, axes] + corners[legs + 1, axes]) / 2
    corners[legs, axes] = corners[legs + 1, axes] = middles
    return corners
