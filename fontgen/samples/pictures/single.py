"""The ink in a picture of one character, whatever its colour and whatever lies behind it."""

from dataclasses import dataclass

import cv2
import numpy as np

from fontgen.core.ink import Array
from fontgen.samples.pictures import separate
from fontgen.samples.pictures.ruling import Ruling, without_ruling
from fontgen.samples.pictures.separate import EDGE, Blobs

LARGEST = 384  # pixels: the longer side to which a picture is reduced; more shows nothing new
SMALLEST = 96  # pixels: the longer side to which a tiny picture is enlarged
GLANCE = 64  # pixels: the longer side at which light ink is told from dark
CONTRAST = 24  # grey levels: a picture with less between its extremes is of one colour
REACH = 0.25  # of the longer side: a dark patch wider than this is a shadow, unless black as ink
INKY = 0.12  # of the way from the ink's grey to the paper's: no shadow is as dark
CARD = 0.85  # of its convex hull: what the opaque part fills if it is a card, not strokes
SLENDER = 2.5  # sides' ratio beyond which a picture is taken to be cropped around one stroke
THINNER = 1.5  # how much broader than light strokes the dark must be, to be their background
SPARSE = 0.25  # of the picture: a light tone that covers less is ink, however broad
TIGHT = 0.9  # of the frame's width or height: ink that spans this much was cropped to fit
RIM = 0.06  # of the longer side: where a box's lines and the neighbours' strokes come in
BELONGING = 2.0  # pens: a piece at the rim that comes this near the character is part of it
CHARACTER = 0.6  # of the side: the size of a character on ruling,
PENS = 20  # which is so many pens at the most
RULE_EVIDENCE, RULE_LENGTH = 0.4, 0.85  # as in `Ruling`
HAIRLINE = 0.65  # pens: a ruled line is thinner than this


@dataclass(frozen=True, eq=False)
class Single:
    ink_map: Array | None
    """The character's ink in the picture's frame, perhaps rescaled; None if there is none."""
    tight: bool
    """Whether the picture was cropped to the ink, so that its frame says nothing of size."""
    ruled: bool = False
    """Whether ruling was taken away."""

    @property
    def mask(self) -> Array:
        return np.zeros((1, 1), bool) if self.ink_map is None else self.ink_map >= EDGE


def single(rgba: Array, ruled: float | None = None) -> Single:
    """Finds the ink in (rows, columns, 4) uint8 pixels, whose alpha is not premultiplied.

    If it is `ruled`, faint lines across it are paper, and any line within that share of an edge.
    """
    dark, floor = _darkness(rgba)
    usual = separate.usual_darkness(dark, floor)
    if ruled is not None and usual:
        side = max(dark.shape)
        pen = separate.pen_width(dark > usual / 2)
        size = min(CHARACTER * side, PENS * pen)
        dark = without_ruling(
            dark, usual, Ruling(size, side, RULE_EVIDENCE, RULE_LENGTH, ruled, pen)
        )
        usual = separate.usual_darkness(dark, floor)
    if cv2.GaussianBlur(dark, (5, 5), 1).max() <= floor:
        return Single(None, False)
    ink_map = separate.without_strays(
        _without_surroundings(separate.ink_map_of(dark, usual, floor))
    )
    _, _, width, height = cv2.boundingRect((ink_map >= EDGE).view(np.uint8))
    if not width:
        return Single(None, False)
    return Single(
        ink_map,
        max(height / ink_map.shape[0], width / ink_map.shape[1]) >= TIGHT,
        ruled is not None,
    )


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
    light_ink = _ink_is_light(_resized(picture, GLANCE, GLANCE))
    if light_ink:
        picture = ~picture
    paper = _paper(picture)
    dark = separate.darkness(picture, paper)
    if light_ink:  # a shadow dims light ink as much as it dims the board behind it
        board = (~paper).astype(np.float32) + CONTRAST
        dark *= board.mean() / board
    sample = dark[::3, ::3]
    return dark, separate.grain(sample[sample <= (sample.min() + sample.max()) / 2])


def _paper(picture: Array) -> Array:
    """The paper's grey at each pixel. Ink too broad to see past is taken to be evenly lit."""
    paper = separate.paper_under(picture, REACH * max(picture.shape))
    blackest, brightest = int(cv2.blur(picture, (3, 3)).min()), int(picture.max())
    inky = paper < blackest + INKY * (brightest - blackest)
    half = (blackest + brightest) / 2
    if _is_slender(picture) or (inky.any() and not _corners(paper < half)):
        return np.full_like(paper, np.percentile(picture[picture >= half], 75))
    return paper


def _corners(mask: Array) -> int:
    """How many of the picture's corners the mask holds."""
    return int(mask[[0, 0, -1, -1], [0, -1, 0, -1]].sum())


def _is_card(picture: Array, solid: Array) -> bool:
    """Whether the opaque part is something to write on, rather than the writing."""
    step = max(1, max(solid.shape) // LARGEST)
    solid, picture = solid[::step, ::step].astype(np.uint8), picture[::step, ::step]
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
    corners = _corners(light)
    if _is_slender(glance):  # one stroke, which misses the corners or parts the paper in two
        if corners == 2:
            return len(Blobs.of(light).areas) < len(Blobs.of(~light).areas)
        return corners < 2 and bool(light.any())
    standing_out = glance.astype(np.float32) - cv2.medianBlur(glance, GLANCE // 2 + 1)
    if standing_out.max() < CONTRAST or (standing_out * np.abs(standing_out)).sum() <= 0:
        return False
    quarter = min(light.shape) // 4
    if corners >= 3 and not light[quarter:-quarter, quarter:-quarter].any():
        return False  # a dark dot that fills the picture
    thinner = separate.depth(~light).max() > THINNER * separate.depth(light).max()
    return bool(thinner or light.mean() < SPARSE)


def _without_surroundings(ink_map: Array) -> Array:
    """Removes the lines of a box around the character, and what reaches in."""
    ink = ink_map >= EDGE
    rim = max(1, round(RIM * max(ink.shape)))
    inside = np.zeros_like(ink)
    inside[rim:-rim, rim:-rim] = True
    if not (ink & ~inside).any() or _is_slender(ink):
        return ink_map
    blobs = Blobs.of(ink)
    inner_share = blobs.count(ink & inside) / np.maximum(blobs.areas, 1)
    margins = np.abs(blobs.boxes - [0, 0, *ink.shape[::-1]])
    doubtful = inner_share < np.where(margins.min(1) == 0, 0.7, 0.2)
    doubtful[0] = False
    body = blobs.mask(~doubtful)
    if not body.any():  # strokes all round a tight crop, or else only a shadow at the edge
        return ink_map if _is_cropped(ink, ink, rim) else np.zeros_like(ink_map)
    pen = separate.pen_width(body)
    ruled = np.zeros_like(doubtful)
    for k in np.flatnonzero(doubtful & (blobs.sides > max(ink.shape) / 3)):
        ruled[k] = separate.pen_width(blobs.labels == k) < HAIRLINE * pen
    if _is_cropped(blobs.mask(~ruled), body, rim):
        return separate.only(ink_map, blobs.mask(~ruled))
    near = blobs.count(separate.grown(body, BELONGING * pen)) > 0
    return separate.only(ink_map, blobs.mask(~doubtful | near & ~ruled))


def _is_cropped(ink: Array, body: Array, rim: int) -> bool:
    """Whether the frame fits all this ink: on every side, or on two with the ink centred."""
    margins, inner = (_margins(mask) for mask in (ink, body))
    fitted = margins.max(0) <= rim
    centred = np.ptp(margins, axis=0) <= rim / 2
    return bool(fitted.all() or (fitted & centred[::-1] & (inner.min(0) <= rim)).any())


def _margins(mask: Array) -> Array:
    """(2, 2): the empty pixels to the left and above, then to the right and below."""
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    return np.array([[x, y], [mask.shape[1] - x - width, mask.shape[0] - y - height]])
