"""Cutting a run of strokes out of a sample. Lengths are in character sizes."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.plane import as_complex
from fontgen.generation.neatness import Tidying
from fontgen.methods.structure.stroke_assignment import StrokeAssignment

FLICK = 0.02  # of a ligature stays when the stroke that it led to is cut off
FLOURISH = 2.0  # times the usual tail, for the one that ends a character
MISPLACED = 0.25  # times the usual tail, for such a flourish in the middle of a character


class Loan(NamedTuple):
    """The strokes that one written character lends to a glyph."""

    donor: str
    strokes: range


@dataclass(frozen=True, eq=False)
class Piece:
    """The ink of consecutive guide strokes, with the ligatures among them."""

    points: Array
    """(n,) complex."""
    widths: Array
    breaks: list[int]
    """The points at which the pen comes down, and then n."""
    knots: Array
    """(strokes, KNOTS)"""
    leaders: Array
    """The knots that the ink follows, by their numbers in the whole piece, in the order written."""
    ranks: Array
    """(n,) where each point is among the leaders: at 2.5, it moves with the third and fourth."""
    opens: bool
    closes: bool
    """Whether the ink begins with the first guide stroke, and ends with the last."""
    last: bool
    """Whether it ends a glyph."""
    loan: Loan | None = None
    """None for guide strokes, and for a sample that is its own glyph."""


def cut(
    assignment: StrokeAssignment, knots: Array, run: range, tidying: Tidying, last: bool
) -> Piece:
    """Cuts out the strokes in `run`, of which some are written. `last` is whether they end a glyph.

    `knots` has a place for the unwritten strokes too. No ink follows those.
    """
    lines = _lines(assignment, run, tidying, tidying.tail * (FLOURISH if last else MISPLACED))
    indices = np.concatenate([np.arange(start, end + 1) for start, end, _, _ in lines])
    anchors, breaks = indices.copy(), [0]
    for start, end, begun, done in lines:
        own = anchors[breaks[-1] : breaks[-1] + end + 1 - start]
        own[: begun - start], own[done - start :] = begun, done  # a tail moves with its stroke
        lifts = (point for point in assignment.lifts if start < point <= end)
        breaks += [breaks[-1] + point - start for point in (*lifts, end + 1)]

    places = assignment.places[run.start : run.stop].ravel()
    leaders = places.argsort(kind="stable")[: np.count_nonzero(~np.isnan(places))]  # NaN is last
    points = assignment.line.points.take(indices, 0)
    return Piece(
        points=as_complex(points[:, :2]),
        widths=points[:, 2].copy(),
        breaks=breaks,
        knots=knots[run.start : run.stop],
        leaders=leaders,
        ranks=np.interp(anchors, places[leaders], np.arange(len(leaders))),
        opens=bool(leaders[0] == 0),
        closes=bool(leaders[-1] == len(places) - 1),
        last=last,
    )


def _lines(
    assignment: StrokeAssignment, run: range, tidying: Tidying, flourish: float
) -> list[list[int]]:
    """Returns the first and last point of each line to keep, then the same without its tails."""
    spans, along, owners = assignment.spans, assignment.along, assignment.owners
    lines: list[list[int]] = []
    for k, (start, end, stroke) in enumerate(spans):
        if stroke not in run:
            continue
        _, before, previous = spans[k - 1]
        joined = k > 0 and owners[before] == owners[start]
        if joined and previous in run and along[start] - along[before] <= tidying.ligature:
            lines[-1][3] = end
        else:
            lines.append(
                [_beyond(assignment, start, 0 if joined else -tidying.tail), 0, start, end]
            )
        if k + 1 == len(spans):
            tail = flourish
        else:
            tail = FLICK if owners[spans[k + 1][0]] == owners[end] else tidying.tail
        lines[-1][1] = _beyond(assignment, end, tail)
    return lines


def _beyond(assignment: StrokeAssignment, point: int, distance: float) -> int:
    """The point `distance` further on, or back, without leaving its line."""
    along, line = assignment.along, assignment.owners[point]
    first, last = assignment.lifts[line], assignment.lifts[line + 1] - 1
    after = bisect_left(along, aim := along[point] + distance, first, last)
    return after - (after > first and aim - along[after - 1] <= along[after] - aim)
