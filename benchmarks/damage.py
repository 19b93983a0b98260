"""How often the structural check catches a damaged glyph, which it must first read from its ink."""

import random
from collections.abc import Mapping
from itertools import permutations

import numpy as np

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Ink
from fontgen.methods.structure.check import GuideStructure
from fontgen.methods.structure.stroke_assignment import assign_strokes

GROUPS = ("己已巳", "未末", "土士", "日曰", "人入八", "天夫", "刀力")


def passes(character: str, ink: Ink) -> bool:
    return GuideStructure.of(character).passes(assign_strokes(character, ink))


def stroke_removed(character: str, ink: Ink, draw: random.Random) -> Ink:
    """Without one guide stroke. The ligatures to and from it stay."""
    assignment = assign_strokes(character, ink)
    first, last, _ = draw.choice(assignment.spans)
    line = assignment.line
    cuts = sorted({*line.offsets[1:-1].tolist(), first, last + 1})
    parts = np.split(np.arange(len(line.points)), cuts)
    return Ink.of(
        line.points[part] for part in parts if len(part) > 1 and not first <= part[0] <= last
    )


def stroke_added(character: str, ink: Ink, draw: random.Random) -> Ink:
    """With a copy of one of its guide strokes somewhere else in its box, at any turn."""
    stroke = Ink.of([draw.choice(unit_guide(character).strokes)])
    place = [draw.uniform(*bounds) for bounds in ink.box.T]
    extra, turn = stroke.placed(stroke.size * ink.size, place), draw.randint(0, len(ink))
    return Ink.of([*ink.strokes[:turn], extra.points, *ink.strokes[turn:]])


def caught(glyphs: Mapping[str, Ink], seed: int = 0) -> dict[str, float]:
    """Shares of glyphs that fail. `glyphs` must hold the GROUPS."""
    draw = random.Random(seed)
    several = {c: ink for c, ink in glyphs.items() if len(unit_guide(c)) > 1}
    trials = {
        "undamaged": list(several.items()),
        "stroke removed": [(c, stroke_removed(c, ink, draw)) for c, ink in several.items()],
        "stroke added": [(c, stroke_added(c, ink, draw)) for c, ink in several.items()],
        "swapped": [(a, glyphs[b]) for group in GROUPS for a, b in permutations(group, 2)],
    }
    return {name: float(np.mean([not passes(*t) for t in found])) for name, found in trials.items()}
