"""The drawings in designs.txt, as upright pen strokes in the em square."""

from functools import cache
from pathlib import Path

from fontgen.characters.drawing_files import read_drawings
from fontgen.core.ink import Ink

DESIGNS = Path(__file__).with_name("designs.txt")

MIRRORED = dict(zip("）〉》〕】〗］｝", "（〈《〔【〖［｛", strict=True))
TURNED = {"」": "「", "』": "『"}


@cache
def drawings() -> dict[str, Ink]:
    """Every mark that has a shape of its own. The rest are composed from these."""
    inks = read_drawings(DESIGNS)
    for closing, opening in MIRRORED.items():
        inks[closing] = inks[opening].moved_to(inks[opening].xy * (-1, 1) + (1, 0))
    for closing, opening in TURNED.items():
        inks[closing] = inks[opening].moved_to(1 - inks[opening].xy)
    return inks
