"""Which strokes each character of the font gets, and where in the em they go."""

import unicodedata
from collections.abc import Mapping

from fontgen.generation.sizes import LARGEST, Sizes
from fontgen.ink import Ink
from fontgen.marks.designs import SAME
from fontgen.marks.written import fit_written
from fontgen.matching.hand import Hand


def set_in_em(ink: Ink, size: float, template: Ink) -> Ink:
    """At `size`, around the template's centre as far as the em has room."""
    room = max(LARGEST - size, 0) / 2
    return ink.placed(size, template.centre.clip(0.5 - room, 0.5 + room))


def generated_glyphs(
    shapes: Mapping[str, Ink], templates: Mapping[str, Ink], sizes: Sizes
) -> dict[str, Ink]:
    return {c: set_in_em(s, sizes.expected(templates[c]), templates[c]) for c, s in shapes.items()}


def written_glyphs(hand: Hand, sizes: Sizes) -> dict[str, Ink]:
    glyphs = {}
    for character, ink in hand.written.items():
        if pair := hand.pairs.get(character):
            glyphs[character] = set_in_em(ink, sizes.allowed(pair), pair.template)
        elif unicodedata.category(character) == "Lo":  # a hanzi with no template, or kana
            glyphs[character] = ink.placed(min(ink.size, LARGEST))
        elif not character.isspace():
            glyphs[character] = fit_written(character, ink)
    twins = {twin: fit_written(twin, hand.written[c]) for twin, c in SAME.items() if c in glyphs}
    return twins | glyphs
