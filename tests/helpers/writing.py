"""Running `fontgen write` with the centre lines of a few glyphs, and reading its SVG."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from typer.testing import CliRunner

from fontgen.apps.cli import app
from fontgen.characters.marks.designs import marks
from fontgen.core.archives import RoundedInk
from fontgen.core.centre_lines import CentreLines, Rhythm, save_centre_lines
from fontgen.core.ink import Ink
from fontgen.core.pen import Pen, PenStyle
from fontgen.outlines.curves import cubics
from fontgen.outlines.pen_line import pen_line

WRITER = "张三"
LINES = Path("output") / WRITER / "centre-lines.npz"
STROKES = {
    "一": [[(0.1, 0.5), (0.9, 0.5)]],
    "十": [[(0.1, 0.5), (0.9, 0.5)], [(0.5, 0.1), (0.5, 0.9)]],
    "十.1": [[(0.1, 0.4), (0.9, 0.3)], [(0.4, 0.1), (0.4, 0.9)]],
    "乙": [[(0.2, 0.2), (0.8, 0.2), (0.2, 0.7), (0.3, 0.85), (0.8, 0.85)]],
    "卜": [[(0.4, 0.1), (0.4, 0.9)], [(0.5, 0.5)]],
}


@cache
def _hand():
    inks = marks() | {key: Ink.of(strokes) for key, strokes in STROKES.items()}
    curves = {key: RoundedInk.of(cubics(pen_line(ink, Pen()))) for key, ink in inks.items()}
    return CentreLines(curves, Pen(), PenStyle.GEL, Rhythm(0.1))


@pytest.fixture
def in_a_built_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in LINES.parent, Path("samples") / WRITER:
        folder.mkdir(parents=True)
    save_centre_lines(LINES, _hand())


def write(*arguments, input=None, writer=WRITER):
    result = CliRunner().invoke(app, ["write", writer, *arguments], input, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def boxes(text, *options):
    """Each character that has ink, and its left, top, right and bottom in millimetres."""
    write(*[text] * bool(text), "--out", "boxes.svg", "--force", *options)
    groups = ElementTree.parse("boxes.svg").iterfind(".//{*}g[@aria-label]")
    inked = [(group.get("aria-label"), np.vstack([*paths_in(group)])) for group in groups]
    return [label for label, _ in inked], np.array([[*p.min(0), *p.max(0)] for _, p in inked])


def paths_of(file):
    return paths_in(ElementTree.parse(file))


def paths_in(element):
    """Each path of an SVG as points along it, in millimetres."""
    t = np.linspace(0, 1, 20)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    for path in element.iterfind(".//{*}path"):
        parse_path(path.get("d"), pen := RecordingPen())
        assert re.fullmatch("(moveTo)(curveTo)+endPath", "".join(verb for verb, _ in pen.value))
        points = np.array([point for _, points in pen.value for point in points])
        yield np.vstack([weights @ points[i : i + 4] for i in range(0, len(points) - 1, 3)])
