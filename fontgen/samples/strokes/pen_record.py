"""What every reader of strokes gives: a label and the pen's record, not yet checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from fontgen.core.ink import Array, Ink

Point = tuple[float, float, float | None, float | None]
"""x, y, time and pressure, each in any unit."""


@dataclass(frozen=True, eq=False)
class PenRecord:
    label: str
    """As the file has it: perhaps empty, or several characters."""
    ink: Ink
    """Of unmeasured width, and perhaps with no strokes."""
    time: Array | None = None
    pressure: Array | None = None
    """(n,) each, where every point has one."""
    em: float | None = None
    when: float | None = None
    rewrite: bool = False
    """As in `Sample`."""


def pen_record(label: str, strokes: Sequence[Sequence[Point]], em: float | None) -> PenRecord:
    """Makes a record from lists of points. Empty strokes are dropped."""
    points = [point for stroke in strokes for point in stroke]
    offsets = np.array([0, *accumulate(len(stroke) for stroke in strokes if stroke)], np.int64)
    x, y, time, pressure = np.array(points, np.float64).reshape(-1, 4).T  # None becomes NaN
    blank = Ink.of([np.column_stack([x, y])])
    return PenRecord(label, Ink(blank.points, offsets), _whole(time), _whole(pressure), em)


def _whole(channel: Array) -> Array | None:
    return None if np.isnan(channel).any() else channel
