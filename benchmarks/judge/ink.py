"""CASIA POT files, and the one way the judge turns pen strokes and glyphs into pictures.

The judge shares no code with fontgen, so that a change to the product cannot move its scores.
"""

import random
import struct
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

Strokes = list[np.ndarray]

CANVAS = 192  # pixels on which strokes are drawn before they are scaled down
PEN = 0.045  # pen width as a share of the character's longer side
SIDE = 64  # pixels of the pictures that the writer classifier takes
WRITERS = 60  # that one classifier tells apart, numbered on from the number in its file's name

LEVEL_1 = [
    bytes([row, cell]).decode("gb2312")
    for row in range(0xB0, 0xD8)
    for cell in range(0xA1, 0xFA if row == 0xD7 else 0xFF)
]
# The writer classifier never saw these, so real ink scored on them is a fair ceiling.
TEST_CHARACTERS = random.Random(2017).sample(LEVEL_1, 500)


def pot_file(data: Path, writer: int) -> Path:
    path = data / f"{writer}-c.pot"
    if not path.is_file():
        raise SystemExit(f"{path}: no such file; benchmarks/README.md says what the folder holds")
    return path


def pot_records(path: Path) -> Iterator[tuple[str, bytes]]:
    """Yield each sample's character and its whole record."""
    data, start = path.read_bytes(), 0
    while start < len(data):
        size, tag = struct.unpack_from("<H4s", data, start)
        yield tag.replace(b"\0", b"")[::-1].decode("gbk", "replace"), data[start : start + size]
        start += size


def read_pot(path: Path) -> dict[str, Strokes]:
    """Strokes by character, y pointing down."""
    samples = {}
    for character, record in pot_records(path):
        points = np.frombuffer(record, "<i2", offset=8).reshape(-1, 2).astype(np.float32)
        pieces = np.split(points, np.flatnonzero(points[:, 0] == -1) + 1)
        if strokes := [piece[:-1] for piece in pieces if len(piece) > 1]:
            samples[character] = strokes
    return samples


def draw(strokes: Strokes, pen: float = PEN) -> np.ndarray:
    """White ink on black, drawn with a round pen."""
    points = np.concatenate(strokes)
    low, extent = points.min(0), max(float(np.ptp(points, axis=0).max()), 1e-6)
    scale, margin = CANVAS * 0.9 / extent, CANVAS * 0.05
    lines = [np.repeat((s - low) * scale + margin, 1 + (len(s) == 1), 0) for s in strokes]
    canvas = np.zeros((CANVAS, CANVAS), np.uint8)
    width = max(1, round(pen * CANVAS * 0.9) - 1)
    cv2.polylines(canvas, [(s * 16).astype(np.int32) for s in lines], False, 255, width, shift=4)
    return canvas


def fit(picture: np.ndarray, side: int, fill: float = 0.94) -> np.ndarray:
    """Centre the ink in a square, keeping its proportions."""
    x, y, w, h = cv2.boundingRect((picture > 63).astype(np.uint8))
    square = np.zeros((side, side), np.uint8)
    if w and h:
        scale = side * fill / max(w, h)
        new_w, new_h = max(1, round(w * scale)), max(1, round(h * scale))
        left, top = (side - new_w) // 2, (side - new_h) // 2
        square[top : top + new_h, left : left + new_w] = cv2.resize(
            picture[y : y + h, x : x + w], (new_w, new_h), interpolation=cv2.INTER_AREA
        )
    return square
