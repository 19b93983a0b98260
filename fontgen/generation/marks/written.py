"""Marks that the writer wrote, set at the size and place of their designs."""

import unicodedata

import numpy as np
import scipy  # whose parts load when they are first used

from fontgen.characters.marks.designs import marks
from fontgen.characters.marks.forms import CELL, FULL_WIDTH, inside
from fontgen.characters.marks.spacing import ELLIPSES, RULES, is_proportional
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import squared_distances

# All in ems, and of the pen's centre line.
WAIST, FOOT = 0.44, 0.86  # the x-height and the baseline
SYMBOL = np.array([[0.16, 0.17], [0.84, 0.85]])  # the box of a mark with no design: a capital's
LARGEST = 0.76  # unless its design is larger: a wide mark must not outgrow the hanzi
ACCENT = 0.17  # the height that an accent adds to its letter
SMALL = 0.27  # commas and quotes are smaller, and lean any way: their longer side is matched
SPECK = 0.025  # the size of a written dot, so that the pen fills it however it was scribbled
DOT = 0.045  # the most for a dot that is part of a mark, as in i or ：
SLACK = 0.1  # how much wider or taller than its design any mark may be
STRETCH = 1.2  # the same as a factor; the two add up
SQUEEZE = 1.7  # the most by which a mark is narrowed to reach its height; beyond it, it is lower
FLAT = 0.6  # height over width, below which a mark's height says nothing of its size
WAVER = 0.015  # how far a dash may stray from level

LINES = {**dict.fromkeys("bdhk", WAIST), **dict.fromkeys("gpqy", FOOT)}
"""The line at which each of these letters' bodies ends, short of its stem or its tail."""
SHIFTS = np.linspace(-0.16, 0.16, 17)  # from that line, at which a written body may end
DOUBT = 0.04  # the misfit that each unit of shift must save


def fit_written(character: str, ink: Ink) -> Ink:
    """Sets a written mark, in any unit, in the em: where its design stands, and as tall."""
    designs = marks()
    if character in RULES:
        return _dash(ink, designs[character])
    if character in ELLIPSES:
        return _ellipsis(ink, designs[character])
    box, letter = _box(character, designs), FULL_WIDTH.get(character, character)
    fitted = ink.placed()
    fitted = fitted.moved_to((fitted.xy - 0.5) * _scales(fitted, box[1] - box[0]) + box.mean(0))
    if letter.isalnum() and is_proportional(letter):  # a squat letter must not float
        fitted = fitted.moved_to(fitted.xy + np.array([0, box[1, 1] - fitted.box[1, 1]]))
    if len(designs.get(character, ())) == len(ink) > 1:
        fitted = _dotted(fitted, designs[character])
    if letter in LINES:
        fitted = _on_line(fitted, designs[character], LINES[letter])
    return inside(fitted)


def _box(character: str, designs: dict[str, Ink]) -> Array:
    if designs.get(character):
        return designs[character].box
    letter = unicodedata.normalize("NFD", character)[0]
    if is_proportional(character) and designs.get(letter):
        dotless = "n" if letter == "i" else letter  # the accent takes the place of the dot
        return designs[dotless].box - [[0, ACCENT], [0, 0]]
    return SYMBOL


def _scales(ink: Ink, wanted: Array) -> Array:
    """The x and y scales that give unit `ink` the height `wanted`, or if flat, the width."""
    if wanted.max() < SMALL or not ink.size:
        return np.full(2, max(wanted.max(), SPECK))
    shape = np.maximum(ink.box[1] - ink.box[0], 1e-6)
    axis = 0 if wanted[1] < FLAT * wanted[0] else 1
    room = np.minimum(wanted * STRETCH + SLACK, CELL[1] - CELL[0])
    limits = np.minimum(room, max(wanted.max(), LARGEST)) / shape
    scales = np.minimum(wanted[axis] / shape[axis], limits)
    return np.minimum(scales, SQUEEZE * scales.min())


def _dotted(ink: Ink, design: Ink) -> Ink:
    """Makes dots small and clear of the rest, where the design has dots, stroke for stroke."""
    dotted = np.diff(design.offsets) == 1
    if not dotted.any():
        return ink
    parts, designed = ([Ink.of([stroke]) for stroke in whole.strokes] for whole in (ink, design))
    apart = squared_distances(*(np.array([i.centre for i in inks]) for inks in (parts, designed)))
    roles = scipy.optimize.linear_sum_assignment(apart)[1]
    lines, y = ~dotted[roles][ink.owners], ink.xy[:, 1].copy()
    if lines.any():
        wanted = design.xy[~dotted[design.owners], 1]
        y[lines] = np.interp(y[lines], (y[lines].min(), y[lines].max()), np.sort(wanted)[[0, -1]])
    strokes = ink.moved_to(np.column_stack([ink.xy[:, 0], y])).strokes
    for k in np.flatnonzero(dotted[roles]):
        centre = parts[k].centre[0], designed[roles[k]].centre[1]
        strokes[k] = parts[k].placed(min(parts[k].size, DOT), centre).points
    return Ink.of(strokes)


def _on_line(ink: Ink, design: Ink, line: float) -> Ink:
    """Stretches or shrinks a letter's body to end at `line`, as that of its design does.

    The body is taken to end at the height which, moved there, makes the two most alike.
    """
    top, bottom = ink.box[:, 1]
    ends = [end for end in line + SHIFTS if top + SPECK < min(end, line) <= max(end, line) < bottom]
    dense, target = ink.resampled(SPECK), design.resampled(SPECK).xy

    def moved(xy: Array, end: float) -> Array:
        y = np.interp(xy[:, 1], (top, end, bottom), (top, line, bottom))
        return np.column_stack([xy[:, 0], y])

    def misfit(end: float) -> float:
        xy = moved(dense.xy, end)
        xy[:, 0] = np.interp(xy[:, 0], dense.box[:, 0], design.box[:, 0])
        apart = np.sqrt(squared_distances(xy, target))
        return float(apart.min(0).mean() + apart.min(1).mean() + DOUBT * abs(end - line))

    return ink.moved_to(moved(ink.xy, min(ends, key=misfit))) if ends else ink


def _dash(ink: Ink, design: Ink) -> Ink:
    """The widest stroke, less its hooks, with the design's ends and width so that two join."""
    stroke = max(ink.strokes, key=lambda stroke: np.ptp(stroke[:, 0]))
    first, last = sorted([stroke[:, 0].argmin(), stroke[:, 0].argmax()])
    x, y = stroke[first : last + 1, :2].T
    if first == last:
        return design
    along = (x - x.min()) / np.ptp(x)
    off = (y - y[0] - (y[-1] - y[0]) * abs(along - along[0])) / np.ptp(x)
    off *= WAVER / max(abs(off).max(), WAVER)
    return Ink.of([np.column_stack([along, design.centre[1] + off, np.ones(len(x))])])


def _ellipsis(ink: Ink, design: Ink) -> Ink:
    """The first three dots, each in the place of one of the design's, so that …… is even."""
    if len(ink) < len(design):  # joined up, and so with no dots to space
        return ink.placed(design.size, design.centre)
    dots = sorted((Ink.of([stroke]) for stroke in ink.strokes), key=lambda dot: dot.centre[0])
    places = zip(dots, design.xy, strict=False)
    ink = Ink.of(dot.placed(SPECK, centre).xy for dot, centre in places)
    return Ink(np.column_stack([ink.xy, design.points[ink.owners, 2]]), ink.offsets)
