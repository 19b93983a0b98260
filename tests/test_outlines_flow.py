"""The flowing line, and the widths along it."""

import numpy as np
import pytest
import shapely

from fontgen.core.flow import SPACING, flow
from fontgen.core.ink import UNMEASURED, Ink
from fontgen.core.pen_widths import widths

ELBOW = [(0.2, 0.2), (0.8, 0.2), (0.8, 0.8)]
SWEEP = [(0.6, 0.1), (0.5, 0.55), (0.15, 0.9)]


def turns(ink):
    edges = np.diff(ink.xy @ [1, 1j])
    return np.degrees(np.abs(np.angle(edges[1:] / edges[:-1])))


def distance(a, b):
    return shapely.hausdorff_distance(shapely.LineString(a), shapely.LineString(b))


def test_a_corner_stays_a_corner_between_straight_legs():
    line = flow(Ink.of([ELBOW]))
    assert distance(line.xy, ELBOW) < 1e-9
    assert line.steps.max() < 1.1 * SPACING


def test_a_sweep_of_three_points_becomes_a_curve():
    line = flow(Ink.of([SWEEP]))
    assert turns(line).max() < 3
    assert 0.005 < distance(line.xy, SWEEP) < 0.03
    assert line.xy[[0, -1]].tolist() == [list(SWEEP[0]), list(SWEEP[-1])]


@pytest.mark.parametrize(("spacing", "shake"), [(0.002, 0.0015), (0.035, 0.002)])
def test_shake_goes_and_the_corner_stays(spacing, shake):
    ink = Ink.of([ELBOW]).resampled(spacing)
    shaky = ink.xy + np.random.default_rng(0).normal(0, shake, ink.xy.shape)
    line = flow(ink.moved_to(np.rint(shaky * 400) / 400))
    *rest, sharpest = np.sort(turns(line))
    assert sharpest > 55
    assert np.mean(rest) < 3
    assert distance(line.xy, ELBOW) < spacing / 2 + 4 * shake


def test_a_small_loop_stays_round():
    angles = np.linspace(0, 2 * np.pi, 60)
    line = flow(Ink.of([0.5 + 0.05 * np.column_stack([np.cos(angles), np.sin(angles)])]))
    assert np.hypot(*(line.xy - 0.5).T) == pytest.approx(0.05, abs=0.0015)


@pytest.mark.parametrize("stroke", [ELBOW, SWEEP, [(0.5, 0.1), (0.5, 0.9), (0.42, 0.83)]])
def test_flowing_again_changes_little(stroke):
    once = flow(Ink.of([stroke]))
    assert distance(once.xy, flow(once).xy) < 0.001


def test_a_stroke_that_does_not_move_is_one_point():
    line = flow(Ink.of([[(0.1, 0.1)], [(0.5, 0.5)] * 4]))
    assert [stroke[:, :2].tolist() for stroke in line.strokes] == [[[0.1, 0.1]], [[0.5, 0.5]]]


def test_widths_are_kept_only_where_a_whole_stroke_has_them():
    whole, part = flow(Ink.of([[(0, 0, 0.5), (1, 0, 1.5)], [(0, 1, 1), (1, 1, 0)]])).strokes
    assert whole[:, 2] == pytest.approx(0.5 + whole[:, 0])
    assert (part[:, 2] == UNMEASURED).all()


def test_an_unmeasured_sweep_tapers_and_weighs_one_pen():
    width = widths(flow(Ink.of([SWEEP])), 0.05)
    assert width.mean() == pytest.approx(0.05)
    assert width[-1] < 0.6 * width[0]


def test_measured_widths_are_followed():
    width = widths(flow(Ink.of([[(0, 0.5, 0.5), (1, 0.5, 1.5)]])), 0.04)
    assert width[[0, -1]] == pytest.approx([0.02, 0.06], abs=0.002)


def test_dense_characters_are_thinner():
    def mean_width(bars):
        ink = Ink.of([[(0.1, y), (0.9, y)] for y in np.linspace(0.1, 0.9, bars)])
        return widths(flow(ink), 0.05).mean()

    assert mean_width(3) == pytest.approx(0.05)
    assert 0.03 < mean_width(9) < mean_width(6) < 0.045


def test_a_twitch_at_a_turn_leaves_no_point_doubled():
    twitch = [(0.8, 0.5), (0.5, 0.5), (0.5, 0.507), (0.5, 0.5), (0.8, 0.52)]
    assert flow(Ink.of([twitch])).steps[1:].min() > 0.005
