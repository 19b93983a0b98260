"""Where strokes cross or lie on each other. Lengths are in character sizes."""

from dataclasses import dataclass

import numpy as np
from numba import njit

from fontgen.ink import Array

KINK = 0.1  # the gap that shows as plainly as a turn of 60°
HIDDEN = 0.025  # a knot this near another stroke is under its ink


@dataclass(frozen=True)
class Contacts:
    lengths: Array
    """(strokes,)"""
    depths: Array
    """(strokes, strokes) the shortest of a crossing's four arms, or else minus the gap."""
    hidden: Array
    """(strokes, strokes) the share of the first stroke's knots that lie under the second."""
    offsets: Array
    """(strokes, strokes, 2) to the first stroke's ends, from the nearest point of the second."""
    seams: Array
    """(strokes, strokes) how plainly two are not one line: the gap and kink between their ends."""

    @classmethod
    def of(cls, knots: Array) -> "Contacts":
        count = len(knots)
        along = np.zeros(knots.shape)
        np.cumsum(np.abs(knots[:, 1:] - knots[:, :-1]), 1, out=along[:, 1:])
        depths, hidden = np.full((count, count), -1.0), np.zeros((count, count))
        offsets = np.zeros((count, count, 2), complex)
        _measure(knots, along, depths, hidden, offsets)
        ends = knots[:, :: knots.shape[1] - 1].ravel()
        outward = np.exp(
            1j * np.angle(ends - knots[:, [knots.shape[1] // 2, knots.shape[1] // 2 - 1]].ravel())
        )
        seams = abs(ends[:, None] - ends) + KINK * abs(outward[:, None] + outward)
        seams = np.minimum(seams[::2], seams[1::2])
        seams = np.minimum(seams[:, ::2], seams[:, 1::2])
        return cls(along[:, -1], np.maximum(depths, depths.T), hidden, offsets, seams)


@njit(cache=True)
def _measure(knots: Array, along: Array, depths: Array, hidden: Array, offsets: Array) -> None:
    count, size = knots.shape
    for a in range(count):
        for b in range(count):
            for i in range(size if a != b else 0):
                least, nearest = np.inf, 0j
                own = knots[a, min(i + 1, size - 1)] - knots[a, i]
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
                depths[a, b] = max(depths[a, b], -(least**0.5))
                hidden[a, b] += (least < HIDDEN**2) / size
                if i == 0 or i == size - 1:
                    offsets[a, b, min(i, 1)] = nearest
