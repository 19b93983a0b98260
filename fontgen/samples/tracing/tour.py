"""The order in which a pen drew all the ink, and where it stayed down. Lengths are in ems."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial.distance import cdist

from fontgen.core.ink import Array
from fontgen.methods.skeletons.skeleton import Skeleton
from fontgen.samples.tracing.walks import Walk, reversed_walk

LIFT = 0.3  # the cost of lifting the pen, as a length of ink that it goes over again
APART = 0.1  # the further cost of a lift for each em that it moves
JOINS = (0.12, 0.8)  # how far the pen stays down between strokes, in a neat hand and a hasty one,
HASTY = 0.15  # of whose ink this share is no stroke. There must be ink all the way,
DETOUR = 1.15  # at most this many times as long as a straight line,
SLACK = 0.05  # and this more


def tour(strokes: list[Walk], others: list[Walk], skeleton: Skeleton) -> list[Walk]:
    """Keeps `strokes` in order, and inserts each of the `others` where it adds the least way."""
    count = len(skeleton.nodes)
    graph = coo_array((skeleton.lengths, skeleton.edges.T), (count, count))
    ways, came_from = dijkstra(graph, directed=False, return_predecessors=True, limit=JOINS[1])
    loose = sum(skeleton.lengths[arc >> 1] for walk in others for arc in walk)
    longest = np.interp(loose / skeleton.lengths.sum(), (0, HASTY), JOINS)
    straight = cdist(skeleton.nodes, skeleton.nodes)
    costs = np.full((count + 1, count + 1), LIFT)  # the last node is off the paper
    costs[:-1, :-1] = np.minimum(ways, LIFT + APART * straight)
    tails = skeleton.edges.ravel()
    arcs = {(tails[arc], tails[arc ^ 1]): arc for arc in range(len(tails))}

    walks: list[Walk] = []
    for walk in _inserted(strokes, others, tails, costs):
        start, node = tails[walk[0]], tails[walks[-1][-1] ^ 1] if walks else None
        if node is not None and ways[start, node] <= min(
            DETOUR * straight[start, node] + SLACK, longest
        ):
            while node != start:
                walks[-1].append(arcs[node, came_from[start, node]])
                node = came_from[start, node]
            walks[-1] += walk
        else:
            walks.append([*walk])
    return walks


def _inserted(strokes: list[Walk], others: list[Walk], tails: Array, costs: Array) -> list[Walk]:
    order, waiting = [*strokes], [way for walk in others for way in (walk, reversed_walk(walk))]
    while waiting:
        (starts, ends), (firsts, lasts) = _ends(order, tails), _ends(waiting, tails)
        before, after = np.append(-1, ends), np.append(starts, -1)
        added = costs[firsts][:, before] + costs[lasts][:, after] - costs[before, after]
        way, place = divmod(int(added.argmin()), len(before))
        order.insert(place, waiting[way])
        del waiting[way & ~1 : (way | 1) + 1]
    return order


def _ends(walks: list[Walk], tails: Array) -> tuple[Array, Array]:
    return tails[[walk[0] for walk in walks]], tails[[walk[-1] ^ 1 for walk in walks]]
