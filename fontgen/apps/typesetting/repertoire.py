"""The glyphs that one document needs, and the room that each takes in a line. Lengths are ems."""

import re
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from fontgen.apps.typesetting.setting import Ruling, Setting
from fontgen.characters.marks.kerning import KERNED, kerning
from fontgen.characters.marks.spacing import SPACES, advance, is_proportional, right_side
from fontgen.characters.marks.vertical import VERTICAL
from fontgen.characters.natural_spacing import is_fitted, natural_sides
from fontgen.core.centre_lines import CentreLines
from fontgen.core.choices import Advances
from fontgen.core.ink import Array, Ink

APOSTROPHE = re.compile(r"(?<=[A-Za-zÀ-ÿ])’(?=[A-Za-zÀ-ÿ])")  # would be a wide quote in "don’t"


def written_as(text: str, vertical: bool) -> str:
    """The characters whose glyphs are used, one for each of the text's."""
    text = APOSTROPHE.sub("'", text).replace("\t", " ").replace("\n", " ")
    return text.translate(str.maketrans(VERTICAL)) if vertical else text


@dataclass
class Repertoire:
    inks: list[Ink]
    """Of each glyph, by its number, as in `CentreLines`."""
    takes: dict[str, list[int]]
    """The glyphs of each character."""
    sides: Array
    """(glyphs, 2) where each one's room starts and ends in its em, along the line."""
    kerning: dict[str, float]
    """What to add between two characters."""
    uses: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, lines: CentreLines, setting: Setting) -> Repertoire:
        inks = [rounded.ink for rounded in lines.curves.values()]
        characters = [key[0] for key in lines.curves]
        takes: dict[str, list[int]] = {}
        sides, pen, kerned = np.tile([0.0, 1.0], (len(inks), 1)), lines.pen.width, []
        for glyph, (character, ink) in enumerate(zip(characters, inks, strict=True)):
            takes.setdefault(character, []).append(glyph)
            if is_proportional(character) or character in SPACES:
                sides[glyph, 1] = advance(character, right_side(ink, pen))
            if character in KERNED:
                kerned.append((character, ink, sides[glyph, 1]))
        fitted = [g for g, character in enumerate(characters) if is_fitted(character)]
        if fitted and setting.spacing is Advances.NATURAL and setting.ruling is not Ruling.SQUARED:
            along = [inks[g].xy[:, int(setting.vertical)] for g in fitted]
            offsets = np.cumsum([0, *map(len, along)])
            own = [characters[g] for g in fitted]
            sides[fitted] = natural_sides(own, np.concatenate(along), offsets, lines.rhythm.gap)
            sides[fitted] += -pen / 2, pen / 2
        return cls(inks, takes, sides, _by_pair(*kerning(kerned, pen)))

    def next_glyphs(self, characters: str) -> Array:
        """Gives each character the glyph after the one that it last had."""
        glyphs = np.empty(len(characters), int)
        for k, character in enumerate(characters):
            own = self.takes[character]
            glyphs[k] = own[self.uses[character] % len(own)]
            self.uses[character] += 1
        return glyphs


def _by_pair(characters: str, changes: Array) -> dict[str, float]:
    return {characters[a] + characters[b]: changes[a, b] for a, b in np.argwhere(changes).tolist()}
