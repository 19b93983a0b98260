import numpy as np
import pytest
from test_matching import slanted

from fontgen.ink import Ink
from fontgen.matching.hand import load_hand, save_hand
from fontgen.matching.sift import sift
from fontgen.samples.sample import Sample


@pytest.fixture(scope="module")
def hand(template, demo):
    characters = list(demo)[:20]
    samples = [Sample(c, demo[c], "first.json") for c in characters]
    samples += [
        Sample("的", slanted(demo["的"]), "again.json"),
        Sample("我", demo["国"], "wrong.json"),
        Sample("一", Ink.of([[(5, 5)]]), "speck.json"),
        Sample("A", demo["人"], "letter.json"),
    ]
    return sift(samples, [], {c: template(c) for c in characters}, 1)


def test_bad_and_replaced_samples_are_named_and_do_not_teach(hand, demo):
    assert [(note.source, note.character, note.reason) for note in hand.left_out] == [
        ("first.json", "的", "replaced"),
        ("wrong.json", "我", "poor-match"),
        ("speck.json", "一", "poor-match"),
    ]
    assert hand.written["我"].placed().xy == pytest.approx(demo["我"].placed().xy)
    assert hand.written["的"].placed().xy == pytest.approx(slanted(demo["的"]).xy)


def test_a_character_with_no_template_is_kept_but_does_not_teach(hand):
    assert set(hand.written) - set(hand.pairs) == {"A"}


def test_a_hand_comes_back_from_its_file(hand, tmp_path):
    save_hand(tmp_path / "hand", hand)
    loaded = load_hand(tmp_path / "hand")
    assert loaded.left_out == hand.left_out
    for character, pair in hand.pairs.items():
        assert np.array_equal(loaded.pairs[character].match.spans, pair.match.spans)
        assert np.array_equal(loaded.pairs[character].match.targets.xy, pair.match.targets.xy)
