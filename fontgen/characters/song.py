"""Rasterizing the Song font."""

import ctypes
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import freetype
import numpy as np

from fontgen.core import resources
from fontgen.core.choices import Region
from fontgen.core.errors import InputError
from fontgen.core.ink import BASELINE, Array

PIXELS = 128  # to the em: the least at which the strokes of the densest glyphs stay apart
INKED = 64  # of 255: low, so that hairlines that straddle two rows of pixels stay whole
FACE_NAMES = {
    Region.CN: b"SC CN GB".split(),
    Region.TW: b"TC TW".split(),
    Region.HK: b"HK TC TW".split(),
}
"""Words in the family name of a region's face, the best first."""


@dataclass(frozen=True)
class Raster:
    mask: Array
    """(rows, columns) bool, with a blank border."""
    origin: Array
    """(2,) the centre of its first pixel, in ems."""


@dataclass(frozen=True)
class SongFont:
    path: Path = resources.SONG_FONT
    face: int | None = None
    """Which font of a collection; by default the region's."""
    region: Region = Region.CN

    @property
    def is_embedded(self) -> bool:
        """Whether these are the glyphs that the embedded guides were held against."""
        return self.path == resources.SONG_FONT and self.face is None

    @property
    def name(self) -> str:
        return _open(self).family_name.decode(errors="replace")

    def rasterize(self, character: str) -> Raster | None:
        """Draws a character's glyph. Returns None where the font has no ink for it."""
        face = _open(self)
        if not face.get_char_index(character):
            return None
        try:
            mask = render(face, character) >= INKED
        except InputError as error:
            raise error.about(str(self.path)) from None
        if not mask.any():
            return None
        corner = np.array([face.glyph.bitmap_left, BASELINE * PIXELS - face.glyph.bitmap_top])
        return Raster(np.pad(mask, 1), (corner - 0.5) / PIXELS)


def render(face: freetype.Face, character: str) -> Array:
    """(rows, columns) uint8: how much of each pixel the glyph covers. It stays in `face.glyph`."""
    flags = freetype.FT_LOAD_RENDER | freetype.FT_LOAD_NO_HINTING | freetype.FT_LOAD_NO_BITMAP
    try:
        face.load_char(character, flags)
    except freetype.FT_Exception as error:
        raise InputError(
            f"the glyph {character} is damaged: {error}",
            f"字体中的“{character}”已损坏，请换一个宋体文件",
        ) from None
    bitmap = face.glyph.bitmap
    # The public `buffer` builds a list, which takes longer than rendering does.
    raw = ctypes.string_at(bitmap._FT_Bitmap.buffer, bitmap.rows * bitmap.pitch)
    return np.frombuffer(raw, np.uint8).reshape(bitmap.rows, bitmap.pitch)[:, : bitmap.width]


def open_face(
    data: bytes, index: int | None, pixels: int, region: Region = Region.CN
) -> freetype.Face:
    """Opens a font at `pixels` to the em: face `index`, or else the region's."""
    try:
        faces = range(freetype.Face.from_bytes(data).num_faces)
        index = index if index is not None else _face_of(region, data, faces)
        if index not in faces:
            raise InputError(
                f"has no face {index}; the last is {faces[-1]}",
                f"字体文件中没有第 {index} 号字体，请把 song_face 改为 {faces[-1]} 或更小",
            )
        face = freetype.Face.from_bytes(data, index)
        face.set_pixel_sizes(0, pixels)
    except freetype.FT_Exception:
        raise InputError(
            "is not a TTF, OTF or TTC font, or is damaged",
            "不是 TTF、OTF 或 TTC 字体，或已损坏，请换一个文件",
        ) from None
    return face


@cache
def _open(font: SongFont) -> freetype.Face:
    try:  # from memory: forked workers would share a file offset
        return open_face(font.path.read_bytes(), font.face, PIXELS, font.region)
    except InputError as error:
        raise error.about(str(font.path)) from None


def _face_of(region: Region, data: bytes, faces: range) -> int:
    """Pan-CJK collections put the Japanese face first."""
    names = [(freetype.Face.from_bytes(data, k).family_name or b"").split() for k in faces]
    return next((k for word in FACE_NAMES[region] for k in faces if word in names[k]), 0)
