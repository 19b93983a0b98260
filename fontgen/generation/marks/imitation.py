"""A design as the writer would have drawn it. Lengths are ems."""

import random
from itertools import pairwise

import numpy as np

from fontgen.characters.drawing_files import stretched
from fontgen.characters.marks.spacing import ELLIPSES, RULES, is_proportional
from fontgen.core.ink import UNMEASURED, Array, Ink
from fontgen.core.plane import as_complex
from fontgen.generation.marks.style import Gesture, Style
from fontgen.generation.marks.written import FOOT, WAIST, WAVER
from fontgen.generation.variation import afresh

CORNER = 0.7  # radians between two steps, at which a stroke's next leg starts
CHOICE = 12  # the gestures nearest in direction, of which a leg takes one
BOW = 0.085  # chords: the most that a leg takes of a gesture's bow
LONGEST = 0.55  # a longer leg bows no more than one this long
TICK = np.array([0.011, 0.013])  # half of the pen's move in a dot, which is never quite round
LETTER_RISE = 0.7  # the share of the rise that letters take,
SYMBOL_SHARE = 0.5  # and of the lean, rise and sway that symbols do: → must still point right
ALIKE = 0.5  # radians within which a gesture's flicks suit the end of a stroke
FLICKS = (0.6, 0.9)  # ems for each character size: a landing is kept smaller, lest it be a serif
FLICKED = 0.3  # a shorter stroke has no flicks
TREMOR_LENGTH = 0.45  # of a letter's line, for the tremor of one of the writer's strokes
STEMS, STRAIGHTENING = "1|", 0.7  # these lose that share of their bend, or they pass for brackets
# A middling writer's unevenness. Each is the most, either way.
LETTER_FREEDOM = 1.6  # as `afresh` takes it: a letter is small, and shows less of the same share
TWIST = 0.06  # radians by which each stroke turns
WANDER = 0.06  # x for each unit of height, by which each letter's lean differs
SWELL = 0.11  # the share of the x-height by which its top does
HOP = 0.014  # by which it misses the baseline


def imitated(character: str, design: Ink, style: Style, seed_text: str) -> Ink:
    """Redraws a design in the writer's lean and rise, with the bows and widths of their strokes."""
    draw = random.Random(seed_text)
    if character in RULES + "_":
        return _rule(design, style, draw)
    narrow = is_proportional(character)
    loose = narrow and min(map(len, design.strokes)) > 1  # a stem stays under its dot
    ink = Ink.of(_redrawn(stroke, style, draw, loose) for stroke in design.strokes)
    if character in ELLIPSES:
        return ink
    freedom = LETTER_FREEDOM * style.liveliness * (1 if character.isalnum() else SYMBOL_SHARE)
    x, y = (afresh(ink, seed_text, freedom).xy - design.centre).T
    if character in STEMS:
        x += STRAIGHTENING * (np.polyval(np.polyfit(y, x, 1), y) - x)
    wander, swell = (style.liveliness * draw.uniform(-most, most) for most in (WANDER, SWELL))
    if narrow:
        x, y = style.breadth * x - (style.lean + wander) * y, y - LETTER_RISE * style.rise * x
    else:
        x, y = x - SYMBOL_SHARE * style.lean * y, y - SYMBOL_SHARE * style.rise * x
    if narrow and (character.isalnum() or character in "!?&"):  # back to the baseline
        top, foot = design.box[:, 1] - design.centre[1]
        hop = style.liveliness * draw.uniform(-HOP, HOP)
        y = np.interp(y, (y.min(), y.max()), (top + swell * (WAIST - FOOT), foot)) + hop
    return ink.moved_to(np.column_stack([x, y]) + design.centre)


def _rule(design: Ink, style: Style, draw: random.Random) -> Ink:
    """Draws a dash that wavers, but meets the edges of its cell where its neighbours do."""
    x, y = design.xy.T
    off = stretched(_gesture(1, style, draw).bow, len(x)) * np.sin(np.linspace(0, np.pi, len(x)))
    off *= WAVER / abs(off).max(initial=WAVER)
    return design.moved_to(np.column_stack([x, y + off]))


def _redrawn(stroke: Array, style: Style, draw: random.Random, loose: bool) -> Array:
    """Bends a stroke as the writer would. A `loose` one also turns a little, and gets flicks."""
    if len(stroke) == 1:
        return stroke + np.outer((-1, 1), (*TICK, 0))
    z = as_complex(stroke[:, :2])
    steps = np.diff(z)
    corners = np.flatnonzero(abs(np.angle(steps[1:] * steps[:-1].conj())) > CORNER) + 1
    moved, ways = z.copy(), np.exp(1j * np.angle(np.gradient(z)))
    for first, last in pairwise([0, *corners, len(z) - 1]):
        bow = _gesture(z[last] - z[first], style, draw).bow
        reach = min(float(abs(steps[first:last]).sum()), LONGEST) * BOW / abs(bow).max(initial=BOW)
        leg = slice(first, last + 1)
        moved[leg] += 1j * ways[leg] * reach * stretched(bow, last + 1 - first)
    if loose:
        moved += 1j * ways * _tremor(float(abs(steps).sum()), len(z), style, draw)
    widths = stretched(_gesture(z[-1] - z[0], style, draw).widths, len(z))
    if widths.all():  # its taper, but not its weight: one heavy stroke would be a bold letter
        widths /= widths.mean()
    widths = np.where(stroke[:, 2] == UNMEASURED, widths, stroke[:, 2])
    if loose:
        twist = np.exp(1j * style.liveliness * draw.uniform(-TWIST, TWIST))
        moved = moved.mean() + twist * (moved - moved.mean())
    if loose and abs(steps).sum() > FLICKED:
        before, after = (_flick(end, ways[end], style, draw) for end in (0, -1))
        moved = np.concatenate([[moved[0] + before], moved, [moved[-1] + after]])
        widths = np.pad(widths, 1, "edge")
    return np.column_stack([moved.real, moved.imag, widths])


def _tremor(length: float, count: int, style: Style, draw: random.Random) -> Array:
    """(count,) how far a line this long wavers: as the writer's strokes do, laid end to end."""
    if not style.gestures:
        return np.zeros(count)
    gestures = draw.choices(style.gestures, k=int(length / TREMOR_LENGTH) + 1)
    return TREMOR_LENGTH * stretched(np.concatenate([g.tremor for g in gestures]), count)


def _flick(end: int, way: complex, style: Style, draw: random.Random) -> complex:
    """How the pen lands (`end` 0) or leaves (-1), when it moves that `way`."""
    gesture = _gesture(way, style, draw)
    turn = way / np.exp(1j * gesture.heading)
    return FLICKS[end] * gesture.flicks[end] * turn if abs(np.angle(turn)) < ALIKE else 0


def _gesture(way: complex, style: Style, draw: random.Random) -> Gesture:
    """One of the writer's strokes that ran about the same way."""
    if not style.gestures:
        return Gesture(0, 0, np.zeros(2), np.full(2, UNMEASURED))
    apart = -np.cos(np.array([gesture.heading for gesture in style.gestures]) - np.angle(way))
    return style.gestures[draw.choice(np.argsort(apart, kind="stable")[:CHOICE].tolist())]
