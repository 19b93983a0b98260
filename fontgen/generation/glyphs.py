"""The strokes of every hanzi, at its size and place in the em."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from fontgen.core.ink import Ink
from fontgen.core.parallel import parallel_map
from fontgen.core.report import Method, Step
from fontgen.generation.compose import Composer, Glyph
from fontgen.generation.donors import Donor, donor_of
from fontgen.generation.marks.lettering import is_mark
from fontgen.generation.neatness import AS_WRITTEN, Tidying
from fontgen.generation.sizes import LARGEST, Body, Sizes
from fontgen.generation.variation import alternate_numbers, swayed
from fontgen.matching.hand import Hand
from fontgen.methods.structure.stroke_assignment import assign_strokes, assignment_of

NOT_AS_WRITTEN = (Step.REBUILT, Step.LAYOUT)


@dataclass(frozen=True)
class GlyphMaker:
    """Makes any one glyph, and holds all that a writer's glyphs are made from."""

    hand: Hand
    templates: Mapping[str, Ink]
    layouts: Mapping[str, Ink]
    """Each character as the network draws it."""
    sizes: Sizes
    tidying: Tidying
    kept: frozenset[str]
    """Written characters whose shape is left exactly as it is."""
    seed: int
    composer: Composer | None = None
    """None for the paper's method alone."""

    def donor(self, character: str) -> Donor:
        assignment = assignment_of(self.hand.guided[character].match, self.hand.written[character])
        return donor_of(character, assignment, self.tidying)

    def glyph(self, character: str) -> Glyph:
        written = self.hand.written.get(character)
        if written and (character not in self.layouts or not written.size):
            return Glyph(written.placed(min(written.size, LARGEST)), None)  # a rare hanzi, or kana
        if written and character in self.kept:
            glyph = Glyph(written, None)
        elif self.composer:
            donor = self.composer.bank.donors.get(character)
            assignment = (
                donor.assignment
                if donor
                else assign_strokes(character, written)
                if written
                else None
            )
            glyph = self.composer.glyph(character, self.layouts[character], assignment)
        else:
            glyph = Glyph(self.layouts[character], None)
        own = (Body.of(written).bulk, self.tidying.size) if written else ()
        inks = [
            glyph.ink,
            *(self._alternate(character, glyph, k) for k in alternate_numbers(character)),
        ]
        first, *rest = (self.sizes.set_in_em(ink, self.templates[character], *own) for ink in inks)
        return Glyph(first, glyph.step, tuple(rest))

    def _alternate(self, character: str, glyph: Glyph, take: int) -> Ink:
        """Makes an alternate from other donors, or from the writer's own ink if they wrote it."""
        if self.composer and character not in self.hand.written:
            other = self.composer.glyph(character, self.layouts[character], take=take)
            glyph = glyph if other.step is Step.LAYOUT else other
        return swayed(glyph.ink, f"{self.seed} {character} {take}")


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
    full, tidying = method is Method.FULL, Tidying.at(neatness, len(hand.pairs), bool(hand.pen))
    kept = frozenset(hand.kept if full and neatness > AS_WRITTEN else hand.written)
    maker = GlyphMaker(
        hand, templates, layouts, Sizes.learn(hand.pairs.values()), tidying, kept, seed
    )
    if full:
        donors = parallel_map(maker.donor, list(hand.pairs), cores, "Cutting strokes")
        composer = Composer.learn(dict(zip(hand.pairs, donors, strict=True)), tidying, seed)
        maker = replace(maker, composer=composer)
    characters = sorted({*layouts, *(c for c in hand.written if not (is_mark(c) or c.isspace()))})
    made = parallel_map(maker.glyph, characters, cores, "Generating glyphs")
    return dict(zip(characters, made, strict=True))
