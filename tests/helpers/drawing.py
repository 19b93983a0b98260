"""Ink drawn as pictures of one character, and into the cells of sheets."""

from functools import cache

from PIL import Image, ImageDraw

from fontgen.apps.printing.sheets_pdf import print_sheets
from fontgen.core.paper import Paper
from fontgen.samples.pictures import pdf
from fontgen.samples.sheets.layout import CELL, VERSION, Sheet


def draw(picture, ink, size, centre, pen=5, grey=0):
    for stroke in ink.placed(size, centre).strokes:
        ImageDraw.Draw(picture).line(stroke[:, :2].ravel().tolist(), grey, pen, "curve")
    return picture


def lone(ink, size=90):
    return draw(Image.new("L", (128, 128), 255), ink, size, (64, 64))


@cache
def _blank(characters, printed):
    return pdf.render(print_sheets(characters, "a4", printed), 0).convert("L").reduce(2)


def filled(characters, inks, printed=1000, grey=0):
    """A scan of a sheet, with one of `inks` in each cell; None leaves it blank."""
    picture = _blank(characters, printed).copy()
    layout, scale = Sheet(VERSION, Paper.A4, characters, printed, 1, 1), picture.width / 210
    for index, ink in enumerate(inks):
        if ink:
            centre = layout.cell(index).corners.mean(0) * scale
            draw(picture, ink, 0.75 * CELL * scale, centre, 3, grey)
    return picture
