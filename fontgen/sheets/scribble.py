"""Tell a cell that was struck out from a dense character."""

import cv2
import numpy as np

from fontgen.ink import Array, Ink
from fontgen.marks.designs import marks
from fontgen.pictures import separate
from fontgen.pictures.separate import EDGE
from fontgen.sheets.layout import CELL, PIXELS_PER_MM
from fontgen.templates.guides import guide

SIDE = CELL * PIXELS_PER_MM


def is_scribbled(character: str, cover: Array, pen: float) -> bool:
    f = features(character, cover, pen)
    return f[0] > 2 and f[1] > 5


def features(character, cover, pen):
    ink = cover >= EDGE
    x, y, width, height = cv2.boundingRect(ink.view(np.uint8))
    ink = np.ascontiguousarray(ink[y : y + height, x : x + width])
    model = guide(character) or marks().get(character)
    size = max(width, height)
    hull = cv2.contourArea(cv2.convexHull(cv2.findNonZero(ink.view(np.uint8)))) + width + height
    area = np.count_nonzero(ink)
    laid = -hull * np.log(1 - min(area / hull, 0.98)) / pen
    expected = model.length / max(model.size, 1e-6) if model else 9
    holes = len(separate.Pieces.of(np.pad(~ink, 1, constant_values=True), 4).areas) - 2
    return laid / hull**0.5 / expected, laid / hull**0.5, expected, area / hull, holes, hull**0.5 / SIDE, *_spans(ink)


def _spans(ink):
    y, x = np.nonzero(ink)
    best = []
    for angles in (np.radians(np.arange(25, 66, 2)), np.radians(np.arange(115, 156, 2))):
        top = 0
        for a in angles:
            across = np.rint(y * np.cos(a) - x * np.sin(a)).astype(int)
            top = max(top, np.convolve(np.bincount(across - across.min()), [1, 1], "same").max() / 2)
        best.append(top / SIDE)
    return min(best), max(best)
