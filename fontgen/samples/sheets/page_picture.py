"""A flattened page as a whole: how sharp it is, and the part of it that the proof may show."""

from collections.abc import Sequence
from io import BytesIO

import cv2
import numpy as np
from PIL import Image

from fontgen.samples.sheets import layout
from fontgen.samples.sheets.borders import within
from fontgen.samples.sheets.cells import GUTTER, Cell
from fontgen.samples.sheets.locate import Located

SIDE = 900  # pixels on the longer side
QUALITY = 60  # of the JPEG: about 50 kB a page
GRAIN = 1.0  # pixels of blur, which keep a camera's noise from passing for detail


def sharpness(located: Located) -> float:
    """How steep the edges in the corner codes are, for their contrast."""
    slopes = []
    for box in layout.codes(located.sheet.paper):
        if within(located.seen, box).all():
            code = cv2.GaussianBlur(within(located.flat, box).mean(2), (0, 0), GRAIN)
            slopes.append(np.sqrt(np.square(np.gradient(code)).mean() / (code.var() + 1)))
    return float(np.median(slopes or [0]))


def cells_picture(located: Located, cells: Sequence[Cell]) -> bytes:
    """A JPEG of the cells and their labels. Whatever else is in the photo may be private."""
    shown = np.full_like(located.flat, 255)
    for index, cell in enumerate(cells):
        if cell.state != "unseen":  # something may lie on it
            square, label = located.sheet.cell(index), located.sheet.label(index)
            box = square._replace(top=label.top).grown(GUTTER / 2)
            within(shown, box)[:] = within(located.flat, box)
    small = Image.fromarray(shown).reduce(max(shown.shape) // SIDE)
    small.thumbnail((SIDE, SIDE))
    small.save(file := BytesIO(), "JPEG", quality=QUALITY)
    return file.getvalue()
