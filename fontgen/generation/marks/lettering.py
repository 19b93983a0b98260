"""All the letters, digits and punctuation of one writer's font."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from fontgen.characters.guides import unit_guide
from fontgen.characters.marks.accented import VARIANTS
from fontgen.characters.marks.centred import placed_for
from fontgen.characters.marks.drawings import MIRRORED, TURNED, drawings
from fontgen.characters.marks.forms import FULL_WIDTH, SAME, completed, spaced
from fontgen.characters.marks.numbered import NUMERALS
from fontgen.characters.marks.spacing import ELLIPSES, RULES, is_proportional
from fontgen.characters.marks.vertical import COLUMN, in_column
from fontgen.core.flow import flow
from fontgen.core.ink import UNMEASURED, Ink
from fontgen.core.pen import DEFAULT_PEN
from fontgen.core.pen_widths import profile
from fontgen.generation.marks.imitation import LETTER_FREEDOM, imitated
from fontgen.generation.marks.style import Style
from fontgen.generation.marks.written import FOOT, SMALL, fit_written
from fontgen.generation.variation import afresh, alternate_numbers
from fontgen.matching.hand import Hand

TWINS = [*FULL_WIDTH.items(), *SAME.items(), *VARIANTS.items()]
PAIRS = [*MIRRORED.items(), *TURNED.items(), *zip(")]}”’", "([{“‘", strict=True)]


@dataclass(frozen=True)
class Lettering:
    inks: dict[str, Ink]
    alternates: dict[str, tuple[Ink, ...]]
    own: frozenset[str]
    """Those that are wholly the writer's ink: their samples, and other forms of the same."""


def is_mark(character: str) -> bool:
    """False of spaces, and of hanzi and kana, which keep the size that they were written at."""
    return not character.isspace() and unicodedata.category(character) != "Lo"


def written_marks(hand: Hand) -> dict[str, list[Ink]]:
    """The writer's samples of each, the best first."""
    return {c: [ink, *hand.alternates.get(c, ())] for c, ink in hand.written.items() if is_mark(c)}


def make_marks(
    hand: Hand, hanzi: Mapping[str, Ink], seed: int, pen: float = DEFAULT_PEN
) -> Lettering:
    """Makes every mark: the writer's own, or else one in their style. `hanzi` lend ㈠ its 一."""
    samples = _lent(written := written_marks(hand))
    own = {c: fit_written(c, inks[0]) for c, inks in samples.items()}
    style = Style.learn(hand.settled, own)

    def made(character: str, design: Ink) -> Ink:
        return imitated(character, design, style, f"{seed} {character}")

    def finished(character: str, ink: Ink) -> Ink:
        return _weighed(_sized(character, ink, style.size), style.weight)

    def alternate(character: str, take: int) -> Ink:
        mark, seed_text = COLUMN.get(character, character), f"{seed} {character} {take}"
        if not (takes := samples.get(mark)):
            ink = imitated(mark, drawings()[mark], style, seed_text)
        elif take < len(takes):
            ink = fit_written(mark, takes[take])
        else:
            ink = fit_written(mark, afresh(takes[take % len(takes)], seed_text, LETTER_FREEDOM))
        ink = finished(mark, ink)
        ink = spaced(character, ink if mark == character else in_column(mark, ink), pen)
        return placed_for(hand.region, character, ink)

    shapes = {c: finished(c, made(c, design)) for c, design in drawings().items()}
    numerals = {c: hanzi.get(c) or made(c, unit_guide(c)) for c in NUMERALS}
    inks = completed(shapes, {c: finished(c, ink) for c, ink in own.items()}, numerals, pen)
    counts = {c: max(len(alternate_numbers(c)), len(written.get(c, ())) - 1) for c in inks}
    return Lettering(
        {c: placed_for(hand.region, c, ink) for c, ink in inks.items()},
        {c: tuple(alternate(c, take + 1) for take in range(count)) for c, count in counts.items()},
        frozenset([*own, *(c for c, mark in COLUMN.items() if mark in own)]),
    )


def _lent(samples: dict[str, list[Ink]]) -> dict[str, list[Ink]]:
    """Lets each sample stand in for its unwritten twins, and then for the other of its pair.

    That one is turned half round: a mirror would make it lean the wrong way.
    """
    for links, turn in ((TWINS, 1), (TWINS, 1), (PAIRS, -1), (TWINS, 1)):  # ~ is ～, which is 〜
        both = [*links, *((b, a) for a, b in links)]
        loans = {
            a: [ink.moved_to(turn * ink.xy) for ink in samples[b]] for a, b in both if b in samples
        }
        samples = loans | samples
    return samples


def _sized(character: str, ink: Ink, size: float) -> Ink:
    """Letters and their kin shrink toward the baseline, and other marks where they stand."""
    if is_proportional(character) or (character in FULL_WIDTH and character not in drawings()):
        foot = np.array([ink.centre[0], FOOT])
        return ink.moved_to(foot + size * (ink.xy - foot))
    if character in RULES + ELLIPSES or ink.size < SMALL:
        return ink
    return ink.placed(size * ink.size, ink.centre)


def _weighed(ink: Ink, weight: float) -> Ink:
    """Makes a mark as light as the hanzi, which the outliner thins for being crowded."""
    if (ink.points[:, 2] == UNMEASURED).any():
        line = flow(ink)
        ink = Ink(np.column_stack([line.xy, profile(line)]), line.offsets)
    return Ink(ink.points * (1, 1, weight), ink.offsets)
