"""The guides of zhuyin, whose letters are then generated from the writer's strokes as hanzi are."""

from functools import cache
from pathlib import Path

from fontgen.core.ink import Ink

SPACING = 0.02  # ems between points


@cache
def zhuyin() -> dict[str, Ink]:
    from fontgen.characters.drawing_files import read_drawings  # slow to import

    drawn = read_drawings(Path(__file__).with_suffix(".txt"))
    return {letter: ink.resampled(SPACING) for letter, ink in drawn.items()}
