"""Our own sheets, rendered and filled in by a simulated writer, with what went into each cell."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
import pypdfium2
from camera import SCALE, mottle
from numpy.random import Generator

from fontgen.core.ink import Array, Ink

Range = tuple[float, float]
Hand = Mapping[str, Ink | Array]
"""For each character, its strokes, or a 300 dpi scan of it: uint8 grey, on white."""

MARGIN = 6  # mm around a cell that its ink may reach
SCAN_SCALE = 300 / 25.4  # pixels of a hand's scans to the millimetre
POINTS = 72 / 25.4  # to the millimetre
SIZES = {False: (0.6, 0.8), True: (0.8, 0.98)}  # of a cell: within its border, and crossing it
HAIRLINE = 3  # pixels of a scan: a part that is nowhere wider is left of a printed box, or dust
RULED = 16  # times as long as it is wide, along an axis: straighter than a hand, so also a box
FINER = 3  # strokes are drawn this much larger and then shrunk, since line widths are integers


@dataclass(frozen=True)
class Pen:
    colour: tuple[int, int, int]
    width: float
    """In mm."""
    grain: float
    """How unevenly it covers the paper, from 0 to 1."""


PENS = {
    "black": Pen((35, 33, 38), 0.5, 0.05),
    "blue": Pen((45, 60, 165), 0.38, 0.16),  # a ballpoint
    "red": Pen((215, 50, 60), 0.45, 0.08),
    "pencil": Pen((125, 125, 130), 0.5, 0.25),
    "felt": Pen((20, 20, 20), 0.9, 0.02),
}


@dataclass(frozen=True)
class Writing:
    pen: str = "black"
    blank: float = 0.0
    """The share of cells that are left empty: a few here and there, and the last ones."""
    crossing: float = 0.0
    """The share of characters that run over their border."""
    overrun: Range = (0.3, 1.5)
    """By how much, in mm."""
    scribbles: tuple[str, ...] = ()
    """The kinds of scribble with which every fifth character is struck out, in turn."""
    marks: bool = False
    """Whether it is letters, digits and punctuation, in fontgen's own designs, and not the hand."""


@dataclass(frozen=True, eq=False)
class Mark:
    """What went into one cell."""

    character: str
    state: str
    """`written`, `blank` or `scribbled`."""
    corner: Array
    """The place on the page of the cover's top left, in pixels."""
    ink_map: Array
    """The cell and its margin: 0 is paper, 255 is ink."""
    strokes: list[Array] | None
    """In mm on the page. None for scanned ink."""

    @property
    def inked(self) -> Array:
        """(n, 2): the places on the page, in mm, that have ink."""
        return (np.argwhere(self.ink_map >= 128)[:, ::-1] + self.corner + 0.5) / SCALE


@lru_cache(maxsize=4)
def rendered(pdf: bytes, number: int) -> Array:
    """A page, counted from 0, as a printer gives it: toner is not quite black."""
    with pypdfium2.PdfDocument(pdf) as document:
        picture = document[number].render(scale=SCALE / POINTS, rev_byteorder=True).to_pil()
    return cv2.convertScaleAbs(np.asarray(picture.convert("RGB")), alpha=230 / 255, beta=25)


def write(
    characters: str, squares: Array, hand: Hand, writing: Writing, rng: Generator
) -> list[Mark]:
    """`squares` is (n, 3): each cell's left, top and side in mm. The hand may lack characters."""
    marks, pen = [], PENS[writing.pen]
    for index, (character, square) in enumerate(zip(characters, squares, strict=True)):
        corner, side = np.rint((square[:2] - MARGIN) * SCALE).astype(int), square[2]
        ink_map = np.zeros((round((side + 2 * MARGIN) * SCALE),) * 2, np.uint8)
        stopped = index >= len(characters) * (1 - 0.8 * writing.blank)
        if character not in hand or stopped or rng.random() < writing.blank / 3:
            marks.append(Mark(character, "blank", corner, ink_map, []))
            continue
        ink, strokes, state = hand[character], None, "written"
        overrun = writing.overrun if rng.random() < writing.crossing else None
        if isinstance(ink, Ink):
            if writing.marks:  # a comma stays small, and low in its cell
                ink = ink.moved_to((ink.xy - (ink.centre[0], 0.5)) * side * rng.uniform(0.6, 0.8))
            else:
                ink = ink.placed(side * rng.uniform(*SIZES[bool(overrun)]), (0, 0))
            centre = square[:2] + _centre(ink.box[1] - ink.box[0], side, overrun, rng)
            strokes = [stroke[:, :2] + centre for stroke in ink.strokes]
            ink_map = _drawn(ink_map, corner, strokes, pen)
        else:
            ink_map = _pasted(ink_map, ink, side, overrun, rng)
        if writing.scribbles and index % 5 == 2:
            kind = writing.scribbles[index // 5 % len(writing.scribbles)]
            lines = [square[:2] + side * (line + 0.5) for line in scribble(kind, rng)]
            ink_map, state = _drawn(ink_map, corner, lines, pen), "scribbled"
            strokes = strokes and strokes + lines
        marks.append(Mark(character, state, corner, ink_map, strokes))
    return marks


def inked(page: Array, marks: list[Mark], pen: Pen, rng: Generator) -> Array:
    """A copy of the page with the marks on it."""
    page = page.copy()
    absorbed = 1 - np.array(pen.colour, np.float32) / 255
    for mark in marks:
        x, y, width, height = cv2.boundingRect(mark.ink_map)
        if width:
            size = (width, height)
            uneven = 0.8 * mottle(size, (2, 2), rng) + 0.6 * mottle(size, (25, 25), rng)
            density = mark.ink_map[y : y + height, x : x + width] * (1 + pen.grain * uneven) / 255
            left, top = mark.corner + np.array([x, y])
            patch = page[top : top + height, left : left + width]
            patch[:] = patch * np.clip(1 - density[..., None] * absorbed, 0, 1)
    return page


def scribble(kind: str, rng: Generator) -> list[Array]:
    """Lines within about [-0.5, 0.5] on both axes, which is the cell."""
    if kind == "cross":
        ends = np.array([[[-1, -1], [1, 1]], [[1, -1], [-1, 1]]]) * 0.44
        return list(ends + rng.normal(0, 0.03, ends.shape))
    if kind == "loops":
        angle = np.linspace(0, 2 * np.pi * rng.integers(7, 11), 240)
        radius = 0.25 + 0.07 * np.sin(angle * rng.uniform(0.2, 0.4))
        drift = np.linspace(-0.17, 0.17, len(angle))
        return [
            np.column_stack([0.8 * radius * np.cos(angle) + drift, 1.2 * radius * np.sin(angle)])
        ]
    if kind == "hatch":
        return [_zigzag(10, angle + rng.normal(0, 0.15), rng) for angle in (0.8, -0.8)]
    passes = {"zigzag": int(rng.integers(11, 17)), "blot": 50}[kind]
    return [_zigzag(passes, rng.uniform(-1.2, 0.2), rng)]


def _zigzag(passes: int, angle: float, rng: Generator) -> Array:
    down = np.linspace(-0.37, 0.37, passes + 1)
    across = (-1.0) ** np.arange(passes + 1) * np.sqrt(0.44**2 - down**2)
    line = (across + 1j * down) * np.exp(1j * angle)
    return np.column_stack([line.real, line.imag]) + rng.normal(0, 0.015, (passes + 1, 2))


def _centre(extent: Array, side: float, overrun: Range | None, rng: Generator) -> Array:
    """Where the middle of a character of that width and height goes, from its cell's top left."""
    centre = side / 2 + rng.normal(0, 0.03 * side, 2)
    if overrun:
        axis = rng.integers(2) if extent.min() > side / 2 else np.argmax(extent)
        shift = max((side - extent[axis]) / 2 + rng.uniform(*overrun), 0)
        centre[axis] = side / 2 + rng.choice([-1, 1]) * shift
    return centre


def _drawn(ink_map: Array, corner: Array, strokes: list[Array], pen: Pen) -> Array:
    large = np.zeros(np.multiply(ink_map.shape, FINER), np.uint8)
    lines = [((stroke * SCALE - corner) * FINER).astype(np.int32) for stroke in strokes]
    lines = [np.concatenate([line, line[-1:]]) for line in lines]  # so that a dot is drawn
    cv2.polylines(large, lines, False, 255, round(pen.width * SCALE * FINER) - 1)
    return np.maximum(ink_map, cv2.resize(large, ink_map.shape, interpolation=cv2.INTER_AREA))


def _pasted(
    ink_map: Array, scan: Array, side: float, overrun: Range | None, rng: Generator
) -> Array:
    """The scan's own grey pixels, at their real size if that fits, without its box and specks."""
    dark = 255 - scan
    full = np.percentile(dark[dark > dark.max() / 2], 60)
    solid = (dark > full / 2).astype(np.uint8)
    _, parts, stats, _ = cv2.connectedComponentsWithStats(solid)
    sides = stats[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]]
    ruled = sides.max(1) > RULED * sides.min(1)
    cores = cv2.erode(solid, np.ones((HAIRLINE + 1,) * 2, np.uint8), borderValue=0) * ~ruled[parts]
    solid = np.isin(parts, parts[cores > 0]).astype(np.uint8)
    kept = cv2.convertScaleAbs(
        dark * cv2.dilate(solid, np.ones((5, 5), np.uint8)), alpha=255 / full
    )
    x, y, width, height = cv2.boundingRect(solid)
    extent = np.array([width, height]) / SCAN_SCALE
    zoom = min(1, side * (0.98 if overrun else 0.88) / extent.max())
    centre = (MARGIN + _centre(extent * zoom, side, overrun, rng)) * SCALE
    zoom *= SCALE / SCAN_SCALE
    shift = centre - zoom * np.array([x + width / 2, y + height / 2])
    return cv2.warpAffine(kept, np.column_stack([zoom * np.eye(2), shift]), ink_map.shape)
