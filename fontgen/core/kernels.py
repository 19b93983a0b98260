"""How numba compiles our kernels, and the geometry that they share, on complex points."""

import math
from typing import Any

from numba import njit
from numba.extending import register_jitable

# Every divisor in these kernels is positive, and leaving out the checks makes them quicker to
# compile and to run. Python calls a `kernel`; a `helper` is compiled into its callers.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}
kernel = njit(cache=True, **OPTIONS)
helper = register_jitable(**OPTIONS)
# A kernel that makes no array needs no reference counts, nor do its helpers: quicker again. One
# that meets no NaN also lets the compiler drop the zeros from a real number times a complex one.
LEAN: dict[str, Any] = {**OPTIONS, "_nrt": False, "fastmath": {"nnan", "nsz", "arcp", "contract"}}
lean_kernel = njit(cache=True, **LEAN)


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
