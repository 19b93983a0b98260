"""Which characters a sample resembles, from a coarse picture of how the pen moved and where.

It knows nothing but the guides, and is quick enough to hold every sample against thousands.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from threadpoolctl import threadpool_limits

from fontgen.characters.frequency import frequencies
from fontgen.characters.guides import guide_of, stroke_counts
from fontgen.core.ink import Array, Ink

COMMON = 2500  # the most frequent characters, which are rivals whatever the writer wrote
RISE = 0.15  # the slope by which a hand's horizontals usually rise more than the guides' do
STEPS = 160  # of equal length along the pen's whole way, lifts included
AIR = 0.5  # the weight of a step with the pen up: one writer joins where another lifts
FLAT = 0.2  # the least spread on an axis, as a share of the whole, so that 一 stays flat
EVENNESS = 0.5  # how far the ink is moved toward an even density, from 0 to 1
REACH = 1.6  # standard deviations from the centre of the ink to the outermost cells
HEADINGS = np.exp(2j * np.pi * np.arange(8) / 8)
SHARPNESS = 10.0  # how much less, as a log, a step counts toward a heading at right angles to it
HEADING_CELLS, ORDER_CELLS, MOMENTS = 8, 4, 6  # cells to a side of each picture; stages of writing
BLUR = 0.55  # cells
ORDER = 0.7  # the weight of when the pen was in a place, beside which way it went there
BATCH = 128  # inks described at once: bounds the memory


@dataclass(frozen=True)
class Resemblance:
    rivals: str
    """The nearest characters other than the label, nearest first."""
    lead: float
    """By how much the first is nearer than the label, as a cosine; negative if it is farther."""


@cache
def common_pictures() -> Array:
    """(common characters, features)"""
    with threadpool_limits(1):  # the sums must not depend on the core count
        return _describe_guides(_common())


def resemblances(
    labels: Sequence[str], inks: Sequence[Ink], count: int, described: Array
) -> list[Resemblance]:
    """`count` rivals for each ink, among common characters and `labels`, which must have guides.

    `described` is from `common_pictures`.
    """
    with threadpool_limits(1):
        return _resemblances(labels, inks, count, described)


def _resemblances(
    labels: Sequence[str], inks: Sequence[Ink], count: int, described: Array
) -> list[Resemblance]:
    common = _common()
    others = "".join(sorted(set(labels) - set(common)))
    characters, usual = common + others, described.mean(0)
    places = {character: place for place, character in enumerate(characters)}
    known = _unit(np.vstack([described, _describe_guides(others)]) - usual)
    found = []
    for label, own in zip(labels, _unit(_describe(inks) - usual), strict=True):
        cosines = known @ own
        stated, cosines[places[label]] = cosines[places[label]], -np.inf
        best = np.argsort(-cosines, kind="stable")[:count]
        rivals = "".join(characters[place] for place in best)
        found.append(Resemblance(rivals, float(cosines[best[0]] - stated)))
    return found


@cache
def _common() -> str:
    counts = stroke_counts()
    return "".join(c for c in list(frequencies())[:COMMON] if c in counts or guide_of(c))


def _describe_guides(characters: str) -> Array:
    guides = filter(None, map(guide_of, characters))
    return _describe(ink.moved_to(ink.xy @ [[1, -RISE], [0, 1]]) for ink in guides)


def _describe(inks: Iterable[Ink]) -> Array:
    """(inks, features)"""
    width = len(HEADINGS) * HEADING_CELLS**2 + MOMENTS * ORDER_CELLS**2
    ways = np.array([_way(ink) for ink in inks], np.float32)
    parts = (_features(ways[start : start + BATCH]) for start in range(0, len(ways), BATCH))
    return np.vstack([np.empty((0, width), np.float32), *parts])


def _way(ink: Ink) -> Array:
    """(STEPS + 1, 3) x, y and the length of ink so far, all in steps."""
    along = np.concatenate([[0], np.hypot(*np.diff(ink.xy, axis=0).T).cumsum()])
    wanted = np.linspace(0, along[-1], STEPS + 1)
    columns = (*(ink.xy - ink.xy[0]).T, ink.steps.cumsum())
    return np.column_stack([np.interp(wanted, along, c) for c in columns]) / (wanted[1] or 1)


def _features(ways: Array) -> Array:
    moves = np.diff(ways, axis=1)
    weights = AIR + (1 - AIR) * moves[..., 2:]
    places, spread = _standardized(ways[:, 1:, :2] - moves[..., :2] / 2, weights)
    compass = np.array([HEADINGS.real, HEADINGS.imag], np.float32)
    headings = np.exp(SHARPNESS * (_unit(moves[..., :2] / np.sqrt(spread)) @ compass - 1))
    moments = _near(np.linspace(-REACH, REACH, STEPS, dtype=np.float32), MOMENTS)
    shape = _picture(places, headings * weights, HEADING_CELLS)
    return np.hstack([shape, ORDER * _picture(places, moments, ORDER_CELLS)])


def _standardized(places: Array, weights: Array) -> tuple[Array, Array]:
    """(inks, STEPS, 2) places freed of position, size and crowding; and each axis's spread."""
    shares = weights / weights.sum(1, keepdims=True)
    places = places - (places * shares).sum(1, keepdims=True)
    variance = (places**2 * shares).sum(1, keepdims=True)
    spread = np.sqrt(variance + FLAT**2 * variance.sum(2, keepdims=True) + 1e-9)
    order, before = places.argsort(1, kind="stable"), np.empty_like(places)
    np.put_along_axis(before, order, np.take_along_axis(shares, order, 1).cumsum(1), 1)
    return (1 - EVENNESS) * places / spread + EVENNESS * REACH * (2 * before - 1), spread


def _picture(places: Array, channels: Array, cells: int) -> Array:
    """(inks, cells * cells * channels) how much of each (STEPS, channels) falls in each cell."""
    near = _near(places, cells)
    grid = (near[:, :, 0, :, None] * near[:, :, 1, None, :]).reshape(len(places), STEPS, -1)
    return _unit(np.sqrt(grid.transpose(0, 2, 1) @ channels).reshape(len(places), -1))


def _near(values: Array, cells: int) -> Array:
    """A new last axis: how near each value is to each of `cells` between -REACH and REACH."""
    apart = (values[..., None] / REACH + 1) * (cells - 1) / 2 - np.arange(cells, dtype=np.float32)
    return np.exp(-np.minimum((apart / BLUR) ** 2 / 2, 20))  # the cap avoids slow subnormals


def _unit(vectors: Array) -> Array:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
