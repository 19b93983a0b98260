"""Simulated ink that is no sound character: struck out, mirrored, or mere marks of the pen."""

import cmath
import math

import numpy as np
from numpy.random import Generator

from fontgen.apps.reader_training.simulate import Line
from fontgen.core.ink import Array
from fontgen.core.kernels import helper

POINTS = 9  # along each line of a strike


@helper
def _drawn_on(z: Array, down: Array, line: Array, lifted: bool) -> Line:
    pen = np.ones(len(line), np.bool_)
    pen[0] = not lifted
    return np.concatenate((z, line)), np.concatenate((down, pen))


@helper
def _leg(start: complex, end: complex, random: Generator) -> Array:
    t = np.linspace(0, 1, POINTS)
    return start + (end - start) * t * (1 + 1j * random.normal(0, 0.06) * (1 - t))


@helper
def struck(z: Array, down: Array, random: Generator) -> Line:
    """With one to three lines through it, a cross, a zigzag or a coil."""
    low, high = complex(z.real.min(), z.imag.min()), complex(z.real.max(), z.imag.max())
    size = max((high - low).real, (high - low).imag)
    centre = ((low + high) * 0.5 + z.mean()) * 0.5
    centre += size * complex(random.normal(0, 0.05), random.normal(0, 0.05))
    kind, slope = random.random(), random.normal(0.8, 0.22) * (1 if random.random() < 0.5 else -1)
    half = size * random.uniform(0.42, 0.8)
    if kind < 0.3:  # a slash
        ways, apart = [slope], 0.0
    elif kind < 0.55:  # lines side by side
        slope = random.normal(-0.05, 0.12) if random.random() < 0.7 else slope
        count = 1 + (random.random() < 0.85) + (random.random() < 0.15)
        ways, apart = [slope] * count, size * random.uniform(0.07, 0.3)
        half = max(half, 0.65 * size) if count == 1 else half
    elif kind < 0.75:  # a cross
        ways, apart = [slope, -slope], 0.0
    else:
        return _scribbled(z, down, centre, size, random)
    for k in range(len(ways)):
        way = cmath.exp(1j * (ways[k] + random.normal(0, 0.05)))
        middle = centre + 1j * way * apart * (k - (len(ways) - 1) / 2)
        way *= half * random.uniform(0.92, 1.08) * (1 if random.random() < 0.65 else -1)
        z, down = _drawn_on(z, down, _leg(middle - way, middle + way, random), True)
    return z, down


@helper
def _scribbled(z: Array, down: Array, centre: complex, size: float, random: Generator) -> Line:
    """With a zigzag or a coil, of three turns or more."""
    turns = 3 + int(random.exponential(2.5))
    way = cmath.exp(
        1j * (random.normal(-0.1, 0.3) if random.random() < 0.6 else 7 * random.random())
    )
    wide, tall = size * random.uniform(0.3, 0.6), size * random.uniform(0.12, 0.45)
    coil, line = random.random() < 0.3, np.empty(turns * POINTS + 1, np.complex128)
    swings = np.array([random.uniform(0.75, 1.15) for _ in range(turns + 2)])
    for n in range(len(line)):
        k, t = n // POINTS, n % POINTS / POINTS
        across = (swings[k] * (1 - t) - swings[k + 1] * t) * (-1) ** k
        along = 2 * n / len(line) - 1 + coil * 0.7 * math.sin(math.pi * n / POINTS)
        line[n] = centre + way * complex(wide * across, tall * along)
    return _drawn_on(z, down, line, True)
