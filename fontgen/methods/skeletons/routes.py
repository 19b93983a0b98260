"""The routes through a skeleton that each stroke of a guide might take.

Costs are in ems of skeleton: a route pays off if it draws more length than it costs.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from fontgen.core.ink import Array, Ink
from fontgen.core.kernels import kernel
from fontgen.methods.skeletons.skeleton import Skeleton

TURN = 1.0  # for each em of route or guide, times 1 - cos of the angle between them
ASTRAY = 12.0  # for each em of route or guide, times the squared distance between them
LOOSE_END = 2.0  # times the squared distance between the ends of a route and of its guide
MOST_EDGES = 40  # in one route
MOST_ROUTES = 40_000  # in one character; the densest have a tenth of it


@dataclass(frozen=True)
class Routes:
    strokes: Array
    """(r,) the guide stroke that each route is for, ascending."""
    costs: Array
    """(r,) how unlike that stroke it is."""
    arcs: Array
    """(r, MOST_EDGES + 1) from last to first, ended by -1. Arc 2e + 1 is edge e in reverse."""

    def path(self, route: int) -> list[int]:
        """A route's arcs, from first to last."""
        arcs = self.arcs[route].tolist()
        return arcs[: arcs.index(-1)][::-1]


def find_routes(guide: Ink, skeleton: Skeleton, reach: float) -> Routes:
    """For each stroke, the likeliest route between every two nodes within `reach` of its ends."""
    tails, nodes = skeleton.edges.ravel(), len(skeleton.nodes)
    leaving = tails.argsort(kind="stable")
    graph = tails, leaving, tails[leaving].searchsorted(np.arange(nodes + 1)), skeleton.lengths
    ends = np.array([guide.offsets[:-1], guide.offsets[1:] - 1]).T
    loose = cdist(guide.xy[ends.ravel()], skeleton.nodes)
    loose = np.where(loose < reach, LOOSE_END * loose**2, np.inf).reshape(len(guide), 2, nodes)
    limits = reach + np.add.reduceat(guide.steps, ends[:, 0])  # a dearer route is hopeless
    misfit, steps = _misfit(guide, skeleton), guide.steps[1:]
    came_by, frontier = np.empty((2, nodes), np.int64)
    room = np.empty((nodes + 1, len(steps))), np.empty(nodes), came_by, frontier
    costs, arcs = np.empty(MOST_ROUTES), np.empty((MOST_ROUTES, MOST_EDGES + 1), np.int16)
    bounds = [0]
    for (first, last), own, limit in zip(ends.tolist(), loose, limits.tolist(), strict=True):
        stroke = first, last - first, own, limit
        bounds.append(_search(*stroke, misfit, steps, *graph, *room, costs, arcs, bounds[-1]))
    strokes = np.arange(len(guide)).repeat(np.diff(bounds))
    return Routes(strokes, costs[: len(strokes)], arcs[: len(strokes)])


def _misfit(guide: Ink, skeleton: Skeleton) -> Array:
    """(arcs, points - 1) the cost of each em for which an arc runs with a step of the guide."""
    tails, heads = skeleton.nodes[skeleton.edges.T].astype(np.float32)
    lengths, xy = skeleton.lengths[:, None].astype(np.float32), guide.xy.T.astype(np.float32)
    ahead, centres = (heads - tails) / (lengths + 1e-12), (heads + tails) / 2
    middles = (xy[:, 1:] + xy[:, :-1]) / 2
    along, aside = (
        axes @ middles - (axes * centres).sum(1, keepdims=True)
        for axes in (ahead, ahead[:, ::-1] * np.array([1, -1], np.float32))
    )
    apart = TURN + ASTRAY * (np.maximum(np.abs(along) - lengths / 2, 0) ** 2 + aside**2)
    moves = xy[:, 1:] - xy[:, :-1]
    parallel = TURN * ahead @ (moves / (np.hypot(*moves) + 1e-12))
    return np.hstack([apart - parallel, apart + parallel]).reshape(2 * len(ahead), -1)


@kernel
def _search(
    first: int,
    segments: int,
    loose: Array,
    limit: float,
    misfit: Array,
    steps: Array,
    tails: Array,
    leaving: Array,
    first_leaving: Array,
    lengths: Array,
    rows: Array,
    keys: Array,
    came_by: Array,
    frontier: Array,
    costs: Array,
    arcs: Array,
    count: int,
) -> int:
    """Append one stroke's routes to `costs` and `arcs`, and return how many they then hold.

    The stroke is `segments` steps from `first`. `loose` is (2, nodes): what it costs to start and
    to end at each. Dijkstra's search runs from each start, and a node's distance is one row of a
    time warp between the route that reaches it and the stroke: rows[node, j] has used up step j.
    """
    nodes = len(keys)  # also the spare row
    for start in range(nodes):
        if loose[0, start] == np.inf:
            continue
        for node in range(nodes):
            keys[node] = limit
        for j in range(segments):
            rows[start, j] = np.inf if j else loose[0, start]
        frontier[0], waiting = start, 1
        while waiting:
            best = 0
            for k in range(1, waiting):
                best = k if keys[frontier[k]] < keys[frontier[best]] else best
            node, waiting = frontier[best], waiting - 1
            frontier[best], keys[node] = frontier[waiting], -1.0
            total = rows[node, segments - 1] + loose[1, node]
            if node != start and total < limit and count < len(costs):
                back, k = node, 0
                while back != start and k < MOST_EDGES:
                    arcs[count, k], back, k = came_by[back], tails[came_by[back]], k + 1
                costs[count], arcs[count, k] = total, -1
                count += back == start
            for k in range(first_leaving[node], first_leaving[node + 1]):
                arc = leaving[k]
                ahead = tails[arc ^ 1]
                if keys[ahead] < 0:
                    continue
                key, before = limit, np.inf
                for j in range(segments):
                    cost = misfit[arc, first + j]
                    edge, step = lengths[arc >> 1] * cost, steps[first + j] * cost
                    here = rows[node, j] + edge + (step if node == start else 0.0)
                    if j and node != start and rows[node, j - 1] + edge < before:
                        before = rows[node, j - 1] + edge
                    before = here if here < before + step else before + step
                    rows[nodes, j], key = before, before if before < key else key
                if key < keys[ahead]:
                    if keys[ahead] == limit:
                        frontier[waiting], waiting = ahead, waiting + 1
                    keys[ahead], came_by[ahead] = key, arc
                    for j in range(segments):
                        rows[ahead, j] = rows[nodes, j]
    return count
