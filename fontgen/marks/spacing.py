"""How far each character moves the pen along the line."""

import unicodedata

BEARING = 0.045  # ems on each side of a proportional glyph: the gap is a little under two pens
SPACES = {" ": 0.32, "\u00a0": 0.32, "\u3000": 1.0}  # ems; handwritten words stand well apart


def is_proportional(character: str) -> bool:
    """True of ASCII, and of accented letters that the writer adds, such as pinyin's."""
    return character.isascii() or unicodedata.name(character, "").startswith("LATIN ")


def advance(character: str, right: float) -> float:
    """In ems, for a glyph whose outline ends `right` ems from its origin."""
    if character in SPACES:
        return SPACES[character]
    return right + BEARING if is_proportional(character) else 1.0
