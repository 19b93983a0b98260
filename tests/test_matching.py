import numpy as np
import pytest
from hypothesis import given, settings

from fontgen.characters.song import SongFont
from fontgen.core.choices import Region
from fontgen.core.ink import Ink
from fontgen.core.sample import Sample
from fontgen.matching.milestones import until_last_milestone
from fontgen.matching.scale import sizes
from fontgen.methods.alignment.match import match, matching_distance
from fontgen.methods.deriving.song_forms import song_forms

from helpers.inks import inks, slanted


def reordered(strokes):
    return [strokes[-1], *strokes[:-1]]


def joined(strokes):
    return [np.vstack(strokes[k : k + 3]) for k in range(0, len(strokes), 3)]


def one_reversed(strokes):
    return [strokes[0], strokes[1][::-1], *strokes[2:]]


def test_matching_distance_is_the_mean_distance():
    assert matching_distance(np.zeros((2, 2)), np.array([[3, 4], [0, 1]])) == 3


@pytest.mark.parametrize("character", "我这张鼻")
@pytest.mark.parametrize("habit", [list, reordered, joined, one_reversed])
def test_known_partners_are_found(template, character, habit):
    truth = slanted(template(character))
    found = match(template(character), Ink.of(habit(truth.strokes)))
    assert found.found.all()
    assert matching_distance(found.targets.xy, truth.xy) < 0.02


def test_a_stroke_that_was_not_written_does_not_teach(template):
    strokes = slanted(template("国")).strokes
    found = match(template("国"), Ink.of(strokes[:6] + strokes[7:]))
    assert set(found.targets.owners[~found.found]) == {6}


@settings(max_examples=40)
@given(ink=inks)
def test_any_ink_gets_partners_on_itself(template, ink):
    found = match(template("永"), ink)
    assert 0 <= found.misfit <= 1
    assert np.all(np.abs(found.targets.xy - 0.5) <= 0.5 + 1e-9)


def test_sizes_within_a_file_are_kept_whatever_its_unit(demo):
    forms = song_forms("口国一", SongFont(), 1)
    samples = [
        Sample(c, demo[c].placed(size * unit, (7 * unit, -unit)), source)
        for source, unit in (("a", 1), ("b", 300))
        for c, size in zip("口国一", (0.4, 1, 0.8), strict=True)
    ]
    found = np.array(sizes(samples, forms))
    assert found[:3] == pytest.approx(found[3:])
    assert found[:3] / found[1] == pytest.approx([0.4, 1, 0.8])


@pytest.mark.parametrize(("count", "kept"), [(7, 7), (22, 22), (27, 22), (28, 28), (300, 280)])
def test_the_earliest_samples_count_up_to_the_last_milestone(demo, count, kept):
    undated = [Sample(c, demo[c], "a") for c in reversed(list(demo)[: count - 1])]
    samples = dict(enumerate([Sample("模", demo["模"], "pad", when=1e9), *undated]))
    found = [samples[k] for k in until_last_milestone(samples, Region.CN)]
    assert len(found) == kept
    assert {s.character for s in found if not s.when} == set(list(demo)[: min(kept, count - 1)])


def test_cells_keep_sizes_across_files(demo):
    samples = [
        Sample("口", demo["口"].placed(50), "a", em=200),
        Sample("国", demo["国"].placed(0.75), "b", em=1),
    ]
    small, large = sizes(samples, song_forms("口国", SongFont(), 1))
    assert large / small == pytest.approx(3)
