"""One cubic in place of two quadratics, to make CFF smaller. Points are complex font units."""

import numpy as np

from fontgen.core.ink import Array

DRIFT = 0.7  # that a joined cubic may stray: as far as rounding moves any other
CHECKED = (0.15, 0.3, 0.5, 0.7, 0.85)  # places along it, at and around where it strays most
DAMPING = 0.003  # keeps the handles' lengths where, as along a straight edge, any would do
STRETCH = 0.4  # the share by which a handle may change: one that turned back would tie a loop
OVERRUN = 1.05  # the nearest point may lie just past the middle, where the two curves still agree
BLOCK = 8000  # pairs at once: more would leave the processor's cache


def join(pair: Array) -> tuple[Array, Array]:
    """(4, n) cubics in whole units, and (n,) whether each stays within DRIFT of its pair.

    `pair` is (4, n) complex64: a start, two handles with the meeting point midway, and an end.
    """
    blocks = np.array_split(pair, pair.shape[1] // BLOCK + 1, axis=1)
    cubics, close = zip(*map(_joined, blocks), strict=True)
    return np.hstack(cubics), np.hstack(close)


def _joined(pair: Array) -> tuple[Array, Array]:
    start, near, far, end = pair
    cubic = np.stack([start, (4 * near - start) / 3, (4 * far - end) / 3, end])
    cubic = np.round(_refitted(cubic, pair))
    drift = np.max([np.abs(_miss(cubic, pair, t)[0]) for t in CHECKED], axis=0)
    return cubic, drift <= DRIFT


def _refitted(cubic: Array, pair: Array) -> Array:
    """The cubics with the lengths of their handles set by least squares; the tangents are kept."""
    out, back = _unit(cubic[1] - cubic[0]), _unit(cubic[2] - cubic[3])
    aa, ab, bb, am, bm = np.zeros((5, len(out)), np.float32)
    for t in CHECKED:
        miss, tangent = _miss(cubic, pair, t)
        across = _unit(tangent).conj()
        a, b = 3 * t * (1 - t) ** 2 * (out * across).imag, 3 * t**2 * (1 - t) * (back * across).imag
        m = (miss * across).imag
        aa, ab, bb, am, bm = aa + a * a, ab + a * b, bb + b * b, am + a * m, bm + b * m
    aa, bb = aa + DAMPING, bb + DAMPING
    determinant = aa * bb - ab * ab
    most = STRETCH * np.abs(cubic[[1, 2]] - cubic[[0, 3]])
    cuts = np.clip(np.stack([am * bb - bm * ab, bm * aa - am * ab]) / determinant, -most, most)
    near, far = cubic[1] - out * cuts[0], cubic[2] - back * cuts[1]
    return np.stack([cubic[0], near, far, cubic[3]])


def _miss(cubic: Array, pair: Array, t: float) -> tuple[Array, Array]:
    """From about the nearest point of each pair to its cubic at `t`, and the pair's direction."""
    p, q, r, s = cubic
    point = (1 - t) ** 3 * p + 3 * t * (1 - t) * ((1 - t) * q + t * r) + t**3 * s
    end, handle, u = (pair[0], pair[1], 2 * t) if t < 0.5 else (pair[3], pair[2], 2 - 2 * t)
    lead, bow = 2 * (handle - end), end - 2 * handle + (pair[1] + pair[2]) / 2
    point -= end
    step = ((point - u * (lead + u * bow)) / (lead + 2 * u * bow + 1e-6)).real  # Newton's
    near = np.clip(u + step, 0, OVERRUN)
    return point - near * (lead + near * bow), lead + 2 * near * bow


def _unit(z: Array) -> Array:
    return z / (np.abs(z) + 1e-6)
