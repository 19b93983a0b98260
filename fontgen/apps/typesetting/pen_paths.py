"""The paths that a plotter's pen takes through a font's glyphs."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
import uharfbuzz as hb

from fontgen.apps.typesetting.curves import cubics
from fontgen.core.cache import DAMAGE
from fontgen.core.centre_lines import load_centre_lines
from fontgen.core.errors import InputError
from fontgen.core.flow import flow
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex, as_pairs

DOT = 0.01  # ems: the radius of the curl that stands for a dot, which gives it the font's weight
CURL = DOT * as_pairs(np.exp(1j * np.linspace(0, 6, 13)))  # all but a full turn


def pen_paths(file: Path, font: hb.Font, wanted: Iterable[int]) -> dict[int, list[Array]]:
    """The strokes of each glyph that has any, as `cubics` in ems from its origin, with y down."""
    version = font.face.get_name(hb.OTNameIdPredefined.VERSION_STRING) or "?"
    try:
        inks = load_centre_lines(file, version.rpartition(";")[2], wanted)
    except DAMAGE:
        inks = None
    if inks is None:
        raise InputError(
            f"{file}: the strokes of this font are gone, or are those of another build; "
            "run `fontgen build` again, or write a PDF or a PNG"
        )
    return _curves({glyph: flow(ink) for glyph, ink in inks.items()}) if inks else {}


def _curves(lines: Mapping[int, Ink]) -> dict[int, list[Array]]:
    together = Ink.of(_visible(s[:, :2]) for line in lines.values() for s in line.strokes)
    curves = iter(cubics(as_complex(together.xy), together.offsets))
    return {glyph: [next(curves) for _ in range(len(line))] for glyph, line in lines.items()}


def _visible(xy: Array) -> Array:
    """A plotter's driver drops a path of no length, so a dot becomes a curl."""
    return xy if np.ptp(xy, axis=0).max() > 2 * DOT else xy.mean(0) + CURL
