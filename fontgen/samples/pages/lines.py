"""The lines of a levelled page, and what the recognizer reads along each.

Lines are the ridges of the ink once it is smeared along them. The detector only says where there
is text: where characters stand in a grid, its own lines run both ways at once.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import cv2
import numpy as np
from scipy.ndimage import find_objects, gaussian_filter1d

from fontgen.core.ink import Array
from fontgen.methods.reader.read import is_hanzi
from fontgen.samples.pages.level import SIZE, Level
from fontgen.samples.pages.recognizer import HEIGHT, Recognizer, Spot
from fontgen.samples.pictures import separate

COARSE = 8  # pixels to one of those in which ridges are found
# In characters.
SMEAR = (1.3, 0.24)  # the deviations of the blur, along and across
APART = 0.45  # the least between two ridges
NEAR_TEXT = 0.6  # the most from a ridge to the detector's lines
STRIP = 1.25  # the height that is read
OVERRUN = 0.5  # what is read beyond each end of a ridge
DEVIATIONS = 4.6  # a character's size, over that of its ink across the line
FAINT = 0.15  # of the usual ridge: a fainter one is no line
PROBES, PROBE_LENGTH = 3, 10  # lines and characters that tell which way up a page is
PLAIN, FAVOUR = 0.8, 1.15  # the confidence that settles that, and the detector's way's advantage


@dataclass(frozen=True)
class Line:
    course: Array
    """(2, n) the x and the y of its middle, from left to right."""
    size: float
    """Roughly, of its characters."""
    spots: tuple[Spot, ...] = ()
    """In the page's pixels."""

    def y_at(self, x: Array) -> Array:
        return np.interp(x, *self.course)

    @property
    def slope(self) -> float:
        """0 for one too short to tell."""
        x, y = self.course
        return float(np.polyfit(x, y, 1)[0]) if np.ptp(x) > 4 * self.size else 0

    def distances(self, x: Array, y: Array) -> Array:
        """Of points from its middle, in its characters' sizes."""
        beyond = x - x.clip(*self.ends)
        return np.hypot(y - self.y_at(x), 3 * beyond) / self.size

    def passes(self, x: float, y: float, width: float, height: float) -> bool:
        """Whether it may touch ink of that extent, of which (x, y) is a point. This is quick."""
        (left, right), (top, bottom) = self.ends, self._band
        return left - width < x < right + width and top - height < y < bottom + height

    @cached_property
    def _band(self) -> tuple[float, float]:
        return self.course[1].min() - self.size, self.course[1].max() + self.size

    @cached_property
    def ends(self) -> tuple[float, float]:
        return self.course[0, 0] - OVERRUN * self.size, self.course[0, -1] + OVERRUN * self.size


def read_lines(level: Level, recognizer: Recognizer) -> tuple[Level, list[Line]]:
    """Returns the page the way up in which it reads, and its lines from the top."""
    confidences = dict(zip((0, 2), FAVOUR * _confidences(level, recognizer), strict=True))
    if max(confidences.values()) < FAVOUR * PLAIN:
        confidences |= zip((1, 3), _confidences(level.turned(1), recognizer), strict=True)
    level = level.turned(max(confidences, key=confidences.__getitem__))
    paper, lines = ~level.ink_map, _find(level)
    strips = [_strip(paper, line) for line in lines]
    read = zip(lines, strips, recognizer.read_all(strips), strict=True)
    return level, [_with_spots(line, spots, strip.shape[1]) for line, strip, spots in read if spots]


def _confidences(level: Level, recognizer: Recognizer) -> Array:
    """From 0 to 1: how well the longest lines read as hanzi, as they are and upside down."""
    longest = sorted(_find(level), key=lambda line: line.ends[0] - line.ends[1])[:PROBES]
    strips = [_strip(~level.ink_map, line)[:, : PROBE_LENGTH * HEIGHT] for line in longest]
    ways = [chain(*recognizer.read_all(strip[::k, ::k] for strip in strips)) for k in (1, -1)]
    sure = [[s.chances[s.label] ** 2 for s in spots if is_hanzi(s.label)] for spots in ways]
    return np.array([sum(one) for one in sure]) / max(*map(len, sure), 1)


def _find(level: Level) -> list[Line]:
    size = SIZE / COARSE
    ink, text = (
        cv2.resize(plane, None, fx=1 / COARSE, fy=1 / COARSE, interpolation=cv2.INTER_AREA)
        for plane in (level.ink_map, level.text.view(np.uint8))
    )
    near = separate.grown(text > 0, NEAR_TEXT * size)
    ink = ink.astype(np.float32) * near
    smeared = cv2.GaussianBlur(ink, (0, 0), SMEAR[0] * size, sigmaY=SMEAR[1] * size)
    crests = near & (smeared >= cv2.dilate(smeared, np.ones((round(2 * APART * size) | 1, 1))))
    crests &= smeared > FAINT * np.percentile(np.append(smeared[crests], 1), 70)
    labels = cv2.connectedComponents(cv2.dilate(crests.view(np.uint8), np.ones((3, 1))))[1]
    lines = []
    for label, (rows, columns) in enumerate(find_objects(labels), 1):
        if columns.stop - columns.start >= size:
            ridge, x = labels[rows, columns] == label, np.arange(columns.start, columns.stop)
            y = gaussian_filter1d(np.arange(rows.start, rows.stop) @ ridge / ridge.sum(0), size)
            course = COARSE * (np.array([x, y]) + 0.5)
            lines.append(Line(course, COARSE * _size_along(ink, x, y, size)))
    return sorted(lines, key=lambda line: line.course[1].mean())


def _size_along(ink: Array, x: Array, y: Array, size: float) -> float:
    """Measures the spread of ink across a line, within a band that follows the estimate."""
    aways = np.arange(-round(1.5 * size), round(1.5 * size) + 1)
    profile = ink[(np.rint(y).astype(int) + aways[:, None]).clip(0, len(ink) - 1), x].sum(1)
    for _ in range(3):
        weights = profile * (0.48 * size + 0.5 - abs(aways)).clip(0, 1) + 1e-6
        size = DEVIATIONS * np.average(aways**2 + 0.1, weights=weights) ** 0.5
    return float(size)


def _strip(paper: Array, line: Line) -> Array:
    """The line, straightened, and HEIGHT high."""
    pitch = STRIP * line.size / HEIGHT / 2
    x = np.arange(*line.ends, pitch)
    y = line.y_at(x) + (np.arange(2 * HEIGHT)[:, None] - HEIGHT + 0.5) * pitch
    xs, ys = (np.broadcast_to(axis, y.shape).astype(np.float32) for axis in (x, y))
    fine = cv2.remap(paper, xs, ys, cv2.INTER_LINEAR, borderValue=255)
    return cv2.resize(fine, (max(len(x) // 2, HEIGHT), HEIGHT), interpolation=cv2.INTER_AREA)


def _with_spots(line: Line, spots: list[Spot], strip_width: int) -> Line:
    start, end = line.ends
    pitch = (end - start) / strip_width
    return replace(line, spots=tuple(replace(spot, x=start + spot.x * pitch) for spot in spots))
