"""Holding what fontgen reads from a simulated sheet against what was written on it."""

import operator
import time
from collections.abc import Iterator
from dataclasses import astuple, dataclass, field
from pathlib import Path

import cv2
import numpy as np
from camera import SCALE
from filling import Mark
from photos import File, Page

from fontgen.core.ink import Array
from fontgen.samples.pictures import decode, pdf
from fontgen.samples.sheets.cells import Cell, read_cells
from fontgen.samples.sheets.faults import Unreadable
from fontgen.samples.sheets.layout import PIXELS_PER_MM
from fontgen.samples.sheets.locate import locate

NEAR = 0.3  # mm between two inks that are the same line: less than any pen's width
STRAY = 0.1  # mm² of ink that may be lost, or added: half the smallest dot of a 0.5 mm pen
WEIGHT = 1.6  # the factor by which the area of ink may differ: more is another pen
WEIGHT_ALONE = "times the ink"  # such a cell has its own shape, though one dot is like another


@dataclass
class Tally:
    written: int = 0
    """Cells that hold a character, and that the picture shows."""
    recovered: int = 0
    wrong_labels: int = 0
    false_samples: int = 0
    """From a cell that is blank or scribbled out, or of a character that is partly cut off."""
    pages: int = 0
    seconds: float = 0.0
    """Of CPU time, from the file to the covers."""
    faults: list[str] = field(default_factory=list)

    def __add__(self, other: Tally) -> Tally:
        return Tally(*map(operator.add, astuple(self), astuple(other), strict=False))


def read_back(files: list[File]) -> Tally:
    """Read the files as a build does, short of tracing."""
    tally = Tally()
    for file in files:
        start = time.process_time()
        read = list(cells_in(file.path))
        tally.seconds += time.process_time() - start
        for page, cells in zip(file.pages, read, strict=True):
            tally.pages += 1
            written = (mark.state == "written" for mark in page.marks)
            tally.written += sum(map(min, written, page.shown, strict=False))
            if isinstance(cells, Unreadable):
                tally.faults.append(f"page {page.number + 1}: {cells.reason}")
            else:
                _count(page, cells, tally)
    return tally


def cells_in(path: Path) -> Iterator[list[Cell] | Unreadable]:
    data = path.read_bytes()
    is_pdf = pdf.is_pdf(data)
    for page in range((pdf.count_pages if is_pdf else decode.count_frames)(data)):
        picture = (pdf.render if is_pdf else decode.decode)(data, page)
        try:
            yield read_cells(locate(np.asarray(decode.on_white(picture))))
        except Unreadable as error:
            yield error


def difference(put: Array, found: Array) -> str | None:
    """How two covers at SCALE differ, once one is slid over the other, or None if they agree."""
    put, found = _cropped(put), _cropped(found)
    if not found.any():
        return "no ink"
    reach = round(NEAR * SCALE)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * reach + 1,) * 2)
    room = np.maximum(np.subtract(found.shape, put.shape), 0) + 2 * reach
    put = np.pad(put, np.column_stack([room, room]))
    _, _, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(put, found, cv2.TM_CCORR))
    laid = np.zeros_like(put)
    laid[y : y + found.shape[0], x : x + found.shape[1]] = found
    lost = np.count_nonzero(put > cv2.dilate(laid, disc)) / SCALE**2
    added = np.count_nonzero(laid > cv2.dilate(put, disc)) / SCALE**2
    areas = {"lost": lost, "added": added}
    if faults := [f"{what} {area:.2f} mm²" for what, area in areas.items() if area > STRAY]:
        return ", ".join(faults)
    weight = laid.sum() / put.sum()
    return None if 1 / WEIGHT < weight < WEIGHT else f"{weight:.2f} {WEIGHT_ALONE}"


def _count(page: Page, cells: list[Cell], tally: Tally) -> None:
    for mark, shown, cell in zip(page.marks, page.shown, cells, strict=True):
        fault = None
        if cell.character != mark.character:
            tally.wrong_labels += 1
            fault = f"labelled {cell.character}"
        elif cell.ink_map is None:
            if shown and cell.state != mark.state:
                fault = f"{mark.state}, read as {cell.state}"
        elif mark.state != "written":
            tally.false_samples += 1
            fault = f"{mark.state}, read as written"
        else:
            zoom = SCALE / PIXELS_PER_MM
            ink_map = cv2.resize(cell.ink_map, None, fx=zoom, fy=zoom)
            fault = difference(mark.ink_map, ink_map)
            if not fault:
                tally.recovered += shown
            elif not fault.endswith(WEIGHT_ALONE) and (other := _owner(ink_map, page.marks)):
                tally.wrong_labels += 1
                fault = f"has the ink of {other.character}"
            elif not shown:
                tally.false_samples += 1
                fault = f"cut off, read as written: {fault}"
        if fault:
            tally.faults.append(f"{mark.character} {fault}")


def _owner(ink_map: Array, marks: list[Mark]) -> Mark | None:
    """The cell whose ink this is."""
    shape = _cropped(ink_map).shape
    for mark in marks:
        alike = np.abs(np.subtract(_cropped(mark.ink_map).shape, shape)).max() <= 2 * NEAR * SCALE
        if mark.state == "written" and alike and not difference(mark.ink_map, ink_map):
            return mark
    return None


def _cropped(ink_map: Array) -> Array:
    """1 where there is ink, within the ink's box."""
    ink = (ink_map >= 128).astype(np.uint8)
    x, y, width, height = cv2.boundingRect(ink)
    return ink[y : y + height, x : x + width]
