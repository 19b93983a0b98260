"""Pieces of ink laid on a layout, checked, and joined into one glyph."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.generation.pieces import Piece
from fontgen.generation.placing import place
from fontgen.methods.structure.check import GuideStructure

TIGHTENING = (0.4, 0.1)  # what is left of a faulty stroke's leeway at each further try


@dataclass(frozen=True)
class Draft:
    """One attempt at a glyph: its pieces of ink, where they lie, and which strokes are at fault."""

    pieces: Sequence[Piece]
    """In the guide's order. Together they have each stroke once."""
    lines: list[Array]
    """Each piece's points, where they were laid."""
    at_fault: Array
    """(strokes,) bool."""

    @classmethod
    def laid(
        cls, pieces: Sequence[Piece], structure: GuideStructure, layout: Array, leeway: Array
    ) -> "Draft":
        runs = [slice(*bounds) for bounds in pairwise(_firsts(pieces))]
        moved = [
            place(piece, layout[run], leeway[run]) for piece, run in zip(pieces, runs, strict=True)
        ]
        faults = structure.faults(np.concatenate([knots for _, knots in moved]))
        return cls(pieces, [points for points, _ in moved], faults.sum(1) > 0)

    @property
    def faults(self) -> int:
        return int(np.count_nonzero(self.at_fault))

    def tightened(self, structure: GuideStructure, layout: Array, leeway: Array) -> "Draft":
        """Pulls the strokes at fault closer to the layout, no further than mends them."""
        draft, tighter = self, leeway
        for share in TIGHTENING:
            if draft.faults:
                tighter = np.where(draft.at_fault, share * leeway, tighter)
                draft = Draft.laid(self.pieces, structure, layout, tighter)
        return draft

    def gaps(self) -> dict[int, float]:
        """How far the pen would move to each stroke that could be joined to the piece before."""
        firsts, pieces, lines = _firsts(self.pieces), self.pieces, self.lines
        return {
            firsts[k]: abs(lines[k][0] - lines[k - 1][-1])
            for k in range(1, len(pieces))
            if pieces[k - 1].closes and pieces[k].opens
        }

    def ink(self, joined: set[int]) -> Ink:
        """Joins the pieces into ink. The pen stays down on its way to the strokes in `joined`."""
        breaks = [0]
        for first, piece in zip(_firsts(self.pieces), self.pieces, strict=False):
            start = breaks.pop() if first in joined else breaks[-1]
            breaks += [start + point for point in piece.breaks[1:]]
        z, widths = np.concatenate(self.lines), np.concatenate([p.widths for p in self.pieces])
        return Ink(np.column_stack([z.real, z.imag, widths]), np.array(breaks))


def _firsts(pieces: Sequence[Piece]) -> list[int]:
    return [0, *accumulate(len(piece.knots) for piece in pieces)]
