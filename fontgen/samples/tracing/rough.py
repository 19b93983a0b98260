"""Strokes that are quick to find and good enough to read, with no guide and no widths."""

import numpy as np

from fontgen.characters.song import PIXELS, Raster
from fontgen.core.ink import Array
from fontgen.methods.skeletons.skeleton import skeleton_of
from fontgen.samples.tracing.trace import round_dots
from fontgen.samples.tracing.walks import Walker


def rough_strokes(mask: Array) -> list[Array]:
    """Returns (n, 2) lines in the mask's pixels, which run straight on through crossings."""
    padded = np.pad(mask, 1)
    skeleton = skeleton_of(Raster(padded, np.full(2, 0.5 / PIXELS)))
    lines = [*map(skeleton.along, Walker(skeleton).rest()), *round_dots(padded, skeleton)]
    return [line * PIXELS - 1.5 for line in lines]
