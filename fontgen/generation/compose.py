"""One glyph in the writer's own ink, falling back step by step until it passes the check."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Array, Ink
from fontgen.core.report import Step
from fontgen.generation.donors import Donor, DonorBank
from fontgen.generation.draft import Draft
from fontgen.generation.joins import Joins
from fontgen.generation.layout import Slant, layout_of
from fontgen.generation.neatness import Tidying
from fontgen.generation.pieces import Piece, cut
from fontgen.generation.run_choice import blamed, choose_runs
from fontgen.generation.runs import Strokes, find_runs
from fontgen.methods.structure.check import GuideStructure
from fontgen.methods.structure.stroke_assignment import StrokeAssignment, assignment_of_guide

ATTEMPTS = 3  # tried before any stroke is tightened


@dataclass(frozen=True)
class Glyph:
    ink: Ink
    """In character sizes."""
    step: Step | None
    """How far it had to fall back."""
    alternates: tuple[Ink, ...] = ()


@dataclass(frozen=True)
class Composer:
    """Draws any character with runs of strokes that are cut from the writer's samples."""

    bank: DonorBank
    tidying: Tidying
    slant: Slant
    joins: Joins
    seed: int

    @classmethod
    def learn(cls, donors: Mapping[str, Donor], tidying: Tidying, seed: int) -> "Composer":
        own = donors.values()
        return cls(DonorBank(donors), tidying, Slant.learn(own), Joins.learn(own), seed)

    def glyph(
        self, character: str, deformed: Ink, written: StrokeAssignment | None = None, take: int = 0
    ) -> Glyph:
        """Draws one character on `deformed`, the network's layout, from `written` if that is sound.

        `take` numbers an alternate, which avoids the runs that earlier ones chose.
        """
        structure = GuideStructure.of(character)
        tidying = self.tidying.of(character, structure)
        layout = layout_of(structure, deformed, self.slant)
        leeway = np.full(len(layout), tidying.leeway)

        if written and len(written.spans) == len(layout):
            whole = cut(written, range(len(layout)), tidying, last=True)
            own = Draft.laid([whole], structure, layout, leeway)
            if not (mended := own.tightened(structure, layout, leeway)).faults:
                changed = own.faults or not structure.passes(written)
                return Glyph(mended.ink(set()), Step.TIGHTENED if changed else None)

        first = self._best_draft(character, structure, layout, leeway, tidying, take)
        draft = first.tightened(structure, layout, leeway)
        step = Step.REBUILT if written else Step.TIGHTENED if first.faults else None
        if draft.faults:
            pieces = [self._filling(character, range(len(layout)))]
            draft, step = Draft.laid(pieces, structure, layout, 0 * leeway), Step.LAYOUT
        near = [stroke for stroke, gap in draft.gaps().items() if gap < tidying.ligature]
        seed_text = f"{self.seed} {character * (1 + take)}"
        return Glyph(draft.ink(self.joins.among(near, structure.knots, seed_text)), step)

    def _best_draft(
        self,
        character: str,
        structure: GuideStructure,
        layout: Array,
        leeway: Array,
        tidying: Tidying,
        take: int,
    ) -> Draft:
        """Returns the first choice of runs that passes the check, or the one with fewest faults."""
        wanted = Strokes.of(unit_guide(character))
        costs, starts = find_runs(wanted, self.bank.strokes, self.bank.handicaps)
        for _ in range(take):
            costs = blamed(costs, choose_runs(costs, structure.contacts.depths), leeway > 0)
        drafts = []
        for _ in range(ATTEMPTS):
            runs = choose_runs(costs, structure.contacts.depths)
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
            drafts.append(Draft.laid(pieces, structure, layout, leeway))
            if not drafts[-1].faults:
                break
            costs = blamed(costs, runs, drafts[-1].at_fault)
        return min(drafts, key=lambda draft: draft.faults)

    def _filling(self, character: str, run: range) -> Piece:
        """Cuts strokes from the guide, in the writer's slant, for where no sample has them."""
        guide = unit_guide(character)
        slanted = guide.moved_to(guide.xy @ self.slant.matrix)
        return cut(assignment_of_guide(slanted), run, self.tidying, last=False)
