"""The routes through a skeleton that each stroke of a guide might take.

Costs are in ems of skeleton: a route pays off if it covers more length than it costs.
"""

from dataclasses import dataclass

import numpy as np
from numba import njit

from fontgen.ink import Array, Ink
from fontgen.templates.skeleton import Skeleton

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
    """(r, MOST_EDGES) from last to first, then -1. Arc 2e is edge e, and 2e + 1 its reverse."""

    def path(self, route: int) -> list[int]:
        """A route's arcs, from first to last."""
        return [arc for arc in self.arcs[route].tolist()[::-1] if arc >= 0]


def find_routes(guide: Ink, skeleton: Skeleton, reach: float) -> Routes:
    """For each stroke, the likeliest route between every two nodes within `reach` of its ends."""
    tails = skeleton.edges.ravel()
    leaving = np.argsort(tails, kind="stable")
    first_leaving = np.searchsorted(tails[leaving], np.arange(len(skeleton.nodes) + 1))
    nodes, points = (xy[:, 0] + 1j * xy[:, 1] for xy in (skeleton.nodes, guide.xy))
    strokes, costs = np.empty(MOST_ROUTES, np.int64), np.empty(MOST_ROUTES)
    arcs, count = np.empty((MOST_ROUTES, MOST_EDGES), np.int16), 0
    for stroke in range(len(guide)):
        line = points[guide.offsets[stroke] : guide.offsets[stroke + 1]]
        misfit = _misfit(line, nodes, tails)
        found = _search(
            line, nodes, tails, leaving, first_leaving, misfit, reach, costs, arcs, count
        )
        strokes[count:found], count = stroke, found
    return Routes(strokes[:count], costs[:count], arcs[:count])


@njit(cache=True)
def _misfit(line: Array, nodes: Array, tails: Array) -> Array:
    """(arcs, segments of `line`) the cost of each em for which the two run together."""
    misfit = np.empty((len(tails), len(line) - 1))
    for j in range(len(line) - 1):
        middle, step = (line[j] + line[j + 1]) / 2, line[j + 1] - line[j]
        heading = step / (abs(step) + 1e-12)
        for arc in range(len(tails)):
            chord = nodes[tails[arc ^ 1]] - nodes[tails[arc]]
            length = (chord.real**2 + chord.imag**2) ** 0.5 + 1e-12
            along = chord.conjugate() * (1 / length)
            offset = (middle - nodes[tails[arc]]) * along
            beyond = max(-offset.real, offset.real - length, 0.0)
            turn = 1 - (heading * along).real
            misfit[arc, j] = TURN * turn + ASTRAY * (beyond**2 + offset.imag**2)
    return misfit


@njit(cache=True)
def _search(
    line: Array,
    nodes: Array,
    tails: Array,
    leaving: Array,
    first_leaving: Array,
    misfit: Array,
    reach: float,
    costs: Array,
    arcs: Array,
    count: int,
) -> int:
    """Append one stroke's routes to `costs` and `arcs`, and return how many they then hold.

    Dijkstra's search from each start, in which a node's distance is one row of a time warp between
    the route that reaches it and the stroke: rows[node, j] has used up the stroke's segment j.
    """
    segments = len(line) - 1
    steps, limit = np.empty(segments), reach  # a route that costs `limit` is hopeless
    for j in range(segments):
        steps[j] = abs(line[j + 1] - line[j])
        limit += steps[j]
    rows, row = np.empty((len(nodes), segments)), np.empty(segments)
    keys, came_by = np.empty(len(nodes)), np.empty(len(nodes), np.int64)
    frontier = np.empty(len(nodes), np.int64)
    for start in range(len(nodes)):
        loose = abs(nodes[start] - line[0])
        if loose > reach:
            continue
        for node in range(len(nodes)):
            keys[node] = limit
        keys[start], frontier[0], waiting = LOOSE_END * loose**2, start, 1
        while waiting:
            best = 0
            for k in range(waiting):
                best = k if keys[frontier[k]] < keys[frontier[best]] else best
            node, waiting = frontier[best], waiting - 1
            frontier[best], reached, keys[node] = frontier[waiting], keys[node], -1.0
            short = abs(nodes[node] - line[-1])
            if node != start and short < reach and count < len(costs):
                costs[count], back = rows[node, -1] + LOOSE_END * short**2, node
                for k in range(MOST_EDGES):
                    arcs[count, k] = -1 if back == start else came_by[back]
                    back = start if back == start else tails[came_by[back]]
                count += back == start and costs[count] < limit
            for k in range(first_leaving[node], first_leaving[node + 1]):
                arc = leaving[k]
                ahead = tails[arc ^ 1]
                if keys[ahead] < 0:
                    continue
                length, key = abs(nodes[ahead] - nodes[node]), limit
                for j in range(segments):
                    cost, step = misfit[arc, j], steps[j]
                    if node == start:
                        row[j] = (row[j - 1] if j else reached + length * cost) + step * cost
                    else:
                        row[j] = rows[node, j] + length * cost
                        if j:
                            before = min(row[j - 1], rows[node, j - 1] + length * cost)
                            row[j] = min(row[j], before + step * cost)
                    key = min(key, row[j])
                if key < keys[ahead]:
                    if keys[ahead] == limit:
                        frontier[waiting], waiting = ahead, waiting + 1
                    keys[ahead], came_by[ahead] = key, arc
                    for j in range(segments):
                        rows[ahead, j] = row[j]
    return count
