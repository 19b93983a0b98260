"""Which samples become glyphs and teach: labels, stray points, and the writer's review."""

import numpy as np
import pytest
from hypothesis import given, settings

from fontgen.characters.marks.designs import marks
from fontgen.core.errors import InputError
from fontgen.core.ink import Ink
from fontgen.core.sample import Sample
from fontgen.matching.hand import load_hand, save_hand
from fontgen.matching.select_samples import select_samples
from fontgen.matching.stray_points import without_specks
from fontgen.samples.folder import read_contents
from fontgen.samples.listing import digest

from helpers.folders import notes, read_folder, read_hand
from helpers.inks import inks, kai, save, slanted


def same_shape(a, b):
    return a.placed().xy == pytest.approx(b.placed().xy)


@pytest.fixture(scope="module")
def hand(form):
    characters = "的一是了不在我人"
    samples = [Sample(c, kai(c), "first.json") for c in characters]
    samples += [
        Sample("的", slanted(kai("的")), "again.json"),
        Sample("我", kai("国"), "wrong.json"),
        Sample("一", Ink.of([[(5, 5)]]), "speck.json"),
        Sample("の", kai("人"), "kana.json"),
    ]
    return select_samples(samples, [], {c: form(c) for c in characters}, 1)


def test_bad_samples_are_named_and_the_last_sound_one_is_the_glyph(hand):
    assert notes(hand.left_out) == [
        ("wrong.json", "我", "wrong-label"),
        ("speck.json", "一", "poor-match"),
    ]
    assert "looks like 国" in hand.left_out[0].en and "像“国”" in hand.left_out[0].zh
    assert same_shape(hand.written["我"], kai("我"))
    assert same_shape(hand.written["的"], slanted(kai("的")))


@pytest.mark.parametrize(
    ("later", "alternates"),
    [
        (Sample("我", slanted(kai("我")), "b"), 1),
        (Sample("我", slanted(kai("我")), "b", rewrite=True), 0),
        (Sample("我", kai("我"), "a copy"), 0),
    ],
)
def test_an_earlier_sample_is_an_alternate_unless_rewritten_or_copied(form, later, alternates):
    hand = select_samples([Sample("我", kai("我"), "a"), later], [], {"我": form("我")}, 1)
    assert [same_shape(ink, kai("我")) for ink in hand.alternates.get("我", [])] == [
        True
    ] * alternates
    assert notes(hand.left_out) == [("a", "我", "replaced")] * (1 - alternates)


def test_a_character_with_no_template_is_kept_but_does_not_teach(hand):
    assert set(hand.written) - set(hand.pairs) == {"の"}


def test_a_hand_comes_back_from_its_file(hand, tmp_path):
    save_hand(tmp_path / "hand", hand)
    loaded = load_hand(tmp_path / "hand")
    assert loaded.left_out == hand.left_out
    for character, pair in hand.pairs.items():
        assert loaded.pairs[character].match.misfit == pair.match.misfit
        assert np.array_equal(loaded.pairs[character].match.targets.xy, pair.match.targets.xy)


@settings(max_examples=25)
@given(ink=inks)
def test_any_ink_is_either_used_or_named(form, ink):
    found = select_samples([Sample("永", ink, "a")], [], {"永": form("永")}, 1)
    assert len(found.written) + len(found.left_out) == 1


def test_far_points_are_dropped_alone_or_within_a_stroke(form):
    first, *rest = kai("我").strokes
    stray = Ink.of([np.insert(first, 1, [-40, 9, 0], 0), *rest, [(1e9, 1e9), (1e9, 1e9)]])
    found = select_samples([Sample("我", stray, "a")], [], {"我": form("我")}, 1)
    assert same_shape(found.written["我"], kai("我"))
    assert notes(found.mended) == [("a", "我", "stray-points")]


def test_no_dot_of_a_character_is_a_speck(demo):
    assert all(without_specks(ink) is ink for ink in demo.values())


@pytest.fixture
def review(tmp_path):
    """Saves a review as Notepad does, in a folder with two files, and gives the folder."""
    save(tmp_path / "a.json", [(c, kai(c)) for c in "的一是了不在"] + [("，", marks()["，"])])
    save(tmp_path / "第 2 天/b #1.json", [("的", slanted(kai("的"))), ("我", kai("国"))])

    def write(*lines):
        (tmp_path / "review.txt").write_text("\n".join(lines), "utf-8-sig", newline="\r\n")
        return tmp_path

    return write


SECOND = "第 2 天/b #1.json"


@pytest.mark.parametrize(
    ("lines", "ignored"),
    [
        ([], []),
        (["# 注释", "", "\u3000", "＃ ignore: 的"], []),
        (["ignore: 的"], [("a.json", "的"), (SECOND, "的")]),
        (["\u3000忽略：\u3000一，是、了 # 太丑"], [("a.json", c) for c in "一是了"]),
        (["Ignore ，"], [("a.json", "，")]),
        (["ignore: A。JSON：的一"], [("a.json", "的"), ("a.json", "一")]),
        (["ignore: 第 2 天\\b #1.json  # all of it"], [(SECOND, "")]),
        ([f'ignore: "{SECOND}" 我'], [(SECOND, "我")]),
        (["ignore: 的", "use: a.json 的"], [(SECOND, "的")]),
        (["ignore: a.json 的", "ignore: a.json"], [("a.json", "")]),
        (["ignore: a.json", "ignore: a.json 的"], [("a.json", "")]),
    ],
)
def test_a_review_ignores_what_it_names(review, lines, ignored):
    samples, left_out = read_folder(review(*lines))
    assert notes(left_out) == [(*named, "ignored") for named in ignored]
    assert not [s for s in samples if {(s.source, s.character), (s.source, "")} & set(ignored)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("的", "cannot be understood"),
        ("skip: 的", "cannot be understood"),
        ("use:", "cannot be understood"),
        ("use: ，，", "names nothing"),
        ("ignore: a.jsn", "names no file"),
        ("ignore: 的 a.json", "names no file"),
        ("ignore: 的龘", "no sample of 龘"),
        ("use: a.json 我", "no sample of 我 in a.json"),
        (f"use: {SECOND} 我", "another line ignores"),
    ],
)
def test_a_bad_line_is_refused_by_its_number(review, line, cause):
    with pytest.raises(InputError, match=rf"review\.txt: line 3: .*{cause}"):
        read_folder(review(f"ignore: {SECOND}", "", line))


def test_a_review_as_chinese_windows_saves_it(review):
    (review() / "review.txt").rename(path := review() / "Review.txt.txt")
    with pytest.raises(InputError, match="keep only one"):
        read_folder(review())
    (path.parent / "review.txt").unlink()
    for encoding in "gbk", "utf-16":
        path.write_text("忽略：一", encoding)
        assert notes(read_folder(path.parent)[1]) == [("a.json", "一", "ignored")]


def test_a_line_about_a_file_that_cannot_be_read_stops_nothing(review):
    folder = review("use: broken.json 永", "ignore: 龘")
    (folder / "broken.json").write_text("{")
    assert notes(read_contents(folder).left_out) == [("broken.json", "", "unreadable-file")]


def test_an_ignored_file_is_not_read(review):
    folder = review("ignore: broken.json")
    (folder / "broken.json").write_text("{")
    assert notes(read_folder(folder)[1]) == [("broken.json", "", "ignored")]


def test_the_review_is_part_of_the_digest(review):
    assert digest(review("use: 的")) != digest(review("ignore: 的"))


def test_the_line_that_a_warning_offers_makes_the_sample_a_glyph(review, form):
    def read(*lines):
        shared = {c: form(c) for c in "的一是了不在我"}
        return read_hand(review(*lines), shared)

    warned = read()
    assert "我" not in warned.written and not warned.kept
    warning = warned.left_out[-1]
    for line in (warning.en.split("folder: ")[1], warning.zh.split("加一行：")[1]):
        found = read(line, "use: a.json 的")
        assert found.kept == "我的"
        assert same_shape(found.written["我"], kai("国")) and "我" not in found.pairs
        assert same_shape(found.written["的"], kai("的")) and "的" in found.pairs
        assert notes(found.left_out) == [(SECOND, "的", "not-chosen")]
