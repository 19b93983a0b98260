"""A glyph's skeleton as a graph of straight edges, with its serifs marked."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
import skimage

from fontgen.characters.song import PIXELS, Raster
from fontgen.core.ink import Array
from fontgen.core.kernels import kernel
from fontgen.core.plane import as_complex

STRAIGHT = 1.1  # pixels that the skeleton may stray from an edge: just over its own staircase
SERIF = 0.08  # ems: a free end this short, up to a fork or a sharp bend, is taken for a serif
SHARP = 0.75  # the cosine of the least turn that is a sharp bend

_AROUND = np.array([(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)])

Arc = tuple[complex, float, bool]
"""Where it starts, its length, and whether it is a serif."""


@dataclass(frozen=True)
class Skeleton:
    nodes: Array
    """(v, 2) ends, forks and bends, in ems."""
    edges: Array
    """(e, 2) the nodes that each edge joins."""
    lengths: Array
    """(e,) in ems."""
    serifs: Array
    """(e,) bool: the edges that a pen need not draw."""
    pixels: Array
    """(p, 2) the centres of the skeleton's pixels, in ems, in order along its branches."""
    pixel_edges: Array
    """(p,) the edge that each pixel lies on."""

    @property
    def body(self) -> Array:
        """(p,) bool: the pixels that are no part of a serif."""
        return ~self.serifs[self.pixel_edges]

    @cached_property
    def leaving(self) -> list[list[int]]:
        """The arcs that leave each node."""
        arcs: list[list[int]] = [[] for _ in self.nodes]
        for arc, tail in enumerate(self.edges.ravel().tolist()):
            arcs[tail].append(arc)
        return arcs

    @cached_property
    def arcs(self) -> list[Arc]:
        """As plain numbers, which are quicker than arrays for a few at a time."""
        tails = as_complex(self.nodes)[self.edges.ravel()].tolist()
        return list(
            zip(tails, self.lengths.repeat(2).tolist(), self.serifs.repeat(2).tolist(), strict=True)
        )

    def along(self, arcs: list[int]) -> Array:
        """(n + 1, 2) the nodes that n arcs pass. Arc 2e is edge e, and 2e + 1 its reverse."""
        return self.nodes[self.edges.ravel()[[*arcs, arcs[-1] ^ 1]]]


def skeleton_of(raster: Raster) -> Skeleton:
    thin = skimage.morphology.skeletonize(raster.mask)  # which is imported only now
    cells = np.column_stack(np.divmod(np.flatnonzero(thin), thin.shape[1]))
    links = _links(cells, thin.shape)
    room = np.empty((2, 8 * len(links)), np.int64)
    walk, branches = room[:, : _branches(links, (links >= 0).sum(1) == 2, *room)]
    xy = cells[walk, ::-1]
    lines = shapely.linestrings(np.column_stack([xy, np.arange(len(walk))]), indices=branches)
    simple = shapely.simplify(lines, STRAIGHT, preserve_topology=False)
    kept = shapely.get_coordinates(simple, include_z=True)[:, 2].astype(np.int64)
    joined = branches[kept[:-1]] == branches[kept[1:]]
    starts, ends = kept[:-1][joined], kept[1:][joined]
    node_cells, edges = np.unique(np.column_stack([walk[starts], walk[ends]]), return_inverse=True)
    nodes = cells[node_cells, ::-1] / PIXELS + raster.origin
    lengths = np.hypot(*(nodes[edges[:, 1]] - nodes[edges[:, 0]]).T)
    pixel_edges = np.searchsorted(starts, np.arange(len(walk)), "right") - 1
    serifs = _serifs(nodes, edges, lengths)
    return Skeleton(nodes, edges, lengths, serifs, xy / PIXELS + raster.origin, pixel_edges)


def _links(cells: Array, shape: tuple[int, ...]) -> Array:
    """(p, 8) each pixel's neighbours, or -1. A diagonal counts only if no corner offers a way."""
    index, flat = np.full(shape[0] * shape[1], -1), cells[:, 0] * shape[1] + cells[:, 1]
    index[flat] = np.arange(len(cells))
    links = index[flat[:, None] + _AROUND @ (shape[1], 1)]
    straight = links[:, ::2] >= 0
    links[:, 1::2][straight | straight[:, [1, 2, 3, 0]]] = -1
    return links


@kernel
def _branches(links: Array, plain: Array, walk: Array, branches: Array) -> int:
    """List the pixels in order along every branch and loop, and the branch of each, and count them.

    `plain` pixels have two neighbours. Uses up `links`.
    """
    count = branch = 0
    for loops in range(2):
        for start in range(len(links)):
            for first_way in range(8):
                if links[start, first_way] < 0 or (plain[start] and not loops):
                    continue
                pixel, way = start, first_way
                while True:
                    walk[count], branches[count] = pixel, branch
                    count += 1
                    if way == 8:
                        break
                    ahead = links[pixel, way]
                    links[pixel, way] = links[ahead, way ^ 4] = -1
                    pixel, way = ahead, 0 if plain[ahead] else 8
                    while way < 8 and links[pixel, way] < 0:
                        way += 1
                branch += 1
    return count


def _serifs(nodes: Array, edges: Array, lengths: Array) -> Array:
    """Walk in from each free end, and mark what lies before a fork or sharp bend within SERIF."""
    around: list[list[tuple[int, int]]] = [[] for _ in nodes]
    for edge, (a, b) in enumerate(edges.tolist()):
        around[a].append((edge, b))
        around[b].append((edge, a))
    at, length = as_complex(nodes).tolist(), lengths.tolist()
    serifs = np.zeros(len(edges), bool)
    for tip in (node for node, ways in enumerate(around) if len(ways) == 1):
        edge, node = around[tip][0]
        walked, distance = [edge], length[edge]
        while distance <= SERIF and len(around[node]) > 1:
            if len(around[node]) > 2:
                serifs[walked] = True
                break
            edge, ahead = next(way for way in around[node] if way[0] != edge)
            turn = (at[ahead] - at[node]) / (at[node] - at[tip])
            if turn.real < SHARP * abs(turn):
                serifs[walked] = True
            node, distance = ahead, distance + length[edge]
            walked.append(edge)
    return serifs
