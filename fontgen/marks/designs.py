"""The built-in letters, digits and punctuation, as pen strokes in the em square."""

from functools import cache
from pathlib import Path

import numpy as np
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from scipy.interpolate import BPoly

from fontgen.ink import BASELINE, UNMEASURED, Array, Ink
from fontgen.marks.spacing import BEARING, SPACES

DESIGNS = Path(__file__).with_name("designs.txt")
GRID = 100  # design units to the em
PEN = 0.05  # ems: the pen that the designs leave room for
SLANT = 0.09  # x for each unit of height: five degrees, since few hands are quite upright
SPACING = 0.008  # ems between points: a chord of the circle of 。 sags less than a font unit

FULL_WIDTH = 0xFEE0  # from an ASCII code to that of its full-width form
MIRRORED = dict(zip("）〉》〕】〗］｝", "（〈《〔【〖［｛", strict=True))
TURNED = {"」": "「", "』": "『"}
SAME = {"\u30fb": "·", "\u2015": "—", "\u22ef": "…", "\u301c": "～", "○": "〇", "¥": "￥"}
"""The first two are what Python's gb2312 codec gives for · and —."""


def marks() -> dict[str, Ink]:
    """Every built-in character, in code order. Spaces have no strokes."""
    return dict(_marks())


def at_bearing(ink: Ink) -> Ink:
    """Moved sideways, so that its left side bearing is the one that `advance` gives its right."""
    radii = PEN / 2 * np.where(ink.points[:, 2] == UNMEASURED, 1, ink.points[:, 2])
    return ink.moved_to(ink.xy + np.array([BEARING - (ink.xy[:, 0] - radii).min(), 0]))


@cache
def _marks() -> list[tuple[str, Ink]]:
    inks = {space: Ink.of([]) for space in SPACES}
    for line in DESIGNS.read_text("utf-8").splitlines():
        if line and not line.startswith("##"):
            character, path, *widths = line.split(" | ")
            ink = _ink(path, [float(width) for width in "".join(widths).split()] or [UNMEASURED])
            inks[character] = at_bearing(_slanted(ink)) if character.isascii() else ink
    for code in range(ord("!"), ord("~") + 1):
        ink = inks[chr(code)]
        inks.setdefault(chr(code + FULL_WIDTH), ink.placed(ink.size, (0.5, ink.centre[1])))
    for closing, opening in MIRRORED.items():
        inks[closing] = inks[opening].moved_to(inks[opening].xy * (-1, 1) + (1, 0))
    for closing, opening in TURNED.items():
        inks[closing] = inks[opening].moved_to(1 - inks[opening].xy)
    return sorted((inks | {twin: inks[first] for twin, first in SAME.items()}).items())


def _ink(path: str, widths: list[float]) -> Ink:
    pen = RecordingPen()
    parse_path(path, pen)
    lines: list[Array] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            lines.append(np.array(points) / GRID)
        elif points:
            controls = np.vstack([lines[-1][-1], np.array(points) / GRID])
            lines[-1] = np.vstack([lines[-1], _bezier(controls)])
    return Ink.of(np.column_stack([line, _widths(line, widths)]) for line in lines)


def _bezier(controls: Array) -> Array:
    """Points along a curve of any degree, after its first and up to its last."""
    count = int(Ink.of([controls]).length / SPACING) + 2
    return BPoly(controls[:, None], [0, 1])(np.linspace(0, 1, count)[1:])


def _widths(line: Array, widths: list[float]) -> Array:
    return np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(widths)), widths)


def _slanted(ink: Ink) -> Ink:
    x, y = ink.xy.T
    return ink.moved_to(np.column_stack([x + SLANT * (BASELINE - y), y]))
