"""Strokes and widths from pictures."""

from itertools import permutations

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Ink
from fontgen.core.pen_widths import weight
from fontgen.matching.own_pen import LEAST_THINNING, own_pen
from fontgen.methods.structure.stroke_assignment import assign_strokes
from fontgen.samples.tracing.trace import trace

SIDE, ZOOM = 200, 4


def painted(ink, pen=1.0):
    """`ink` is in pixels. Its widths, if it has any, are multiples of `pen`."""
    picture = np.zeros((SIDE * ZOOM, SIDE * ZOOM), np.uint8)
    for x, y, width in ink.resampled(0.5).points:
        centre = (round(16 * ((v + 0.5) * ZOOM - 0.5)) for v in (x, y))
        radius = round(16 * ((width or 1) * pen * ZOOM / 2 - 0.2))
        cv2.circle(picture, tuple(centre), radius, 255, -1, shift=4)
    return cv2.resize(picture, (SIDE, SIDE), interpolation=cv2.INTER_AREA)


def on_page(ink):
    return ink.placed(0.8 * SIDE, (SIDE / 2, SIDE / 2))


def overlap(a, b):
    return ((a > 127) & (b > 127)).sum() / ((a > 127) | (b > 127)).sum()


@pytest.mark.parametrize("pen", [4, 9])
def test_strokes_come_back_in_place_order_and_direction(demo, pen):
    right = []
    for character, ink in list(demo.items())[::12]:
        ink_map = painted(on_page(ink), pen)
        found, width = trace(character, ink_map)
        assert width == pytest.approx(pen, rel=0.15)
        assert overlap(painted(found, width), ink_map) > 0.85
        guide = unit_guide(character)
        apart = abs(assign_strokes(guide, found).knots - assign_strokes(guide, ink).knots)
        right += (apart.mean(1) < 0.06).tolist()
    assert np.mean(right) > 0.93


def test_a_joined_up_character_is_one_line():
    joined = Ink.of([on_page(unit_guide("三")).xy])
    found, _ = trace("三", painted(joined, 5))
    assert len(found) == 1
    assert found.xy[[0, -1]] == pytest.approx(joined.xy[[0, -1]], abs=4)


def test_width_is_followed_along_a_stroke():
    found, pen = trace("一", painted(Ink.of([[(20, 100, 4), (180, 100, 12)]])))
    x, _, widths = found.points.T
    assert widths * pen == pytest.approx(4 + (x - 20) / 20, abs=1.2)


def test_a_hairline_on_a_large_canvas_stays_whole():
    ink_map = np.zeros((400, 400), np.uint8)
    lines = [
        (stroke[:, :2] * 400).astype(np.int32) for stroke in unit_guide("永").placed(0.9).strokes
    ]
    found, _ = trace("永", cv2.polylines(ink_map, lines, False, 255))
    assert len(found) <= 5
    assert found.length == pytest.approx(Ink.of(lines).length, rel=0.1)


def test_a_round_dot_is_kept():
    dotted = Ink.of([[(100, 80), (100, 170)], [(100, 40)]])
    found, _ = trace("i", painted(dotted, 9))
    assert sorted(s[:, 1].min() for s in found.strokes) == pytest.approx([40, 80], abs=3)


points = st.tuples(st.integers(10, SIDE - 10), st.integers(10, SIDE - 10))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from("一永鼻a。"),
    st.lists(st.lists(points, min_size=1, max_size=4), min_size=1, max_size=5),
    st.integers(6, 14),
)
def test_any_ink_is_redrawn_whatever_its_label(character, strokes, pen):
    ink_map = painted(Ink.of(strokes), pen)
    found, width = trace(character, ink_map)
    assert np.isfinite(found.points).all()
    for one, other in permutations([painted(found, width), ink_map]):
        within_a_pixel = cv2.dilate(other, np.ones((3, 3), np.uint8)) > 127
        assert within_a_pixel[one > 127].mean() > 0.75


@pytest.mark.parametrize("thinning", [0, 0.35])
def test_the_pen_and_its_thinning_are_the_writers(demo, thinning):
    written = {c: ink.placed(0.8) for c, ink in demo.items()}
    pens = {c: 0.03 * weight(ink, thinning) for c, ink in written.items()}
    pen = own_pen(written, pens)
    assert pen.width == pytest.approx(0.03, rel=0.03)
    assert pen.thinning == pytest.approx(max(thinning, LEAST_THINNING), abs=0.05)
    assert own_pen(written, dict(list(pens.items())[:10])) is None
