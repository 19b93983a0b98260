"""Punctuation as Taiwan and Hong Kong place it: in the middle of its cell, in a column too."""

from fontgen.characters.marks.blanks import PAUSES
from fontgen.characters.marks.vertical import COLUMN
from fontgen.core.choices import Region
from fontgen.core.ink import Ink


def placed_for(region: Region, character: str, ink: Ink) -> Ink:
    """Moves a mark from where the mainland has it."""
    if region is Region.CN or COLUMN.get(character, character) not in PAUSES:
        return ink
    return ink.placed(ink.size)
