"""How a page departs from a plane, measured at its dots.

The departure is a Gaussian process. It is known at first only at the corners; each dot is then
sought where its place is most certain, and every dot found narrows the search for the others.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from fontgen.core.ink import Array
from fontgen.core.plane import squared_distances
from fontgen.samples.sheets.layout import DOT, Box
from fontgen.samples.sheets.views import Warp, evenly_lit, view

# All lengths are in mm.
SCALE = 5.0  # pixels to the mm at which dots are sought
SHADOW = 3.0  # dark areas wider than this are not dots
HALO = 1.7  # from a dot's centre: paper that is white on every sheet
LIKENESS = 0.72  # the least correlation of a dot with a disc on white
DARKNESS = 0.25  # the least share of the light that a dot takes, however blurred
BEND, REACH = 8.0, 170.0  # how far paper strays from its plane, and over what distance
DOT_ERROR, CORNER_ERROR = 0.07, 0.4  # standard deviations of measured places
NEAREST, FARTHEST = 1.5, 4.5  # limits to the radius in which a dot is sought
STRAY = 1.0  # a dot this far from where all the others put it may be something else
SURPRISE = 4.0  # and is dropped, if that is also this many standard deviations


@dataclass(frozen=True)
class Curl:
    places: Array
    """(n, 2) where the departure was measured."""
    weights: Array
    """(n, 2)"""
    found: Array
    """(dots,) bool."""

    def __call__(self, points: Array) -> Array:
        """Where points of the layout appear in the plane."""
        return points + _covariance(points, self.places) @ self.weights


def spot_dots(grey: Array, plane: Warp, box: Box) -> Array:
    """(n, 2) the centres, in the plane, of all that looks like a dot."""
    ink = 1 - evenly_lit(view(grey, plane, box, SCALE)[0], round(SHADOW * SCALE)) / np.float32(255)
    half = round(HALO * SCALE)
    offsets = np.mgrid[-half : half + 1, -half : half + 1]
    disc = ((DOT / 2 * SCALE - np.hypot(*offsets)) / 2 + 0.5).clip(0, 1).astype(np.float32)
    likeness = cv2.matchTemplate(ink, disc, cv2.TM_CCOEFF_NORMED)
    peaks = (likeness == cv2.dilate(likeness, np.ones((5, 5), np.uint8))) & (likeness > LIKENESS)
    peaks &= cv2.blur(ink, (3, 3))[half:-half, half:-half] > DARKNESS
    y, x = np.nonzero(peaks[1:-1, 1:-1])
    y, x = y + 1, x + 1
    across = x + _summit(likeness[y, x - 1], likeness[y, x], likeness[y, x + 1])
    down = y + _summit(likeness[y - 1, x], likeness[y, x], likeness[y + 1, x])
    return (np.column_stack([across, down]) + half + 0.5) / SCALE + box[:2]


def fit_curl(corners: Array, seen_at: Array, dots: Array, spots: Array) -> Curl:
    """From points of the layout and where the plane shows them, and from spots that may be dots."""
    places = np.vstack([corners, dots])
    noise = np.repeat([CORNER_ERROR, DOT_ERROR], [len(corners), len(dots)]) ** 2
    shifts = _follow(places, noise, seen_at - corners, spots)
    while True:
        known = np.flatnonzero(~np.isnan(shifts[:, 0]))
        inverse = np.linalg.inv(_covariance(places[known], places[known]) + np.diag(noise[known]))
        weights = inverse @ shifts[known]
        left_out = np.hypot(*weights.T) / inverse.diagonal()  # each one's miss, were it unknown
        surprise = left_out * inverse.diagonal() ** 0.5 * (left_out > STRAY)
        if surprise.max() < SURPRISE or len(known) <= 4:
            return Curl(places[known], weights, ~np.isnan(shifts[len(corners) :, 0]))
        shifts[known[surprise.argmax()]] = np.nan


def _follow(places: Array, noise: Array, first: Array, spots: Array) -> Array:
    """(n, 2) each place's shift, or NaN. Those of the first places are given."""
    shifts, mean = np.full(places.shape, np.nan), np.zeros(places.shape)
    shifts[: len(first)] = first
    covariance, waiting = _covariance(places, places), np.ones(len(places), bool)
    for step in range(len(places)):
        index = step
        if step >= len(first):
            if not len(spots):
                break
            doubt = covariance.diagonal().clip(min=0) ** 0.5
            misses = np.sqrt(squared_distances(places + mean, spots))
            ready = waiting & (misses.min(1) < (3 * doubt).clip(NEAREST, FARTHEST))
            if not ready.any():
                break
            index = int(np.where(ready, doubt + misses.min(1) / 2, np.inf).argmin())
            shifts[index] = spots[misses[index].argmin()] - places[index]
        gain = covariance[index] / (covariance[index, index] + noise[index])
        mean += np.outer(gain, shifts[index] - mean[index])
        covariance -= np.outer(gain, covariance[index])
        waiting[index] = False
    return shifts


def _covariance(first: Array, second: Array) -> Array:
    """Matérn 3/2, which is smooth but can follow a crease."""
    apart = np.sqrt(3 * squared_distances(first, second)) / REACH
    return BEND**2 * (1 + apart) * np.exp(-apart)


def _summit(before: Array, at: Array, after: Array) -> Array:
    """How far from the middle of three values their parabola peaks."""
    return (after - before) / np.maximum(2 * (2 * at - before - after), 1e-6)
