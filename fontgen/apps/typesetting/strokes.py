"""The strokes of a page: every character written afresh, in its place on the paper."""

import unicodedata
from dataclasses import dataclass
from functools import cache

import numpy as np

from fontgen.apps.typesetting.breaks import PAIRED
from fontgen.apps.typesetting.documents.document import Style
from fontgen.apps.typesetting.layout import Page
from fontgen.apps.typesetting.repertoire import Repertoire
from fontgen.apps.typesetting.setting import Setting
from fontgen.characters.marks.spacing import RULES
from fontgen.core.centre_lines import CentreLines
from fontgen.core.choices import Weight
from fontgen.core.ink import Array, Ink
from fontgen.core.pen import LIGHT, NIBS
from fontgen.core.plane import as_complex
from fontgen.generation.variation import all_afresh

BOLD = 1.5  # times as wide: the same pen, pressed hard or gone over again
WEIGHTS = {Weight.LIGHT: LIGHT, Weight.REGULAR: 1.0, Weight.BOLD: BOLD}
FREEDOMS = {"Lo": 1.0, "So": 0.3}  # by Unicode's category: hanzi, and shapes that may be filled
FREEDOM = 1.3  # of letters and marks, which are small
FLOW_LENGTH = 40  # strokes over which the flow of ink changes
RULED_WIDTH = 0.7  # pens: a long line is drawn quickly
RULED_LENGTH, RULED_WAVER = 4.0, 0.022  # ems along it, in which it wavers by so many
OVERSHOOT = 0.05  # ems by which its ends miss


@dataclass(frozen=True)
class Strokes:
    curves: Ink
    """As in `CentreLines`, but in millimetres on the paper."""
    labels: list[str]
    """The character of each group of strokes, in reading order; empty for a ruled line."""
    groups: Array
    """(strokes,) the group of each."""
    tones: Array
    """(strokes,) how fully each covers the paper, up to 1."""


def strokes_of(
    page: Page, number: int, repertoire: Repertoire, hand: CentreLines, setting: Setting
) -> Strokes:
    chance, nib = np.random.default_rng([setting.seed, number]), NIBS[hand.style]
    waver = chance if setting.drift else None
    pen = RULED_WIDTH * hand.pen.width * min(nib.breadth, 1)
    inked = [
        (line, k)
        for line in page.lines
        for k, glyph in enumerate(line.glyphs.tolist())
        if repertoire.inks[glyph]
    ]
    inks = [repertoire.inks[line.glyphs[k]] for line, k in inked]
    inks += [_ruled(abs(end - start), pen, waver) for start, end in page.ruled]
    labels = [line.text[k] for line, k in inked] + [""] * len(page.ruled)
    places = [(line.middles[k], line.axes[k], line.styles[k] & Style.BOLD) for line, k in inked]
    places += [(start, np.exp(1j * np.angle(end - start)), 0) for start, end in page.ruled]
    middles, axes, bold = np.array(places, complex).reshape(-1, 3).T

    ink, groups = Ink.joined(inks), np.arange(len(inks)).repeat([len(ink) for ink in inks])
    if setting.drift and inks:
        ink = all_afresh(ink, groups, np.array([_freedom(label) for label in labels]), chance)
    own = groups[ink.owners]
    z = setting.on_paper(middles[own] + axes[own] * (as_complex(ink.xy) - 0.5 - 0.5j))
    # One pen writes large and small, but a little finer where there is less room.
    pens = np.where(bold, BOLD, 1) * np.minimum(abs(axes), 1) ** 0.5
    widths = ink.points[:, 2] * pens[own] * WEIGHTS[setting.weight] * setting.size
    tones = 1 - nib.shading * setting.drift * _paleness(ink, chance) * (bold[groups] == 0)
    return Strokes(
        Ink(np.column_stack([z.real, z.imag, widths]), ink.offsets), labels, groups, tones
    )


@cache
def _freedom(label: str) -> float:
    if label in PAIRED or label in RULES:  # as is the empty one
        return 0
    return FREEDOMS.get(unicodedata.category(label), FREEDOM)


def _ruled(length: float, pen: float, chance: np.random.Generator | None) -> Ink:
    """A line that runs to the right from the middle of an em, as if drawn without a ruler."""
    count = int(length / RULED_LENGTH) + 2
    x, y = np.linspace(0, length, 3 * count - 2), np.zeros(count)
    if chance:
        x += np.interp(x, (0, length), chance.normal(0, OVERSHOOT, 2))
        y = chance.normal(0, RULED_WAVER, count)
    return Ink.of([np.column_stack([x + 0.5, y.repeat(3)[1:-1] + 0.5, np.full(len(x), pen)])])


def _paleness(ink: Ink, chance: np.random.Generator) -> Array:
    """(strokes,) from 0 to 1. The flow of ink changes slowly, and a long stroke is a quick one."""
    count = len(ink)
    knots = np.arange(0, count + FLOW_LENGTH, FLOW_LENGTH)
    flow = np.interp(np.arange(count), knots, chance.random(len(knots)))
    haste = np.minimum(np.bincount(ink.owners, ink.steps, count), 1)
    return (1.3 * (0.4 * flow + 0.4 * chance.random(count) + 0.2 * haste) - 0.2).clip(0, 1)
