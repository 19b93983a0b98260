import numpy as np
import pytest
from scipy.interpolate import RBFInterpolator

from fontgen.methods.registration.rpm import Annealing, register
from fontgen.methods.registration.tps import GRID, Spline


def bent(xy):
    return xy * (0.9, 0.8) + 0.08 + 0.04 * np.sin(3 * xy[:, ::-1])


def test_spline_through_its_own_centres_is_scipys():
    rng = np.random.default_rng(0)
    centres = np.mgrid[0 : 1 : GRID * 1j, 0 : 1 : GRID * 1j].reshape(2, -1).T
    targets, others = centres + rng.normal(0, 0.03, centres.shape), rng.random((20, 2))
    weights = np.repeat([1.0, 0.0], [len(centres), len(others)])
    ours = Spline(np.vstack([centres, others])).toward(np.vstack([targets, others]), 1e-12, weights)
    assert ours[len(centres) :] == pytest.approx(
        RBFInterpolator(centres, targets)(others), abs=1e-5
    )


def test_spline_of_points_on_one_line_is_finite():
    line = np.column_stack([np.linspace(0, 1, 9), np.full(9, 0.5)])
    assert Spline(line).toward(line + 0.1, 0.01) == pytest.approx(line + 0.1, abs=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_rpm_finds_a_warp_among_shuffled_points_and_outliers(seed):
    rng = np.random.default_rng(seed)
    source = rng.random((80, 2))
    order = rng.permutation(80)
    target = np.vstack([bent(source)[order], rng.random((8, 2))])
    found = register(source, target, np.zeros((80, 88)), Annealing(0.3, 0.01, 1.0, 40))
    assert np.hypot(*(found - bent(source)).T).mean() < 0.006


def test_rpm_leaves_a_point_with_no_partner_alone():
    source = np.random.default_rng(0).random((40, 2)) * (0.6, 1)
    lone = np.vstack([source, [(1.0, 0.5)]])
    found = register(lone, source, np.zeros((41, 40)), Annealing(0.1, 0.01, 1.0, 20))
    assert found == pytest.approx(lone, abs=0.02)
