"""What was read in a picture, a page or a font. It does not depend on where the file is."""

import numpy as np
from pydantic import BaseModel, Field

from fontgen.core.ink import Ink
from fontgen.core.report import Cause, Dropped, PageCell, Spacing, Stored
from fontgen.core.sample import CutOut


class Traced(Stored, frozen=True):
    """One character's strokes, in the pixels of its ink map."""

    character: str
    points: bytes
    offsets: tuple[int, ...]
    pen: float

    @classmethod
    def of(cls, character: str, ink: Ink, pen: float) -> Traced:
        points = ink.points.astype("<f8").tobytes()
        return cls(character=character, points=points, offsets=ink.offsets.tolist(), pen=pen)

    @property
    def ink(self) -> Ink:
        points = np.frombuffer(self.points, "<f8").reshape(-1, 3).astype(np.float64)
        return Ink(points, np.array(self.offsets, np.int64))


class Frame(BaseModel, frozen=True):
    """Of a picture of one character."""

    aspect: float
    """Its width over its height."""
    tight: bool


class PageScan(Stored, frozen=True):
    traced: tuple[Traced, ...] = ()
    em: float | None = None
    """The side of a cell, a picture's frame or a font's em, in the pixels of the ink maps."""
    fault: Cause | None = None
    """Why all of it, or some of a font, is left out."""
    frame: Frame | None = None

    # The rest is for pages.
    is_page: bool = False
    """Whether it was taken for a sheet or for running handwriting, though it may be unreadable."""
    jpeg: bytes = b""
    """Small: the cells of the flattened page, and their labels."""
    sharpness: float = 0
    """Of its print, to compare with another photo of the page."""
    cells: tuple[PageCell, ...] = ()
    """Those that are `used` have their strokes in `traced`, in the same order."""
    printed: int | None = None
    page: int | None = None
    """Its number among those printed together."""
    mark: str = ""
    """Of the writer for whom the sheet was printed."""
    pixels: str = ""
    """A digest of a page in a file that can have several, by which it is known in any other."""
    cut_outs: tuple[CutOut, ...] = ()
    """Of running handwriting: one for each of `traced`."""
    dropped: dict[Dropped, int] = Field(default_factory=dict)
    spacing: Spacing | None = None
