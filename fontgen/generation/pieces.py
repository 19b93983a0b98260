"""Cutting a run of strokes out of a sample. Lengths are in character sizes."""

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
    follows: Array
    """(n, strokes * KNOTS) how much each point moves with each knot."""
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
    anchors = np.concatenate([np.arange(a, b + 1).clip(c, d) for a, b, c, d in lines])
    lifts = np.flatnonzero(np.diff(assignment.line.owners[indices])) + 1
    ends = np.cumsum([end - start + 1 for start, end, _, _ in lines])

    strokes = slice(run.start, run.stop)
    places = assignment.places[strokes].ravel()
    order = np.argsort(places, kind="stable")  # NaN is last
    written = order[: np.count_nonzero(~np.isnan(places))]
    rank = np.interp(anchors, places[written], np.arange(len(written)))
    return Piece(
        points=as_complex(assignment.line.xy[indices]),
        widths=assignment.line.points[indices, 2],
        breaks=sorted({0, *lifts.tolist(), *ends.tolist()}),
        knots=knots[strokes],
        follows=np.maximum(1 - abs(rank[:, None] - order.argsort()), 0).astype(np.float32),
        opens=bool(order[0] == 0),
        closes=bool(written[-1] == len(order) - 1),
        last=last,
    )


def _lines(
    assignment: StrokeAssignment, run: range, tidying: Tidying, flourish: float
) -> list[list[int]]:
    """Returns the first and last point of each line to keep, then the same without its tails."""
    spans, along, owners = assignment.spans, assignment.along, assignment.line.owners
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
    line = assignment.line.owners[point]
    start, end = assignment.line.offsets[line : line + 2]
    return int(
        start + abs(assignment.along[start:end] - assignment.along[point] - distance).argmin()
    )
