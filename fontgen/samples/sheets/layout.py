"""Where everything is on a sheet, in millimetres from the paper's top left corner, y down.

docs/formats.md describes it. People keep printed sheets, so no number here may change.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.paper import Paper

VERSION, NAMED_VERSION = 1, 2  # of a sheet for anyone, and of one that has its writer's mark
PIXELS_PER_MM = 10  # of a flattened page: about what a 12-megapixel photo holds

WIDTH, HEIGHT = 189.0, 258.0  # the printed block: the same on both papers, and centred
COLUMNS, ROWS = 11, 10
CELL = 14.0
PITCH_X, PITCH_Y = 17.5, 23.2
FIRST_CELL = 31.2  # from the top of the block
LABEL, LABEL_GAP = 4.2, 2.0  # a label's height, and the white between it and its cell
BORDER = 0.15  # the width of a cell's border, which is centred on its square
BASELINE = 0.7  # of a cell, from its top: where the ticks beside letters and digits are
TICK_GAP, TICK, TICK_WIDTH = 0.3, 1.0, 0.25
DOT = 1.3  # diameter
CODE = 22.2  # the side of a QR code, which has 37 modules
MARKER, MARKER_INSET = 7.2, 24.6
MARKER_BITS = (0x64EE, 0xED49, 0xB654, 0xE83D)
"""The 4 × 4 inside of each ArUco marker, row by row from the highest bit; 1 is white."""

SLOTS = [
    (row, column)
    for row in range(ROWS)
    for column in range(COLUMNS)
    if row < ROWS - 1 or 2 <= column < COLUMNS - 2  # the last row leaves room for two codes
]
CELLS = len(SLOTS)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def corners(self) -> Array:
        """(4, 2), clockwise from the top left."""
        left, top, right, bottom = self
        return np.array([[left, top], [right, top], [right, bottom], [left, bottom]])

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


@dataclass(frozen=True)
class Sheet:
    """One page, as its codes describe it."""

    version: int
    paper: Paper
    characters: str
    """In cell order. Cells after the last character are not printed."""
    printed: int
    """When the PDF was made, in seconds since the epoch."""
    page: int
    """From 1."""
    pages: int
    mark: str = ""
    """Of the writer for whom it was printed, if any."""

    def cell(self, index: int) -> Box:
        row, column = SLOTS[index]
        return _box(self.paper, column * PITCH_X, FIRST_CELL + row * PITCH_Y, CELL, CELL)

    def label(self, index: int) -> Box:
        """Holds all that is printed above a cell."""
        left, top, right, _ = self.cell(index)
        return Box(left, top - LABEL_GAP - LABEL, right, top - LABEL_GAP)

    def neighbours(self, index: int) -> str:
        """The labels that a slip may put in a cell: up to two or a row away, above and below.

        A space stands for each that the page lacks.
        """
        row, column = SLOTS[index]
        places = [index + step for step in (-2, -1, 1, 2, -COLUMNS, COLUMNS)]
        places += [
            SLOTS.index(s) if s in SLOTS else -1 for s in ((row - 1, column), (row + 1, column))
        ]
        return "".join(self.characters[k] if 0 <= k < len(self.characters) else " " for k in places)

    def ticks(self, index: int) -> list[Box]:
        """The baseline's marks on both sides of a cell, for ASCII letters and digits."""
        character, cell = self.characters[index], self.cell(index)
        if not (character.isascii() and character.isalnum()):
            return []
        top = cell.top + BASELINE * CELL - TICK_WIDTH / 2
        lefts = cell.left - TICK_GAP - TICK, cell.right + TICK_GAP
        return [Box(left, top, left + TICK, top + TICK_WIDTH) for left in lefts]

    def furniture(self) -> list[Box]:
        """Boxes that hold everything printed, but for the cells' borders."""
        cells = range(len(self.characters))
        return [
            heading(self.paper),
            *codes(self.paper),
            *markers(self.paper),
            *(Box(x, y, x, y).grown(DOT / 2) for x, y in dots(self.paper).tolist()),
            *(self.label(index) for index in cells),
            *(tick for index in cells for tick in self.ticks(index)),
        ]


def origin(paper: Paper) -> Array:
    """(2,) the top left corner of the printed block."""
    return (np.array(paper.size) - (WIDTH, HEIGHT)) / 2


def heading(paper: Paper) -> Box:
    """The title and the instructions."""
    return _box(paper, 2 * PITCH_X, 0, WIDTH - 4 * PITCH_X, 23.5)


def codes(paper: Paper) -> list[Box]:
    """The QR codes, clockwise from the top left."""
    return _in_corners(paper, CODE, 0)


def markers(paper: Paper) -> list[Box]:
    """The ArUco markers, in the same order."""
    return _in_corners(paper, MARKER, MARKER_INSET)


def marker_patterns() -> Array:
    """(4, 4, 4) uint8: each marker's modules inside its black frame, 1 where white."""
    return np.unpackbits(np.array(MARKER_BITS, ">u2").view(np.uint8)).reshape(4, 4, 4)


def dots(paper: Paper) -> Array:
    """(n, 2) the centres of the dots between labels, which show how the paper is bent."""
    lines = {ROWS - 1: range(2, COLUMNS - 1), ROWS: range(3, COLUMNS - 2)}
    places = [
        (
            column * PITCH_X - (PITCH_X - CELL) / 2,
            min(FIRST_CELL - LABEL_GAP - LABEL / 2 + row * PITCH_Y, HEIGHT),
        )
        for row in range(ROWS + 1)
        for column in lines.get(row, range(COLUMNS + 1))
    ]
    return origin(paper) + places


def _in_corners(paper: Paper, side: float, inset: float) -> list[Box]:
    right, bottom = WIDTH - inset - side, HEIGHT - side
    places = (inset, 0), (right, 0), (right, bottom), (inset, bottom)
    return [_box(paper, x, y, side, side) for x, y in places]


def _box(paper: Paper, x: float, y: float, width: float, height: float) -> Box:
    left, top = (origin(paper) + np.array([x, y])).tolist()
    return Box(left, top, left + width, top + height)
