"""One glyph in the writer's own ink: loose drafts first, and tighter ones only if those misread."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, pairwise

from fontgen.core.ink import Array, Ink
from fontgen.core.report import Step
from fontgen.generation.donors import Donor, DonorBank
from fontgen.generation.draft import Draft, first_strokes
from fontgen.generation.habits import Habits
from fontgen.generation.layout import layout_of
from fontgen.generation.neatness import CHOOSIER, FEW_TRIES, Tidying
from fontgen.generation.offers import Demand, Offers
from fontgen.generation.pieces import Loan, Piece
from fontgen.generation.proofreading import MISREAD, Search
from fontgen.generation.run_choice import Run
from fontgen.generation.variation import afresh
from fontgen.methods.structure.guide_structure import GuideStructure

# What a draft loses of the hand is counted in units of the reader's doubt.
LATER = 0.15  # for each cheaper choice of donors before its own
TIGHTER, TIGHTENING = 0.4, 1.0  # the share of the leeway that is left on tightening, and its loss
MENDING = 0.5  # for guide strokes in place of one piece, and that piece's share of this,
STANDARD = 3.0  # which is for guide strokes throughout
LEANING = 2.0  # the least doubt of a draft that leans toward a rival with the same strokes
DRAFTS = 4  # that are read for each candidate that is offered


@dataclass(frozen=True)
class Glyph:
    ink: Ink
    """In character sizes."""
    step: Step | None = None
    """How far it had to fall back."""
    doubt: float | None = None
    """The reader's, if it was generated."""
    alternates: tuple[Ink, ...] = ()
    loans: tuple[Loan, ...] = ()
    demand: Demand = field(default_factory=Demand)


@dataclass(frozen=True)
class Attempt:
    pieces: Sequence[Piece]
    ink: Ink
    step: Step | None
    doubt: float
    loss: float
    """How much of the hand it gives up, in units of doubt."""

    @property
    def glyph(self) -> Glyph:
        loans = tuple(piece.loan for piece in self.pieces if piece.loan)
        return Glyph(self.ink, self.step, self.doubt, loans=loans)


@dataclass
class Composition:
    """The drafts of one glyph."""

    character: str
    guide: Ink
    habits: Habits
    structure: GuideStructure
    tidying: Tidying
    layout: Array
    offers: Offers
    seed: int
    take: int = 0
    """0 for the glyph itself, and from 1 for its alternates."""
    attempts: list[Attempt] = field(default_factory=list)
    joined: dict[int, bool] = field(default_factory=dict)
    """Whether each stroke that was asked about is joined to the one before."""

    @classmethod
    def on(
        cls, character: str, guide: Ink, deformed: Ink, habits: Habits, bank: DonorBank, seed: int
    ) -> Composition:
        """Begins a glyph on the network's layout."""
        structure = GuideStructure.of(character, guide)
        tidying = habits.tidying.of(character, habits.region, len(guide), bool(structure.rivals))
        layout = layout_of(structure, deformed, habits.slant)
        layout = layout + tidying.care * (habits.slant.of(structure.knots) - layout)
        offers = Offers.of(bank, guide, structure, CHOOSIER * tidying.care)
        return cls(character, guide, habits, structure, tidying, layout, offers, seed)

    @property
    def seed_text(self) -> str:
        return f"{self.seed} {self.character} {self.take}"

    @property
    def best(self) -> Attempt:
        """The attempt with the least doubt and loss together. Doubt past the limit counts twice."""
        return min(
            self.attempts, key=lambda a: a.loss + a.doubt + max(a.doubt - self.tidying.limit, 0)
        )

    def from_sample(self, own: Donor) -> Search[Glyph | None]:
        """Tidies the writer's own sample of the character, unless it then still misreads."""
        if len(own.assignment.spans) * 2 <= len(own.knots):
            return None
        whole = own.piece(range(len(own.knots)), self.tidying, last=True)
        yield from self._try([whole], self.layout)
        yield from self._tighten()
        best, self.attempts = self.best, []
        return Glyph(best.ink, best.step) if best.doubt < MISREAD else None

    def from_donors(self) -> Search[Glyph]:
        """Makes the glyph from the writer's other samples, or at the worst from the guide."""
        yield from self._try_donors(self.tidying.tries)
        yield from self._tighten()
        yield from self._mend()
        if self._is_doubtful:
            yield from self._try_guide()
        return self.best.glyph

    def candidates(self, count: int) -> Search[list[Glyph]]:
        """Glyphs to choose among: the most legible from unlike donors, and last the guide's."""
        choices = self.offers.covers.drawn(self.seed_text)
        for runs in islice(choices, DRAFTS * count):
            pieces = [self._piece(run, run is runs[-1]) for run in runs]
            habitual = self.offers.habitual(self.layout, runs, self.tidying.emphasis)
            yield from self._try(pieces, habitual)
        drafts = sorted(self.attempts, key=lambda attempt: attempt.doubt)
        used: Counter[Loan] = Counter()
        chosen: list[Glyph] = []
        while drafts and len(chosen) < count - 1:
            best = min(drafts, key=lambda a: a.doubt + sum(used[loan] for loan in a.glyph.loans))
            drafts = [draft for draft in drafts if draft is not best]
            used.update(best.glyph.loans)
            chosen.append(best.glyph)
        yield from self._try_guide()
        return [*chosen, self.attempts[-1].glyph]

    def alternate(self, take: int) -> Search[Ink | None]:
        """Makes an alternate from donors other than the first choice, unless none reads well."""
        other = replace(self, take=take, attempts=[], joined={})
        yield from other._try_donors(FEW_TRIES)
        return None if other._is_doubtful else other.best.ink

    @property
    def _is_doubtful(self) -> bool:
        return self.best.doubt > self.tidying.limit

    def _try_donors(self, tries: int) -> Search[None]:
        """Tries choices of donors, the likeliest first, until the reader is sure of one."""
        choices = self.offers.covers.drawn(self.seed_text)
        *_, first = islice(choices, self.take + 1)
        habitual = self.offers.habitual(self.layout, first, self.tidying.emphasis)
        for rank, runs in enumerate(islice(chain([first], choices), tries)):
            pieces = [self._piece(run, run is runs[-1]) for run in runs]
            yield from self._try(pieces, habitual, loss=LATER * rank)
            if self.best.doubt < self.tidying.doubt:
                break

    def _try_guide(self) -> Search[None]:
        standard = self.habits.filling(self.guide, range(len(self.layout)))
        yield from self._try([standard], self.layout, 0, MENDING + STANDARD, Step.LAYOUT)

    def _piece(self, run: Run, last: bool) -> Piece:
        if run.slot is None:
            return self.habits.filling(self.guide, range(run.first, run.first + 1))
        return self.offers.bank.piece(self.offers.start_of(run), run.strokes, self.tidying, last)

    def _tighten(self) -> Search[None]:
        """Pulls a doubtful glyph closer to the network's layout."""
        if self._is_doubtful:
            loss = self.best.loss + TIGHTENING
            yield from self._try(self.best.pieces, self.layout, TIGHTER, loss, Step.TIGHTENED)

    def _mend(self) -> Search[None]:
        """Tries guide strokes in place of each piece of a doubtful glyph, to find the one at fault.

        A writer's 讠 may always be like 氵. It then stays in 说, and gives way in 议.
        """
        doubtful = self.best
        for k, ends in enumerate(pairwise(first_strokes(doubtful.pieces))):
            run = range(*ends)
            if self._is_doubtful and len(run) < len(self.layout):
                pieces = [*doubtful.pieces]
                pieces[k] = self.habits.filling(self.guide, run)
                loss = doubtful.loss + MENDING + STANDARD * len(run) / len(self.layout)
                yield from self._try(pieces, self.layout, 1, loss, Step.TIGHTENED)

    def _is_joined(self, stroke: int) -> bool:
        if stroke not in self.joined:
            knots = self.structure.knots
            self.joined[stroke] = self.habits.joins.is_joined(stroke, knots, self.seed_text)
        return self.joined[stroke]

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
        ink = draft.ink({k for k in near if k >= self.structure.plain and self._is_joined(k)})
        ink = ink.moved_to(ink.xy @ self.habits.slant.emphasis)
        ink = afresh(ink, self.seed_text) if self.take else ink
        doubt = yield self.character, ink
        if self.structure.leans_to_rival(draft.knots):
            doubt = max(doubt, 0) + LEANING
        self.attempts.append(Attempt(pieces, ink, step, doubt, loss))
