"""A second opinion on ink: which guide it is more like, stroke for stroke.

The network is trained to overlook ligatures and lost strokes, so it can be sure of a 失 that has
become 先. Blurred maps of the strokes' orientations overlook nothing, and err in other places.
"""

import numpy as np

from fontgen.core.ink import Array
from fontgen.methods.reader.direction_maps import CHANNELS, ORIENTATIONS, SIDE

LEVELS = 800  # a look's length, in the whole numbers that it is rounded to


def _pooling(width: int, step: int) -> Array:
    """The matrix that takes the mean of `width` pixels, at every `step`."""
    offsets = np.arange(SIDE) - np.arange(-1, SIDE + 2 - width, step)[:, None]
    return ((offsets >= 0) & (offsets < width)) / np.float32(width)


_BLUR = _pooling(6, 4) @ _pooling(3, 1)


def plain_looks(maps: Array) -> Array:
    """From direction maps to (inks, 256) uint8 vectors of about the length LEVELS."""
    rows = (_BLUR @ maps.reshape(len(maps), SIDE, -1)).reshape(len(maps), -1, SIDE, CHANNELS)
    looks = np.sqrt(_BLUR @ rows[..., :ORIENTATIONS].copy()).reshape(len(maps), -1)
    looks *= LEVELS / (np.linalg.norm(looks, axis=1, keepdims=True) + 1e-12)
    return np.rint(looks).clip(0, 255).astype(np.uint8)


def leanings(looks: Array, guides: Array) -> Array:
    """(inks, rivals) by how much each ink is more like each rival's guide than like its own.

    `guides` is (inks, 1 + rivals, 256): the looks of its own guide, and then of the rivals'.
    """
    alike = np.einsum("ik,irk->ir", looks, guides, dtype=np.int32) / LEVELS**2
    return alike[:, 1:] - alike[:, :1]
