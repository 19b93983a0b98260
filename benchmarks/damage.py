"""How often the structural check catches a damaged glyph, which it must first read from its ink."""

import random
from collections.abc import Mapping
from itertools import permutations

import numpy as np

from fontgen.ink import Ink
from fontgen.structure.check import Standard
from fontgen.structure.reading import read
from fontgen.templates.guides import model_of

GROUPS = ("己已巳", "未末", "土士", "日曰", "人入八", "天夫", "刀力")


def passes(character: str, ink: Ink) -> bool:
    return Standard.of(character).passes(read(character, ink))


def stroke_removed(character: str, ink: Ink, luck: random.Random) -> Ink:
    """Without one standard stroke. The ligatures to and from it stay."""
    reading = read(character, ink)
    first, last, _ = luck.choice(reading.spans)
    line = reading.line
    cuts = sorted({*line.offsets[1:-1].tolist(), first, last + 1})
    parts = np.split(np.arange(len(line.points)), cuts)
    return Ink.of(
        line.points[part] for part in parts if len(part) > 1 and not first <= part[0] <= last
    )


def stroke_added(character: str, ink: Ink, luck: random.Random) -> Ink:
    """With a copy of one of its standard strokes somewhere else in its box, at any turn."""
    stroke = Ink.of([luck.choice(model_of(character).strokes)])
    place = [luck.uniform(*bounds) for bounds in ink.box.T]
    extra, turn = stroke.placed(stroke.size * ink.size, place), luck.randint(0, len(ink))
    return Ink.of([*ink.strokes[:turn], extra.points, *ink.strokes[turn:]])


def caught(glyphs: Mapping[str, Ink], seed: int = 0) -> dict[str, float]:
    """Shares of glyphs that fail. `glyphs` must hold the GROUPS."""
    luck = random.Random(seed)
    several = {c: ink for c, ink in glyphs.items() if len(model_of(c)) > 1}
    trials = {
        "undamaged": list(several.items()),
        "stroke removed": [(c, stroke_removed(c, ink, luck)) for c, ink in several.items()],
        "stroke added": [(c, stroke_added(c, ink, luck)) for c, ink in several.items()],
        "swapped": [(a, glyphs[b]) for group in GROUPS for a, b in permutations(group, 2)],
    }
    return {name: float(np.mean([not passes(*t) for t in found])) for name, found in trials.items()}
