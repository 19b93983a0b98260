"""What the network sees at each point of a template (paper, sections 3.1 to 3.3)."""

import numpy as np

from fontgen.core.ink import Array, Ink

RINGS, SECTORS = 10, 12
BINS = RINGS * SECTORS
INNERMOST = 0.07  # the first ring's radius, as a share of the last's: it holds the next point
CELLS = 128  # to a character's size, in the table that turns an offset into its bin
COORDINATE_GAIN = 8.0  # makes a few coordinates count for as much as the many bins

WINDOWS = {1: (0,), 2: (0, 1), 3: (-1, 0, 1), 5: (-2, -1, 0, 1, 2)}
"""For each model, the points along the stroke that it moves together. 0 is the centre."""


def _bin_table() -> Array:
    """Log-polar bins by offset, flattened. BINS stands for no bin: too far, or the point itself."""
    dy, dx = np.mgrid[-CELLS : CELLS + 1, -CELLS : CELLS + 1] / CELLS
    radius = np.hypot(dx, dy)
    ring = np.searchsorted(np.geomspace(INNERMOST, 1, RINGS), radius)
    # Sectors are centred on the axes, where Song's strokes lie, and do not meet there.
    sector = np.rint(np.arctan2(dy, dx) / (2 * np.pi) * SECTORS).astype(np.int64) % SECTORS
    bins = np.where((ring < RINGS) & (radius > 0), ring * SECTORS + sector, BINS)
    return bins.astype(np.uint8).ravel()


_BIN_TABLE = _bin_table()


def shape_contexts(xy: Array) -> Array:
    """(n, BINS) how many of the (n, 2) points, all in the unit square, lie in each one's bins."""
    side = 2 * CELLS + 1
    cells = np.rint(xy * CELLS).astype(np.int64) @ (1, side)
    bins = _BIN_TABLE.take(cells + len(_BIN_TABLE) // 2 - cells[:, None])
    bins = bins + np.arange(len(xy))[:, None] * (BINS + 1)
    counts = np.bincount(bins.ravel(), minlength=len(xy) * (BINS + 1))
    return counts.reshape(len(xy), BINS + 1)[:, :BINS]


def windows(template: Ink, points: int) -> Array:
    """(n, points) the indices of each point's window. A stroke's ends repeat."""
    return np.column_stack([template.neighbours(shift) for shift in WINDOWS[points]])


def features(template: Ink, window: Array) -> Array:
    """(n, BINS + 2 * points) float32: a shape context, then the window's coordinates.

    The root of a count evens out the crowded outer bins and the sparse inner ones.
    """
    contexts = np.sqrt(shape_contexts(template.xy).astype(np.float32))
    coordinates = COORDINATE_GAIN * (template.xy[window] - 0.5).reshape(len(window), -1)
    return np.hstack([contexts, coordinates], dtype=np.float32)
