"""centre-lines.npz: the path and width of the pen in each glyph, from which pages are written."""

from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fontgen.core.archives import RoundedInk, pack, save_arrays, unpack_rounded
from fontgen.core.pen import Pen, PenStyle

VERSION = 2


class Rhythm(NamedTuple):
    """How a hand sets hanzi side by side, in ems. The last three are deviations."""

    gap: float
    gap_deviation: float = 0.09
    size_deviation: float = 0.08
    wander: float = 0.05


@dataclass(frozen=True)
class CentreLines:
    curves: dict[str, RoundedInk]
    """Of each glyph, by its character or as "的.1". A stroke has its start, and then three points
    for each cubic curve. Widths are ems."""
    pen: Pen
    style: PenStyle
    rhythm: Rhythm


def save_centre_lines(path: Path, lines: CentreLines) -> None:
    arrays = pack([*lines.curves.values()])
    arrays |= {
        "version": np.array(VERSION),
        "keys": np.array(list(lines.curves), str),
        "offsets": arrays["offsets"].astype(np.int32),
        "pen": np.array(lines.pen),
        "style": np.array(lines.style.value),
        "rhythm": np.array(lines.rhythm),
    }
    save_arrays(path, arrays)


def load_centre_lines(path: Path, characters: Container[str]) -> CentreLines:
    """Loads the glyphs of those characters alone. Raises ValueError for another version's file."""
    with path.open("rb") as file, np.load(file) as opened:
        arrays = dict(opened)
    if arrays.get("version") != VERSION:
        raise ValueError(path)
    every = zip(arrays["keys"].tolist(), unpack_rounded(arrays), strict=True)
    curves = {key: curve for key, curve in every if key[0] in characters}
    pen, rhythm = Pen(*arrays["pen"].tolist()), Rhythm(*arrays["rhythm"].tolist())
    return CentreLines(curves, pen, PenStyle(arrays["style"].item()), rhythm)
