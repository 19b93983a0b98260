"""Samples beside their characters' guides, whose shapes are nearer to handwriting than Song's."""

from fontgen.ink import Ink
from fontgen.matching.hand import Pair
from fontgen.matching.match import SPACING, match
from fontgen.templates.guides import model_of


def guide_template(character: str) -> Ink:
    """The character's guide, with points as far apart as a template's."""
    return model_of(character).resampled(SPACING, 3)


def guided_pair(sample: tuple[str, Ink]) -> Pair:
    character, ink = sample
    template = guide_template(character)
    return Pair(template, match(template, ink), ink.size)
