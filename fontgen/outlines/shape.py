"""The area that a round pen of changing width covers, as rings of points. Lengths are font units.

Strokes are drawn SPREAD too wide, united, and shrunk back. As with wet ink, that closes every gap
under twice SPREAD, which leaves the fitted curves room to stray without crossing.
"""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from fontgen.core.ink import Array
from fontgen.core.kernels import cross, dot, helper, lean_kernel, norm, turn, unit
from fontgen.core.plane import as_complex, as_pairs

SPREAD = 2.5
SPECK = 2.0  # a hole is filled if, before it is shrunk back, twice its area over its rim is less
ARC_STEP = math.radians(23)  # between points of a round end, whose chords then sag 2% of its radius
STRAIGHT = 0.025  # radians: where an edge turns less, every other point goes, at a cost under 0.2
STEEPEST = 0.6  # the most that a stroke's edge follows of a change in radius, per unit of length
SHORTEST = 3.0  # a shorter edge has no reliable direction
CORNER = math.radians(32)  # a sharper inward turn is where two edges meet, and no curve
CROTCH = math.radians(115)  # a sharper one gets a flat end, in place of a long thin point


@dataclass(frozen=True, eq=False)
class Rings:
    """Closed polygons with the ink on their right. Each ends with its first point again."""

    points: Array
    """(n,) complex."""
    corners: Array
    """(n,) bool. A ring that has any starts at one."""
    offsets: Array
    """(rings + 1,) int64."""


def unite(centres: Array, radii: Array, offsets: Array) -> shapely.Geometry:
    """Unites the strokes, drawn SPREAD too wide. `centres` is complex, and parted by `offsets`."""
    room = len(centres) * int(4 * math.pi / ARC_STEP)
    points, ends = np.empty(room, complex), np.zeros_like(offsets)
    _ribbons(centres, radii + SPREAD, offsets, points, ends)
    each = np.arange(len(ends))
    ribbons = shapely.from_ragged_array(
        shapely.GeometryType.MULTIPOLYGON, as_pairs(points[: ends[-1]]), (ends, each, each[[0, -1]])
    )
    # A buffer keeps whatever its curves wind around, so one of zero width unites ribbons that
    # cross themselves and each other in a single pass.
    return shapely.buffer(ribbons[0], 0)


@lean_kernel
def _ribbons(z: Array, radii: Array, offsets: Array, points: Array, ends: Array) -> None:
    """Walk up each stroke and back, on the right, for a ring that winds around all of its ink."""
    for stroke in range(len(offsets) - 1):
        first, last, n = offsets[stroke], offsets[stroke + 1] - 1, ends[stroke]
        edges = 2 * (last - first)
        if not edges:
            n = _arc(points, n, z[first], radii[first] + 0j, 2 * math.pi) - 1
        travel, normal, tilt = 0j, 0j, 0.0
        for k in range(-1, edges if edges else -1):  # first the edge by which the walk comes home
            i = last - abs(k % edges + first - last)
            j = i + 1 if 0 <= k < last - first else i - 1
            came, before, tilted = travel, normal, tilt
            travel = z[j] - z[i]
            slope = min(max((radii[i] - radii[j]) / norm(travel), -STEEPEST), STEEPEST)
            normal = unit(travel) * complex(slope, -math.sqrt(1 - slope * slope))
            tilt, angle = math.asin(slope), turn(came, travel)
            angle = (angle if angle > 1e-6 - math.pi else math.pi) + tilt - tilted
            if k < 0 or (k % 2 and abs(angle) < STRAIGHT):
                continue
            if abs(angle) < ARC_STEP and -angle * radii[i] < min(norm(came), norm(travel)):
                points[n] = z[i] + radii[i] * unit(before + normal)
                n += 1
            elif angle < 0:  # inside a bend, by way of the centre, so as never to wind backward
                points[n], points[n + 1] = z[i] + radii[i] * before, z[i]
                points[n + 2] = z[i] + radii[i] * normal
                n += 3
            else:
                n = _arc(points, n, z[i], radii[i] * before, angle)
        points[n] = points[ends[stroke]]
        ends[stroke + 1] = n + 1


@helper
def _arc(points: Array, n: int, centre: complex, spoke: complex, angle: float) -> int:
    """Write an arc, with both of its ends, from index `n` on. Returns the next free index."""
    steps = int(angle / ARC_STEP) + 1
    step = complex(math.cos(angle / steps), math.sin(angle / steps))
    for k in range(steps + 1):
        points[n + k] = centre + spoke
        spoke *= step
    return n + steps + 1


def rings(shape: shapely.Geometry) -> Rings:
    """The edge of a shape from `unite`, shrunk back to its true size, without specks."""
    z = as_complex(shapely.get_coordinates(shapely.orient_polygons(shape, exterior_cw=True)))
    points, corners = np.empty(2 * len(z), complex), np.zeros(2 * len(z), bool)
    offsets, turns, kept = np.zeros(len(z) + 1, int), np.empty(len(z)), np.empty(len(z), int)
    count = _shrink(z, points, corners, offsets, turns, kept)
    return Rings(points[: offsets[count]], corners[: offsets[count]], offsets[: count + 1])


@lean_kernel
def _shrink(
    z: Array, points: Array, corners: Array, offsets: Array, turns: Array, kept: Array
) -> int:
    """Move each ring SPREAD to its right, starting at its sharpest inward turn, and count them.

    A ring of `z` ends where its first point comes again, since none touches itself.
    """
    ring, end = 0, -1
    while end + 1 < len(z):
        start, end, swept, rim = end + 1, end + 4, 0.0, 0.0
        while end + 1 < len(z) and z[end] != z[start]:
            end += 1
        kept[0], count, size, n = start, 1, end - start, offsets[ring]
        for i in range(start, end):
            turns[i] = turn(z[i] - z[i - 1 if i > start else end - 1], z[i + 1] - z[i])
            swept, rim = swept + cross(z[i], z[i + 1]), rim + norm(z[i + 1] - z[i])
            if turns[i] > turns[kept[0]]:
                kept[0] = i
        if abs(swept) <= SPECK * rim:
            continue
        for k in range(1, size):  # of two points too close together, keep the sharper
            i = start + (kept[0] - start + k) % size
            if norm(z[i] - z[kept[count - 1]]) < SHORTEST:
                if turns[i] > turns[kept[count - 1]]:
                    kept[count - 1] = i
            elif k < size - 2 or norm(z[i] - z[kept[0]]) >= SHORTEST:
                kept[count] = i
                count += 1
        for k in range(count):
            here = z[kept[k]]
            arrive = unit(here - z[kept[(k + count - 1) % count]])
            leave = unit(z[kept[(k + 1) % count]] - here)
            angle = turn(arrive, leave)
            if abs(angle) > CROTCH:
                points[n], points[n + 1] = here - 1j * SPREAD * arrive, here - 1j * SPREAD * leave
                corners[n] = corners[n + 1] = True
                n += 2
            else:
                points[n] = here - 1j * (arrive + leave) * (SPREAD / (1 + dot(arrive, leave)))
                corners[n] = angle > CORNER
                n += 1
        points[n], corners[n] = points[offsets[ring]], corners[offsets[ring]]
        ring += 1
        offsets[ring] = n + 1
    return ring
