"""What the reader sees of ink: small pictures of where it runs in each direction.

The first four pictures hold the ink by its orientation, as anyone sees it on paper. The other eight
hold the pen's travel by its direction, through the air too, which makes joined and lifted writing
look alike. They stay blank for ink whose order is unknown.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from fontgen.core.flow import flow
from fontgen.core.ink import Array, Ink
from fontgen.core.kernels import helper, kernel, norm
from fontgen.core.plane import as_complex

SIDE = 32  # pixels
ORIENTATIONS, DIRECTIONS = 4, 8
CHANNELS = ORIENTATIONS + DIRECTIONS
REACH, BINS = 4.0, 64  # standard deviations to each side in which the ink's density is measured
BLUR = 3  # passes of a box of five bins over that density, which is then evened out
ASPECT = 0.3  # the share, as a power, that a character keeps of its proportions
FLAT = 0.02  # of the whole variance, added to each axis's, so that 一 is not stretched into a blot
STEP = 0.07  # standard deviations between the dabs that draw a line: about half a pixel
AIR = 0.5  # the weight of travel with the pen up
DOT = 0.25  # standard deviations: a shorter stroke is made up to this, in every orientation


def direction_maps(inks: Sequence[Ink], ordered: Sequence[bool]) -> Array:
    """(inks, SIDE, SIDE, CHANNELS) float32 from 0 to 1, of inks in any unit and place."""
    firsts = np.cumsum([0, *(len(ink.points) for ink in inks)])
    points = np.concatenate([ink.points for ink in inks])
    low, high = (end.reduceat(points[:, :2], firsts[:-1]) for end in (np.minimum, np.maximum))
    sizes, owners = (high - low).max(1, keepdims=True), np.arange(len(inks)).repeat(np.diff(firsts))
    points[:, :2] = (points[:, :2] - low[owners]) / np.where(sizes > 0, sizes, 1)[owners]
    strokes = (ink.offsets[1:] + first for ink, first in zip(inks, firsts, strict=False))
    line = flow(Ink(points, np.concatenate([[0], *strokes])))  # all at once, which is quicker
    z, down = as_complex(line.xy), np.ones(len(line.points), bool)
    down[line.offsets[:-1]] = False
    maps = np.zeros((len(inks), SIDE, SIDE, CHANNELS), np.float32)
    for k, (first, end) in enumerate(pairwise(line.offsets[np.cumsum([0, *map(len, inks)])])):
        draw_maps(z[first:end], down[first:end], ordered[k], maps[k])
    return maps


@kernel
def draw_maps(z: Array, down: Array, ordered: bool, maps: Array) -> None:
    """Draws the points `z` into blank `maps`, and uses them up.

    `down` is whether the pen draws its way to each.
    """
    centre, scale = _moments(z, down)
    for i in range(len(z)):
        z[i] = complex((z[i] - centre).real * scale.real, (z[i] - centre).imag * scale.imag)
    axes, length = _even_axes(z, down), 0.0
    for i in range(len(z)):
        if down[i] or (i and ordered):
            _draw_line(z[i - 1], z[i], down[i], ordered, axes, maps)
        length = length + norm(z[i] - z[i - 1]) if down[i] else 0.0
        if length < DOT and (i + 1 == len(z) or not down[i + 1]):
            for channel in range(ORIENTATIONS):
                _dab(_pixel(z[i], axes), channel, (DOT - length) * SIDE / 8, maps)
    flat = maps.reshape(-1)
    for k in range(len(flat)):  # a line that is drawn twice is no darker
        flat[k] = np.sqrt(flat[k] if flat[k] < 1 else np.float32(1))


@helper
def _moments(z: Array, down: Array) -> tuple[complex, complex]:
    """The centre of the ink, and the scale for each axis that evens its spread."""
    total, centre, x, y = 0.0, 0j, 0.0, 0.0
    for i in range(len(z)):
        move = z[i] - z[i - 1] if down[i] else 0j
        weight, middle = norm(move) if down[i] else 0.02, z[i] - move * 0.5
        total, centre = total + weight, centre + weight * middle
        x += weight * (middle.real**2 + move.real**2 / 12)
        y += weight * (middle.imag**2 + move.imag**2 / 12)
    centre *= 1 / total
    x, y = max(x / total - centre.real**2, 0.0), max(y / total - centre.imag**2, 0.0)
    x, y = x + FLAT * (x + y) + 1e-9, y + FLAT * (x + y) + 1e-9
    both = max(x, y) ** (-ASPECT / 2)
    return centre, complex(both * x ** ((ASPECT - 1) / 2), both * y ** ((ASPECT - 1) / 2))


@helper
def _even_axes(z: Array, down: Array) -> Array:
    """(2, BINS + 1) the pixel of each bin's edge, so that crowded ink gets more room than tails."""
    density, axes = np.zeros((2, BINS + 4)), np.zeros((2, BINS + 1))
    for i in range(len(z)):
        move = z[i] - z[i - 1] if down[i] else 0j
        count = int(norm(move) / STEP / 2) + 1
        for k in range(count):
            at = z[i] - move * ((k + 0.5) / count)
            density[0, int(_bin(at.real)) + 2] += norm(move) / count + 1e-4
            density[1, int(_bin(at.imag)) + 2] += norm(move) / count + 1e-4
    for axis in range(2):
        own, total = density[axis], 0.0  # in loops, which compile five times as quickly as slices
        for _ in range(BLUR):
            far = near = total = 0.0
            for k in range(2, BINS + 2):
                far, near, own[k] = near, own[k], far + near + own[k] + own[k + 1] + own[k + 2]
                total += own[k]
        for k in range(BINS):
            axes[axis, k + 1] = axes[axis, k] + own[k + 2] + 0.12 * total / (BINS + 4)
        for k in range(BINS + 1):
            axes[axis, k] *= (SIDE - 1.001) / axes[axis, BINS]
    return axes


@helper
def _bin(deviations: float) -> float:
    return min(max((deviations / REACH + 1) * BINS / 2, 0.0), BINS - 1e-6)


@helper
def _pixel(z: complex, axes: Array) -> complex:
    x, y = _bin(z.real), _bin(z.imag)
    i, j = int(x), int(y)
    return complex(
        axes[0, i] + (x - i) * (axes[0, i + 1] - axes[0, i]),
        axes[1, j] + (y - j) * (axes[1, j + 1] - axes[1, j]),
    )


@helper
def _draw_line(
    start: complex, end: complex, down: bool, ordered: bool, axes: Array, maps: Array
) -> None:
    """Shares the line between the two directions that it lies between."""
    move = end - start
    turn = (math.atan2(move.imag, move.real) / (2 * math.pi) + 1) * DIRECTIONS
    count, before = int(norm(move) / STEP) + 1, _pixel(start, axes)
    for k in range(1, count + 1):
        here = _pixel(start + move * (k / count), axes)
        middle, length = (here + before) * 0.5, norm(here - before)
        for side in range(2):
            way, weight = int(turn) + side, length * abs(1 - side - turn % 1)
            if down:
                _dab(middle, way % ORIENTATIONS, weight, maps)
            if ordered:
                _dab(middle, ORIENTATIONS + way % DIRECTIONS, weight * (1 if down else AIR), maps)
        before = here


@helper
def _dab(at: complex, channel: int, weight: float, maps: Array) -> None:
    x, y = int(at.real), int(at.imag)
    right, below = at.real - x, at.imag - y
    maps[y, x, channel] += weight * (1 - right) * (1 - below)
    maps[y, x + 1, channel] += weight * right * (1 - below)
    maps[y + 1, x, channel] += weight * (1 - right) * below
    maps[y + 1, x + 1, channel] += weight * right * below
