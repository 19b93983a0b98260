"""Guides in the place of templates, since their shapes are nearer to handwriting than Song's."""

from fontgen.core.ink import Ink
from fontgen.methods.alignment.match_result import SPACING


def guide_template(guide: Ink) -> Ink:
    """The guide, with points as far apart as a template's."""
    return guide.resampled(SPACING, 3)
