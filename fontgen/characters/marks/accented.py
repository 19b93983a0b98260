"""The accented letters of pinyin and Latin-1, each composed of a letter and its accents.

Lengths are ems.
"""

import unicodedata
from collections.abc import Mapping

import numpy as np

from fontgen.core.ink import Ink

SMALL = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜüêếềńňǹḿâãäåçëîïñôõöûýÿ"
VARIANTS = {"\u0251": "a", "\u0261": "g"}  # the single-storey letters of schoolbooks
ACCENTS = dict(zip("\u0304\u0301\u030c\u0300\u0302\u0308\u0303\u030a", "ˉˊˇˋˆ¨˜˚", strict=True))
CEDILLA = "\u0327"
GAP = 0.095  # between the centre lines of a letter and its accent: a pen of white, or nearly
NARROW = 0.8  # the size of an accent over i, or over another accent
CROWN = 0.4  # the upper share of a letter, over whose middle the accent stands
DRIFT = 0.025  # to the right of that, as hands lean
CEILING = -0.01  # a capital is shortened to keep its accents below this


def accented(inks: Mapping[str, Ink]) -> dict[str, Ink]:
    """Composes the accented letters from the base letters and the lone accents among `inks`."""
    letters = {variant: inks[letter] for variant, letter in VARIANTS.items()}
    for character in SMALL + SMALL.upper():
        letter, *accents = list(unicodedata.normalize("NFD", character))
        ink = _dotless(inks[letter]) if letter == "i" else inks[letter]
        for k, accent in enumerate(accents):
            if accent == CEDILLA:
                ink = _with_below(ink, inks["¸"])
            else:
                ink = _with_above(ink, inks[ACCENTS[accent]], NARROW if k or letter == "i" else 1)
        top, foot = ink.box[:, 1]
        squeeze = min((foot - CEILING) / max(foot - top, GAP), 1)
        letters[character] = ink.moved_to((ink.xy - (0, foot)) * (1, squeeze) + (0, foot))
    return letters


def _dotless(ink: Ink) -> Ink:
    """The strokes that reach the lower half of the letter."""
    return Ink.of(stroke for stroke in ink.strokes if stroke[:, 1].max() >= ink.centre[1])


def _with_below(ink: Ink, accent: Ink) -> Ink:
    lowest = ink.xy[ink.xy[:, 1].argmax()]
    return Ink.joined([ink, accent.moved_to(accent.xy - accent.xy[0] + lowest)])


def _with_above(ink: Ink, accent: Ink, scale: float) -> Ink:
    top, foot = ink.box[:, 1]
    crown = ink.xy[ink.xy[:, 1] <= top + CROWN * (foot - top), 0]
    rise = GAP + scale * np.ptp(accent.xy[:, 1]) / 2
    centre = (crown.min() + crown.max()) / 2 + DRIFT, top - rise
    return Ink.of([*ink.strokes, *accent.placed(scale * accent.size, centre).strokes])
