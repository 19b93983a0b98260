"""Guides as templates: their shapes are nearer to handwriting than Song's."""

from fontgen.ink import Ink
from fontgen.matching.partners import SPACING
from fontgen.templates.guides import model_of


def guide_template(character: str) -> Ink:
    """The character's guide, with points as far apart as a template's."""
    return model_of(character).resampled(SPACING, 3)
