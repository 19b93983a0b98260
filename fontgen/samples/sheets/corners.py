"""Finding the markers and reading the codes in a page's corners."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial

import cv2
import numpy as np
import zxingcpp

from fontgen.core.ink import Array
from fontgen.core.paper import Paper
from fontgen.samples.sheets import layout
from fontgen.samples.sheets.code import corner_of
from fontgen.samples.sheets.layout import Box
from fontgen.samples.sheets.views import Warp, evenly_lit, fit_homography, project, shrink, view

PAPER = Paper.A4  # whose millimetres a page is measured in until its codes name its paper
SEARCH = 2200  # pixels: about the longer side at which a picture is searched first
LARGEST_SEARCH = 4600  # and then, in case the page is small in it
BLURRED_SEARCH = 900  # and last, sharpened, to tell a blurred sheet from no sheet
BLURRED_SHARPENING = 3.0, 2.0  # gain, and radius in pixels
AROUND = 7.0  # mm around a code: room for the error of a first guess at its place
CODE_SCALE = 10.0  # pixels to the mm at which a code is read: six to a module
SHADOW = 6.0  # mm: wider than any dark patch in a code
SHARPENINGS = ((0.0, 0.4), (1.5, 0.4), (3.0, 0.45), (6.0, 0.5))  # gain, and radius in mm


@dataclass(frozen=True)
class Landmark:
    corner: int
    """Clockwise from the top left."""
    pixels: Array
    """(4, 2) its own corners in the picture, in the same order."""
    payload: bytes = b""
    """Empty for a marker."""
    mirrored: bool = False

    def box(self, paper: Paper = PAPER) -> Box:
        return (layout.codes if self.payload else layout.markers)(paper)[self.corner]


def find_landmarks(grey: Array) -> list[Landmark]:
    """The markers and codes that show without any idea of where the page is."""
    best: list[Landmark] = []
    sizes = SEARCH, LARGEST_SEARCH
    for factor in dict.fromkeys(max(round(max(grey.shape) / size), 1) for size in sizes):
        small = shrink(grey, factor)
        found = [*_markers(small, factor), *_codes(small, partial(np.multiply, factor))]
        best = max(best, found, key=len)
        if len({landmark.corner for landmark in best}) >= 3:
            return best
    factor = max(round(max(grey.shape) / BLURRED_SEARCH), 1)
    sharp = _sharpened(shrink(grey, factor), *BLURRED_SHARPENING)
    return max(best, list(_markers(sharp, factor)), key=len)


def plane_of(landmarks: list[Landmark], paper: Paper = PAPER) -> Array | None:
    """The homography from the page to the picture, as if the page were flat."""
    places = np.concatenate([landmark.box(paper).corners for landmark in landmarks])
    return fit_homography(places, np.concatenate([landmark.pixels for landmark in landmarks]))


def read_code(grey: Array, plane: Array, corner: int) -> Landmark | None:
    """A corner's code, from a close look at where it should be."""
    box, warp = layout.codes(PAPER)[corner].grown(AROUND), partial(project, plane)
    patch, inside = view(grey, warp, box, CODE_SCALE)
    if not inside.any():
        return None
    patch = evenly_lit(patch, round(SHADOW * CODE_SCALE))
    for gain, radius in SHARPENINGS:
        sharp = _sharpened(patch, gain, radius * CODE_SCALE)
        for binarizer in zxingcpp.Binarizer.LocalAverage, zxingcpp.Binarizer.GlobalHistogram:
            for code in _codes(sharp, lambda xy: warp(xy / CODE_SCALE + box[:2]), binarizer):
                return code
    return None


def softness(grey: Array, landmark: Landmark) -> float:
    """The share of a landmark that is neither black nor white."""
    plane = cv2.getPerspectiveTransform(
        landmark.box().corners.astype(np.float32), landmark.pixels.astype(np.float32)
    )
    patch = view(grey, partial(project, plane), landmark.box(), CODE_SCALE)[0]
    black, white = np.percentile(patch, [5, 95])
    return float((abs(patch - (black + white) / 2) < (white - black) / 4).mean())


def _sharpened(grey: Array, gain: float, radius: float) -> Array:
    return cv2.addWeighted(grey, 1 + gain, cv2.GaussianBlur(grey, (0, 0), radius), -gain, 0)


def _codes(
    grey: Array, to_picture: Warp, binarizer: zxingcpp.Binarizer = zxingcpp.Binarizer.LocalAverage
) -> Iterator[Landmark]:
    formats = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2)
    for code in zxingcpp.read_barcodes(grey, formats, try_invert=False, binarizer=binarizer):
        corner, at = corner_of(code.bytes), code.position
        if corner is not None:
            points = at.top_left, at.top_right, at.bottom_right, at.bottom_left
            pixels = np.array([(point.x, point.y) for point in points], float)
            yield Landmark(corner, to_picture(pixels), code.bytes)


def _markers(grey: Array, factor: int) -> Iterator[Landmark]:
    quads, numbers, _ = _detector().detectMarkers(grey)
    for quad, number in zip(quads, [] if numbers is None else numbers.ravel(), strict=True):
        mirrored, corner = divmod(int(number), 4)
        yield Landmark(corner, (quad.reshape(4, 2) + 0.5) * factor, mirrored=bool(mirrored))


@cache
def _detector() -> cv2.aruco.ArucoDetector:
    """For our four markers, and then their mirror images."""
    patterns = [*layout.marker_patterns(), *layout.marker_patterns()[:, :, ::-1].copy()]
    rows = [cv2.aruco.Dictionary.getByteListFromBits(pattern) for pattern in patterns]
    settings = cv2.aruco.DetectorParameters()
    # Markers are small, and two thresholds cost less than OpenCV's three.
    settings.minMarkerPerimeterRate = 0.015
    settings.maxMarkerPerimeterRate = 0.8
    settings.adaptiveThreshWinSizeMin, settings.adaptiveThreshWinSizeMax = 11, 31
    settings.adaptiveThreshWinSizeStep = 20
    # Blur rounds their corners and greys the edges of their modules.
    settings.polygonalApproxAccuracyRate = 0.05
    settings.perspectiveRemovePixelPerCell = 8
    settings.perspectiveRemoveIgnoredMarginPerCell = 0.25
    return cv2.aruco.ArucoDetector(cv2.aruco.Dictionary(np.concatenate(rows), 4, 0), settings)
