"""Pages of running handwriting: what is taken from them, and what is not."""

import numpy as np
import pytest
from camera import SCALE, Camera, photograph
from PIL import Image, ImageDraw, ImageFont
from scipy.spatial import KDTree

from fontgen.characters.marks.designs import marks
from fontgen.core import resources
from fontgen.core.ink import Ink
from fontgen.core.sample import CutOut, Sample
from fontgen.matching.other_writers import in_other_hands
from fontgen.samples.pages.lines import Line
from fontgen.samples.pages.model_files import model_files
from fontgen.samples.pages.perspective import squared_up
from fontgen.samples.pages.recognizer import Spot, recognizer_of
from fontgen.samples.pages.strangers import belonging
from fontgen.samples.pages.transcript import with_transcript
from fontgen.samples.scanning.find_writing import find_writing
from fontgen.samples.tracing.rough import rough_strokes

from helpers.letters import MARGIN, PITCH, RED, Letter, less_like_print

CARD = (150, 110)  # mm


@pytest.fixture(scope="module")
def demo(demo):
    return {c: less_like_print(ink, np.random.default_rng(ord(c))) for c, ink in demo.items()}


@pytest.fixture(scope="module")
def text(demo):
    return "".join(demo)[100:130]


def letter(demo, text, paper="ruled", per_line=10, **manner):
    made = Letter(paper, CARD)
    for k in range(0, len(text), per_line):
        made.write([demo[c] for c in text[k : k + per_line]], 1 + k // per_line, **manner)
    return made


def read(pixels, **advice):
    return find_writing(Image.fromarray(pixels), recognizer_of(model_files()), **advice)


def labels(found):
    return {character for character, _ in found.ink_maps}


def farthest_ink(ink_map, ink):
    """From a cut-out to the ink that was drawn, in character sizes."""
    cut, drawn = (
        i.placed().resampled(0.02).xy for i in (Ink.of(rough_strokes(ink_map > 127)), ink)
    )
    return KDTree(drawn).query(cut)[0].max()


def assert_taken(found, demo, text, share=0.75, unclean=0):
    assert len(labels(found) & set(text)) >= share * len(text)
    wrong = [
        c for c, ink_map in found.ink_maps if c not in text or farthest_ink(ink_map, demo[c]) > 0.2
    ]
    assert len(wrong) <= unclean, wrong


@pytest.mark.parametrize("paper", ["plain", "ruled", "dotted", "squared", "practice"])
def test_each_character_gets_its_own_ink_on_any_paper(demo, text, paper):
    assert_taken(read(letter(demo, text, paper).page), demo, text)


@pytest.mark.parametrize("turn", [8, 90, 183, 265])
def test_a_photo_is_read_any_way_up_and_under_a_shadow(demo, text, turn):
    page = letter(demo, text).page
    camera = Camera(pixels=1600, turn=turn, tilt=(14, -9), shadow="hard")
    photo, _ = photograph(
        page, np.full(page.shape[:2], 255, np.uint8), camera, np.random.default_rng(1)
    )
    assert_taken(read(photo), demo, text, 0.7)


def test_columns_give_upright_characters(demo, text):
    found = read(letter(demo, text[:21], "plain", 7, column=True).page)
    assert_taken(found, demo, text[:21])
    assert found.page_scan.spacing.columns


def test_most_neighbours_that_overlap_are_parted_cleanly(demo, text):
    assert_taken(read(letter(demo, text, gap=-0.03).page), demo, text, 0.5, unclean=2)


def test_the_writers_spacing_is_measured(demo, text):
    tight, loose = (read(letter(demo, text, gap=g).page).page_scan.spacing for g in (0.1, 0.35))
    assert (tight.gap, loose.gap) == pytest.approx((0.1, 0.35), abs=0.06)
    assert 0.01 < loose.wander < 0.1 and 0.01 < loose.size_deviation < 0.2


def printed(page, words, line):
    picture, font = Image.fromarray(page), ImageFont.truetype(resources.SONG_FONT, round(8 * SCALE))
    place = MARGIN * SCALE, (MARGIN + line * PITCH) * SCALE
    ImageDraw.Draw(picture).text(place, words, "black", font, stroke_width=1)
    return np.array(picture)


def test_print_red_corrections_and_show_through_are_not_taken(demo, text):
    made, others = letter(demo, text, "plain"), "".join(demo)[140:156]
    made.write([demo[c] for c in others[:8]], 4, colour=RED)
    made.write([demo[c].moved_to(demo[c].xy * (-1, 1)) for c in others[8:]], 5, colour=(222,) * 3)
    found = read(printed(made.page, "第三中学作文稿纸", 0))
    assert_taken(found, demo, text)
    assert found.page_scan.dropped["printed"] >= 7


def test_a_page_all_in_red_is_the_writers(demo, text):
    assert_taken(read(letter(demo, text, colour=RED).page), demo, text)


def test_a_printed_card_gives_nothing_unless_the_writer_vouches_for_it():
    page = Letter("plain", CARD).page
    for line, words in enumerate(["姓名某某某性别女", "住址某省某市幸福路", "公民身份号码"]):
        page = printed(page, words, line)
    found = read(page)
    assert not found.ink_maps and found.page_scan.fault.reason == "printed"
    assert "福" in labels(read(page, trusted=True))


@pytest.mark.parametrize("shape", [(600, 800), (1, 1), (3, 4000)])
def test_a_picture_with_no_text_gives_nothing(shape):
    assert read(np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)) is None
    assert read(np.zeros((*shape, 3), np.uint8)) is None


def test_digits_and_marks_are_taken_among_hanzi(demo, text):
    made = letter(demo, text[:20])
    made.write([demo.get(c) or marks()[c] for c in f"{text[20:24]}2587{text[24:27]}？"], 3, 0.2)
    assert len(labels(read(made.page)) & set("2587？")) >= 3


def spots(read_as):
    return [Line(np.zeros((2, 2)), 80, tuple(Spot(0, {c: 0.8, "口": 0.2}) for c in read_as))]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("我们未来很好", "我们未来很好"),
        ("前面多了一句。我们，未来\r\n很好！", "我们未来很好"),
        ("我们来很好", "我们末来很好"),
        ("完全不同的字", "我们末来很好"),
        ("", "我们末来很好"),
    ],
)
def test_a_transcript_settles_only_what_lines_up(typed, expected):
    [line] = with_transcript(spots("我们末来很好"), typed)
    assert "".join(spot.label for spot in line.spots) == expected


def test_the_ink_overrules_a_wrong_transcript(demo, text):
    found = read(letter(demo, text).page, transcript=f"{text[:4]}鑫{text[5:14]}一{text[15:]}")
    assert_taken(found, demo, text)


def test_a_missed_comma_is_no_part_of_a_character_but_its_own_dot_is():
    body, dot = Ink.of([[(0, 0), (0.8, 0), (0.8, 1), (0, 1)]]), Ink.of([[(0.95, 0.9), (1, 1)]])
    assert belonging("国", [body, dot]) == [True, False]
    assert belonging("点", [body, dot]) == [True, True]


@pytest.mark.parametrize("seed", range(8))
def test_paper_that_is_wholly_in_view_becomes_a_rectangle(seed):
    corners = np.array([(150, 120), (650, 120), (650, 880), (150, 880)])
    corners += np.random.default_rng(seed).integers(-60, 60, (4, 2))
    photo = Image.new("RGB", (800, 1000), (60, 50, 40))
    ImageDraw.Draw(photo).polygon(corners.ravel().tolist(), "white")
    x, y, w = squared_up(np.array(photo), np.array([[400.0, 500]])) @ np.c_[corners, np.ones(4)].T
    sides = np.diff((x + 1j * y) / w)
    assert np.degrees(np.angle(sides[1:] / sides[:-1])) == pytest.approx(90, abs=1)
    assert (squared_up(np.array(photo)[:500], np.array([[400.0, 300]])) == np.eye(3)).all()


@pytest.mark.parametrize("source", ["a.jpg", "b.jpg"])
def test_a_plainly_other_hand_is_found_on_a_page_or_beside_it(demo, source):
    def samples(shear):
        return {
            k: Sample(
                c,
                ink.moved_to(ink.xy @ shear) if k >= 60 else ink,
                source if k >= 60 else "a.jpg",
                cut_out=CutOut(1, k // 10, 1, 0),
            )
            for k, (c, ink) in enumerate(list(demo.items())[:90])
        }

    assert in_other_hands(samples(np.array([[0.8, -0.25], [-0.2, 1]]))) == set(range(60, 90))
    assert not in_other_hands(samples(np.eye(2)))
