"""A page's ink alone, turned so that its lines are level, and scaled to one size of character.

Lines then run left to right or right to left. Columns become lines whose characters lie on a side.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from fontgen.core.ink import Array
from fontgen.samples.pages.perspective import squared_up
from fontgen.samples.pages.recognizer import Recognizer
from fontgen.samples.pictures import separate
from fontgen.samples.pictures.ruling import Ruling, without_ruling

SIZE = 80  # pixels of a usual character, on a levelled page
GLANCE = 960  # pixels on the longer side, at which lines are first looked for
CORE = 0.3  # the chance from which a pixel is in a line's core, as in PP-OCR's own settings
CORES = 2.1  # a character's size over the thickness of that core
SMALLEST = 14  # pixels of a character in the photo, below which its strokes run together
ENLARGED = 1.5  # the zoom from which the photo's own pixels would show as steps
MARGIN = 1.5  # characters of paper that are kept around the writing
MOST_PIXELS = 13_000_000  # of a levelled page, for its memory: room for about 1,000 characters
REACH = 0.6  # characters: a dark patch wider than this is a shadow
# Over a shorter span, the level strokes of neat writing line up.
RULING = Ruling(SIZE, 10 * SIZE, 0.5, through_lines=True)
PENS = (3.8, 5.6)  # pixels of line width, from which a page is sharpened at all, and fully
SHARPENING, BLUR = 1.2, 0.035  # an unsharp mask, and its radius in characters: it opens counters
DEEPENING = 3.0  # times its own depth, by which a narrow gap between two strokes is made lighter
GAP = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))  # the widest such
SHALLOW = 0.1  # of the ink's darkness: a lesser dip is in a stroke, and not between two
COLOURED = 0.5  # of the ink: if more is red or green, that is the writer's pen


@dataclass(frozen=True)
class Level:
    ink_map: Array
    text: Array
    """(rows, columns) bool: the cores of the lines that the detector found."""
    tints: Array
    """(rows, columns) uint8: the share of its darkness, out of 255, that is red or green."""
    seen: Array
    """(rows, columns) bool: false beyond the edge of the photo."""

    def turned(self, quarters: int) -> Level:
        return Level(*(np.ascontiguousarray(np.rot90(a, quarters)) for a in vars(self).values()))


def levelled(photo: Array, recognizer: Recognizer) -> Level | None:
    """Takes a (rows, columns, 3) uint8 RGB photo. Returns None if it shows no text large enough."""
    scale = GLANCE / max(photo.shape[:2])
    chances = recognizer.text_map(photo, scale)
    cores = (chances > CORE).view(np.uint8)
    if not cores.any():
        return None
    text = cv2.findNonZero(cores).reshape(-1, 2) / scale
    square, glance = squared_up(photo, text), np.diag([scale, scale, 1])
    squared = cv2.warpPerspective(cores, glance @ square @ np.linalg.inv(glance), cores.shape[::-1])
    if not (found := _lie_of(squared)) or (character := CORES * found[1] / scale) < SMALLEST:
        return None
    frame, shape = _frame(cv2.perspectiveTransform(text[None], square)[0], found[0], character)
    onto = np.vstack([frame, (0, 0, 1)]) @ square
    if (zoom := SIZE / character) < 0.75:
        photo = cv2.GaussianBlur(photo, (0, 0), 0.35 / zoom)
    page = cv2.warpPerspective(photo, onto, shape, None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
    within, seen = (
        cv2.warpPerspective(mask, onto / (scale, scale, 1), shape, None, cv2.INTER_NEAREST) > 0
        for mask in (cores, np.ones_like(cores))
    )
    if zoom > ENLARGED:
        page = cv2.GaussianBlur(page, (0, 0), 0.4 * zoom)
    dark, tints = _darkness(page, within)
    dark *= seen
    floor = separate.grain(dark[::7, ::7][seen[::7, ::7]])
    if not (usual := _usual(dark, within, floor)):
        return None
    dark = without_ruling(dark, usual, RULING)
    dark = _sharpened(dark, usual)
    ink_map = separate.ink_map_of(dark, _usual(dark, within, floor) or usual, floor)
    return Level(ink_map, within, tints, seen)


def _sharpened(dark: Array, usual: float) -> Array:
    """Parts strokes that a broad pen or a blur has run together. A fine line would only fray."""
    need = np.float32(np.interp(separate.pen_width(dark > usual / 2), PENS, (0, 1)))
    dark = dark + need * SHARPENING * (dark - cv2.GaussianBlur(dark, (0, 0), BLUR * SIZE))
    gaps = cv2.morphologyEx(np.minimum(dark, usual), cv2.MORPH_BLACKHAT, GAP)
    return (dark - need * DEEPENING * (gaps - SHALLOW * usual).clip(0)).clip(0)


def _usual(dark: Array, within: Array, floor: float) -> float:
    """The darkness along the middle of the strokes of the text, and not of what lies around it."""
    crests = dark[within & (dark > floor) & (dark >= cv2.dilate(dark, separate.square(3)))]
    return float(np.percentile(crests, 60)) if len(crests) else 0


def _lie_of(cores: Array) -> tuple[float, float] | None:
    """The angle at which most lines run, and the usual thickness of their cores."""
    lines = []
    for contour in cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if (moments := cv2.moments(contour))["m00"] > 20:
            doubled = complex(moments["mu20"] - moments["mu02"], 2 * moments["mu11"])
            length = max(cv2.minAreaRect(contour)[1])
            lines.append((doubled / moments["m00"], moments["m00"] / length + 1, moments["m00"]))
    if not lines:
        return None
    ways, thicknesses, areas = map(np.array, zip(*lines, strict=True))
    thickness = np.quantile(thicknesses, 0.5, weights=areas, method="inverted_cdf")
    tilt = np.angle((ways**2 / (abs(ways) + 1e-9)).sum()) / 4  # which rows and columns share
    across = (ways.sum() * np.exp(-2j * tilt)).real < 0
    return float(tilt + across * np.pi / 2), float(thickness)


def _frame(points: Array, angle: float, character: float) -> tuple[Array, list[int]]:
    """The affine map onto a level page that holds `points`, and that page's width and height."""
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    turned = points @ turn.T
    low, sides = turned.min(0) - MARGIN * character, np.ptp(turned, axis=0) + 2 * MARGIN * character
    zoom = min(SIZE / character, (MOST_PIXELS / sides.prod()) ** 0.5)
    return zoom * np.column_stack([turn, -low]), np.ceil(zoom * sides).astype(int).tolist()


def _darkness(page: Array, within: Array) -> tuple[Array, Array]:
    """Returns darkness and tints. Red and green count as paper, unless most writing is in them."""
    planes = separate.grey_without_tints(page), cv2.cvtColor(page, cv2.COLOR_RGB2GRAY)
    papers = [separate.paper_under(plane, REACH * SIZE) for plane in planes]
    darks = [separate.darkness(*pair) for pair in zip(planes, papers, strict=True)]
    plain, whole = (np.square(dark[within]).sum() for dark in darks)
    chosen = int(plain < COLOURED**2 * whole)
    tints = cv2.convertScaleAbs((darks[1] - darks[0]).clip(0) / (darks[1] + 0.05), alpha=255)
    return separate.without_noise(darks[chosen], papers[chosen]), tints
