"""Walks of a pen through a skeleton that leave none of it undrawn. Lengths are in ems.

A walk is a list of arcs: arc 2e is edge e, and 2e + 1 its reverse.
"""

from collections.abc import Iterable, Iterator

from fontgen.core.plane import as_complex
from fontgen.methods.skeletons.skeleton import Skeleton

Walk = list[int]

SIGHT = 0.07  # over which a heading is taken, so that the kink at a fork does not count
ONWARD = 0.95  # the cosine of the greatest turn at a fork that is taken without a guide
SPUR = 0.2  # the longest line that is taken for the two merged sides of a sharp turn
WHISKER = 0.03  # a shorter line by itself is only a bump in the ink's edge


class Walker:
    """Keeps track of which edges are drawn."""

    def __init__(self, skeleton: Skeleton, drawn: Iterable[Walk] = ()) -> None:
        self.at: list[complex] = as_complex(skeleton.nodes).tolist()
        self.tails: list[int] = skeleton.edges.ravel().tolist()
        self.lengths: list[float] = skeleton.lengths.tolist()
        self.leaving = skeleton.leaving
        self.fresh = set(range(len(self.lengths)))
        for walk in drawn:
            self._draw(walk)

    def _nodes(self, walk: Walk) -> list[int]:
        return [self.tails[arc] for arc in (*walk, walk[-1] ^ 1)]

    def _extended(self, walk: Walk) -> Walk:
        """Extends a walk over the undrawn ink that runs on from either end."""
        for _ in range(2):
            while onward := self._onward(walk):
                walk = walk + self._draw(onward)
            walk = reversed_walk(walk)
        return walk

    def with_spurs(self, walk: Walk) -> Walk:
        """Adds to a walk, out and back, each undrawn line that points away from a sharp turn."""
        whole = walk[:1]
        for k in range(1, len(walk)):
            node = self.tails[walk[k]]
            if spurs := list(self._branches(node)):
                outward = -self._heading(reversed_walk(walk[:k])) - self._heading(walk[k:])
                spur = max(spurs, key=lambda s: (self._heading(s) * outward.conjugate()).real)
                if (self._heading(spur) * outward.conjugate()).real > 1 > self._length(spur) / SPUR:
                    whole += self._draw(spur) + reversed_walk(spur)
            whole.append(walk[k])
        return whole

    def rest(self) -> list[Walk]:
        """Walks all that is still undrawn, each walk more down and right than up and left."""
        walks = []
        for edge in sorted(self.fresh, key=lambda edge: (-self.lengths[edge], edge)):
            if edge in self.fresh:
                walk = self._extended(self._draw([2 * edge]))
                first, *_, last = self._nodes(walk)
                alone = len(self.leaving[first]) == len(self.leaving[last]) == 1
                if alone or self._length(walk) > WHISKER:
                    move = self.at[last] - self.at[first]
                    walks.append(walk if move.real + 2 * move.imag >= 0 else reversed_walk(walk))
        return walks

    def _draw(self, walk: Walk) -> Walk:
        self.fresh -= {arc >> 1 for arc in walk}
        return walk

    def _length(self, walk: Iterable[int]) -> float:
        return sum(self.lengths[arc >> 1] for arc in walk)

    def _heading(self, walk: Walk) -> complex:
        """Of length 1: where a walk sets out to."""
        start, chord = self.at[self.tails[walk[0]]], 0j
        for arc in walk:
            if abs(chord := self.at[self.tails[arc ^ 1]] - start) > SIGHT:
                break
        return chord / (abs(chord) or 1)

    def _branches(self, node: int) -> Iterator[Walk]:
        """The undrawn lines from a node, each as far as the next fork."""
        for arc in self.leaving[node]:
            if arc >> 1 in self.fresh:
                walk = [arc]
                while len(ways := self.leaving[self.tails[walk[-1] ^ 1]]) == 2:
                    ahead = ways[ways[0] == walk[-1] ^ 1]
                    if ahead == arc or ahead >> 1 not in self.fresh:
                        break
                    walk.append(ahead)
                yield walk

    def _onward(self, walk: Walk) -> Walk:
        node, back = self.tails[walk[-1] ^ 1], self._heading(reversed_walk(walk))
        ways = [(-(self._heading(b) * back.conjugate()).real, b) for b in self._branches(node)]
        cosine, best = max(ways, default=(1.0, []))
        return best if cosine > ONWARD or len(self.leaving[node]) == 2 else []


def reversed_walk(walk: Walk) -> Walk:
    return [arc ^ 1 for arc in reversed(walk)]
