"""A design as the writer would have drawn it. Lengths are ems."""

import random
from itertools import pairwise

import numpy as np

from fontgen.generation.variation import swayed
from fontgen.ink import UNMEASURED, Array, Ink
from fontgen.marks.drawings import stretched
from fontgen.marks.forms import ELLIPSES, RULES
from fontgen.marks.style import Gesture, Style
from fontgen.marks.written import WAVER

CORNER = 0.7  # radians between two steps, at which a stroke's next leg starts
CHOICE = 12  # the gestures nearest in direction, of which a leg takes one
BOW = 0.07  # chords: the most that a leg takes of a gesture's bow
LONGEST = 0.55  # a longer leg bows no more than one this long
TICK = np.array([0.011, 0.013])  # half of the pen's move in a dot, which is never quite round
LETTER_RISE = 0.7  # the share of the rise that letters take,
SYMBOL_SHARE = 0.5  # and of the lean and the rise that symbols do: → must still point right
SWAY = 1.1  # in the sways of an alternate hanzi, for a middling writer


def imitated(character: str, design: Ink, style: Style, luck: str) -> Ink:
    """In the writer's lean and rise, with the bows and widths of their own strokes."""
    draw = random.Random(luck)
    if character in RULES + "_":
        return _rule(design, style, draw)
    ink = Ink.of(_redrawn(stroke, style, draw) for stroke in design.strokes)
    if character in ELLIPSES:
        return ink
    xy = ink.xy + SWAY * style.liveliness * (swayed(ink, luck).xy - ink.xy)
    x, y = (xy - design.centre).T
    if character.isascii():
        x, y = style.breadth * x - style.lean * y, y - LETTER_RISE * style.rise * x
    else:
        x, y = x - SYMBOL_SHARE * style.lean * y, y - SYMBOL_SHARE * style.rise * x
    if character.isascii() and character.isalnum():  # back to the baseline and its own height
        y = np.interp(y, (y.min(), y.max()), design.box[:, 1] - design.centre[1])
    return ink.moved_to(np.column_stack([x, y]) + design.centre)


def _rule(design: Ink, style: Style, draw: random.Random) -> Ink:
    """It wavers, but leaves and meets the edges of its cell where its neighbours do."""
    x, y = design.xy.T
    off = stretched(_gesture(1, style, draw).bow, len(x)) * np.sin(np.linspace(0, np.pi, len(x)))
    off *= WAVER / max(abs(off).max(), WAVER)
    return design.moved_to(np.column_stack([x, y + off]))


def _redrawn(stroke: Array, style: Style, draw: random.Random) -> Array:
    if len(stroke) == 1:
        return stroke + np.outer((-1, 1), (*TICK, 0))
    z = stroke[:, :2] @ (1, 1j)
    steps = np.diff(z)
    corners = np.flatnonzero(abs(np.angle(steps[1:] * steps[:-1].conj())) > CORNER) + 1
    moved, ways = z.copy(), np.exp(1j * np.angle(np.gradient(z)))
    for first, last in pairwise([0, *corners, len(z) - 1]):
        bow = _gesture(z[last] - z[first], style, draw).bow
        reach = min(abs(steps[first:last]).sum(), LONGEST) * BOW / max(abs(bow).max(), BOW)
        leg = slice(first, last + 1)
        moved[leg] += 1j * ways[leg] * reach * stretched(bow, last + 1 - first)
    widths = stretched(_gesture(z[-1] - z[0], style, draw).widths, len(z))
    widths = np.where(stroke[:, 2] == UNMEASURED, widths, stroke[:, 2])
    return np.column_stack([moved.real, moved.imag, widths])


def _gesture(way: complex, style: Style, draw: random.Random) -> Gesture:
    """One of the writer's strokes that ran about the same way."""
    if not style.gestures:
        return Gesture(0, 0, np.zeros(2), np.full(2, UNMEASURED))
    apart = -np.cos(np.array([gesture.heading for gesture in style.gestures]) - np.angle(way))
    return style.gestures[draw.choice(np.argsort(apart, kind="stable")[:CHOICE].tolist())]
