"""Strokes for characters that have no guide."""

import numpy as np
import pytest
from unguided import compare

from fontgen.apps.deriving.derive import Deriver
from fontgen.apps.deriving.order import writing_order
from fontgen.characters.charset import resolve
from fontgen.characters.frequency import unihan_stroke_counts, writing_list
from fontgen.characters.guides import guide_of, stroke_counts
from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.methods.skeletons.song_templates import template_of

SONG = SongFont(resources.SONG_FONT)


def test_hidden_guides_are_found_again_from_a_few_others():
    deriver = Deriver.learn(writing_list()[:350], SONG, 1)
    counts = [compare(deriver, character)[1] for character in writing_list()[400:430]]
    right_count, _, matched, found = np.sum(counts, 0)
    assert right_count >= 0.8 * len(counts)
    assert matched >= 0.85 * found


def test_components_are_written_left_to_right_and_top_down():
    left, top, bottom = [(0, 0), (0.3, 1)], [(0.4, 0), (1, 0.4)], [(0.4, 0.5), (1, 1)]
    assert writing_order(np.array([bottom, left, top]), [False] * 3) == [1, 2, 0]


@pytest.mark.parametrize(("late", "order"), [(False, [1, 0]), (True, [0, 1])])
def test_what_encloses_comes_first_unless_its_source_writes_it_last(late, order):
    inner, outer = [(0.3, 0.2), (0.9, 0.8)], [(0, 0), (1, 1)]
    assert writing_order(np.array([inner, outer]), [False, late]) == order


def test_the_standards_have_their_sizes():
    assert [len(resolve([name])) for name in ("gb2312", "tgh", "gb18030")] == [6763, 8105, 27533]


def test_embedded_recipes_give_sound_templates_with_the_standard_count():
    unguided = sorted(set(resolve(["gb18030", "tgh"])) - stroke_counts().keys())
    counted = [len(guide_of(c)) == unihan_stroke_counts()[c] for c in unguided[::20]]
    assert np.mean(counted) > 0.9
    assert np.mean([template_of(c, SONG).agreement.sound for c in unguided[::300]]) > 0.9
