"""The reader, the check of a sample that rests on it, and its training."""

import random
from string import ascii_letters, digits

import numpy as np
import pytest
from hypothesis import given, settings
from reading import as_sample, first_half, struck

from fontgen.apps.reader_training import network
from fontgen.apps.reader_training.batches import Forms
from fontgen.apps.reader_training.export import exported, imprinted
from fontgen.apps.reader_training.open_hands import OpenHand
from fontgen.apps.reader_training.train import train
from fontgen.characters.charset import gb18030
from fontgen.characters.guides import unit_guide
from fontgen.characters.marks.designs import marks
from fontgen.core import resources
from fontgen.core.ink import Ink
from fontgen.matching.labels import check_samples
from fontgen.matching.slashes import slash_excess
from fontgen.methods.reader.direction_maps import ORIENTATIONS, direction_maps
from fontgen.methods.reader.model import load_reader, save_reader
from fontgen.methods.reader.read import is_hanzi, read_inks

from helpers.inks import inks, kai, slanted


def maps_of(ink, ordered):
    """From the middle of a batch, whose other inks must play no part."""
    return direction_maps([kai("永"), ink, kai("一")], [True, ordered, False])[1]


def backward(ink):
    return Ink.of(stroke[::-1] for stroke in reversed(ink.strokes))


def verdicts(cases, pictures=False):
    return check_samples([as_sample(pictures, case) for case in cases])[1]


@settings(max_examples=40)
@given(ink=inks)
def test_maps_do_not_depend_on_the_unit_and_a_pictures_not_on_the_order(ink):
    maps = maps_of(ink, True)
    assert 0 <= maps.min() < maps.max() <= 1
    assert np.abs(maps_of(ink.moved_to(ink.xy * 512), True) - maps).max() < 0.01
    plain = maps_of(ink, False)
    assert not plain[..., ORIENTATIONS:].any()
    reordered = maps_of(Ink.of(ink.strokes[::-1]), False)
    assert np.abs(reordered - plain).mean() < 0.002


def test_simulated_ink_has_as_much_line_as_what_it_imitates():
    """So that nothing but writing tells it from real ink."""
    forms = Forms("国", [OpenHand({"国": kai("国")}, 1)], np.ones(1))
    maps = forms.maps(np.zeros(100, int), np.zeros(100, int), np.random.default_rng(0))
    ratio = maps[..., :ORIENTATIONS].mean() / maps_of(kai("国"), False)[..., :4].mean()
    assert 0.85 < ratio < 1.4  # ligatures add a quarter


def test_training_learns_and_its_weights_come_back(tmp_path, monkeypatch):
    monkeypatch.setattr("fontgen.apps.reader_training.train.BATCH", 16)
    narrow = [(8, *shape) for _, *shape in network.CONVOLUTIONS]  # few processors have bfloat16
    monkeypatch.setattr(network, "CONVOLUTIONS", narrow)
    monkeypatch.setattr(network, "HIDDEN", 32)
    hands = [OpenHand({c: kai(c) for c in "一口人川"}, 1)]
    forms = Forms("一口人", hands, np.ones(3))
    reader = exported(train(forms, 3, 80), "一口人", forms)
    save_reader(
        tmp_path / "a.npz", imprinted(reader, "一口人川", Forms("一口人川", hands, np.ones(4)))
    )
    loaded = load_reader(tmp_path / "a.npz")
    embeddings, _ = loaded.run(np.array([maps_of(kai(c), False) for c in "一口人"]))
    assert loaded.logits(embeddings).argmax(1).tolist() == [0, 1, 2]
    assert loaded.logits(embeddings, trained=False).shape == (3, 1)


def test_it_is_small_and_knows_all_that_a_font_can_hold():
    assert resources.READER.stat().st_size < 10_000_000
    asked = gb18030() + "".join(c for c, ink in marks().items() if ink and ink.size)
    lacking = "".join(set(asked) - set(load_reader(resources.READER).characters))
    assert read_inks([kai("永")], [True], [lacking])[0].doubts.keys() == set(lacking)


def test_a_compatibility_form_is_read_as_its_twin():
    right, wrong = verdicts([("\uf963", kai("北")), ("\uf963", kai("国"))])
    assert (right.fault, wrong.fault) == ("", "wrong-label")


def test_rare_hanzi_beyond_its_training_are_told_apart():
    rare = "喆堃玥昇珺鬱龜麵說為們龘㐂"
    assert not any(v.fault for v in verdicts((c, slanted(kai(c))) for c in rare))
    assert all(v.fault for v in verdicts((rare[k - 1], kai(c)) for k, c in enumerate(rare)))


@pytest.mark.parametrize("pictures", [False, True])
def test_shuffled_labels_and_strikes_are_found_and_the_rest_is_kept(demo, pictures):
    characters, draw = list(demo)[:100], np.random.default_rng(0)
    spoiled = random.Random(0).sample(characters, 35)
    moved, crossed = spoiled[:15], spoiled[15:]
    cases = {c: (c, slanted(demo[c].placed())) for c in characters}
    cases |= {c: (moved[k - 1], cases[c][1]) for k, c in enumerate(moved)}
    cases |= {c: (c, struck(cases[c][1], k, draw)) for k, c in enumerate(crossed)}
    judged = dict(zip(cases, verdicts(cases.values(), pictures), strict=True))
    assert {c for c in characters if judged[c].fault} <= set(spoiled)
    assert all(judged[c].fault for c in moved)
    assert sum(judged[c].looks_like == c for c in moved) >= 12
    assert sum(judged[c].fault == "struck-out" for c in crossed) >= 18


@pytest.mark.parametrize(
    ("label", "ink"),
    [
        ("他", kai("她")),
        ("二", kai("三")),
        ("B", marks()["A"]),
        ("５", marks()["/"]),
        ("k", marks()["×"]),
        ("，", kai("国")),
        ("萌", first_half(kai("萌"))),
        ("锁", Ink.of(kai("锁").strokes[:5])),
    ],
)
def test_a_slip_is_noticed_even_alone(label, ink):
    [verdict] = verdicts([(label, ink)])
    assert verdict.fault or (verdict.looks_like and is_hanzi(label))


def test_a_slash_from_corner_to_corner_is_no_stroke(demo):
    def slashed(ink):
        return Ink.of([*ink.placed().strokes, [(0, 0), (1, 1)]])

    assert all(slash_excess(c, slashed(demo[c])) > 0.2 for c in "症围国")
    assert not any(slash_excess(c, slanted(kai(c))) for c in "义乂丿少人之")


def test_letters_and_marks_that_share_a_shape_are_kept():
    drawn = ascii_letters + digits + "，。、：；？！“”‘’（）《》—…·"
    judged = verdicts((c, marks()[c]) for c in drawn)
    assert [c for c, verdict in zip(drawn, judged, strict=True) if verdict.fault] == []


def test_an_order_of_ones_own_is_no_fault(demo):
    assert not any(v.fault for v in verdicts((c, backward(demo[c])) for c in list(demo)[:40]))


def test_a_reading_is_the_same_in_any_batch(demo):
    cases = [*list(demo.items())[:70], ("龘", kai("龘")), ("㐂", kai("㐂"))]
    characters, together = zip(*cases, strict=True)
    alone = [read_inks([ink], [False], [c], strict=True)[0] for c, ink in cases]
    assert read_inks(together, [False] * len(cases), characters, strict=True) == alone


def test_a_strict_reading_doubts_ink_more_the_more_it_looks_like_a_rival():
    inks, asked = [unit_guide("先"), unit_guide("失")], "失失"
    lenient, strict = (
        [reading.doubts["失"] for reading in read_inks(inks, [False] * 2, asked, strict=strict)]
        for strict in (False, True)
    )
    assert strict[0] > lenient[0] + 1
    assert strict[1] < lenient[1] - 1
