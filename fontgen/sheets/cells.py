"""What is in each cell of a flattened page."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import cv2
import numpy as np

from fontgen.ink import Array
from fontgen.pictures import separate
from fontgen.pictures.separate import EDGE, Pieces
from fontgen.sheets import borders, layout
from fontgen.sheets.borders import pixels, within
from fontgen.sheets.layout import PIXELS_PER_MM, Box, Sheet
from fontgen.sheets.scribble import is_scribbled
from fontgen.sheets.wording import HINTS

if TYPE_CHECKING:
    from fontgen.sheets.locate import Located

State = Literal["written", "blank", "scribbled", "unseen"]

MARGIN = 5.0  # mm around a cell to which its strokes are followed
GUTTER = layout.PITCH_X - layout.CELL
REACH = 3.5  # mm: a dark patch wider than this is a shadow or a blot, not strokes
SLACK = 0.5  # mm by which printed things may lie off their place
POINTER = 1.3  # mm at the right of a label that its arrowhead takes
PALEST = 0.17  # the darkness of the lightest pencil in a soft photo; show-through is paler
PALER = 0.3  # of the page's ink: a cell with nothing darker holds only a smudge
PEN = 0.45  # mm: the pen that is assumed on a page with next to no writing
SMALLEST_HANZI = 2.0  # mm: anything smaller in a Chinese character's cell is a slip of the pen
BLOT = 0.7  # of the darkest paper around a cell: a broad patch darker than this is ink
BLOTTED = 0.2  # of a cell: the blot that strikes it out


@dataclass(frozen=True, eq=False)
class Cell:
    character: str
    state: State
    cover: Array | None
    """If written: the ink in the cell and `MARGIN` around it, at the flattened page's scale."""
    box: tuple[int, int, int, int]
    """The cell's square in the flattened page's pixels: left, top, right and bottom."""


@dataclass(frozen=True)
class _Writing:
    """The page's usual ink."""

    darkness: float
    pen: float
    """In pixels."""


def read_cells(located: Located) -> list[Cell]:
    sheet = located.sheet
    squares = [sheet.cell(index) for index in range(len(sheet.characters))]
    picture = cv2.cvtColor(located.flat, cv2.COLOR_RGB2GRAY)
    paper = separate.paper_under(picture, REACH * PIXELS_PER_MM)
    dark = separate.darkness(picture, paper)
    shown = np.array([within(located.seen, square).all() for square in squares])
    if shown.any():
        visible = [square for square, whole in zip(squares, shown, strict=True) if whole]
        printed = borders.measure(dark, visible)
        shown[shown] = ~borders.covered(dark, visible)
        dark *= located.seen
        _erase_print(dark, sheet, printed)
    writing = _writing(dark, squares)
    cells = []
    for character, square, whole in zip(sheet.characters, squares, shown, strict=True):
        state: State
        cover = _cover(within(dark, square.grown(MARGIN)), writing) if whole else None
        if cover is None or _is_cut(cover, within(located.seen, square.grown(MARGIN))):
            state = "unseen"
        elif _is_blotted(paper, square):
            state = "scribbled"
        elif _is_blank(character, cover):
            state = "blank"
        else:
            state = "scribbled" if is_scribbled(character, cover, writing.pen) else "written"
        cells.append(Cell(character, state, cover if state == "written" else None, pixels(square)))
    return cells


def _erase_print(dark: Array, sheet: Sheet, printed: borders.Print) -> None:
    """In place. A long stroke may run through the empty middle of a label's box."""
    cells = range(len(sheet.characters))
    lined = {tick for index in cells for tick in sheet.ticks(index)}
    plain = {sheet.label(index) for index in cells if sheet.characters[index] not in HINTS}
    boxes = [box for box in sheet.furniture() if box not in lined | plain]
    for box in plain:
        boxes.append(box._replace(right=box.left + layout.LABEL))
        boxes.append(box._replace(left=box.right - POINTER, top=box.bottom - POINTER))
    for box in boxes:
        within(dark, box.grown(SLACK))[:] = 0
    for index in cells:
        borders.erase(dark, sheet.cell(index), sheet.ticks(index), printed)


def _writing(dark: Array, squares: list[Box]) -> _Writing:
    found = []
    for square in squares:
        inner = np.ascontiguousarray(within(dark, square.grown(-SLACK)))
        usual = separate.usual_darkness(inner, separate.grain(inner[::4, ::4]))
        ink = inner > usual / 2
        if usual >= PALEST and np.count_nonzero(ink) > (SMALLEST_HANZI * PIXELS_PER_MM) ** 2:
            found.append((usual, separate.pen_width(ink)))
    return _Writing(*np.median(found or [(0, PEN * PIXELS_PER_MM)], axis=0).tolist())


def _cover(dark: Array, writing: _Writing) -> Array:
    """A cell's own ink, from the darkness of the cell and its margin."""
    floor = separate.grain(dark[::4, ::4])
    own = Box(0, 0, layout.CELL, layout.CELL)
    own = Box(*(edge + MARGIN for edge in own))
    usual = separate.usual_darkness(np.ascontiguousarray(within(dark, own)), floor)
    if usual < max(PALEST, PALER * writing.darkness):
        return np.zeros(dark.shape, np.uint8)
    cover = separate.cover_of(np.ascontiguousarray(dark), usual, floor)
    ink = cover >= EDGE
    square, beside = np.zeros_like(ink), np.zeros_like(ink)
    within(square, own)[:] = True
    apart = round((MARGIN - GUTTER) * PIXELS_PER_MM)
    beside[:, :apart] = beside[:, -apart:] = True
    pieces = Pieces.of(ink)
    inside, next_door = pieces.count(ink & square), pieces.count(ink & beside)
    # A dot may lie wholly outside the border, as long as it is nearer to this cell than to any.
    near = np.zeros_like(ink)
    within(near, own.grown(GUTTER / 2))[:] = True
    ours = (inside > 0) | (pieces.count(ink & near) > 0.8 * pieces.areas) & inside.any()
    ours &= pieces.areas >= separate.SPECK * min(writing.pen, PEN * PIXELS_PER_MM) ** 2
    framed = (pieces.boxes[:, 0] == 0) | (pieces.boxes[:, 2] == ink.shape[1])
    ours &= ~framed | (inside > next_door)
    # Two characters that touch are parted in the middle of the gutter.
    half = round((MARGIN - GUTTER / 2) * PIXELS_PER_MM)
    kept = pieces.mask(ours)
    for edge, part in ((0, np.s_[:, :half]), (-1, np.s_[:, -half:])):
        kept[part] &= ~np.isin(pieces.labels[part], pieces.labels[:, edge])
    return separate.without_strays(separate.only(cover, kept))


def _is_cut(cover: Array, seen: Array) -> bool:
    """Whether a stroke runs out of the photo."""
    return not seen.all() and bool((separate.grown(cover >= EDGE, 2) & ~seen).any())


def _is_blotted(paper: Array, square: Box) -> bool:
    """A shadow reaches the paper around the cell; a blot does not."""
    around = within(paper, square.grown(GUTTER / 2))
    darkest = np.percentile(np.concatenate([*around[[0, -1]], *around.T[[0, -1]]]), 3)
    return bool((within(paper, square) < BLOT * darkest).mean() > BLOTTED)


def _is_blank(character: str, cover: Array) -> bool:
    size = max(cv2.boundingRect((cover >= EDGE).view(np.uint8))[2:]) / PIXELS_PER_MM
    return size < SMALLEST_HANZI if character.isalnum() and character != "丶" else not size
