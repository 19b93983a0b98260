"""All the letters, digits and punctuation of one writer's font."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from fontgen.characters.guides import unit_guide
from fontgen.characters.marks.drawings import MIRRORED, TURNED, drawings
from fontgen.characters.marks.forms import COLUMN, ELLIPSES, FULL_WIDTH, RULES, SAME, completed
from fontgen.characters.marks.numbered import NUMERALS
from fontgen.characters.marks.pinyin import VARIANTS
from fontgen.characters.marks.spacing import is_proportional
from fontgen.core.flow import flow
from fontgen.core.ink import UNMEASURED, Ink
from fontgen.core.pen import Pen
from fontgen.core.pen_widths import profile
from fontgen.generation.marks.imitation import imitated
from fontgen.generation.marks.style import Style
from fontgen.generation.marks.written import FOOT, SMALL, fit_written
from fontgen.matching.hand import Hand

TWINS = [*FULL_WIDTH.items(), *SAME.items(), *VARIANTS.items()]
PAIRS = [*MIRRORED.items(), *TURNED.items(), *zip(")]}”’", "([{“‘", strict=True)]


@dataclass(frozen=True)
class Lettering:
    inks: dict[str, Ink]
    own: frozenset[str]
    """Those that are wholly the writer's ink: their samples, and other forms of the same."""


def is_mark(character: str) -> bool:
    """False of spaces, and of hanzi and kana, which keep the size that they were written at."""
    return not character.isspace() and unicodedata.category(character) != "Lo"


def make_marks(hand: Hand, hanzi: Mapping[str, Ink], seed: int) -> Lettering:
    """Makes every mark: the writer's own, or else one in their style. `hanzi` lend ㈠ its 一."""
    samples = _lent({c: ink for c, ink in hand.written.items() if is_mark(c)})
    own = {c: fit_written(c, ink) for c, ink in samples.items()}
    style = Style.learn(hand.settled, own)

    def made(character: str, design: Ink) -> Ink:
        return imitated(character, design, style, f"{seed} {character}")

    def finished(inks: Mapping[str, Ink]) -> dict[str, Ink]:
        return {c: _weighed(_sized(c, ink, style.size), style.weight) for c, ink in inks.items()}

    shapes = {c: made(c, design) for c, design in drawings().items()}
    numerals = {c: hanzi.get(c) or made(c, unit_guide(c)) for c in NUMERALS}
    inks = completed(finished(shapes), finished(own), numerals, (hand.pen or Pen()).width)
    return Lettering(inks, frozenset([*own, *(c for c, mark in COLUMN.items() if mark in own)]))


def _lent(samples: dict[str, Ink]) -> dict[str, Ink]:
    """Lets each sample stand in for its unwritten twins, and then for the other of its pair.

    That one is turned half round: a mirror would make it lean the wrong way.
    """
    for links, turn in ((TWINS, 1), (TWINS, 1), (PAIRS, -1), (TWINS, 1)):  # ~ is ～, which is 〜
        both = [*links, *((b, a) for a, b in links)]
        loans = {a: samples[b].moved_to(turn * samples[b].xy) for a, b in both if b in samples}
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
