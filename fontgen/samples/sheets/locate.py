"""Finding a sheet in a picture, and flattening it."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from fontgen.core.ink import Array
from fontgen.core.paper import Paper
from fontgen.samples.sheets import layout
from fontgen.samples.sheets.code import decode
from fontgen.samples.sheets.corners import (
    PAPER,
    Landmark,
    find_landmarks,
    plane_of,
    read_code,
    softness,
)
from fontgen.samples.sheets.curl import Curl, fit_curl, spot_dots
from fontgen.samples.sheets.faults import unreadable
from fontgen.samples.sheets.layout import PIXELS_PER_MM, Box, Sheet
from fontgen.samples.sheets.views import pixels_per_mm, project, view

FEWEST_DOTS = 0.5  # the share of the dots in view that must be found
COARSE = 2.8  # pixels to the mm, below which a pen's line is too few pixels wide to measure
SOFT = 0.22  # the share of mid greys in a marker or code that is out of focus
LEEWAY = 6.0  # mm: the error in the place of a code that was not found
HIDDEN = 1.0  # mm around a cell that is unseen with it


@dataclass(frozen=True)
class Located:
    sheet: Sheet
    flat: Array
    """(rows, columns, 3) uint8 RGB: the whole paper, upright, at PIXELS_PER_MM."""
    seen: Array
    """(rows, columns) bool: false outside the picture, and on cells that something hides."""


def locate(photo: Array) -> Located:
    """The one sheet in a (rows, columns, 3) uint8 RGB picture. Raises `Unreadable`."""
    grey = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)
    landmarks = find_landmarks(grey)
    if sum(1 if mark.mirrored else -1 for mark in landmarks if not mark.payload) > 0:
        photo, grey = cv2.flip(photo, 1), cv2.flip(grey, 1)  # as front cameras save it
        landmarks = find_landmarks(grey)
    sheet, landmarks = _identify(grey, _of_one_page(landmarks))
    plane = _plane(landmarks, sheet.paper)
    page, dots = Box(0, 0, *sheet.paper.size), layout.dots(sheet.paper)
    if pixels_per_mm(partial(project, plane), page) < COARSE:
        raise unreadable("blurred")
    corners = np.concatenate([mark.box(sheet.paper).corners for mark in landmarks])
    seen_at = project(np.linalg.inv(plane), np.concatenate([mark.pixels for mark in landmarks]))
    spots = spot_dots(grey, partial(project, plane), page.grown(10))
    curl = fit_curl(corners, seen_at, dots, spots)
    if curl.found.sum() < FEWEST_DOTS * _in_view(project(plane, dots), grey).sum():
        raise unreadable("bent")
    flat, seen = view(photo, lambda points: project(plane, curl(points)), page, PIXELS_PER_MM)
    for box in _hidden_cells(sheet, curl):
        left, top, right, bottom = (round(side * PIXELS_PER_MM) for side in box.grown(HIDDEN))
        seen[top:bottom, left:right] = False
    return Located(sheet, flat, seen)


def _of_one_page(landmarks: list[Landmark]) -> list[Landmark]:
    """Drops any marker that disagrees with the rest: other shapes can look like one."""
    landmarks = [mark for mark in landmarks if not mark.mirrored]
    codes = Counter(mark.corner for mark in landmarks if mark.payload)
    markers = Counter(mark.corner for mark in landmarks if not mark.payload)
    if codes.total() > len(codes) or markers.total() > len(markers) + 1:
        raise unreadable("several-sheets")
    kept = [mark for mark in landmarks if mark.payload or _is_backed(mark, landmarks)]
    if not kept:
        raise unreadable("not-a-sheet")
    return kept


def _is_backed(marker: Landmark, landmarks: list[Landmark]) -> bool:
    """Whether another landmark lies roughly where this one's size and turn say that it should."""
    places = np.column_stack([marker.box().corners, np.ones(4)])
    affine = np.linalg.lstsq(places, marker.pixels)[0]
    for other in landmarks:
        expected = np.append(other.box().corners.mean(0), 1) @ affine
        way = np.linalg.norm(expected - marker.pixels.mean(0))
        miss = np.linalg.norm(other.pixels.mean(0) - expected)
        if other.box() != marker.box() and miss < way / 2:
            return True
    return False


def _identify(grey: Array, landmarks: list[Landmark]) -> tuple[Sheet, list[Landmark]]:
    """The page's description, and the landmarks with the codes that took a closer look."""
    for corner in sorted(range(4), key=lambda c: all(mark.corner != c for mark in landmarks)):
        if not any(mark.payload and mark.corner == corner for mark in landmarks):
            code = read_code(grey, _plane_near(landmarks, corner), corner)
            landmarks = [*landmarks, code] if code else landmarks
    sheet = decode(mark.payload for mark in landmarks)
    if not sheet:
        raise unreadable(_why_not(grey, landmarks))
    return sheet, landmarks


def _plane(landmarks: list[Landmark], paper: Paper = PAPER) -> Array:
    plane = plane_of(landmarks, paper)
    if plane is None:
        raise unreadable("bent")
    return plane


def _plane_near(landmarks: list[Landmark], corner: int) -> Array:
    """The page's plane near a corner: from that corner alone, if fewer than three show."""
    own = [mark for mark in landmarks if mark.corner == corner]
    if len({mark.corner for mark in landmarks}) >= 3:
        return _plane(landmarks)
    places = np.concatenate([mark.box().corners for mark in own or landmarks])
    pixels = np.concatenate([mark.pixels for mark in own or landmarks])
    affine = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), pixels)[0]
    return np.vstack([affine.T, [0, 0, 1]])


def _why_not(grey: Array, landmarks: list[Landmark]) -> str:
    shown = {mark.corner for mark in landmarks}
    read = {mark.corner for mark in landmarks if mark.payload}
    outside = 0
    for corner in set(range(4)) - read:
        box = layout.codes(PAPER)[corner].grown(0 if corner in shown else LEEWAY)
        outside += not _in_view(project(_plane_near(landmarks, corner), box.corners), grey).all()
    scale = min(pixels_per_mm(partial(project, _plane([mark])), mark.box()) for mark in landmarks)
    if scale < COARSE or (len(read) < 2 and min(softness(grey, m) for m in landmarks) > SOFT):
        return "blurred"
    return "cut-off" if outside >= 2 else "code-unreadable"


def _in_view(pixels: Array, grey: Array) -> Array:
    return np.asarray(((pixels >= 0) & (pixels <= grey.shape[::-1])).all(1))


def _hidden_cells(sheet: Sheet, curl: Curl) -> list[Box]:
    """Cells with fewer than two of their four dots: covered, or not to be placed with trust."""
    dots, cells = layout.dots(sheet.paper), map(sheet.cell, range(len(sheet.characters)))
    return [
        cell
        for cell in cells
        if curl.found[np.hypot(*(dots - cell.corners.mean(0)).T).argsort()[:4]].sum() < 2
    ]
