"""Rows of characters as a picture."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from fontgen.core.ink import Ink

CELL, CAPTION, PEN = 360, 60, 8  # pixels, before the picture is halved to smooth it
FILL = 0.8  # a character's share of its cell


def figure(rows: Mapping[str, Sequence[Ink]]) -> Image.Image:
    """Ink in the unit square, joined by straight lines so that any roughness shows."""
    width, pitch = CELL * max(map(len, rows.values())), CELL + CAPTION
    picture = Image.new("L", (width, pitch * len(rows)), "white")
    pen = ImageDraw.Draw(picture)
    for row, (caption, inks) in enumerate(rows.items()):
        pen.text((CAPTION / 2, row * pitch + CAPTION / 3), caption, font_size=CAPTION * 0.6)
        for column, ink in enumerate(inks):
            centre = ((column + 0.5) * CELL, row * pitch + CAPTION + CELL / 2)
            for stroke in ink.moved_to((ink.xy - 0.5) * FILL * CELL + centre).strokes:
                pen.line(stroke[:, :2].ravel().tolist(), "black", PEN, joint="curve")
    return picture.reduce(2)
