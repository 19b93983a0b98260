"""One glyph from the writer's own ink: cover its strokes with runs, check it, and fall back."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from fontgen.generation.donors import Bank
from fontgen.generation.joins import Joins
from fontgen.generation.layout import Slant, layout_of
from fontgen.generation.pieces import Piece, cut
from fontgen.generation.runs import FILLING, Strokes, find_runs
from fontgen.ink import Array, Ink
from fontgen.report import Step
from fontgen.structure.check import STRAY, Standard
from fontgen.structure.knots import model_of
from fontgen.structure.reading import read_model

# Costs are in units of one more run.
PARTING = 0.25  # for each two strokes that touch or cross, and go to different runs
TOUCHING = 0.03  # character sizes
BLAME = 0.8  # added to a run that had a fault, before the next try
COVERS = 3  # tried before any stroke is tightened
TIGHTENING = (0.4, 0.1)  # what is left of a faulty stroke's leeway at each further try
JOINING = 1.0  # of the writer's own readiness to join strokes

Cover = list[tuple[int, Piece]]
"""Pieces, each with the first stroke that it stands for."""


@dataclass(frozen=True)
class Glyph:
    ink: Ink
    """In character sizes."""
    step: Step | None
    """How far it had to fall back."""
    donors: str


@dataclass(frozen=True)
class Composer:
    bank: Bank
    slant: Slant
    joins: Joins
    seed: int

    def glyph(self, character: str, deformed: Ink) -> Glyph:
        """`deformed` is the character's template as the network draws it."""
        standard = Standard.of(character)
        plain, layout = (
            self.slant.of(standard.knots),
            layout_of(standard.knots, deformed, self.slant),
        )
        if standard.faults(layout).any():
            layout = plain if not standard.faults(plain).any() else standard.knots
        leeway = np.full(len(layout), self.bank.tidying.leeway)
        tried = []
        covers = self._covers(character, standard)
        blamed = None
        for _ in range(COVERS):
            cover, donors = covers.send(blamed)
            lines, knots = _laid(cover, layout, leeway)
            faults = standard.faults(knots)
            if not faults.any():
                return Glyph(self._inked(character, standard, cover, lines), None, donors)
            blamed = faults.any(1)
            tried.append((faults.sum(), len(tried), cover, donors, blamed))
        *_, cover, donors, blamed = min(tried)
        for share in TIGHTENING:
            leeway[blamed] = share * self.bank.tidying.leeway
            lines, knots = _laid(cover, layout, leeway)
            blamed = standard.faults(knots).any(1)
            if not blamed.any():
                return Glyph(self._inked(character, standard, cover, lines), Step.TIGHTENED, donors)
        cover = [(0, cut(read_model(model_of(character)), 0, len(layout), self.bank.tidying))]
        lines, _ = _laid(cover, layout, 0 * leeway)
        return Glyph(self._inked(character, standard, cover, lines), Step.LAYOUT, "")

    def _covers(self, character, standard):
        model = model_of(character)
        costs, starts = find_runs(Strokes.of(model), self.bank.strokes, self.bank.handicaps)
        touching = np.triu(standard.contacts.depths > -TOUCHING, 1)
        parting = [PARTING * touching[:k, k:].sum() for k in range(len(model))]
        while True:
            best, slots = costs.min(2).tolist(), costs.argmin(2)
            totals = [(0.0, 0, 0)]
            for end in range(1, len(model) + 1):
                options = [(totals[end - 1][0] + parting[end - 1] + FILLING, end - 1, 0)]
                for first in range(max(end - costs.shape[1], 0), end):
                    options.append(
                        (
                            totals[first][0] + parting[first] + 1 + best[first][end - first - 1],
                            first,
                            end - first,
                        )
                    )
                totals.append(min(options))
            runs, end = [], len(model)
            while end:
                _, end, count = totals[end]
                runs.insert(0, (end, count))
            cover, donors = [], ""
            for first, count in runs:
                if count:
                    start = int(starts[first, count - 1, slots[first, count - 1]])
                    cover.append((first, self.bank.piece(start, count)))
                    donors += self.bank.origins[start][0] + str(count)
                else:
                    cover.append((first, cut(read_model(model), first, 1, self.bank.tidying)))
                    donors += "_"
            blamed = yield cover, donors
            for first, count in runs:
                if count and blamed[first : first + count].any():
                    costs[first, count - 1, slots[first, count - 1]] += BLAME

    def _inked(self, character: str, standard: Standard, cover: Cover, lines: list[Array]) -> Ink:
        """The pieces as one ink, joined where this writer would join them."""
        luck = random.Random(f"{self.seed} {character}")
        chances = [luck.random() for _ in standard.knots]
        breaks, count = [0], 0
        for k, (first, piece) in enumerate(cover):
            if k and cover[k - 1][1].closes and piece.opens:
                move = standard.knots[first, 0] - standard.knots[first - 1, -1]
                near = abs(lines[k][0] - lines[k - 1][-1]) < self.bank.tidying.ligature
                if near and chances[first] < JOINING * self.joins.chance(move):
                    breaks.pop()
            breaks += [count + at for at in piece.breaks[1:]]
            count = breaks[-1]
        z, widths = np.concatenate(lines), np.concatenate([piece.widths for _, piece in cover])
        return Ink(np.column_stack([z.real, z.imag, widths]), np.array(breaks))


def _laid(cover: Cover, layout: Array, leeway: Array) -> tuple[list[Array], Array]:
    moved = [
        piece.moved(layout[first:][: len(piece.knots)], leeway[first:][: len(piece.knots)])
        for first, piece in cover
    ]
    return [points for points, _ in moved], np.concatenate([knots for _, knots in moved])
