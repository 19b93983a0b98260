"""Tell ink from paper, light and dirt: the steps that single pictures and sheets share.

*Darkness* is the share of the paper's light that a pixel lacks, so a shadow does not change it.
An *ink map* is the ink alone, as uint8: 0 is paper, 255 is ink, and the ink's edge is at `EDGE`.
"""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy.ndimage import find_objects

from fontgen.core.ink import Array

EDGE = 128
FAINTEST = 0.1  # darkness below which a mark is show-through or a smudge, whatever the pen
NOISE_MARGIN = 5.0  # deviations of the paper's grain by which ink stands out
NOISY = (0.02, 0.06)  # deviations of darkness, from which it is smoothed at all, and fully
STEADYING = 1.3  # pixels of that smoothing: a third of a fine pen
LIGHT_STROKE = 0.5  # of the usual darkness: the lightest stroke that still gets its full width
FIRM = 0.5  # of the usual darkness: what every piece of ink reaches somewhere
SPECK = 0.55  # square pens: a round dab of the pen covers 0.79, so less than this is dirt
TRIFLE = 0.02  # of all the ink: a larger piece is never dirt, so a lone dot stays
STRAY = 1.3  # square pens: a dab smaller than this is a dot only if it is near a stroke
STRAY_GAP = 0.15  # of the character's size: how near
PINHOLE = 0.12  # square pens: a hole this small is the paper's grain, not a counter
BESIDE_SHADOW = 0.4  # of the widest mark: the widest that is told from a shadow next to it
TINTED = 1.6  # how much better than brightness one colour must show the ink to be used instead


@dataclass(frozen=True, eq=False)
class Blobs:
    """The connected blobs of a mask. Blob 0 is the background."""

    labels: Array
    """(rows, columns) int32: the blob that each pixel belongs to."""
    areas: Array
    """(blobs,) in pixels; 0 for the background."""

    @classmethod
    def of(cls, mask: Array, connectivity: int = 8) -> Blobs:
        count, labels = cv2.connectedComponents(mask.view(np.uint8), connectivity=connectivity)
        return cls(labels, np.bincount(labels[mask].astype(int), minlength=count))

    @cached_property
    def boxes(self) -> Array:
        """(blobs, 4): left, top, right and bottom, the last two exclusive."""
        spans = find_objects(self.labels, len(self.areas) - 1)
        return np.array([(0, 0, 0, 0), *((x.start, y.start, x.stop, y.stop) for y, x in spans)])

    @property
    def sides(self) -> Array:
        """(blobs,) the longer side of each one's box."""
        return (self.boxes[:, 2:] - self.boxes[:, :2]).max(1)

    def count(self, mask: Array) -> Array:
        """(blobs,) how many of each one's pixels lie in `mask`."""
        return np.bincount(self.labels[mask], minlength=len(self.areas))

    def mask(self, chosen: Array) -> Array:
        """The pixels of the chosen blobs, never the background."""
        return np.take(np.concatenate([[False], chosen[1:]]), self.labels)


def square(side: float) -> Array:
    """A structuring element of about this side, and odd, so that it has a centre."""
    return np.ones((int(side) // 2 * 2 + 1,) * 2, np.uint8)


def grown(mask: Array, pixels: float = 1) -> Array:
    return cv2.dilate(mask.view(np.uint8), square(2 * pixels + 1)).view(bool)


def depth(mask: Array) -> Array:
    """Each pixel's distance from the nearest one outside the mask or the picture."""
    framed = cv2.copyMakeBorder(mask.view(np.uint8), 1, 1, 1, 1, cv2.BORDER_CONSTANT)
    return cv2.distanceTransform(framed, cv2.DIST_L2, 3)[1:-1, 1:-1]


def grey(photo: Array) -> Array:
    """Brightness, which JPEG keeps sharp, unless the ink is a colour nearly as bright as paper."""
    brightness = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)
    step = max(1, max(brightness.shape) // 128)
    planes = [brightness, *(photo[..., k] for k in range(3))]
    detail = [np.square(np.diff(p[::step, ::step].astype(np.float32))).sum() for p in planes]
    best = int(np.argmax(detail))
    return np.ascontiguousarray(planes[best if detail[best] > TINTED**2 * detail[0] else 0])


def grey_without_tints(photo: Array) -> Array:
    """Brightness in which red and green marks are pale, and black and blue ones are not."""
    return cv2.max(photo[..., 0], photo[..., 1])


def paper_under(picture: Array, reach: float) -> Array:
    """Estimates the bare paper, by removing marks narrower than `reach` pixels.

    Shadows keep their edges. They keep their corners too, since beside a shadow only marks much
    narrower are taken out, down to that shadow's own darkness.
    """
    smooth = cv2.blur(picture, (5, 5))
    broad = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, square(reach))
    fine = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, square(BESIDE_SHADOW * reach))
    return cv2.max(fine, cv2.erode(broad, square(2 * reach)))


def darkness(picture: Array, paper: Array) -> Array:
    """float32, from 0 (as bright as the paper) to 1 (black)."""
    return cv2.divide(cv2.subtract(paper, picture), np.maximum(paper, 1), dtype=cv2.CV_32F)


def without_noise(dark: Array, paper: Array) -> Array:
    """Smooths darkness where a camera's noise rivals ink, as it does in a shadow under a dim lamp.

    The noise is about the same in grey levels everywhere. Since `paper` follows its peaks, it is
    also how dark bare paper seems.
    """
    levels = float(np.median(dark[::8, ::8] * paper[::8, ::8]))
    if levels <= NOISY[0] * np.percentile(paper[::8, ::8], 2):
        return dark
    noise = levels / np.maximum(paper, levels * 4, dtype=np.float32)
    share = ((noise - NOISY[0]) / (NOISY[1] - NOISY[0])).clip(0, 1)
    smooth = (cv2.GaussianBlur(dark, (0, 0), STEADYING) - 1.5 * noise).clip(0) / (1 - 1.5 * noise)
    return dark + share * (smooth - dark)


def grain(dark: Array) -> float:
    """The darkness that bare paper does not reach, given a sample that is mostly paper."""
    ordered = np.sort(dark, axis=None)
    low, middle = ordered[dark.size // 6], ordered[dark.size // 2]  # a deviation apart
    return max(FAINTEST, float(middle + NOISE_MARGIN * (middle - low)))


def usual_darkness(dark: Array, floor: float) -> float:
    """The darkness along the middle of the strokes, or 0 if nothing is darker than `floor`."""
    marked = dark > floor
    if not marked.any():
        return 0.0
    crests = np.sort(dark[marked & (dark >= 0.9 * cv2.dilate(dark, square(5)))])
    weight = np.cumsum(np.square(crests - floor))  # so that long faint lines count for little
    return float(crests[np.searchsorted(weight, weight[-1] / 2)])


def pen_width(mask: Array) -> float:
    """The mean width of the strokes in pixels, from their area and the length of their edges."""
    contours, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    edges = sum(cv2.arcLength(contour, True) + 2 for contour in contours)
    return 2 * np.count_nonzero(mask) / max(edges, 1)


def ink_map_of(dark: Array, usual: float, floor: float) -> Array:
    """The ink map of ink whose usual darkness is known, without specks and stains.

    A stroke's edge lies at half of its own darkness, so light strokes keep their width.
    """
    pen = pen_width(dark > max(usual / 2, floor))
    if pen >= 4:  # there is room to even out the grain of pencil and paper
        dark = cv2.GaussianBlur(dark, (0, 0), pen / 8)
    lightest = max(LIGHT_STROKE * usual, min(2 * floor, usual))
    full = np.clip(cv2.dilate(dark, square(pen + 2)), lightest, usual)
    ink_map = cv2.convertScaleAbs(np.minimum(dark / full, 1), alpha=255)
    blobs = Blobs.of(ink_map >= EDGE)
    firm = blobs.count(dark >= max(FIRM * usual, floor)) > 0
    real = blobs.mask(firm & (blobs.areas >= min(SPECK * pen**2, blobs.areas.sum() * TRIFLE)))
    holes = Blobs.of(~real, connectivity=4)
    pinholes = holes.areas <= PINHOLE * pen**2
    pinholes[holes.labels[[0, 0, -1, -1], [0, -1, 0, -1]]] = False
    if pinholes[1:].any():
        filled = holes.mask(pinholes)
        ink_map[filled] = 255
        real |= filled
    return only(ink_map, real)


def only(ink_map: Array, kept: Array) -> Array:
    """Keeps just the ink that is in `kept`, with its soft edge."""
    return ink_map * (kept | (grown(kept) & (ink_map < EDGE)))


def without_strays(ink_map: Array) -> Array:
    """Removes dabs far from the character. A mark that is mostly dabs keeps them."""
    ink = ink_map >= EDGE
    blobs = Blobs.of(ink)
    dabs = blobs.areas < min(STRAY * pen_width(ink) ** 2, blobs.areas.sum() * TRIFLE)
    if not dabs[1:].any():
        return ink_map
    body = blobs.mask(~dabs)
    size = max(cv2.boundingRect(body.view(np.uint8))[2:])
    gaps = cv2.distanceTransform((~body).view(np.uint8), cv2.DIST_L2, 3)
    return only(ink_map, blobs.mask(blobs.count(gaps <= STRAY_GAP * size) > 0))
