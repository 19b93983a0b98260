"""Where strokes cross or meet. Lengths are in character sizes."""

import math
from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.kernels import lean_kernel, norm

MEETING = 0.015  # strokes that cross with arms this short only meet
FAR = 0.05  # a wider gap is measured from the strokes' ends alone


@dataclass(frozen=True)
class Contacts:
    lengths: Array
    """(strokes,)"""
    depths: Array
    """(strokes, strokes) the shortest of a crossing's four arms, or else minus the gap."""
    offsets: Array
    """(strokes, strokes, 2) to the first stroke's ends, from the nearest point of the second."""

    @classmethod
    def of(cls, knots: Array) -> Contacts:
        count = len(knots)
        along, offsets = np.zeros(knots.shape), np.zeros((count, count, 2), complex)
        depths = np.full((count, count), -1.0)
        _measure(knots, along, depths, offsets)
        return cls(along[:, -1], depths, offsets)


@lean_kernel
def _measure(knots: Array, along: Array, depths: Array, offsets: Array) -> None:
    count, size = knots.shape
    for a in range(count):
        for i in range(1, size):
            along[a, i] = along[a, i - 1] + norm(knots[a, i] - knots[a, i - 1])
    for b in range(count):
        left, right, top, bottom = np.inf, -np.inf, np.inf, -np.inf
        for z in knots[b]:
            left, right = min(left, z.real), max(right, z.real)
            top, bottom = min(top, z.imag), max(bottom, z.imag)
        for a in range(count):
            for i in range(size if a != b else 0):
                least, nearest, z, after = np.inf, 0j, knots[a, i], min(i + 1, size - 1)
                outside = max(left - z.real, z.real - right, top - z.imag, z.imag - bottom)
                if 0 < i < size - 1 and outside > max(FAR, along[a, after] - along[a, i]):
                    continue
                own = knots[a, after] - z
                for j in range(size - 1):
                    leg, offset = knots[b, j + 1] - knots[b, j], knots[a, i] - knots[b, j]
                    seen = offset * leg.conjugate()
                    share = min(max(seen.real / (leg.real**2 + leg.imag**2 + 1e-12), 0.0), 1.0)
                    away = offset - share * leg
                    if away.real**2 + away.imag**2 < least:
                        least, nearest = away.real**2 + away.imag**2, away
                    turn = (own * leg.conjugate()).imag
                    if turn and 0 <= -seen.imag / turn <= 1:
                        t, u = -seen.imag / turn, -(offset * own.conjugate()).imag / turn
                        if 0 <= u <= 1:
                            on_a = along[a, i] + t * (along[a, i + 1] - along[a, i])
                            on_b = along[b, j] + u * (along[b, j + 1] - along[b, j])
                            arm = min(on_a, along[a, -1] - on_a, on_b, along[b, -1] - on_b)
                            depths[a, b] = max(depths[a, b], arm)
                depths[a, b] = depths[b, a] = max(depths[a, b], -math.sqrt(least))
                if i == 0 or i == size - 1:
                    offsets[a, b, min(i, 1)] = nearest
