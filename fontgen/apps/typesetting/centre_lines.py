"""The centre lines of a font's glyphs, from the files that its build left behind."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import BadZipFile

import freetype
import numpy as np
import uharfbuzz as hb

from fontgen.apps.typesetting.curves import cubics
from fontgen.core.archives import load_inks
from fontgen.core.errors import InputError
from fontgen.core.flow import flow
from fontgen.core.ink import BASELINE, Array, Ink
from fontgen.core.outline import Outline, load_outlines
from fontgen.core.output_files import WEIGHTS
from fontgen.core.plane import as_complex, as_pairs
from fontgen.fonts.glyphs import Glyphs
from fontgen.fonts.metrics import EM

PIXELS = 256  # to the em, where lines are laid over glyphs: the finest stroke is two across
COVERED = 0.98  # of a line's points lie on its glyph's ink; a hairline may lose its very tip
DOT = 0.01  # ems: the radius of the curl that stands for a dot, which gives it the font's weight
CURL = DOT * as_pairs(np.exp(1j * np.linspace(0, 6, 13)))  # all but a full turn


def centre_lines(work: Path, font: hb.Font, wanted: Iterable[int]) -> dict[int, list[Array]]:
    """The strokes of each glyph that has any, as `cubics` in ems from its origin, with y down."""
    stale = InputError(
        f"{work}: the strokes of this font are gone, or are those of another build; "
        "run `fontgen build` again, or write a PDF or a PNG"
    )
    try:
        inks, source = load_inks(work / "strokes.npz"), _source(work, font)
    except (FileNotFoundError, BadZipFile, EOFError, KeyError, ValueError):
        raise stale from None
    if source is None or source[0].keys() != inks.keys():
        raise stale
    outlines, glyphs = source
    keys = {g: key for g in sorted(set(wanted)) if len(inks[key := glyphs.keys[g - 1]])}
    lines = {g: _placed(inks[key], outlines[key], glyphs.boxes[g]) for g, key in keys.items()}
    face = freetype.Face(io.BytesIO(font.face.blob.data))
    face.set_pixel_sizes(PIXELS, PIXELS)
    if not all(_lies_on(line, face, glyph) for glyph, line in lines.items()):
        raise stale
    return _curves(lines) if lines else {}


def _source(work: Path, font: hb.Font) -> tuple[dict[str, Outline], Glyphs] | None:
    """The outlines, of whichever weight, whose digest is in the font's version."""
    version = font.face.get_name(hb.OTNameIdPredefined.VERSION_STRING) or ""
    digest = version.rpartition(";")[2]
    for path in filter(Path.exists, (work / f"outlines{style}.npz" for style in WEIGHTS)):
        glyphs = Glyphs.of(outlines := load_outlines(path))
        if glyphs.digest.startswith(digest):
            return outlines, glyphs
    return None


def _placed(ink: Ink, outline: Outline, box: Array) -> Ink:
    """The flowing line, moved as its outline was to fit `box` within the font's line height."""
    line = flow(ink)
    low, high = outline.points.min(0), outline.points.max(0)
    scale = (box[3] - box[1]) / (high[1] - low[1])
    shift = (box[:2] - low * scale) / EM * [1, -1]
    return line.moved_to((line.xy - [0, BASELINE]) * scale + shift)


def _lies_on(line: Ink, face: freetype.Face, glyph: int) -> bool:
    face.load_glyph(glyph, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_NO_HINTING)
    slot, bitmap = face.glyph, face.glyph.bitmap
    # `buffer` would copy the pixels to a list, one by one.
    picture = np.ctypeslib.as_array(bitmap._FT_Bitmap.buffer, (bitmap.rows, bitmap.pitch))
    x, y = np.floor(line.xy * PIXELS - [slot.bitmap_left, -slot.bitmap_top]).astype(int).T
    inside = (x >= 0) & (x < bitmap.width) & (y >= 0) & (y < bitmap.rows)
    return bool(np.count_nonzero(picture[y[inside], x[inside]]) >= COVERED * len(x))


def _curves(lines: Mapping[int, Ink]) -> dict[int, list[Array]]:
    together = Ink.of(_visible(s[:, :2]) for line in lines.values() for s in line.strokes)
    curves = iter(cubics(as_complex(together.xy), together.offsets))
    return {glyph: [next(curves) for _ in range(len(line))] for glyph, line in lines.items()}


def _visible(xy: Array) -> Array:
    """A plotter's driver drops a path of no length, so a dot becomes a curl."""
    return xy if np.ptp(xy, axis=0).max() > 2 * DOT else xy.mean(0) + CURL
