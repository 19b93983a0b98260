"""The drawings in designs.txt, as upright pen strokes in the em square."""

from functools import cache
from pathlib import Path

import numpy as np
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from scipy.special import comb

from fontgen.core.ink import UNMEASURED, Array, Ink

DESIGNS = Path(__file__).with_name("designs.txt")
GRID = 100  # design units to the em
SPACING = 0.008  # ems between points: a chord of the circle of 。 sags less than a font unit

MIRRORED = dict(zip("）〉》〕】〗］｝", "（〈《〔【〖［｛", strict=True))
TURNED = {"」": "「", "』": "『"}


@cache
def drawings() -> dict[str, Ink]:
    """Every mark that has a shape of its own. The rest are composed from these."""
    inks = {}
    for line in DESIGNS.read_text("utf-8").splitlines():
        if line and not line.startswith("##"):
            character, path, *widths = line.split(" | ")
            inks[character] = _ink(path, [*map(float, "".join(widths).split())] or [UNMEASURED])
    for closing, opening in MIRRORED.items():
        inks[closing] = inks[opening].moved_to(inks[opening].xy * (-1, 1) + (1, 0))
    for closing, opening in TURNED.items():
        inks[closing] = inks[opening].moved_to(1 - inks[opening].xy)
    return inks


def stretched(values: Array | list[float], count: int) -> Array:
    """`values`, spread evenly over `count` points."""
    return np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(values)), values)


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
    return Ink.of(np.column_stack([line, stretched(widths, len(line))]) for line in lines)


def _bezier(controls: Array) -> Array:
    """Points along a curve of any degree, after its first and up to its last."""
    count = int(Ink.of([controls]).length / SPACING) + 2
    t, degree = np.linspace(0, 1, count)[1:, None], len(controls) - 1
    powers = np.arange(degree + 1)
    return (comb(degree, powers) * t**powers * (1 - t) ** (degree - powers)) @ controls
