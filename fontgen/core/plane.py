"""Points of the plane as complex numbers, x + iy, which keeps the kernels short."""

import math
from typing import Any

import numpy as np
from numba import njit
from numba.extending import register_jitable

from fontgen.core.ink import Array

# Every divisor in these kernels is positive, and leaving out the checks makes them quicker to
# compile and to run. Python calls a `kernel`; a `helper` is compiled into its callers.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}
kernel = njit(cache=True, **OPTIONS)
helper = register_jitable(**OPTIONS)
# A kernel that makes no array needs no reference counts, nor do its helpers: quicker again. One
# that meets no NaN also lets the compiler drop the zeros from a real number times a complex one.
LEAN: dict[str, Any] = {**OPTIONS, "_nrt": False, "fastmath": {"nnan", "nsz", "arcp", "contract"}}
lean_kernel = njit(cache=True, **LEAN)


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


@helper
def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


@helper
def cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


@helper
def norm(a: complex) -> float:
    """The length, which is never quite zero, so that it can divide."""
    return math.sqrt(a.real * a.real + a.imag * a.imag + 1e-30)


@helper
def unit(a: complex) -> complex:
    return a * (1 / norm(a))


@helper
def turn(a: complex, b: complex) -> float:
    """Radians from direction `a` to `b`, positive from x toward y."""
    return math.atan2(cross(a, b), dot(a, b))
