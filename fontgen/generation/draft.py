"""Pieces of ink laid on a layout, and joined into one glyph."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.generation.pieces import Piece
from fontgen.generation.placing import place


@dataclass(frozen=True)
class Draft:
    """One attempt at a glyph: its pieces of ink, and where they lie."""

    pieces: Sequence[Piece]
    """In the guide's order. Together they have each stroke once."""
    lines: Sequence[Array]
    """Each piece's points, where they were laid."""
    knots: Array
    """(strokes, KNOTS) the same for the knots of all."""

    @classmethod
    def laid(cls, pieces: Sequence[Piece], layout: Array, leeway: float) -> Draft:
        runs = zip(pieces, pairwise(first_strokes(pieces)), strict=True)
        lines, knots = zip(
            *(place(piece, layout[a:b], leeway) for piece, (a, b) in runs), strict=True
        )
        return cls(pieces, lines, np.concatenate(knots))

    def gaps(self) -> dict[int, float]:
        """How far the pen would move to each stroke that could be joined to the piece before."""
        firsts, pieces, lines = first_strokes(self.pieces), self.pieces, self.lines
        return {
            firsts[k]: abs(lines[k][0] - lines[k - 1][-1])
            for k in range(1, len(pieces))
            if pieces[k - 1].closes and pieces[k].opens
        }

    def ink(self, joined: set[int]) -> Ink:
        """Joins the pieces into ink. The pen stays down on its way to the strokes in `joined`."""
        breaks = [0]
        for first, piece in zip(first_strokes(self.pieces), self.pieces, strict=False):
            start = breaks.pop() if first in joined else breaks[-1]
            breaks += [start + point for point in piece.breaks[1:]]
        z, widths = np.concatenate(self.lines), np.concatenate([p.widths for p in self.pieces])
        return Ink(np.column_stack([z.real, z.imag, widths]), np.array(breaks))


def first_strokes(pieces: Sequence[Piece]) -> list[int]:
    """The number of each piece's first stroke in the glyph, and then the count of all."""
    return [0, *accumulate(len(piece.knots) for piece in pieces)]
