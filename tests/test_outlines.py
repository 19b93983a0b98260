"""Strokes to outlines: valid, close to what the pen covers, smooth, and the same every time."""

import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
import shapely
from fontTools.pens.recordingPen import RecordingPen
from hypothesis import given, settings
from hypothesis import strategies as st

from fontgen.core.archives import RoundedInk, load_inks, save_inks
from fontgen.core.flow import flow
from fontgen.core.ink import BASELINE, Ink
from fontgen.core.outline import Outline, load_outlines
from fontgen.core.pen import DEFAULT_PEN, Pen
from fontgen.core.pen_widths import widths
from fontgen.core.plane import as_complex, as_pairs
from fontgen.outlines.clearance import pinches
from fontgen.outlines.fit import fit
from fontgen.outlines.glyph import outline
from fontgen.outlines.pen_line import pen_line
from fontgen.outlines.shape import rings, unite

from helpers.fonts import Tracer, filled

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
place = st.floats(0, 1) | st.integers(0, 20).map(lambda step: step / 20)  # a grid makes ties
inks = st.lists(
    st.lists(st.tuples(place, place), min_size=1, max_size=8)
    | st.lists(st.tuples(place, place, st.floats(0.2, 2)), min_size=1, max_size=8),
    min_size=1,
    max_size=6,
).map(Ink.of)


def covered(ink, pen):
    """What the pen covers: the hulls of its successive discs."""
    line = pen_line(ink, Pen(pen))
    centres = shapely.points((line.xy - (0, BASELINE)) * (1000, -1000))
    discs = shapely.buffer(centres, line.points[:, 2] * 500, quad_segs=6)
    pairs = shapely.geometrycollections(np.column_stack([discs, discs[line.neighbours(1)]]))
    return shapely.union_all(shapely.convex_hull(pairs))


def check(ink, pen):
    glyph = outline(ink, pen)
    area, wanted = filled(glyph), covered(ink, pen)
    filled(glyph, rounded=True)
    assert (wanted.buffer(-3.5) - area).area < 1
    assert (area - wanted.buffer(12).buffer(-8)).area < 150  # narrow gaps may close, with a drop


@seeded
@given(inks, st.floats(0.02, 0.1))
def test_any_strokes_give_a_valid_outline_of_what_the_pen_covers(ink, pen):
    check(ink, pen)


@seeded
@given(inks, st.sampled_from([1.0, 2.0, 4.0]))
def test_the_fit_keeps_to_its_error(ink, error):
    line = flow(ink)
    edge = rings(unite(as_complex(line.xy) * 1000, widths(line, 0.05) * 500, line.offsets))
    contours = Tracer(fit(edge, error)).contours
    for (start, end), contour in zip(pairwise(edge.offsets), contours, strict=True):
        points, curve = as_pairs(edge.points[start:end]), shapely.LinearRing(contour)
        assert shapely.distance(shapely.points(points), curve).max() < error + 0.1
        assert (
            shapely.distance(shapely.points(contour), shapely.LineString(points)).max() < error + 2
        )


def test_a_stroke_that_doubles_back_has_a_round_tip():
    area = filled(outline(Ink.of([[(0.5, 0.18), (0.5, 0.68), (0.501, 0.3)]])))
    assert area.contains(shapely.Point(500, 200).buffer(20))


@pytest.mark.parametrize("gap", np.arange(-2, 8, 0.5))
def test_strokes_that_all_but_meet_are_joined_or_apart(gap):
    tip = 0.5 - DEFAULT_PEN - gap / 1000
    check(Ink.of([[(0.1, 0.5, 1), (0.9, 0.5, 1)], [(0.5, 0.1, 1), (0.5, tip, 1)]]), DEFAULT_PEN)


def test_a_curved_stroke_has_no_kink_and_few_points():
    glyph = outline(Ink.of([[(0.6, 0.1), (0.5, 0.55), (0.15, 0.9)]]))
    z = as_complex(glyph.points)
    turns = np.angle((np.roll(z, -1) - z) / (z - np.roll(z, 1)), deg=True)
    assert np.abs(turns[glyph.on_curve]).max() < 8  # all that whole units allow on a short handle
    assert len(z) <= 24


def test_a_cross_keeps_its_four_inner_corners():
    glyph = outline(Ink.of([[(0.1, 0.38, 1), (0.9, 0.38, 1)], [(0.5, 0, 1), (0.5, 0.8, 1)]]), 0.04)
    knots = {tuple(point) for point in glyph.points[glyph.on_curve].tolist()}
    assert knots >= {(480, 480), (480, 520), (520, 480), (520, 520)}


def test_dashes_join_without_a_notch():
    area = filled(outline(Ink.of([[(0, 0.5, 1), (1, 0.5, 1)]]), 0.04))
    for x in range(0, 1001, 50):
        across = area & shapely.LineString([(x, 0), (x, 1000)])
        assert across.bounds[1::2] == pytest.approx((360, 400), abs=1)


def test_a_dot_is_round_and_wider_than_a_line():
    area = filled(outline(Ink.of([[(0.5, 0.38)]]), 0.05))
    assert shapely.hausdorff_distance(area, shapely.Point(500, 500).buffer(35)) < 2


@pytest.mark.parametrize(("side", "holes"), [(0.044, 0), (0.1, 1)])
def test_specks_are_filled_and_counters_are_not(side, holes):
    frame = pairwise([(0, 0, 1), (side, 0, 1), (side, side, 1), (0, side, 1), (0, 0, 1)])
    assert len(filled(outline(Ink.of(frame), 0.04)).interiors) == holes


@pytest.mark.parametrize(("shift", "pinched"), [(50, True), (101, True), (103, False)])
def test_pinches_are_found(shift, pinched):
    square = np.array([(0, 0), (0, 100), (100, 100), (100, 0)])
    points = np.vstack([square, np.add(square, (shift, 30))])
    assert bool(len(pinches(Outline(points, np.ones(8, bool), np.array([0, 4, 8]))))) == pinched


def test_a_contour_may_lie_wholly_off_the_curve():
    pen, points = RecordingPen(), [(0, 0), (0, 10), (10, 10), (10, 0)]
    Outline(np.array(points), np.zeros(4, bool), np.array([0, 4])).draw(pen)
    assert pen.value == [("qCurveTo", (*points, None)), ("closePath", ())]


def run(*arguments):
    command = [sys.executable, "-m", "fontgen.outlines", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_command_gives_the_same_file_on_any_number_of_cores(tmp_path):
    strokes = np.random.default_rng(0).random((60, 2, 3, 2))
    glyphs = {" ": Ink.of([])} | {chr(0x4E00 + k): Ink.of(own) for k, own in enumerate(strokes)}
    save_inks(
        tmp_path / "strokes.npz",
        {c: RoundedInk.of(ink) for c, ink in glyphs.items()},
        pen=np.array(Pen()),
    )
    for cores in "12":
        done = run(tmp_path / "strokes.npz", tmp_path / cores, "--cores", cores, "--pen", 0.03)
        assert done.returncode == 0, done.stderr
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    loaded = load_outlines(tmp_path / "1")
    assert list(loaded) == list(glyphs)
    assert loaded[" "].points.shape == (0, 2)
    assert filled(loaded["丁"]).equals(
        filled(outline(load_inks(tmp_path / "strokes.npz")["丁"].ink, 0.03))
    )


def test_the_command_refuses_a_pen_in_the_wrong_unit(tmp_path):
    done = run(tmp_path / "strokes.npz", tmp_path / "outlines.npz", "--pen", 45)
    assert done.stderr.startswith("fontgen: pen: 45.0 is not between 0.01 and 0.15 em. 笔画")
