"""Slips that show only in a sheet as a whole: cells written out of place, and a back that shows."""

from collections.abc import Sequence
from itertools import groupby
from statistics import median

import numpy as np

from fontgen.core.report import PageCell
from fontgen.methods.reader.model import Condition
from fontgen.methods.reader.read import Reading, read_inks
from fontgen.samples.scanning.find_ink import Surroundings
from fontgen.samples.scanning.page_scan import Traced

WORST = 10.0  # the doubt past which a label is no more wrong; a missing label has it too
CHANGE = 10.0  # in doubt: the cost of going out of step, or back into it
SHORTEST = 3  # cells in a run that is plainly out of step
PALE = 0.45  # the darkness that no ink reaches through paper
MIRRORED = 0.25  # of the pale cells: so many that read as mirrored show the back of the page
AS_PALE = 1.4  # times their darkness


def checked_cells(
    cells: Sequence[PageCell], traced: Sequence[Traced], surroundings: Sequence[Surroundings]
) -> tuple[PageCell, ...]:
    """A page's cells, blank where only its back shows, and with what each really holds.

    `traced` is the ink of those that are used.
    """
    used = [k for k, cell in enumerate(cells) if cell.state == "used"]
    choices = {k: cells[k].character + surroundings[k].neighbours for k in used}
    readings = read_inks([one.ink for one in traced], [False] * len(used), [*choices.values()])
    behind = _darkness_from_behind(readings, [surroundings[k].darkness for k in used])
    changes = {
        k: {"state": "blank"}
        for k, around in enumerate(surroundings)
        if 0 < around.darkness <= behind and cells[k].state != "unseen"
    }
    costs = {
        k: _costs(r, choices[k]) for k, r in zip(used, readings, strict=True) if k not in changes
    }
    for k, step in zip(costs, _steps([*costs.values()]), strict=True):
        if (label := choices[k][step]) not in (" ", cells[k].character):
            changes[k] = {"holds": label}
    return tuple(cell.model_copy(update=changes.get(k)) for k, cell in enumerate(cells))


def _darkness_from_behind(readings: Sequence[Reading], darks: Sequence[float]) -> float:
    """The darkness up to which ink on this page is that of its back; 0 if none is."""
    pale = [(reading, dark) for reading, dark in zip(readings, darks, strict=True) if dark < PALE]
    mirrored = [dark for reading, dark in pale if reading.faults[Condition.MIRRORED] > 0]
    return AS_PALE * median(mirrored) if len(mirrored) >= max(SHORTEST, MIRRORED * len(pale)) else 0


def _costs(reading: Reading, choices: str) -> list[float]:
    """A label that the reader does not know is taken at its word."""
    doubts = [
        reading.doubts.get(choices[0], 0),
        *(reading.doubts.get(c, WORST) for c in choices[1:]),
    ]
    return [min(max(doubt, 0), WORST) for doubt in doubts]


def _steps(costs: Sequence[Sequence[float]]) -> list[int]:
    """Which choice each cell holds, by Viterbi's algorithm. A page starts in step, at choice 0."""
    if not costs:
        return []
    changes = CHANGE * (1 - np.eye(len(costs[0])))
    totals, origins = changes[0], []
    for row in costs:
        ways = totals[:, None] + changes
        origins.append(ways.argmin(0))
        totals = ways.min(0) + row
    path = [int((totals + changes[0]).argmin())]
    for origin in origins[:0:-1]:
        path.append(int(origin[path[-1]]))
    runs = [list(run) for _, run in groupby(reversed(path))]
    return [step if len(run) >= SHORTEST else 0 for run in runs for step in run]
