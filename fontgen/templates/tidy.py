"""Routes through a skeleton as pen strokes: without serif spurs, or the kinks that forks leave."""

import numpy as np
import shapely

from fontgen.ink import Array, Ink
from fontgen.outlines.flow import flow
from fontgen.templates.skeleton import SERIF, SHARP, Skeleton

KINK = 0.0125  # ems by which a fork or a bulge pulls the skeleton off the middle of a stroke
BULGE = 0.035  # ems: a shorter edge at the end of a stroke leans toward the serif there
TILT = 0.02  # ems: the most by which that leaves the ends of a level line apart
LEG = 0.13  # ems: the farthest that a bend is rounded out along a straight line
SPACING = 0.04  # ems between a template's points: about 130 to a character


def stroke_along(path: list[int], skeleton: Skeleton) -> Array:
    """(n, 2) the nodes that arcs pass, with serifs at either end made straight or dropped.

    A serif that turns sharply is a hook where a stroke ends, but no stroke begins with a hook.
    """
    points = skeleton.along(path)
    body = [k for k, arc in enumerate(path) if not skeleton.serifs[arc >> 1]]
    if not body:
        return points
    first, last = body[0], body[-1] + 1
    if last - first > 1 and skeleton.lengths[path[first] >> 1] < BULGE:
        first += 1
    if last - first > 1 and skeleton.lengths[path[last - 1] >> 1] < BULGE:
        last -= 1
    head, tail = points[:0], points[last + 1 :]
    if first:
        back = points[first : last + 1][::-1]
        head = np.concatenate([_straight_on(back, points[k]) for k in (0, body[0])])[:1]
    if len(tail) and len(straight := _straight_on(points[first : last + 1], points[-1])):
        tail = straight
    return np.concatenate([head, points[first : last + 1], tail])


def _straight_on(body: Array, tip: Array) -> Array:
    """(1, 2) `tip` moved into line with the end of `body`, or (0, 2) if it turns off sharply."""
    z = [complex(x, y) for x, y in body.tolist()]
    heading = z[-1] - next((p for p in z[::-1] if abs(z[-1] - p) > SERIF), z[0])
    turn = (complex(*tip) - z[-1]) / (heading or 1)
    ahead = z[-1] + heading * turn.real
    return np.array([[ahead.real, ahead.imag]])[: int(turn.real >= SHARP * abs(turn))]


def smooth(routes: Ink) -> Ink:
    lines = shapely.linestrings(routes.xy, indices=routes.owners)
    lines = shapely.simplify(lines, KINK, preserve_topology=False)
    corners, owners = shapely.get_coordinates(lines, return_index=True)
    lines = shapely.segmentize(shapely.set_coordinates(lines, _squared(corners, owners)), LEG)
    offsets = np.append(0, np.cumsum(shapely.get_num_coordinates(lines)))
    return flow(Ink(Ink.of([shapely.get_coordinates(lines)]).points, offsets)).resampled(SPACING, 3)


def _squared(corners: Array, owners: Array) -> Array:
    """Song's horizontals and verticals are exact, but a pixel's step at one end tilts them."""
    sides = np.abs(corners[1:] - corners[:-1])
    level = (sides < TILT) & (sides[:, ::-1] > 4 * sides) & (owners[1:] == owners[:-1])[:, None]
    legs, axes = np.nonzero(level)
    middles = (corners[legs, axes] + corners[legs + 1, axes]) / 2
    corners[legs, axes] = corners[legs + 1, axes] = middles
    return corners
