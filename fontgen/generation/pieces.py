"""Cutting a run of strokes out of a sample, and moving it onto a layout."""

from dataclasses import dataclass

import numpy as np

from fontgen.generation.neatness import Tidying
from fontgen.ink import Array
from fontgen.outlines.plane import as_complex
from fontgen.structure.knots import KNOTS
from fontgen.structure.reading import Reading

FLICK = 0.02  # character sizes of a ligature that stay when the stroke that it led to is cut off

# Takes moves at a stroke's knots to the straight line through them, which bends nothing.
_STRAIGHT = np.vander(np.arange(KNOTS), 2) @ np.linalg.pinv(np.vander(np.arange(KNOTS), 2))
FLAT = 0.06
SMALL = 0.003
SCALED = 1.0
STRETCHED = 1.0
SHIFTING = 0.7
TURNING = 0.9
ACROSS = 1.1
BENDING = 0.5  # the share of the rest of the way that a pull takes too


@dataclass(frozen=True, eq=False)
class Piece:
    """The ink of consecutive standard strokes, with the ligatures among them."""

    points: Array
    """(n,) complex."""
    widths: Array
    breaks: list[int]
    """The points at which the pen comes down, and then n."""
    knots: Array
    """(strokes, KNOTS)"""
    follows: Array
    """(n, strokes * KNOTS) how much each point moves with each knot."""
    opens: bool
    closes: bool
    """Whether the ink begins with the first standard stroke, and ends with the last."""

    def moved(self, layout: Array, leeway: Array) -> tuple[Array, Array]:
        """Points and knots, scaled onto the layout's knots and pulled in to each stroke's leeway."""
        centre, wanted = self.knots.mean(), layout.mean()
        own, room = _variances(self.knots - centre), _variances(layout - wanted)
        even = (room.sum() + SMALL) / (own.sum() + SMALL)
        scale_x, scale_y = even ** (SCALED / 2) * ((room + FLAT) / (own * even + FLAT)) ** (
            STRETCHED / 2
        )

        def laid(z: Array) -> Array:
            z = z - centre
            return z.real * scale_x + z.imag * (scale_y * 1j) + wanted

        knots = laid(self.knots)
        away = layout - knots
        away += (1 - BENDING) * (away @ _STRAIGHT - away) * (leeway > 0)[:, None]
        shift = away.mean(1, keepdims=True)
        distance = np.sqrt((away.real**2 + away.imag**2).mean(1))
        firm = (1 - leeway / (np.hypot(leeway, distance) + 1e-12))[:, None]
        heading = np.exp(1j * np.angle(layout[:, -1:] - layout[:, :1]))
        rest = (away - shift) / heading
        pull = (
            shift * firm**SHIFTING
            + (rest.real * firm**TURNING + 1j * rest.imag * firm**ACROSS) * heading
        )
        return laid(self.points) + self.follows @ pull.ravel(), knots + pull


def _variances(offsets: Array) -> Array:
    return (offsets.view(float).reshape(-1, 2) ** 2).sum(0) / offsets.size


def cut(reading: Reading, first: int, count: int, tidying: Tidying) -> Piece:
    """Standard strokes `first` onward, all of which must have been written."""
    spans, along, owners = reading.spans, reading.along, reading.line.owners
    inside = [first <= stroke < first + count for *_, stroke in spans]
    lines: list[list[int]] = []  # where each starts and ends, and where its strokes do
    for k, (start, end, _) in enumerate(spans):
        if not inside[k]:
            continue
        joined = k > 0 and owners[spans[k - 1][1]] == owners[start]
        if joined and inside[k - 1] and along[start] - along[spans[k - 1][1]] <= tidying.ligature:
            lines[-1][3] = end
        else:
            lines.append([_beyond(reading, start, 0 if joined else -tidying.tail), 0, start, end])
        going_on = k + 1 < len(spans) and owners[spans[k + 1][0]] == owners[end]
        lines[-1][1] = _beyond(reading, end, FLICK if going_on else tidying.tail)
    indices = np.concatenate([np.arange(start, end + 1) for start, end, _, _ in lines])
    anchors = np.concatenate([np.arange(a, b + 1).clip(c, d) for a, b, c, d in lines])
    lifts = np.flatnonzero(np.diff(owners[indices])) + 1
    breaks = sorted({0, *lifts.tolist(), *np.cumsum([b - a + 1 for a, b, _, _ in lines]).tolist()})

    places = reading.places[first : first + count].ravel()
    order = np.argsort(places, kind="stable")
    rank = np.interp(anchors, places[order], np.arange(len(order)))
    follows = np.maximum(1 - abs(rank[:, None] - order.argsort()), 0).astype(complex)
    return Piece(
        as_complex(reading.line.xy[indices]),
        reading.line.points[indices, 2],
        breaks,
        reading.knots[first : first + count],
        follows,
        bool(order[0] == 0),
        bool(order[-1] == len(order) - 1),
    )


def _beyond(reading: Reading, point: int, distance: float) -> int:
    """The point `distance` further on, or back, without leaving its line."""
    line = reading.line.owners[point]
    start, end = reading.line.offsets[line : line + 2]
    return int(start + abs(reading.along[start:end] - reading.along[point] - distance).argmin())
