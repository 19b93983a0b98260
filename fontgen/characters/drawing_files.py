"""The text files in which our own designs are drawn, as SVG paths."""

from math import comb
from pathlib import Path

import numpy as np
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from fontgen.core.ink import UNMEASURED, Array, Ink

GRID = 100  # design units to the em
SPACING = 0.008  # ems between points: a chord of the circle of 。 sags less than a font unit


def read_drawings(file: Path) -> dict[str, Ink]:
    inks = {}
    for line in file.read_text("utf-8").splitlines():
        if line and not line.startswith("##"):
            character, path, *widths = line.split(" | ")
            inks[character] = _ink(path, [*map(float, "".join(widths).split())] or [UNMEASURED])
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
    return (
        [comb(degree, k) for k in range(degree + 1)] * t**powers * (1 - t) ** (degree - powers)
    ) @ controls
