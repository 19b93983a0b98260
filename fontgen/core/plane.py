"""Points of the plane, as (x, y) pairs and as complex numbers, x + iy."""

import numpy as np

from fontgen.core.ink import Array


def as_complex(xy: Array) -> Array:
    """(n, 2) to (n,)."""
    z = np.empty(len(xy), complex)
    z.real, z.imag = xy[:, 0], xy[:, 1]
    return z


def as_pairs(z: Array) -> Array:
    """(n,) to (n, 2)."""
    return z.view(float).reshape(-1, 2)


def squared_distances(a: Array, b: Array) -> Array:
    """(n, m) from each of (n, 2) points to each of (m, 2). SciPy's takes 0.2 s to import."""
    x, y = a[:, :1] - b[:, 0], a[:, 1:] - b[:, 1]
    return x * x + y * y
