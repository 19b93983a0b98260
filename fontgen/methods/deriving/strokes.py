"""The strokes of a skeleton, from how likely each of its turns is. Costs are in nats."""

import heapq
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp

from fontgen.core.ink import Array
from fontgen.methods.deriving.turns import NONE, Turns
from fontgen.methods.skeletons.skeleton import Skeleton

UNLIKELY = 9.0  # the cost past which a path is no stroke
MOST = 150  # paths to choose from
BARE = 120.0  # for each em of skeleton that no stroke draws; serifs are free
TWICE = 60.0  # for each em that is drawn twice,
BRIDGE = 0.03  # beyond the ems that two crossing strokes share
GAP = 0.03  # of the least cost: a choice that is proved this good will do
STROKE = 0.5  # gained for each stroke, so that a likely one that draws little is kept


class Option(NamedTuple):
    """Strokes that are taken together or not at all."""

    cost: float
    arcs: list[int]
    strokes: int


class Count(NamedTuple):
    """How many strokes a glyph should have."""

    strokes: int
    miscount: float
    """The cost of each one more or fewer."""


def likely_paths(turns: Turns, odds: Array) -> list[Option]:
    """The likeliest single strokes, cheapest first."""
    chances = 1 / (1 + np.exp(-odds))
    _, before, after = turns.ways.T
    totals = np.bincount(before + 1, chances)
    totals[0] = 1  # starts do not compete
    onward = defaultdict(list)
    costs = -np.log(chances / totals[before + 1])
    for a, b, cost in zip(before.tolist(), after.tolist(), costs.tolist(), strict=True):
        if cost < UNLIKELY:
            onward[a].append((cost, b))
    waiting = sorted((cost, [arc]) for cost, arc in onward[NONE])
    found: list[Option] = []
    while waiting and len(found) < MOST:
        cost, path = heapq.heappop(waiting)
        if path[-1] == NONE:
            found.append(Option(cost, path[:-1], 1))
            continue
        for step, arc in onward[path[-1]]:
            if cost + step < UNLIKELY and arc not in path and arc ^ 1 not in path:
                heapq.heappush(waiting, (cost + step, [*path, arc]))
    return found


def choose_options(options: list[Option], skeleton: Skeleton, count: Count) -> list[int]:
    """Which options draw the skeleton once, in `count` strokes if that nearly fits."""
    edges = len(skeleton.edges)
    columns = [
        np.bincount([a >> 1 for a in arcs] + [edges] * strokes) for _, arcs, strokes in options
    ]
    short = np.append(BARE * skeleton.lengths * ~skeleton.serifs, count.miscount)
    over = np.append(TWICE * np.maximum(skeleton.lengths - BRIDGE, 0.002), count.miscount)
    # Edges that are always drawn together make one constraint.
    table, rows = np.unique([*columns, [1] * edges + [count.strokes]], axis=1, return_inverse=True)
    draws, wanted = table[:-1].T, table[-1]
    costs = [option.cost - STROKE * option.strokes for option in options]
    slack = np.eye(len(draws))
    chosen = milp(
        np.concatenate([costs, np.bincount(rows, short), np.bincount(rows, over)]),
        constraints=LinearConstraint(np.hstack([draws, slack, -slack]), wanted, wanted),
        integrality=np.arange(len(options) + 2 * len(slack)) < len(options),
        bounds=Bounds(0, [1] * len(options) + [np.inf] * 2 * len(slack)),
        options={"presolve": False, "mip_rel_gap": GAP},
    ).x
    return np.flatnonzero(chosen[: len(options)] > 0.5).tolist()
