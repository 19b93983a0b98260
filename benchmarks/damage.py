"""How often proofreading notices a glyph that has become another character."""

from collections.abc import Mapping
from itertools import permutations

import numpy as np

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Ink
from fontgen.generation.proofreading import MISREAD
from fontgen.methods.reader.read import read_inks
from fontgen.methods.structure.guide_structure import GuideStructure
from fontgen.methods.structure.stroke_assignment import assign_strokes

GROUPS = ("己已巳", "未末", "土士", "日曰", "人入八", "天夫", "刀力")


def reads(character: str, ink: Ink) -> bool:
    return read_inks([ink], [False], [character])[0].doubts[character] < MISREAD


def passes(character: str, ink: Ink) -> bool:
    """By the reader and the check of rivals, which must first find the strokes in the ink."""
    guide = unit_guide(character)
    structure, knots = GuideStructure.of(character, guide), assign_strokes(guide, ink).knots
    knots = np.where(np.isnan(knots), structure.knots, knots)
    return reads(character, ink) and not structure.leans_to_rival(knots)


def caught(glyphs: Mapping[str, Ink]) -> dict[str, float]:
    """Shares of glyphs that fail. `glyphs` must hold the GROUPS."""
    swapped = [(a, glyphs[b]) for group in GROUPS for a, b in permutations(group, 2)]
    return {
        "undamaged": float(np.mean([not passes(*trial) for trial in glyphs.items()])),
        "swapped": float(np.mean([not passes(*trial) for trial in swapped])),
        "swapped, by the reader alone": float(np.mean([not reads(*trial) for trial in swapped])),
    }
