"""centre-lines.npz: the path of the pen in each glyph of a font, in ems from the glyph's origin."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from fontgen.core.archives import save_arrays
from fontgen.core.ink import Ink

UNITS = 8000  # to the em: a thousandth of a millimetre at the usual size, and still 16 bits


def save_centre_lines(path: Path, inks: Sequence[Ink], fonts: Sequence[str]) -> None:
    """`inks` are in glyph order. `fonts` are the digests of the fonts that they belong to."""
    arrays = {
        "fonts": np.array(fonts, str),
        "xy": np.concatenate([np.rint(ink.xy * UNITS).astype(np.int16) for ink in inks]),
        "strokes": np.cumsum(np.concatenate([[0], *(np.diff(ink.offsets) for ink in inks)])),
        "glyphs": np.cumsum([0, *map(len, inks)]),
    }
    save_arrays(path, arrays)


def load_centre_lines(path: Path, font: str, wanted: Iterable[int]) -> dict[int, Ink] | None:
    """The ink of those `wanted` glyphs that have any, or None if the file is another font's.

    `font` is the start of the font's digest, as its version gives it.
    """
    with path.open("rb") as file, np.load(file) as arrays:
        if not any(digest.startswith(font) for digest in arrays["fonts"].tolist()):
            return None
        xy, strokes, glyphs = arrays["xy"], arrays["strokes"], arrays["glyphs"]
    return {
        g: Ink.of(xy[a:b] / UNITS for a, b in pairwise(strokes[glyphs[g] : glyphs[g + 1] + 1]))
        for g in sorted(set(wanted))
        if glyphs[g + 1] > glyphs[g]
    }
