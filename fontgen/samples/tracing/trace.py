"""From a picture of one character to its strokes."""

import cv2
import numpy as np

from fontgen.characters.guides import guide_of
from fontgen.characters.song import PIXELS, Raster
from fontgen.core.ink import Array, Ink
from fontgen.methods.skeletons.skeleton import Skeleton, skeleton_of
from fontgen.samples.pictures.separate import EDGE
from fontgen.samples.tracing.fitting import fit_to_edge
from fontgen.samples.tracing.guided import guided_walks
from fontgen.samples.tracing.tour import tour
from fontgen.samples.tracing.walks import Walker

FINER = 3  # pixels in which the edge is found, to one of those in which the skeleton is
MARGIN = 3  # pixels of the skeleton's, around the ink
HAIRLINE = 2.0  # pixels of the skeleton's: a finer line would fall apart in them
MOST_EDGES = 600  # of a skeleton that is worth a guide's search: 龘 has under half as many


def trace(character: str, ink_map: Array) -> tuple[Ink, float]:
    """The strokes in `ink_map`, in its pixels, and the width of their pen in pixels.

    `ink_map` is (rows, columns) uint8, from 0 for paper to 255 for ink, and has some ink.
    """
    left, top, width, height = cv2.boundingRect((ink_map >= EDGE).view(np.uint8))
    size = max(width, height)
    corner = np.array([left + width / 2, top + height / 2]) - size * (0.5 + MARGIN / PIXELS)
    fine = _square(ink_map, corner, size)
    edge = _edge(fine)
    fitted = fit_to_edge(_lines(character, _mask(fine, len(edge))), edge, 1 / PIXELS)
    pen = float(np.median(fitted.points[:, 2]))
    points = fitted.points * (size, size, 1 / pen) + (*corner - 0.5, 0)
    return Ink(points, fitted.offsets), pen * size


def _square(ink_map: Array, corner: Array, size: int) -> Array:
    """The ink at FINER * PIXELS to its size, from `corner`, where a pixel spans 0 to 1."""
    zoom, side = FINER * PIXELS / size, FINER * (PIXELS + 2 * MARGIN)
    if zoom < 1:
        ink_map = cv2.GaussianBlur(ink_map, (0, 0), 0.4 / zoom)
    onto = np.column_stack([np.eye(2) * zoom, (0.5 - corner) * zoom - 0.5])
    return cv2.warpAffine(ink_map, onto, (side, side), flags=cv2.INTER_CUBIC)


def _mask(fine: Array, rim: int) -> Array:
    """The ink in the skeleton's pixels, of which its edge is `rim` long. Hairlines are widened."""
    width = 2 * np.count_nonzero(fine >= EDGE) / FINER**2 / max(rim, 1)
    if (lacking := round(FINER * (HAIRLINE - width) / 2)) > 0:
        fine = cv2.dilate(fine, np.ones((2 * lacking + 1,) * 2, np.uint8))
    coarse = cv2.resize(fine, None, fx=1 / FINER, fy=1 / FINER, interpolation=cv2.INTER_AREA)
    return np.pad(coarse[1:-1, 1:-1] >= min(EDGE, coarse.max()), 1)


def _edge(fine: Array) -> Array:
    """(m, 2) points along the ink's edge, about a pixel of the skeleton's apart."""
    inked = fine >= min(EDGE, fine.max())
    rows, columns = np.nonzero(inked[::FINER, 1:] != inked[::FINER, :-1])
    across = np.column_stack([columns + 1, rows * FINER + 0.5])
    rows, columns = np.nonzero(inked[1:, ::FINER] != inked[:-1, ::FINER])
    down = np.column_stack([columns * FINER + 0.5, rows + 1])
    return np.vstack([across, down]) / (FINER * PIXELS)


def _lines(character: str, mask: Array) -> Ink:
    skeleton = skeleton_of(Raster(mask, np.full(2, 0.5 / PIXELS)))
    guide = (
        guide_of(character) if skeleton.body.any() and len(skeleton.edges) < MOST_EDGES else None
    )
    strokes = guided_walks(guide, skeleton) if guide else []
    walker = Walker(skeleton, strokes)
    strokes = [walker.with_spurs(walk) for walk in strokes]
    walks = tour(strokes, walker.rest(), skeleton) if strokes else walker.rest()
    return Ink.of([*map(skeleton.along, walks), *round_dots(mask, skeleton)])


def round_dots(mask: Array, skeleton: Skeleton) -> Array:
    """(dots, 1, 2) the blots so round that their skeleton has no edge."""
    count, blots, _, centres = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    columns, rows = (skeleton.nodes * PIXELS).astype(np.int64).T
    bare = np.setdiff1d(np.arange(1, count), blots[rows, columns])
    return (centres[bare, None] + 0.5) / PIXELS
