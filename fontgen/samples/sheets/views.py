"""Looking at a page through a map from its millimetres to a picture's pixels.

Pixel coordinates are x, y from the picture's top left corner: the first pixel's centre is at 0.5.
"""

from collections.abc import Callable

import cv2
import numpy as np

from fontgen.core.ink import Array
from fontgen.samples.sheets.layout import Box

Warp = Callable[[Array], Array]
"""From (n, 2) millimetres to (n, 2) pixels."""

STEP = 20  # pixels of a view between the points at which a warp is computed
WHITE = (255, 255, 255)


def project(homography: Array, points: Array) -> Array:
    return cv2.perspectiveTransform(np.asarray(points, float)[None], homography)[0]


def fit_homography(source: Array, target: Array) -> Array | None:
    return cv2.findHomography(np.asarray(source, float), np.asarray(target, float))[0]


def pixels_per_mm(warp: Warp, box: Box) -> float:
    area = cv2.contourArea(warp(box.corners).astype(np.float32))
    return (area / (box.right - box.left) / (box.bottom - box.top)) ** 0.5


def shrink(picture: Array, factor: int) -> Array:
    """By a whole factor, which is several times quicker than any other."""
    if factor <= 1 or factor > min(picture.shape[:2]):
        return picture
    rows, columns = (side // factor for side in picture.shape[:2])
    whole = picture[: rows * factor, : columns * factor]
    return cv2.resize(whole, (columns, rows), interpolation=cv2.INTER_AREA)


def view(picture: Array, warp: Warp, box: Box, scale: float) -> tuple[Array, Array]:
    """`box` at `scale` pixels to the mm, white outside the picture, and a mask of the rest."""
    columns, rows = round((box.right - box.left) * scale), round((box.bottom - box.top) * scale)
    across, down = ((np.arange(-1, n // STEP + 2) + 0.5) * STEP / scale for n in (columns, rows))
    grid = np.stack(np.meshgrid(box.left + across, box.top + down), -1)
    factor = max(int(pixels_per_mm(warp, box) / scale + 0.3), 1)  # so that thin lines stay whole
    picture = shrink(picture, factor)
    coarse = (warp(grid.reshape(-1, 2)) / factor - 0.5).reshape(grid.shape).astype(np.float32)
    fine = cv2.resize(coarse, None, fx=STEP, fy=STEP)[STEP : STEP + rows, STEP : STEP + columns]
    last = np.array([picture.shape[1], picture.shape[0]]) - 0.5
    inside = cv2.inRange(fine, np.array([-0.5, -0.5]), last) > 0
    return cv2.remap(picture, fine, None, cv2.INTER_LINEAR, borderValue=WHITE), inside


def evenly_lit(grey: Array, reach: int) -> Array:
    """With white paper throughout. Dark areas wider than `reach` pixels count as shadow."""
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((reach | 1, reach | 1), np.uint8))
    return cv2.divide(grey, paper, scale=255)
