"""The built-in letters, digits and punctuation, in no particular writer's hand."""

from functools import cache

import numpy as np

from fontgen.characters.guides import unit_guide
from fontgen.characters.marks.drawings import drawings
from fontgen.characters.marks.forms import completed
from fontgen.characters.marks.numbered import NUMERALS
from fontgen.characters.marks.spacing import is_proportional
from fontgen.core.ink import BASELINE, Ink

PEN = 0.05  # ems: the pen that the designs leave room for
SLANT = 0.09  # x for each unit of height: five degrees, since few hands are quite upright


def marks() -> dict[str, Ink]:
    """Every built-in character, in code order. Spaces have no strokes."""
    return dict(_marks())


@cache
def _marks() -> dict[str, Ink]:
    shapes = {c: _slanted(ink) if is_proportional(c) else ink for c, ink in drawings().items()}
    return completed(shapes, {}, {c: unit_guide(c) for c in NUMERALS}, PEN)


def _slanted(ink: Ink) -> Ink:
    x, y = ink.xy.T
    return ink.moved_to(np.column_stack([x + SLANT * (BASELINE - y), y]))
