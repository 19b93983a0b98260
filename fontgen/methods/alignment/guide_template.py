"""Guides in the place of templates, since their shapes are nearer to handwriting than Song's."""

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Ink
from fontgen.methods.alignment.match_result import SPACING


def guide_template(character: str) -> Ink:
    """The character's guide, with points as far apart as a template's."""
    return unit_guide(character).resampled(SPACING, 3)
