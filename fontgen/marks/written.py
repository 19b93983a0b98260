"""Marks that the writer wrote, set at the size and place of their designs."""

import unicodedata

import numpy as np

from fontgen.ink import Array, Ink
from fontgen.marks.designs import at_bearing, marks
from fontgen.marks.spacing import is_proportional

DASHES = "—\u2015"
ELLIPSES = "…\u22ef"

# All in ems, and of the pen's centre line.
SYMBOL = np.array([[0.16, 0.17], [0.84, 0.85]])  # the box of a mark with no design: a capital's
LINE = np.array([[0.04, -0.02], [0.96, 1.02]])  # keeps a heavy pen inside the cell and the line
LARGEST = 0.76  # unless its design is larger: a wide mark must not outgrow the hanzi
ACCENT = 0.17  # the height that an accent adds to its letter
SMALL = 0.27  # commas and quotes are smaller, and lean any way: their longer side is matched
SPECK = 0.025  # the size of a written dot, so that the pen fills it however it was scribbled
SLACK = 0.16  # how much wider or taller than its design any mark may be
STRETCH = 1.35  # the same as a factor; the two add up
FLAT = 0.6  # height over width, below which a mark's height says nothing of its size
WAVER = 0.015  # how far a dash may stray from level


def fit_written(character: str, ink: Ink) -> Ink:
    """`ink`, in any unit, in the em square with its proportions kept."""
    designs = marks()
    if character in DASHES:
        return _dash(ink, designs[character])
    if character in ELLIPSES:
        return _ellipsis(ink, designs[character])
    box = _box(character, designs)
    fitted = ink.placed(_size(ink, box[1] - box[0]), box.mean(0))
    if character.isalnum() and is_proportional(character):  # a squat letter must not float
        fitted = fitted.moved_to(fitted.xy + np.array([0, box[1, 1] - fitted.box[1, 1]]))
    inside = (LINE[0] - fitted.box[0]).clip(min=0) + (LINE[1] - fitted.box[1]).clip(max=0)
    fitted = fitted.moved_to(fitted.xy + inside)
    return at_bearing(fitted) if is_proportional(character) else fitted


def _box(character: str, designs: dict[str, Ink]) -> Array:
    if designs.get(character):
        return designs[character].box
    letter = unicodedata.normalize("NFD", character)[0]
    if is_proportional(character) and designs.get(letter):
        dotless = "n" if letter == "i" else letter  # the accent takes the place of the dot
        return designs[dotless].box - [[0, ACCENT], [0, 0]]
    return SYMBOL


def _size(ink: Ink, wanted: Array) -> float:
    """The longer side that gives `ink` the height of its design, or if that is flat, the width."""
    if wanted.max() < SMALL or not ink.size:
        return max(wanted.max(), SPECK)
    shape = np.maximum((ink.box[1] - ink.box[0]) / ink.size, 1e-6)
    axis = 0 if wanted[1] < FLAT * wanted[0] else 1
    room = np.minimum(wanted * STRETCH + SLACK, LINE[1] - LINE[0])
    return min(wanted[axis] / shape[axis], (room / shape).min(), max(wanted.max(), LARGEST))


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
