import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from fontgen.core.archives import RoundedInk, load_inks, save_inks
from fontgen.core.ink import Ink

from helpers.inks import inks


@given(inks, st.floats(0.01, 0.5))
def test_resampling_keeps_ends_and_stays_on_the_line(ink, spacing):
    for old, new in zip(ink.strokes, ink.resampled(spacing).strokes, strict=True):
        assert new[[0, -1]] == pytest.approx(old[[0, -1]], abs=1e-9)
        line = shapely.linestrings(np.vstack([old[:1], old])[:, :2])
        assert shapely.distance(line, shapely.points(new[:, :2])).max() < 1e-9
        assert Ink.of([new]).steps.max() <= 1.5 * spacing + 1e-9


@given(inks, st.floats(0.001, 1000), st.floats(-1e4, 1e4))
def test_placing_forgets_unit_and_position(ink, scale, shift):
    moved = ink.moved_to(ink.xy * scale + shift)
    assert moved.placed().xy == pytest.approx(ink.placed().xy, abs=1e-5)


def test_neighbours_stop_at_the_ends_of_a_stroke():
    ink = Ink.of([np.zeros((3, 2)), np.zeros((2, 2))])
    assert ink.neighbours(2).tolist() == [2, 2, 2, 4, 4]
    assert ink.neighbours(-1).tolist() == [0, 0, 1, 3, 3]


def test_inks_come_back_from_their_file_rounded(tmp_path):
    inks = {" ": Ink.of([]), "𠂇": Ink.of([[(0, 1, 2)], [(0.25, -0.5, 0), (0.12503, 1, 8)]])}
    save_inks(tmp_path / "inks", {c: RoundedInk.of(ink) for c, ink in inks.items()})
    loaded = {c: rounded.ink for c, rounded in load_inks(tmp_path / "inks").items()}
    assert {c: [s.tolist() for s in ink.strokes] for c, ink in loaded.items()} == {
        " ": [],
        "𠂇": [[[0, 1, 2]], [[0.25, -0.5, 0], [0.125, 1, 4]]],
    }
