"""The strokes of every hanzi, at its size and place in the em."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from fontgen.core.ink import Ink
from fontgen.core.parallel import parallel_batches
from fontgen.core.report import Method, Step
from fontgen.generation.compose import Composition, Glyph
from fontgen.generation.donors import Donor, DonorBank, donor_of
from fontgen.generation.habits import Habits
from fontgen.generation.marks.lettering import is_mark
from fontgen.generation.misleading import without_misleading_runs
from fontgen.generation.neatness import AS_WRITTEN, Tidying
from fontgen.generation.proofreading import Search, proofread
from fontgen.generation.sizes import LARGEST, Body, Sizes
from fontgen.generation.variation import alternate_numbers, swayed
from fontgen.matching.hand import Hand
from fontgen.methods.structure.stroke_assignment import assign_strokes, assignment_of

Result = TypeVar("Result")

NOT_AS_WRITTEN = (Step.REBUILT, Step.LAYOUT)
GLYPHS, DONORS = 512, 160  # for a worker at once: enough to keep the reader's batches full


@dataclass(frozen=True)
class GlyphMaker:
    """Makes any one glyph, and holds all that a writer's glyphs are made from."""

    hand: Hand
    templates: Mapping[str, Ink]
    layouts: Mapping[str, Ink]
    """Each character as the network draws it."""
    sizes: Sizes
    habits: Habits
    kept: frozenset[str]
    """Written characters whose shape is left exactly as it is."""
    seed: int
    bank: DonorBank | None
    """None for the paper's method alone."""

    def glyph(self, character: str) -> Search[Glyph]:
        written = self.hand.written.get(character)
        if written and (character not in self.layouts or not written.size):
            return Glyph(written.placed(min(written.size, LARGEST)))  # a rare hanzi, or kana
        others: dict[int, Ink | None] = dict(enumerate(self.hand.alternates.get(character, ()), 1))
        if written and character in self.kept:
            glyph = Glyph(written)
        elif self.bank:
            layout = self.layouts[character]
            composition = Composition.on(layout, character, self.habits, self.bank, self.seed)
            glyph = yield from self._composed(composition, self.bank)
            for take in () if written else alternate_numbers(character):
                others[take] = yield from composition.alternate(take)
        else:
            glyph = Glyph(self.layouts[character])
        inks = [glyph.ink] + [
            others.get(take) or swayed(glyph.ink, f"{self.seed} {character} {take}")
            for take in sorted({*alternate_numbers(character), *others})
        ]
        own = (Body.of(written).bulk, self.habits.tidying.size) if written else ()
        first, *rest = (self.sizes.set_in_em(ink, self.templates[character], *own) for ink in inks)
        return replace(glyph, ink=first, alternates=tuple(rest))

    def _composed(self, composition: Composition, bank: DonorBank) -> Search[Glyph]:
        character = composition.character
        if not (written := self.hand.written.get(character)):
            return (yield from composition.from_donors())
        own = bank.donors.get(character) or donor_of(
            character, assign_strokes(character, written), 0
        )
        tidied = yield from composition.from_sample(own)
        return tidied or replace((yield from composition.from_donors()), step=Step.REBUILT)


def make_glyphs(
    hand: Hand,
    templates: Mapping[str, Ink],
    layouts: Mapping[str, Ink],
    method: Method,
    neatness: float,
    seed: int,
    cores: int,
) -> dict[str, Glyph]:
    """Makes every character that has a layout, and every other written one but the marks."""
    full, settled = method is Method.FULL, hand.settled
    habits = Habits.learn(settled, Tidying.at(neatness, len(settled.pairs), bool(hand.pen)))
    bank = None
    if full:
        check = partial(_proofread_each, partial(_donor, hand, habits))
        donors = parallel_batches(check, list(hand.guided), cores, "Trying components", DONORS)
        bank = DonorBank(dict(zip(hand.guided, donors, strict=True)))
    kept = frozenset(hand.kept if full and neatness > AS_WRITTEN else hand.written)
    sizes = Sizes.learn(settled.pairs.values())
    maker = GlyphMaker(hand, templates, layouts, sizes, habits, kept, seed, bank)
    characters = sorted({*layouts, *(c for c in hand.written if not (is_mark(c) or c.isspace()))})
    make = partial(_proofread_each, maker.glyph)
    made = parallel_batches(make, characters, cores, "Generating glyphs", GLYPHS)
    return dict(zip(characters, made, strict=True))


def _donor(hand: Hand, habits: Habits, character: str) -> Search[Donor]:
    assignment = assignment_of(hand.guided[character].match, hand.written[character])
    return without_misleading_runs(
        donor_of(character, assignment, habits.tidying.choosiness), habits
    )


def _proofread_each(
    search: Callable[[str], Search[Result]], characters: Sequence[str]
) -> list[Result]:
    return proofread(map(search, characters))
