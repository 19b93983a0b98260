"""One glyph in the writer's own ink: loose drafts first, and tighter ones only if those misread."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from fontgen.core.ink import Array, Ink
from fontgen.core.report import Step
from fontgen.generation.donors import Donor, DonorBank
from fontgen.generation.draft import Draft
from fontgen.generation.habits import Habits
from fontgen.generation.layout import layout_of
from fontgen.generation.neatness import FEW_TRIES, Tidying
from fontgen.generation.offers import Offers
from fontgen.generation.pieces import Piece
from fontgen.generation.proofreading import MISREAD, Search
from fontgen.generation.run_choice import Run, covers
from fontgen.generation.variation import swayed
from fontgen.methods.structure.guide_structure import GuideStructure

# What a draft loses of the hand is counted in units of the reader's doubt.
LATER = 0.15  # for each cheaper choice of donors before its own
TIGHTENING = ((0.8, 0.6), (0.3, 1.5))  # the share of the leeway at each further try, and its loss
STANDARD = 4.0  # for guide strokes on the layout
UNSURE = 1.5  # beyond the doubt that is aimed at, from which even the best draft is doubtful
LEANING = 2.0  # the least doubt of a draft that leans toward a rival with the same strokes


@dataclass(frozen=True)
class Glyph:
    ink: Ink
    """In character sizes."""
    step: Step | None = None
    """How far it had to fall back."""
    doubt: float | None = None
    """The reader's, if it was generated."""
    alternates: tuple[Ink, ...] = ()


@dataclass(frozen=True)
class Attempt:
    pieces: Sequence[Piece]
    ink: Ink
    step: Step | None
    doubt: float
    loss: float
    """How much of the hand it gives up, in units of doubt."""


@dataclass
class Composition:
    """The drafts of one glyph."""

    character: str
    habits: Habits
    structure: GuideStructure
    tidying: Tidying
    layout: Array
    seed_text: str
    take: int
    """0 for the glyph itself, and from 1 for its alternates."""
    attempts: list[Attempt] = field(default_factory=list)

    @classmethod
    def on(
        cls, deformed: Ink, character: str, habits: Habits, seed: int, take: int = 0
    ) -> "Composition":
        """Begins a glyph on the network's layout."""
        structure = GuideStructure.of(character)
        tidying = habits.tidying.of(character, len(structure.knots), bool(structure.rivals))
        layout = layout_of(structure, deformed, habits.slant)
        seed_text = f"{seed} {character} {take}"
        return cls(character, habits, structure, tidying, layout, seed_text, take)

    @property
    def best(self) -> Attempt:
        return min(self.attempts, key=lambda attempt: attempt.doubt + attempt.loss)

    def from_sample(self, own: Donor) -> Search[Glyph | None]:
        """Tidies the writer's own sample of the character, unless it then still misreads."""
        if len(own.assignment.spans) * 2 <= len(own.knots):
            return None
        whole = own.piece(range(len(own.knots)), self.tidying, last=True)
        yield from self._try([whole], self.layout)
        yield from self._tighten()
        best, self.attempts = self.best, []
        return Glyph(best.ink, best.step) if best.doubt < MISREAD else None

    def from_donors(self, bank: DonorBank) -> Search[Glyph]:
        """Makes the glyph from the writer's other samples, or at the worst from the guide."""
        yield from self._try_donors(bank, self.tidying.tries)
        yield from self._tighten()
        if self.best.doubt >= MISREAD:
            standard = self.habits.filling(self.character, range(len(self.layout)))
            yield from self._try([standard], self.layout, 0, STANDARD, Step.LAYOUT)
        return Glyph(self.best.ink, self.best.step, self.best.doubt)

    def alternate(self, bank: DonorBank) -> Search[Ink | None]:
        """Makes an alternate from donors other than the first choice, unless none reads well."""
        yield from self._try_donors(bank, FEW_TRIES)
        return None if self._is_doubtful else self.best.ink

    @property
    def _is_doubtful(self) -> bool:
        return self.best.doubt > min(self.tidying.doubt + UNSURE, MISREAD)

    def _try_donors(self, bank: DonorBank, tries: int) -> Search[None]:
        """Tries choices of donors, the likeliest first, until the reader is sure of one."""
        offers = Offers.of(bank, self.character)
        choices = covers(offers.costs, self.structure.contacts.depths, self.seed_text)
        *_, first = islice(choices, self.take + 1)
        habitual = offers.habitual(self.layout, first)
        for rank, runs in enumerate(islice(chain([first], choices), tries)):
            pieces = [self._piece(offers, run, run is runs[-1]) for run in runs]
            yield from self._try(pieces, habitual, loss=LATER * rank)
            if self.best.doubt < self.tidying.doubt:
                break

    def _piece(self, offers: Offers, run: Run, last: bool) -> Piece:
        if run.slot is None:
            return self.habits.filling(self.character, range(run.first, run.first + 1))
        return offers.bank.piece(offers.start_of(run), run.strokes, self.tidying, last)

    def _tighten(self) -> Search[None]:
        """Pulls the best draft closer to the network's layout, no further than the reader needs."""
        loose = self.best
        for share, loss in TIGHTENING:
            if self._is_doubtful:
                yield from self._try(
                    loose.pieces, self.layout, share, loose.loss + loss, Step.TIGHTENED
                )

    def _try(
        self,
        pieces: Sequence[Piece],
        layout: Array,
        share: float = 1,
        loss: float = 0,
        step: Step | None = None,
    ) -> Search[None]:
        """Lays the pieces with a `share` of the leeway, joins them, and has the glyph read."""
        draft = Draft.laid(pieces, layout, share * self.tidying.leeway)
        near = [stroke for stroke, gap in draft.gaps().items() if gap < self.tidying.ligature]
        ink = draft.ink(self.habits.joins.among(near, self.structure.knots, self.seed_text))
        ink = ink.moved_to(ink.xy @ self.habits.slant.emphasis)
        ink = swayed(ink, self.seed_text) if self.take else ink
        doubt = yield self.character, ink
        if self.structure.leans_to_rival(draft.knots):
            doubt = max(doubt, 0) + LEANING
        self.attempts.append(Attempt(pieces, ink, step, doubt, loss))
