"""The glyphs that someone has drawn in a font, as pictures."""

import ctypes
import unicodedata
from collections import defaultdict

import freetype
import numpy as np

from fontgen.characters.frequency import writing_list
from fontgen.characters.marks.drawings import drawings
from fontgen.characters.song import open_face, render
from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.ink import Array
from fontgen.core.sample import is_character

PIXELS = 256  # to the em: a fine pen is still 5 wide
BORDER = 4  # pixels of paper around a glyph
MOST_SHARING = 8  # characters that may rightly have one shape, as hyphens and dashes do
LARGEST = 8  # ems: no glyph is wider or taller, and drawing one would take much memory


def is_finished(data: bytes) -> bool:
    """Whether a font has more glyphs than anyone draws as samples."""
    return len(_drawn(open_face(data, None, PIXELS))[0]) > limits.FONT_GLYPHS


def glyph_ink_maps(data: bytes) -> tuple[dict[str, Array], int, int]:
    """Each drawn character's ink map, or in a finished font those that teach most.

    Also counts the characters that have only a placeholder, and those that were not taken.
    """
    face = open_face(data, None, PIXELS)
    every, placeholders = _drawn(face)
    drawn = every
    if len(every) > limits.FONT_GLYPHS:
        present = set(every)
        hanzi = [c for c in writing_list() if c in present][: limits.FINISHED_FONT_HANZI]
        drawn = sorted(present & {*hanzi, *drawings()})
    ink_maps = {character: render(face, character) for character in drawn}
    inked = {c: np.pad(ink_map, BORDER) for c, ink_map in ink_maps.items() if (ink_map > 127).any()}
    if not inked:
        raise InputError(
            "holds no drawn glyph that has a Unicode code point", "字体中没有带 Unicode 编码的字形"
        )
    return inked, placeholders, len(every) - len(drawn)


def _drawn(face: freetype.Face) -> tuple[list[str], int]:
    if not face.is_scalable:
        raise InputError("has no outlines", "字体中没有轮廓")
    sharing: dict[bytes, list[str]] = defaultdict(list)
    if any(table.encoding == freetype.FT_ENCODING_UNICODE for table in face.charmaps):
        for code, index in face.get_chars():
            if index and is_character(character := chr(code)):
                sharing[_shape(face, index, character)].append(character)
    sharing.pop(b"", None)
    missing = _shape(face, 0, ".notdef")
    drawn = [
        character
        for shape, characters in sharing.items()
        if shape != missing
        and len({unicodedata.normalize("NFKC", c) for c in characters}) <= MOST_SHARING
        for character in characters
    ]
    return sorted(drawn), sum(map(len, sharing.values())) - len(drawn)


def _shape(face: freetype.Face, index: int, name: str) -> bytes:
    """The points of a glyph's outline: none for a blank."""
    try:
        face.load_glyph(index, freetype.FT_LOAD_NO_SCALE)
    except freetype.FT_Exception as error:
        raise InputError(
            f"is cut off, or the glyph {name} is damaged: {error}",
            f"文件不完整，或字形 {name} 已损坏",
        ) from None
    glyph = face.glyph
    if max(glyph.metrics.width, glyph.metrics.height) > LARGEST * face.units_per_EM:
        raise InputError(
            f"the glyph {name} is more than {LARGEST} ems across, which is the limit",
            f"字形 {name} 过大",
        )
    outline = glyph.outline._FT_Outline
    return ctypes.string_at(outline.points, outline.n_points * ctypes.sizeof(freetype.FT_Vector))
