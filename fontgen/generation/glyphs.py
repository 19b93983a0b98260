"""The strokes of every hanzi, at its size and place in the em."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from fontgen.characters.footprint import Footprint
from fontgen.characters.song_form import SongForm
from fontgen.core.cache import Cache
from fontgen.core.choices import Method
from fontgen.core.ink import UNMEASURED, Ink
from fontgen.core.pen import Pen
from fontgen.core.report import Step
from fontgen.generation.compose import Composition, Glyph
from fontgen.generation.donor_cache import DONORS, cached_donors
from fontgen.generation.donors import Donor, DonorBank, donor_of
from fontgen.generation.habits import Habits
from fontgen.generation.marks.lettering import is_mark
from fontgen.generation.neatness import AS_WRITTEN, Tidying
from fontgen.generation.proofreading import Search, proofread, proofread_each
from fontgen.generation.sizes import Sizes, within_em
from fontgen.generation.variation import afresh, alternate_numbers, is_frequent
from fontgen.matching.hand import Hand
from fontgen.methods.alignment.guide_template import guide_template
from fontgen.methods.network.model import Network, deform
from fontgen.methods.structure.stroke_assignment import assign_strokes

NOT_AS_WRITTEN = (Step.REBUILT, Step.LAYOUT)
GENERATING = "生成字形 Generating glyphs"
PENS = (0.018, 0.12)  # ems: a finer line vanishes in text, and a wider one fills every counter
FREEDOMS = (1.8, 1.4, 0.9)  # with which an alternate is tried in turn
NO_WORSE = 0.5  # the doubt that it may have beyond its glyph's


@dataclass(frozen=True)
class GlyphMaker:
    """Makes any one glyph, and holds all that a writer's glyphs are made from."""

    hand: Hand
    forms: Mapping[str, SongForm]
    network: Network
    sizes: Sizes
    habits: Habits
    neatness: float
    seed: int
    bank: DonorBank | None
    """None for the paper's method alone."""

    def glyph(self, character: str) -> Search[Glyph]:
        written = self.hand.written.get(character)
        if written and (character not in self.forms or not written.size):
            return Glyph(within_em(written.placed(self.sizes.zoom * written.size)))  # as kana
        if not written and (locked := self.hand.locked.get(character)):
            again = []
            for take in alternate_numbers(character, self.hand.region):
                again.append(within_em((yield from self._again(character, locked, take))))
            return Glyph(locked, alternates=tuple(again))
        others: dict[int, Ink | None] = dict(enumerate(self.hand.alternates.get(character, ()), 1))
        is_tidied = self.bank and self.neatness > AS_WRITTEN and character not in self.hand.kept
        if written and not is_tidied:
            glyph = Glyph(written)
        elif self.bank:
            composition = self._composition(character, self.bank)
            glyph = yield from self._composed(composition, self.bank)
            if not written and is_frequent(character, self.hand.region):
                for take in alternate_numbers(character, self.hand.region):
                    others[take] = yield from composition.alternate(take)
            glyph = replace(glyph, demand=composition.offers.demand)
        else:
            glyph = Glyph(deform(self.network, self.forms[character].template))
        inks = [glyph.ink]
        for take in sorted({*alternate_numbers(character, self.hand.region), *others}):
            inks.append(others.get(take) or (yield from self._again(character, glyph.ink, take)))
        own = (Footprint.of(written).bulk, self.habits.tidying.size) if written else ()
        song = self.forms[character].footprint
        first, *rest = (self.sizes.set_in_em(_in_one_pen(ink), song, *own) for ink in inks)
        return replace(glyph, ink=first, alternates=tuple(rest))

    def inputs(self, character: str) -> list[object]:
        """All that `glyph` reads of one character, which is all but the donors and the summary."""
        hand = self.hand
        tables = self.forms, hand.written, hand.alternates, hand.guided, hand.locked
        return [character, character in hand.kept, *(table.get(character) for table in tables)]

    @property
    def summary(self) -> list[object]:
        """All that `glyph` reads for every character alike, but the donors."""
        return [self.network, self.sizes, self.habits, self.neatness, self.seed, bool(self.bank)]

    def candidates(self, character: str, count: int) -> list[Glyph]:
        """Other ways to generate a character, each in its em."""
        if not self.bank:
            return []
        song = self.forms[character].footprint
        [found] = proofread([self._composition(character, self.bank).candidates(count)])
        return [replace(g, ink=self.sizes.set_in_em(_in_one_pen(g.ink), song)) for g in found]

    def _composition(self, character: str, bank: DonorBank) -> Composition:
        guide = self.forms[character].guide
        layout = deform(self.network, guide_template(guide))
        return Composition.on(character, guide, layout, self.habits, bank, self.seed)

    def _again(self, character: str, ink: Ink, take: int) -> Search[Ink]:
        """Writes a glyph afresh, stroke by stroke, as freely as leaves it about as legible."""

        def written(freedom: float) -> Ink:
            return afresh(ink, f"{self.seed} {character} {take} {freedom}", freedom)

        if self.bank:
            limit = max((yield character, ink) + NO_WORSE, self.habits.tidying.limit)
            for again in map(written, FREEDOMS[:-1]):
                if (yield character, again) <= limit:
                    return again
        return written(FREEDOMS[-1])

    def _composed(self, composition: Composition, bank: DonorBank) -> Search[Glyph]:
        character = composition.character
        if not (written := self.hand.written.get(character)):
            return (yield from composition.from_donors())
        guide = composition.guide
        own = bank.donors.get(character) or donor_of(guide, assign_strokes(guide, written), 0)
        tidied = yield from composition.from_sample(own)
        return tidied or replace((yield from composition.from_donors()), step=Step.REBUILT)

    @classmethod
    def learn(
        cls,
        hand: Hand,
        forms: Mapping[str, SongForm],
        network: Network,
        method: Method,
        neatness: float,
        seed: int,
        cores: int,
        donors: Cache[Donor] | None = None,
    ) -> GlyphMaker:
        """`donors` are those of an earlier build, and spare most of the time."""
        habits, bank = Habits.learn(hand, _tidying(hand, neatness)), None
        if method is Method.FULL:
            bank = DonorBank(cached_donors(hand, habits, donors or Cache(None, DONORS), cores))
        sizes = Sizes.learn(hand.settled)
        maker = cls(hand, forms, network, sizes, habits, neatness, seed, bank)
        return maker.adjusted(neatness, hand.barred)

    def adjusted(self, neatness: float, barred: str) -> GlyphMaker:
        """At once, and nearly as if it had been learnt so: its donors are not tried again."""
        tidying = _tidying(self.hand, neatness)
        choosier = tidying.choosiness - self.habits.tidying.choosiness
        bank = self.bank and self.bank.repriced(barred, choosier)
        habits = replace(self.habits, tidying=tidying)
        return replace(self, habits=habits, neatness=neatness, bank=bank)

    @property
    def characters(self) -> list[str]:
        """Every one that has a form, and every other written one but the marks."""
        others = (c for c in self.hand.written if not (is_mark(c) or c.isspace()))
        return sorted({*self.forms, *others})

    @property
    def pen(self) -> Pen:
        """The writer's own, or else the usual one, enlarged as their characters are."""
        pen = self.hand.pen or Pen()
        return pen._replace(width=float(np.clip(pen.width * self.sizes.zoom, *PENS)))

    def make(self, characters: Sequence[str], cores: int) -> dict[str, Glyph]:
        made = proofread_each(self.glyph, characters, cores, GENERATING)
        return dict(zip(characters, made, strict=True))


def _tidying(hand: Hand, neatness: float) -> Tidying:
    return Tidying.at(neatness, len(hand.settled.guided), bool(hand.pen))


def _in_one_pen(ink: Ink) -> Ink:
    """Gives measured widths a median of 1, so that no glyph is darker than its neighbours."""
    widths = ink.points[:, 2]
    measured = widths[widths != UNMEASURED]
    usual = np.median(measured) if len(measured) else 1
    return Ink(ink.points * (1, 1, 1 / usual), ink.offsets)
