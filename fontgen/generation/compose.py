"""One glyph in the writer's own ink, falling back step by step until it passes the check."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from fontgen.generation.cover import best_cover, blamed
from fontgen.generation.donors import Bank, Donor
from fontgen.generation.draft import Draft
from fontgen.generation.joins import Joins
from fontgen.generation.layout import Slant, layout_of
from fontgen.generation.neatness import Tidying
from fontgen.generation.pieces import Piece, cut
from fontgen.generation.runs import Strokes, find_runs
from fontgen.ink import Array, Ink
from fontgen.report import Step
from fontgen.structure.check import Standard
from fontgen.structure.reading import Reading, read_model
from fontgen.templates.guides import model_of

COVERS = 3  # tried before any stroke is tightened


@dataclass(frozen=True)
class Glyph:
    ink: Ink
    """In character sizes."""
    step: Step | None
    """How far it had to fall back."""
    alternates: tuple[Ink, ...] = ()


@dataclass(frozen=True)
class Composer:
    bank: Bank
    tidying: Tidying
    slant: Slant
    joins: Joins
    seed: int

    @classmethod
    def learn(cls, donors: Mapping[str, Donor], tidying: Tidying, seed: int) -> "Composer":
        own = donors.values()
        return cls(Bank(donors), tidying, Slant.learn(own), Joins.learn(own), seed)

    def glyph(
        self, character: str, deformed: Ink, written: Reading | None = None, take: int = 0
    ) -> Glyph:
        """`deformed` is the network's drawing of the character, and `written` the writer's.

        Each further `take` shuns the runs that the ones before it chose first.
        """
        standard = Standard.of(character)
        tidying = self.tidying.of(character, standard)
        layout = layout_of(standard, deformed, self.slant)
        leeway = np.full(len(layout), tidying.leeway)

        if written and len(written.spans) == len(layout):
            whole = cut(written, range(len(layout)), tidying, last=True)
            own = Draft.laid([whole], standard, layout, leeway)
            if not (mended := own.tightened(standard, layout, leeway)).faults:
                changed = own.faults or not standard.passes(written)
                return Glyph(mended.ink(set()), Step.TIGHTENED if changed else None)

        first = self._covered(character, standard, layout, leeway, tidying, take)
        draft = first.tightened(standard, layout, leeway)
        step = Step.REBUILT if written else Step.TIGHTENED if first.faults else None
        if draft.faults:
            pieces = [self._filling(character, range(len(layout)))]
            draft, step = Draft.laid(pieces, standard, layout, 0 * leeway), Step.LAYOUT
        near = [stroke for stroke, gap in draft.gaps().items() if gap < tidying.ligature]
        luck = f"{self.seed} {character * (1 + take)}"
        return Glyph(draft.ink(self.joins.among(near, standard.knots, luck)), step)

    def _covered(
        self,
        character: str,
        standard: Standard,
        layout: Array,
        leeway: Array,
        tidying: Tidying,
        take: int,
    ) -> Draft:
        """The first cover that passes the check, or else the one with the fewest faults."""
        wanted = Strokes.of(model_of(character))
        costs, starts = find_runs(wanted, self.bank.strokes, self.bank.handicaps)
        for _ in range(take):
            costs = blamed(costs, best_cover(costs, standard.contacts.depths), leeway > 0)
        drafts = []
        for _ in range(COVERS):
            runs = best_cover(costs, standard.contacts.depths)
            pieces = [
                self._filling(character, range(run.first, run.first + 1))
                if run.slot is None
                else self.bank.piece(
                    int(starts[run.first, run.strokes - 1, run.slot]),
                    run.strokes,
                    tidying,
                    run is runs[-1],
                )
                for run in runs
            ]
            drafts.append(Draft.laid(pieces, standard, layout, leeway))
            if not drafts[-1].faults:
                break
            costs = blamed(costs, runs, drafts[-1].at_fault)
        return min(drafts, key=lambda draft: draft.faults)

    def _filling(self, character: str, run: range) -> Piece:
        """Standard strokes in the writer's slant, to be drawn with the same pen as the rest."""
        model = model_of(character)
        slanted = model.moved_to(model.xy @ self.slant.matrix)
        return cut(read_model(slanted), run, self.tidying, last=False)
