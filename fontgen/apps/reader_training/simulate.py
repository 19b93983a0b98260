"""Simulated handwriting: a hasty pen that aims at a character's corners and never quite gets there.

Points are complex, in character sizes. The numbers here are the spreads and chances of a broad
population of hands. They were chosen by comparing the result with real writing.
"""

import cmath
import math

import numpy as np
from numpy.random import Generator

from fontgen.core.ink import Array
from fontgen.core.kernels import dot, helper, norm, unit

Line = tuple[Array, Array]
"""Its points, and whether the pen draws its way to each."""

TICK = 0.028  # the way that the pen goes in one unit of time, at full speed
ROOM = 4000  # points in a line
SHORT = 0.33  # a stroke that haste may shrink into a wiggle of its neighbours' ligature


@helper
def _normal(random: Generator, spread: float) -> complex:
    return complex(random.normal(0, spread), random.normal(0, spread))


@helper
def handwriting(corners: Array, offsets: Array, traced: bool, random: Generator) -> Line:
    """One way of writing the strokes `corners`. Those that were `traced` get less haste."""
    haste = random.random() ** 0.5 * (0.55 if traced else 1.0)
    strokes = [corners[offsets[k] : offsets[k + 1]].copy() for k in range(len(offsets) - 1)]
    hastes = _move_components(strokes, haste, random)
    for k in range(len(strokes)):
        strokes[k] = _vary_stroke(strokes[k], hastes[k], traced, random)
    _flourish(strokes, random)
    _reorder(strokes, random)
    z, down, blur = _aim(strokes, hastes, haste, random)
    z = _follow(z, blur, haste, random)
    inked = down.copy()
    inked[:-1] |= down[1:]  # no record shows the way through the air
    return _with_tail(_warp(z[inked], random), down[inked], random)


@helper
def _move_components(strokes: list[Array], haste: float, random: Generator) -> Array:
    """Moves and scales each run of strokes up to a long jump of the pen. Returns their haste."""
    hastes, first = np.empty(len(strokes)), 0
    for end in range(1, len(strokes) + 1):
        if end < len(strokes):
            jump = strokes[end][0] - strokes[end - 1][-1]
            if random.random() > 0.1 + 1.3 * max(jump.real - jump.imag, 0.0):
                continue
        centre = sum([strokes[k].mean() for k in range(first, end)]) * (1 / (end - first))
        shift, turn = _normal(random, 0.03), cmath.exp(1j * random.normal(0, 0.07))
        size = random.normal(-0.02, 0.11)
        x, y = math.exp(size + random.normal(0, 0.1)), math.exp(size + random.normal(0, 0.1))
        for k in range(first, end):
            for i in range(len(strokes[k])):
                away = strokes[k][i] - centre
                strokes[k][i] = centre + shift + turn * complex(x * away.real, y * away.imag)
        hastes[first:end], first = haste * math.exp(random.normal(0, 0.3)), end
    return hastes


@helper
def _vary_stroke(z: Array, haste: float, traced: bool, random: Generator) -> Array:
    """Shifts, turns and lengthens one stroke, and may drop or lengthen its hook."""
    if len(z) > 2 and norm(z[-1] - z[-2]) < 0.16 and dot(z[-1] - z[-2], z[-2] - z[-3]) < 0.002:
        z[-1] = z[-2] + (z[-1] - z[-2]) * max(random.normal(0.7, 0.8), 0.0)
    length = sum([norm(z[i] - z[i - 1]) for i in range(1, len(z))])
    small, care = math.exp(-length / 0.2), 1 / (1 + length) if traced else 0.75 + 0.5 * haste
    change = complex(random.normal(0, 0.12 + 0.2 * small), random.normal(0, 0.06 + 0.45 * small))
    scale = cmath.exp(care * change)
    if length < SHORT and random.random() < 0.3 * haste:
        scale *= random.random()
    elif not traced and length > 0.45 and random.random() < 0.12:
        z[-1] += unit(z[-1] - z[-2]) * random.exponential(0.1)
    anchor = z[0] + (z.mean() - z[0]) * random.random()
    shift, before = _normal(random, 0.017 * care), z[0]
    for i in range(len(z)):
        shift += _normal(random, 0.035 * care * math.sqrt(norm(z[i] - before)))
        before, z[i] = z[i], anchor + (z[i] - anchor) * scale + shift
    return z


@helper
def _flourish(strokes: list[Array], random: Generator) -> None:
    """Long strokes that end low or to the right, and the last stroke, may be made much larger."""
    boldness = random.random() ** 2
    for k in range(len(strokes)):
        z, last = strokes[k], k == len(strokes) - 1
        free = norm(z[-1] - z[0]) > SHORT and max(z[-1].real, z[-1].imag, 1 - z[-1].real) > 0.85
        if (last or free) and random.random() < boldness * (1.2 if last else 0.6):
            growth = 1 + min(random.exponential(0.4), 1.3)
            strokes[k] = z[0] + (z - z[0]) * growth


@helper
def _reorder(strokes: list[Array], random: Generator) -> None:
    """People learn other orders for strokes that cross or lie close, and some run backward."""
    rate = 0.02 if random.random() < 0.6 else 0.15
    for k in range(len(strokes)):
        other = k + 1 + int(random.exponential(0.7))
        near = other < len(strokes) and norm(strokes[k].mean() - strokes[other].mean()) < 0.3
        if near and random.random() < rate:
            strokes.insert(other, strokes.pop(k))
        if random.random() < rate / 5:
            strokes[k] = strokes[k][::-1].copy()


@helper
def _aim(
    strokes: list[Array], hastes: Array, haste: float, random: Generator
) -> tuple[Array, Array, Array]:
    """Where the pen is meant to be at each tick, whether it is down, and how much it lags.

    It waits at each corner, so that the corner survives the lag, and waits less when in haste.
    """
    z, down, blur = np.empty(ROOM, np.complex128), np.zeros(ROOM, np.bool_), np.empty(ROOM)
    joining, reach = min(haste * random.uniform(0.5, 1.9), 1.0), random.uniform(0.35, 1.2)
    patience, flicks = random.uniform(0.0, 1.8), random.random() ** 2
    n, z[0], blur[0] = 1, strokes[0][0], 0.5
    for k in range(len(strokes)):
        stroke, lag = strokes[k], 0.5 + 2.7 * hastes[k]
        small = norm(stroke[-1] - stroke[0]) < SHORT and len(stroke) < 4 and len(strokes) > 7
        if k and small and hastes[k] > 0.5 and random.random() < 0.07 * hastes[k]:
            continue  # a small stroke among many is left out
        gap = norm(stroke[0] - z[n - 1])
        joined = k > 0 and random.random() < joining * 1.3 * math.exp(-((gap / reach) ** 2))
        for i in range(len(stroke)):
            start, move = z[n - 1], stroke[i] - z[n - 1]
            ticks = int(norm(move) / TICK / (1 if i else 1.4)) + 1
            bow = 1j * move * random.normal(0, 0.12 if i else 0.35)
            last = i == len(stroke) - 1
            sharp = 1.0 if last or not i else 1 - dot(unit(move), unit(stroke[i + 1] - stroke[i]))
            wait = int(min(sharp, 1.0) * patience * random.exponential(1.2) + random.random())
            wait += int(lag) if (not i and not joined) or (last and k == len(strokes) - 1) else 0
            lifted = int(random.exponential(1.5)) if random.random() < flicks else 0
            for tick in range(1, min(ticks + wait, ROOM - 100 - n) + 1):
                t = min(tick / ticks, 1.0)
                z[n], blur[n] = start + t * (move + (1 - t) * bow), lag
                down[n] = (
                    i > 0 or joined or tick > ticks or (k > 0 and tick <= min(lifted, ticks - 1))
                )
                n += 1
    return z[:n], down[:n], blur[:n]


@helper
def _follow(aim: Array, blur: Array, haste: float, random: Generator) -> Array:
    """The aim, blurred in time. One axis lags the other, which opens sharp turns into loops."""
    axis, delay = cmath.exp(1j * random.uniform(0, math.pi)), random.normal(0, 0.45) * haste
    overshoot, z = random.random() * haste * 0.6, np.empty_like(aim)
    for n in range(len(aim)):
        reach, early, late, first, second = int(3 * blur[n]) + 2, 0j, 0j, 0.0, 0.0
        for k in range(-reach, reach + 1):
            point = aim[min(max(n + k, 0), len(aim) - 1)]
            a, b = ((k - delay) / blur[n]) ** 2, ((k + delay) / blur[n]) ** 2
            a = math.exp(-a / 2) * (1 + overshoot * (1 - a) / 2)
            b = math.exp(-b / 2) * (1 + overshoot * (1 - b) / 2)
            early, late, first, second = early + a * point, late + b * point, first + a, second + b
        z[n] = axis * complex((early / axis).real / first, (late / axis).imag / second)
    return z


@helper
def _warp(z: Array, random: Generator) -> Array:
    """A few slow waves, then the hand's rise, lean and proportions."""
    for _ in range(3):
        wave, push = _normal(random, 3.5), _normal(random, 0.02)
        phase = random.uniform(0, 2 * math.pi)
        for n in range(len(z)):
            z[n] += push * math.sin(dot(z[n], wave) + phase)
    rise, lean = random.normal(0.14, 0.15), random.normal(0.04, 0.13)
    wide = math.exp(random.normal(-0.08, 0.14))
    for n in range(len(z)):
        x, y = (z[n].real - 0.5) * wide, (z[n].imag - 0.5) / wide
        z[n] = complex(x - lean * y, y - rise * x)
    return z


@helper
def _with_tail(z: Array, down: Array, random: Generator) -> Line:
    """Some hands fling the pen on after the last stroke, mostly up and to the right."""
    if random.random() > 0.28:
        return z, down
    way = cmath.exp(
        1j * (random.normal(-0.9, 0.45) if random.random() < 0.6 else 7 * random.random())
    )
    t = np.linspace(0.15, 1, 7)
    tail = z[-1] + way * min(random.exponential(0.33), 1.1) * t * (
        1 + 1j * random.normal(0, 0.2) * t
    )
    return np.concatenate((z, tail)), np.concatenate((down, np.ones(len(t), np.bool_)))
