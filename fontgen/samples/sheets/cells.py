"""What is in each cell of a flattened page."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from fontgen.characters.guides import guide_of
from fontgen.core.ink import Array
from fontgen.samples.pictures import separate
from fontgen.samples.pictures.separate import EDGE, Blobs
from fontgen.samples.sheets import borders, layout
from fontgen.samples.sheets.borders import SLACK, pixels, within
from fontgen.samples.sheets.layout import PIXELS_PER_MM, Box, Sheet
from fontgen.samples.sheets.locate import Located
from fontgen.samples.sheets.scribble import is_scribbled
from fontgen.samples.sheets.wording import HINTS

State = Literal["written", "blank", "scribbled", "unseen"]

MARGIN = 5.0  # mm around a cell to which its strokes are followed
GUTTER = layout.PITCH_X - layout.CELL
OWN = Box(MARGIN, MARGIN, MARGIN + layout.CELL, MARGIN + layout.CELL)  # the cell in its ink map
REACH = 3.5  # mm: a dark patch wider than this is a shadow or a blot, not strokes
PALEST = 0.16  # the darkness of the lightest pencil in a soft photo; show-through is paler
PALER = 0.3  # of the page's ink: a cell with nothing darker holds only a smudge
PEN = 0.45  # mm: the pen that is assumed on a page with next to no writing
TWIN = 0.4  # of a cell's largest piece of ink: a dot so large is no speck, but a colon's other one
SMALLEST_LETTER = 1.5  # mm: with no stroke this long, only punctuation has been written
CREASE = 0.1  # of its length: ink this narrow is one straight line
SAMPLED = 40  # cells that are enough to measure a page's pen
STARK = 0.9  # the darkness of ink in a 1-bit scan, where borders are black or in crumbs
CRISP = 1.5 * PIXELS_PER_MM  # pixels: a mark is narrower somewhere, and a shadow's corner is not
BLOT = 0.7  # of the darkest paper around a cell: a broad patch darker than this is ink
TABLE = 0.35  # of the paper: a shadow is lighter
BLOTTED = 0.2  # of a cell: the blot that strikes it out


@dataclass(frozen=True, eq=False)
class Cell:
    character: str
    state: State
    ink_map: Array | None
    """If written: the ink in the cell and `MARGIN` around it, at the flattened page's scale."""
    box: tuple[int, int, int, int]
    """The cell's square in the flattened page's pixels: left, top, right and bottom."""
    darkness: float
    """Of its ink, from 0 to 1."""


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
    visible = [square for square, whole in zip(squares, shown, strict=True) if whole]
    shown[shown] = ~borders.covered(dark, visible or squares)[: len(visible)]
    dark = separate.without_noise(dark, paper)
    printed = borders.measure(dark, visible or squares)
    dark *= located.seen
    _erase_print(dark, sheet, printed)
    darks = [_usual(within(dark, square.grown(MARGIN))) for square in squares]
    writing = _writing(dark, squares, darks)
    cells = []
    for character, square, whole, usual in zip(
        sheet.characters, squares, shown, darks, strict=True
    ):
        state: State
        window = square.grown(MARGIN)
        ink_map = _ink_map(within(dark, window), usual, writing, printed)
        if not whole or _is_cut(ink_map, within(located.seen, window)):
            state = "unseen"
        elif _is_blotted(paper, square):
            state = "scribbled"
        elif _is_torn(within(paper, square)):
            state = "unseen"
        elif _is_blank(character, ink_map):
            state = "blank"
        else:
            state = "scribbled" if is_scribbled(character, ink_map, writing.pen) else "written"
        own = ink_map if state == "written" else None
        cells.append(Cell(character, state, own, pixels(square), usual))
    return cells


def _erase_print(dark: Array, sheet: Sheet, printed: borders.Print) -> None:
    """Erases what was printed from `dark`, but for the sides of labels, which strokes cross."""
    cells = range(len(sheet.characters))
    lined = {tick for index in cells for tick in sheet.ticks(index)}
    plain = {
        sheet.label(index)
        for index, character in enumerate(sheet.characters)
        if "一" <= character <= "龥" and character not in HINTS  # others may be labelled U+XXXX
    }
    boxes = [box for box in sheet.furniture() if box not in lined | plain]
    beside = (layout.CELL - layout.LABEL) / 2
    boxes += [box._replace(left=box.left + beside, right=box.right - beside) for box in plain]
    for box in boxes:
        within(dark, box.grown(SLACK))[:] = 0
    for index in cells:
        borders.erase(dark, sheet.cell(index), sheet.ticks(index), printed)


def _writing(dark: Array, squares: list[Box], darks: list[float]) -> _Writing:
    """Measures the page's usual ink, in some of the cells that hold more than a dot."""
    found: list[tuple[float, float]] = []
    for square, usual in zip(squares, darks, strict=True):
        if usual and len(found) < SAMPLED:
            ink = within(dark, square) > usual / 2
            if np.count_nonzero(ink) > (SMALLEST_LETTER * PIXELS_PER_MM) ** 2:
                found.append((usual, separate.pen_width(ink)))
    return _Writing(*np.median(found or [(0, PEN * PIXELS_PER_MM)], axis=0).tolist())


def _usual(dark: Array) -> float:
    """How dark a cell's ink is, from the cell and its margin; 0 if nothing is crisp as a pen."""
    square = np.ascontiguousarray(within(dark, OWN))
    crisp = cv2.morphologyEx(cv2.blur(square, (3, 3)), cv2.MORPH_TOPHAT, separate.square(CRISP))
    if crisp.max() < PALEST:
        return 0.0
    return separate.usual_darkness(square, _grain(dark))


def _grain(dark: Array) -> float:
    return separate.grain(dark[::6, ::6])


def _ink_map(dark: Array, usual: float, writing: _Writing, printed: borders.Print) -> Array:
    """A cell's own ink, from the darkness of the cell and its margin."""
    if usual <= PALER * writing.darkness:
        return np.zeros(dark.shape, np.uint8)
    ink_map = separate.ink_map_of(np.ascontiguousarray(dark), usual, _grain(dark))
    blobs = Blobs.of(ink_map >= EDGE)
    real = blobs.areas >= separate.SPECK * min(writing.pen, PEN * PIXELS_PER_MM) ** 2
    real |= real.any() & (blobs.areas >= TWIN * blobs.areas.max())
    if printed.darkness > usual / borders.DARKER or usual > STARK:
        real &= ~borders.crumbs(blobs, OWN, min(printed.width + 2, int(writing.pen)))
    return separate.without_strays(separate.only(ink_map, _own(blobs, real)))


def _own(blobs: Blobs, real: Array) -> Array:
    """The mask of those real blobs that belong to the cell in the middle."""
    labels = blobs.labels

    def count(part: Array) -> Array:
        return np.bincount(part[part > 0], minlength=len(real))

    nearest = OWN.grown(GUTTER / 2)
    inside, near = count(within(labels, OWN)), count(within(labels, nearest))
    # A dot may lie wholly outside the border, as long as it is nearer to this cell than to any.
    ours = real & ((inside > 0) | (near == blobs.areas) & inside[real].any())
    left, _, right, _ = pixels(nearest)
    before, _, after, _ = pixels(OWN.grown(GUTTER))
    beside = count(labels[:, :before]) + count(labels[:, after:])
    kept = blobs.mask(ours & (inside >= beside))  # and not a neighbour's tail
    # Two characters that touch are parted in the middle of the gutter.
    for edge, part in ((0, np.s_[:, :left]), (-1, np.s_[:, right:])):
        kept[part] &= (count(labels[:, edge]) == 0)[labels[part]]
    return kept


def _is_cut(ink_map: Array, seen: Array) -> bool:
    """Whether a stroke runs out of the photo."""
    return not seen.all() and bool((separate.grown(ink_map >= EDGE, 2) & ~seen).any())


def _is_blotted(paper: Array, square: Box) -> bool:
    """Whether a broad dark patch lies in a cell. A shadow would reach the paper around it."""
    around = within(paper, square.grown(GUTTER / 2))
    darkest = np.percentile(np.concatenate([*around[[0, -1]], *around.T[[0, -1]]]), 3)
    return bool((within(paper, square) < BLOT * darkest).mean() > BLOTTED)


def _is_torn(paper: Array) -> bool:
    """Whether a dark table shows in part of a cell. Its grain would pass for strokes."""
    return bool(np.percentile(paper, 5) < TABLE * np.percentile(paper, 95))


def _is_blank(character: str, ink_map: Array) -> bool:
    """Whether there is nothing, or only crumbs or a crease where a character needs more."""
    ink = ink_map >= EDGE
    if not ink.any():
        return True
    if not character.isalnum() or character == "丶":
        return False
    if Blobs.of(ink).sides[1:].max() < SMALLEST_LETTER * PIXELS_PER_MM:
        return True
    _, sides, _ = cv2.minAreaRect(cv2.findNonZero(ink.view(np.uint8)))
    return min(sides) < CREASE * max(sides) and len(guide_of(character) or ()) > 1
