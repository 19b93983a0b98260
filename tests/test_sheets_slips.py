"""Sheets as people get them wrong, from the photo to the hand."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageFilter
from reading import struck

from fontgen.characters.frequency import writing_list
from fontgen.characters.marks.designs import marks
from fontgen.core.ink import Ink
from fontgen.samples.folder import read_contents
from fontgen.samples.sheets.layout import COLUMNS

from helpers.drawing import filled
from helpers.folders import notes, read_hand
from helpers.inks import kai, slanted

HANZI, LETTERS = writing_list()[:24], "ABCDEFGHIJKLMNOPQRSTUVWX"
BLOT = Ink.of([[(k % 2, k / 60) for k in range(60)]])


def hand_of(folder, *pictures):
    for number, picture in enumerate(pictures, 1):
        picture.save(folder / f"IMG_{number}.png")
    return read_hand(folder, fewest=0)


def shape(ink):
    return np.append(ink.placed().resampled(0.01).xy.std(0), ink.length / ink.size / 20)


@pytest.mark.parametrize(
    ("labels", "written", "moved"),
    [
        (HANZI, HANZI[:5] + " " + HANZI[5:14] + HANZI[15:], HANZI[5:14]),
        (HANZI, HANZI[COLUMNS:], HANZI[COLUMNS:]),
        (LETTERS, LETTERS.replace("J", ""), LETTERS[10:]),
    ],
    ids=["late", "above", "skipped"],
)
def test_a_run_in_the_wrong_cells_gets_its_own_labels(tmp_path, demo, labels, written, moved):
    inks = demo | marks()
    hand = hand_of(tmp_path, filled(labels, map(inks.get, written)))
    assert set(hand.written) == set(written) - {" "} and not hand.left_out
    [note] = hand.mended
    assert note.reason == "relabelled" and note.en.endswith(moved) and note.zh.endswith(moved)
    for character in moved:
        assert shape(hand.written[character]) == pytest.approx(shape(inks[character]), abs=0.07)


def test_two_swapped_cells_are_left_out(tmp_path, demo):
    hand = hand_of(tmp_path, filled(HANZI, map(demo.get, HANZI[1::-1] + HANZI[2:8])))
    assert (set(hand.written), hand.mended) == (set(HANZI[2:8]), [])


def test_the_back_of_a_page_is_not_writing_but_pencil_is(tmp_path, demo):
    behind = [demo[c].moved_to(demo[c].xy * (-1, 1)) for c in HANZI]
    back = np.asarray(filled(LETTERS, [None, None, *behind[2:]], grey=190))
    front = np.asarray(filled(LETTERS, [marks()["A"], marks()["B"]]))
    pencil = filled(HANZI, map(demo.get, HANZI), grey=190)
    hand = hand_of(tmp_path, Image.fromarray(np.minimum(back, front)), pencil)
    assert (set(hand.written), hand.left_out) == ({"A", "B", *HANZI}, [])


def test_noise_in_a_shadow_is_not_ink(tmp_path, demo):
    page = np.asarray(filled(HANZI, map(demo.get, HANZI[:12]), grey=60).resize((2100, 2970)))
    light = np.full(page.shape, 0.45)
    light[480:1300, 300:1700] = 0.2
    photo = page * light + np.random.default_rng(0).normal(0, 6, page.shape)
    Image.fromarray(photo.clip(0, 255).astype(np.uint8)).save(tmp_path / "a.png")
    contents = read_contents(tmp_path)
    assert [cell.state for cell in contents.pages[0].cells] == ["used"] * 12 + ["blank"] * 12
    for sample in contents.samples:
        assert shape(sample.ink) == pytest.approx(shape(demo[sample.character]), abs=0.06)


@pytest.mark.parametrize("order", [1, -1])
def test_what_any_photo_of_a_sheet_shows_struck_out_is_gone(tmp_path, demo, order):
    inks = [demo[c] for c in HANZI[:8]]
    later = [BLOT, struck(inks[1], 2, np.random.default_rng(0)), *inks[2:]]
    hand = hand_of(tmp_path, *[filled(HANZI, inks), filled(HANZI, later)][::order])
    assert set(hand.written) == set(HANZI[2:8])
    assert [n.character for n in hand.left_out if n.reason == "struck-later"] == [*HANZI[:2]]


def test_a_second_copy_makes_up_for_a_blot_on_the_first(tmp_path, demo):
    first = filled(HANZI, [BLOT, *map(demo.get, HANZI[1:12])])
    hand = hand_of(tmp_path, first, filled(HANZI, map(kai, HANZI[:3])))
    assert set(hand.written) == set(HANZI[:12])


def test_the_sharper_of_two_photos_wins(tmp_path, demo):
    sharp = filled(HANZI, map(demo.get, HANZI[:6]))
    hand = hand_of(tmp_path, sharp, sharp.filter(ImageFilter.GaussianBlur(0.9)))
    assert notes(hand.left_out) == [("IMG_2.png", "", "repeated-page")]


def test_of_two_hands_on_one_page_that_of_the_other_pages_is_used(tmp_path, demo):
    more = writing_list()[24:44]
    other = filled(HANZI, [slanted(slanted(kai(c))) for c in HANZI])
    own = filled(HANZI, map(demo.get, HANZI[:20])), filled(more, map(demo.get, more))
    hand = hand_of(tmp_path, *own, other)
    assert set(hand.written) == {*HANZI[:20], *more}
    assert notes(hand.left_out) == [("IMG_3.png", "", "other-hand")]
    (tmp_path / "review.txt").write_text(hand.left_out[0].en.split("review.txt: ")[1])
    assert set(hand_of(tmp_path).written) == {*HANZI, *more}


def test_the_proofs_picture_holds_the_cells_alone(tmp_path, demo):
    picture = filled(HANZI, map(demo.get, HANZI[:3]))
    picture.paste(0, (300, 900, 900, 1300))  # a card that lies on the page
    picture.save(tmp_path / "a.png")
    shown = np.asarray(Image.open(BytesIO(read_contents(tmp_path).pages[0].jpeg)).convert("L"))
    assert shown[130:330].min() < 100 and shown[400:].min() > 240 < shown[:110].min()
