"""How text fills the squares of 稿纸. Lengths are squares."""

import re

import numpy as np

from fontgen.characters.marks.blanks import CLOSING, OPENING, PAUSES
from fontgen.characters.marks.spacing import is_proportional
from fontgen.core.ink import Array

FILL = 0.8  # of a square, by a character's em
BESIDE = 0.4  # by which the second of two closing marks in one square moves along
HANG = 1.0  # marks that may not start a line stay on the one before, up to this much,
SQUEEZED = 0.28  # and move back by this, onto the edge of its last square
WORD = re.compile("[A-Z](?![a-z])|[A-Z]?[a-z]+ ?")  # where every other narrow character is an "a"
SHARING = re.compile(f"([：，][{OPENING}])|[{PAUSES}][{CLOSING}]|[{CLOSING}][{PAUSES}{CLOSING}]")


def in_squares(text: str) -> tuple[Array, Array]:
    """Each character's advance, and how far beyond its start its middle stands.

    Digits and small letters go two to a square, and a lone capital has its own. A mark shares its
    square with a quote or a bracket beside it.
    """
    advances, middles = np.ones(len(text)), np.full(len(text), 0.5)
    kinds = "".join("a" if is_proportional(c) and not c.isupper() and c != " " else c for c in text)
    for word in WORD.finditer(kinds):
        start, end = word.span()
        if end - start > 1:
            advances[start:end], middles[start:end] = 0.5, 0.25
            advances[end - 1] += (end - start) % 2 / 2
    for pair in SHARING.finditer(text):
        if pair[1]:
            advances[pair.start()] = 0
        else:
            advances[pair.start() + 1], middles[pair.start() + 1] = 0, BESIDE - 0.5
    return advances, middles
