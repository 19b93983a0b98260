"""Take the printed borders out of a page's darkness, and leave the strokes that touch them.

A border is known by being paler than the ink or, in a 1-bit scan, by being thinner.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from fontgen.core.ink import Array
from fontgen.samples.pictures import separate
from fontgen.samples.sheets.layout import PIXELS_PER_MM, Box

SEARCH = round(0.9 * PIXELS_PER_MM)  # pixels to each side of where a border should be
SLACK = 0.55  # mm by which printed things may lie off their place
SLANT = 2  # pixels by which a border may wander from its mean place
DARKER = 1.5  # borders: what is this dark is ink
THINNEST = 3  # pixels: what is thinner and runs along a border is never ink
GAP = round(2.0 * PIXELS_PER_MM)  # pixels: a border that is missing for this long is covered
RARE = 0.25  # of the cells: if more have gaps, the borders came out badly and nothing is covered
SHOWING = 0.3  # of the borders' darkness: where one is paler, it is missing


@dataclass(frozen=True)
class Print:
    """How a page's borders came out."""

    darkness: float
    width: int
    """In pixels: every border is thinner than this."""


def pixels(box: Box) -> tuple[int, int, int, int]:
    """A box in a flattened page's pixels. Boxes of one size get one size, wherever they are."""
    lengths = box.left, box.top, box.right - box.left, box.bottom - box.top
    left, top, width, height = (round(length * PIXELS_PER_MM) for length in lengths)
    return left, top, left + width, top + height


def within(page: Array, box: Box) -> Array:
    """A view of the part of a flattened page that lies in a box."""
    left, top, right, bottom = pixels(box)
    return page[max(top, 0) : bottom, max(left, 0) : right]


def _sides(dark: Array, cell: Box, beyond: int = 0) -> list[Array]:
    """Views of the strips that hold a cell's four borders, each turned to run left to right."""
    left, top, right, bottom = pixels(cell)
    return [
        dark[y - SEARCH : y + SEARCH, left - beyond : right + beyond] for y in (top, bottom)
    ] + [dark[top - beyond : bottom + beyond, x - SEARCH : x + SEARCH].T for x in (left, right)]


def measure(dark: Array, cells: list[Box]) -> Print:
    """Measures the borders at their darker places, but not the darkest, which strokes cross."""
    strips = np.hstack([strip[:, ::3] for cell in cells for strip in _sides(dark, cell)])
    peaks = strips.max(0)
    widths = (strips > np.maximum(peaks / 2, separate.FAINTEST)).sum(0)
    darkness, width = np.percentile([peaks, widths], 80, axis=1)
    return Print(float(darkness), int(np.clip(width + 1, THINNEST, SEARCH)))


def covered(dark: Array, cells: list[Box]) -> Array:
    """(cells,) whether something lies over part of each, on a page whose other borders show."""
    sides = [_sides(dark, cell) for cell in cells]
    smooth = cv2.blur(np.array([np.hstack(four).max(0) for four in sides]), (GAP, 1))
    missing = smooth.min(1) < SHOWING * np.median(smooth)
    # In a dim photo the darkest noise passes for a border, but not in the mean of a whole side.
    means = np.array([[side.mean(1).max() for side in four] for four in sides])
    missing |= means.min(1) < SHOWING * np.median(means)
    return missing & (missing.mean() < RARE)


def erase(dark: Array, cell: Box, ticks: list[Box], printed: Print) -> None:
    """Remove a cell's border, and the ticks beside it, from `dark` in place."""
    for strip in _sides(dark, cell, SEARCH):
        clean = _without_line(strip, printed)
        middle = int(np.argmax(cv2.blur((strip - clean).mean(1), (1, 3))))
        reach = printed.width // 2 + SLANT
        band = slice(max(middle - reach, 0), middle + reach + 1)
        strip[band] = clean[band]
    for tick in ticks:  # broader than a border, so they show even where borders do not
        room = tick.grown(SLACK)
        strip = within(dark, room._replace(top=room.top - SLACK, bottom=room.bottom + SLACK))
        strip[:] = _opened(strip, printed.width + 2)


def crumbs(blobs: separate.Blobs, cell: Box, thickness: int) -> Array:
    """(blobs,) which are swellings of a black border: all on it, and nowhere that thick."""
    ink = blobs.labels > 0
    away = np.ones_like(ink)
    within(away, cell.grown(SLACK))[:] = False
    within(away, cell.grown(-SLACK))[:] = True
    thick = cv2.erode(ink.view(np.uint8), np.ones((thickness, thickness), np.uint8)).view(bool)
    return blobs.count(ink & away | thick) == 0


def _without_line(strip: Array, printed: Print) -> Array:
    strip = np.ascontiguousarray(strip)
    broad = _opened(strip, THINNEST)
    ink = separate.grown(broad > max(DARKER * printed.darkness, separate.FAINTEST))
    rest = _opened(strip, printed.width)
    return np.where(ink, strip, np.where(rest > min(printed.darkness, 0.5), rest, 0))


def _opened(strip: Array, height: int) -> Array:
    """Removes what is less than `height` pixels high. OpenCV's opening shifts if that is even."""
    column = np.ones((height, 1), np.uint8)
    eroded = cv2.erode(strip, column, anchor=(0, 0), borderType=cv2.BORDER_REPLICATE)
    return cv2.dilate(eroded, column, anchor=(0, height - 1))
