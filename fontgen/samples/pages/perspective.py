"""Undoing a camera's perspective, where the photo shows all four corners of the paper."""

import cv2
import numpy as np

from fontgen.core.ink import Array
from fontgen.core.plane import as_pairs

SIDE = 480  # pixels at which the paper is looked for
STRAIGHT = 0.02  # of its perimeter: how far an edge may stray from a straight line
FILLED, HOLDS = 0.97, 0.97  # of the four-sided shape that is paper, and of the text that is in it
SQUARE = 0.4  # the cosine of the sharpest corner that a photo of a rectangle is taken to have


def squared_up(photo: Array, text: Array) -> Array:
    """The (3, 3) map that makes the paper a rectangle, or else the identity.

    `text` has (n, 2) pixels of writing. Both sides keep their mean length.
    """
    scale = SIDE / max(photo.shape)
    small = cv2.resize(photo[::2, ::2, 1], None, None, 2 * scale, 2 * scale, cv2.INTER_AREA)
    blank = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    paper = cv2.threshold(blank, 0, 1, cv2.THRESH_OTSU)[1]
    contours = cv2.findContours(paper, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not contours:
        return np.eye(3)
    outline = max(contours, key=cv2.contourArea)
    corners = cv2.approxPolyDP(outline, STRAIGHT * cv2.arcLength(outline, True), True)[:, 0]
    framed = (corners > 0).all() and (corners < np.array(small.shape[::-1]) - 1).all()
    if len(corners) != 4 or not framed:
        return np.eye(3)
    areas = sorted(map(cv2.contourArea, (outline, corners)))
    some = (scale * text[:: len(text) // 200 + 1]).tolist()
    held = np.mean([cv2.pointPolygonTest(corners, point, False) > 0 for point in some])
    z = (corners + 0.5) @ np.array([1, 1j]) / scale
    sides = np.roll(z, -1) - z
    ways = sides / abs(sides)
    cosines = (ways * np.roll(ways, 1).conj()).real
    if areas[0] < FILLED * areas[1] or held < HOLDS or abs(cosines).max() > SQUARE:
        return np.eye(3)
    along = (abs(sides[0]) + abs(sides[2])) / 2 * np.exp(1j * np.angle(sides[0] - sides[2]))
    across = (abs(sides[1]) + abs(sides[3])) / 2 * along / abs(along) * 1j
    across *= np.sign((sides[1] / across).real)
    square = (
        z.mean() + np.array([-along - across, along - across, along + across, across - along]) / 2
    )
    seen, wanted = (as_pairs(ends).astype(np.float32) for ends in (z, square))
    return cv2.getPerspectiveTransform(seen, wanted)
