"""Text on a PDF page with no system font: Song outlines, pen designs and ReportLab's own Vera.

The canvas is in millimetres with y down.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any

import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from fontgen.characters.marks.centred import placed_for
from fontgen.characters.marks.designs import marks
from fontgen.core.choices import Region
from fontgen.core.ink import BASELINE
from fontgen.core.resources import SONG_FONT

EMBOLDEN = 0.022  # ems added to Song's strokes, whose hairlines would not print
PEN = 0.06  # ems: as dark as the emboldened Song
DOT = 0.06  # ems: the radius of a mark's dots, which the pen alone would leave too faint
LATIN = 0.9  # Vera's size beside Song, since its letters are large

Point = tuple[float, float]


class _PathPen(BasePen):
    def __init__(self, path: PDFPathObject) -> None:
        super().__init__()
        self.path = path

    def _moveTo(self, point: Point) -> None:
        self.path.moveTo(*point)

    def _lineTo(self, point: Point) -> None:
        self.path.lineTo(*point)

    def _curveToOne(self, first: Point, second: Point, last: Point) -> None:
        self.path.curveTo(*first, *second, *last)

    def _closePath(self) -> None:
        self.path.close()


def can_draw(character: str) -> bool:
    return _is_outlined(character) or ord(character) in latin_font().face.charToGlyph


def width(text: str, size: float) -> float:
    return sum(_advance(run, latin) for latin, run in _runs(text)) * size


def draw_text(
    canvas: Canvas, text: str, left: float, top: float, size: float, region: Region
) -> None:
    """One line, whose em is `size` high, in the canvas's colours."""
    for latin, run in _runs(text):
        canvas.saveState()
        canvas.transform(size, 0, 0, size, left, top)
        if latin:
            canvas.transform(1, 0, 0, -1, 0, BASELINE - 0.05)
            canvas.setFont(latin_font().fontName, LATIN)
            canvas.drawString(0, 0, run)
        else:
            for character in run:
                _draw_outlined(canvas, character, region)
                canvas.translate(1, 0)
        canvas.restoreState()
        left += _advance(run, latin) * size


def _runs(text: str) -> list[tuple[bool, str]]:
    runs = groupby(text, lambda character: character.isascii() or not _is_outlined(character))
    return [(latin, "".join(run)) for latin, run in runs]


def _advance(run: str, latin: bool) -> float:
    return latin_font().stringWidth(run, LATIN) if latin else len(run)


def _is_outlined(character: str) -> bool:
    return ord(character) in song_names(Region.CN) or character in marks()


def _draw_outlined(canvas: Canvas, character: str, region: Region) -> None:
    canvas.saveState()
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    if name := song_names(region).get(ord(character)):
        units = song()["head"].unitsPerEm
        canvas.transform(1 / units, 0, 0, -1 / units, 0, BASELINE)
        canvas.setLineWidth(EMBOLDEN * units)
        canvas.drawPath(_song_path(name), stroke=1, fill=1, fillMode=FILL_NON_ZERO)
    else:
        path = canvas.beginPath()
        for stroke in placed_for(region, character, marks()[character]).strokes:
            if np.ptp(stroke[:, :2], axis=0).max() < 2 * DOT:
                canvas.circle(*stroke[:, :2].mean(0), DOT, stroke=0, fill=1)
            path.moveTo(*stroke[0, :2])
            for x, y in stroke[:, :2].tolist():
                path.lineTo(x, y)
        canvas.setLineWidth(PEN)
        canvas.drawPath(path, stroke=1, fill=0)
    canvas.restoreState()


@cache
def _song_path(name: str) -> PDFPathObject:
    """In font units. Every page repeats its heading's glyphs."""
    song_glyphs()[name].draw(pen := _PathPen(PDFPathObject()))
    return pen.path


@cache
def song() -> TTFont:
    return TTFont(SONG_FONT, fontNumber=0)


@cache
def song_glyphs() -> Mapping[str, Any]:
    return song().getGlyphSet()


@cache
def song_names(region: Region) -> dict[int, str]:
    """The glyph of each code point. The faces share their glyphs, and have the same characters."""
    face = TTFont(SONG_FONT, fontNumber=list(Region).index(region))
    face.setGlyphOrder(song().getGlyphOrder())
    return face.getBestCmap()


@cache
def latin_font() -> ttfonts.TTFont:
    font = ttfonts.TTFont("Vera", str(files("reportlab") / "fonts" / "Vera.ttf"))
    pdfmetrics.registerFont(font)
    return font
