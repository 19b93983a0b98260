"""The ink in a picture of one character, whatever its colour and whatever lies behind it."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from fontgen.ink import Array
from fontgen.pictures import separate
from fontgen.pictures.separate import EDGE, Pieces

LARGEST = 384  # pixels: the longer side to which a picture is reduced; more shows nothing new
SMALLEST = 96  # pixels: the longer side to which a tiny picture is enlarged
GLANCE = 64  # pixels: the longer side at which light ink is told from dark
CONTRAST = 24  # grey levels: a picture with less between its extremes is of one colour
REACH = 0.25  # of the longer side: a dark patch wider than this is a shadow, unless black as ink
INKY = 0.12  # of the way from the ink's grey to the paper's: no shadow is as dark
CARD = 0.85  # of its convex hull: what the opaque part fills if it is a card, not strokes
SLENDER = 2.5  # sides' ratio beyond which a picture is taken to be cropped around one stroke
TIGHT = 0.9  # of the frame's width or height: ink that spans this much was cropped to fit
RIM = 0.06  # of the longer side: where a box's lines and the neighbours' strokes come in
HAIRLINE = 0.65  # pens: a ruled line is thinner than this


@dataclass(frozen=True, eq=False)
class Single:
    cover: Array | None
    """The character's ink in the picture's frame, perhaps rescaled; None if there is none."""
    tight: bool
    """Whether the picture was cropped to the ink, so that its frame says nothing of size."""


def single(rgba: Array) -> Single:
    """From (rows, columns, 4) uint8, with alpha not premultiplied."""
    dark, floor = _darkness(rgba)
    usual = separate.usual_darkness(dark, floor)
    if not usual:
        return Single(None, False)
    cover = _without_surroundings(separate.cover_of(dark, usual, floor))
    _, _, width, height = cv2.boundingRect((cover >= EDGE).view(np.uint8))
    if not width:
        return Single(None, False)
    return Single(cover, max(height / cover.shape[0], width / cover.shape[1]) >= TIGHT)


def _resized(picture: Array, smallest: int = SMALLEST, largest: int = LARGEST) -> Array:
    side = max(picture.shape[:2])
    scale = min(max(side, smallest), largest) / side
    size = [max(1, round(length * scale)) for length in picture.shape[1::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def _darkness(rgba: Array) -> tuple[Array, float]:
    """How dark the ink would be on white paper, and the darkness that is only grain."""
    alpha = cv2.extractChannel(rgba, 3)
    picture = separate.grey(cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB))
    if alpha.min() <= alpha.max() // 2:
        solid = alpha > alpha.max() // 2
        if not _is_card(picture, solid):
            opacity = _resized(alpha).astype(np.float32) / 255
            return opacity, separate.FAINTEST
        picture = np.where(solid, picture, np.uint8(np.median(picture[solid])))
    picture = _resized(picture)
    if np.ptp(picture) < CONTRAST:  # bare paper, unless it is all one straight stroke
        stroke = _is_slender(picture) and picture.max() < EDGE
        return np.full(picture.shape, stroke, np.float32), separate.FAINTEST
    if _ink_is_light(_resized(picture, GLANCE, GLANCE)):
        picture = ~picture
    paper = separate.paper_under(picture, REACH * max(picture.shape))
    blackest, brightest = int(cv2.blur(picture, (3, 3)).min()), int(picture.max())
    if _is_slender(picture) or paper.min() < blackest + INKY * (brightest - blackest):
        paper = _under_broad_ink(picture, paper, blackest, brightest)
    dark = separate.darkness(picture, paper)
    sample = dark[::3, ::3]
    return dark, separate.grain(
        sample[sample <= dark.max() / 2] if sample.min() < 0.1 else 0 * sample
    )


def _under_broad_ink(picture: Array, paper: Array, blackest: int, brightest: int) -> Array:
    """Even paper, if what was taken for shadow is the ink itself, with nothing written on it."""
    shadow = paper < (blackest + brightest) / 2
    inner = ~separate.grown(~shadow, 2)
    if inner.any() and np.percentile(separate.darkness(picture, paper)[inner], 99.5) > 0.2:
        if np.median(paper[inner]) > blackest + CONTRAST:
            return paper
    return np.full_like(paper, np.percentile(picture[picture > (blackest + brightest) / 2], 75))


def _is_card(picture: Array, solid: Array) -> bool:
    """Whether the opaque part is something to write on, rather than the writing."""
    solid, picture = (
        cv2.resize(a, (256, 256), interpolation=cv2.INTER_NEAREST)
        for a in (solid.view(np.uint8), picture)
    )
    if not solid.any():
        return False
    if solid.sum() < CARD * cv2.contourArea(cv2.convexHull(cv2.findNonZero(solid))):
        return False
    inner = picture[separate.depth(solid) > 2]
    if len(inner) and np.ptp(inner) >= 2 * CONTRAST and solid.mean() > 0.1:
        return True
    return bool(solid.mean() > 0.5 and np.median(picture[solid > 0]) > 255 - CONTRAST)


def _is_slender(picture: Array) -> bool:
    return bool(max(picture.shape) > SLENDER * min(picture.shape))


def _ink_is_light(glance: Array) -> bool:
    """Ink is the thinner of the two tones. Where a tight crop leaves a doubt, it is the darker."""
    light = cv2.threshold(glance, 0, 1, cv2.THRESH_OTSU)[1].view(bool)
    corners = int(light[[0, 0, -1, -1], [0, -1, 0, -1]].sum())
    if _is_slender(glance):  # one stroke, which misses the corners or parts the paper in two
        if corners == 2:
            return len(Pieces.of(light).areas) < len(Pieces.of(~light).areas)
        return corners < 2 and bool(light.any())
    standing_out = glance.astype(np.float32) - cv2.medianBlur(glance, GLANCE // 2 + 1)
    if (standing_out * np.abs(standing_out)).sum() <= 0:
        return False
    if corners >= 2 and not light[len(light) // 4 : -len(light) // 4].all(0).any():
        middle = light[tuple(slice(n // 3, n - n // 3) for n in light.shape)]
        if not middle.any() and light.mean() > 0.15:  # a dot that fills the picture
            return False
    return bool(
        light.mean() < 0.25 or separate.depth(~light).max() > 1.5 * separate.depth(light).max()
    )


def _without_surroundings(cover: Array) -> Array:
    """Without the lines of a box around the character, and what reaches in from outside."""
    ink = cover >= EDGE
    rows, columns = ink.shape
    rim = max(1, round(RIM * max(ink.shape)))
    inside = np.zeros_like(ink)
    inside[rim:-rim, rim:-rim] = True
    if not (ink & ~inside).any() or _is_slender(ink):
        return cover
    pieces = Pieces.of(ink)
    left, top, right, bottom = pieces.boxes.T
    inner_share = pieces.count(ink & inside) / np.maximum(pieces.areas, 1)
    cut = (left == 0) | (top == 0) | (right == columns) | (bottom == rows)
    doubtful = (inner_share < 0.2) | (cut & (inner_share < 0.7))
    body = pieces.mask(~doubtful)
    if not body.any():
        return cover
    pen = separate.pen_width(body)
    x, y, width, height = cv2.boundingRect(body.view(np.uint8))
    fills_frame = max(width / columns, height / rows) >= TIGHT
    near = pieces.count(separate.grown(body, 2 * rim)) > 0
    kept = ~doubtful
    for k in np.flatnonzero(doubtful[1:]) + 1:
        is_long = max(right[k] - left[k], bottom[k] - top[k]) > max(ink.shape) / 3
        ruled = is_long and separate.pen_width(pieces.labels == k) < HAIRLINE * pen
        kept[k] = not ruled and (near[k] or fills_frame)
    # A crop that the ink meets on every side is tight, however far apart its strokes are.
    unruled = kept | doubtful & (pieces.areas > pen**2)
    unruled[0] = False
    reach = max(
        left[unruled].min(),
        top[unruled].min(),
        columns - right[unruled].max(),
        rows - bottom[unruled].max(),
    )
    if (
        reach <= rim
        and pieces.areas[unruled & ~kept].sum() > 0
        and separate.pen_width(pieces.mask(unruled & ~kept)) >= HAIRLINE * pen
    ):
        kept = unruled
    return separate.only(cover, pieces.mask(kept))
