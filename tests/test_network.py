import numpy as np
import pytest
import torch

from fontgen.core.ink import Ink
from fontgen.matching.hand import Pair
from fontgen.methods.alignment.match import match, matching_distance
from fontgen.methods.network.features import BINS, SECTORS, shape_contexts
from fontgen.methods.network.model import deform, smoothed
from fontgen.network.train import loss, train

from helpers.inks import slanted


@pytest.fixture(scope="module")
def pairs(template, demo):
    inks = {c: template(c) for c in list(demo)[:40]}
    return {c: Pair(ink, match(ink, slanted(ink)), 0.8) for c, ink in inks.items()}


def test_shape_context_counts_other_points_by_direction_and_distance():
    contexts = shape_contexts(np.array([(0, 0), (0.05, 0), (0, 0.9), (0, 0.95), (1, 1)]))
    assert contexts.shape == (5, 120)
    found = {divmod(k, SECTORS): count for k, count in enumerate(contexts[0].tolist()) if count}
    assert found == {(0, 0): 1, (9, 3): 2}


@pytest.mark.parametrize("points", [1, 2, 3, 5])
def test_layers_are_the_papers(pairs, points):
    shapes = [matrix.shape for matrix in train(pairs, points).weights[::2]]
    assert shapes == [(100, BINS + 2 * points), (100, 100), (100, 100), (2 * points, 100)]


def test_smoothness_term_charges_bending_but_not_shifting():
    targets = torch.zeros(1, 3, 2)
    assert loss(targets + torch.tensor([1.0, 0]), targets, 2) == 3 / 2
    bent = torch.tensor([[[0.0, 0], [1, 0], [0, 0]]])
    assert loss(bent, targets, 2) == (1 + 2 * 2) / 2


def test_smoothing_pass_keeps_ends_and_strokes_apart():
    ink = Ink.of([[(0, 0), (1, 3), (2, 0)], [(9, 9), (8, 8)]])
    assert smoothed(ink, 1).xy.tolist() == [[0, 0], [1, 1], [2, 0], [9, 9], [8, 8]]


@pytest.mark.parametrize("points", [1, 2, 3, 5])
def test_a_style_carries_over_to_unwritten_characters(pairs, template, points):
    network = train(pairs, points)
    for ink in map(template, "森鹏慢"):
        before = matching_distance(ink.placed().xy, slanted(ink).xy)
        assert matching_distance(deform(network, ink).xy, slanted(ink).xy) < 0.4 * before


def test_training_follows_its_seed(pairs, template):
    first, again, other = (deform(train(pairs, seed=s), template("永")).xy for s in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
