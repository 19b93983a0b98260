"""The built-in marks, their spacing, and the fitting of written ones."""

import string
import unicodedata
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest
import shapely
from fontTools.pens.boundsPen import BoundsPen
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from shapely.affinity import translate

from fontgen.characters.guides import unit_guide
from fontgen.characters.marks.designs import PEN, marks
from fontgen.characters.marks.drawings import drawings
from fontgen.characters.marks.spacing import (
    BEARING,
    RULES,
    advance,
    is_proportional,
    lines_of,
    right_side,
)
from fontgen.characters.marks.vertical import VERTICAL
from fontgen.core.choices import Weight
from fontgen.core.ink import BASELINE, Ink
from fontgen.generation.marks.lettering import make_marks
from fontgen.generation.marks.style import Style
from fontgen.generation.marks.written import fit_written
from fontgen.matching.hand import Hand, Pair
from fontgen.methods.alignment.match_result import Match
from fontgen.outlines.glyph import outline

MARKS = marks()
CHINESE = "〇，。、；：？！“”‘’（）《》〈〉【】〔〕「」『』［］｛｝—…·～￥％\u30fb\u2015\u2013"
VISIBLE_ASCII = string.ascii_letters + string.digits + string.punctuation
HOOKED_LINE = Ink.of([[[510, 290], [500, 300], [700, 280], [900, 275], [880, 300]]])


def drawn_box(ink):
    """Left, top, right and bottom of the outline, in ems."""
    pen = BoundsPen(None)
    outline(ink, PEN).draw(pen)
    left, bottom, right, top = np.array(pen.bounds) / 1000
    return left, BASELINE - top, right, BASELINE - bottom


def extent(ink):
    return ink.box[1] - ink.box[0]


def gb_row(row, codec):
    return "".join(bytes([0xA0 + row, cell]).decode(codec, "ignore") for cell in range(0xA1, 0xFF))


def writer(marks=None, lean=0.0, rise=0.0, size=0.8, widths=None):
    """Someone who copies a few guides through one shear."""
    pairs = {}
    for character in "十王工中下正田":
        printed = unit_guide(character).placed().resampled(0.045)
        ink = printed.moved_to(printed.xy @ [[1, -rise], [-lean, 1]]).placed()
        if widths:
            ink = Ink.of(np.c_[s[:, :2], np.linspace(*widths, len(s))] for s in ink.strokes)
        pairs[character] = Pair(printed, Match(ink, np.arange(len(ink.xy)) * 1.0, ink, 0), size)
    written = {c: pair.match.sample.placed(size) for c, pair in pairs.items()}
    return Hand(written | (marks or {}), pairs, pairs, [], len(written))


def lettered(*args, **traits):
    return make_marks(writer(*args, **traits), {}, 0)


def zigzag(turns):
    return Ink.of([[[k % 2 * 4, k * 10 / turns] for k in range(turns + 1)]])


def likeness(a, b):
    """Of two inks with the same points, whatever their size and place."""
    return min(np.corrcoef(a.xy[:, k], b.xy[:, k])[0, 1] for k in (0, 1))


@pytest.fixture(scope="module")
def plain():
    return lettered().inks


def test_a_paragraph_needs_no_other_font(plain):
    rows = "".join(gb_row(row, codec) for row in (1, 2, 3) for codec in ("gb2312", "gbk"))
    tones = "".join(c for c in gb_row(8, "gbk") if is_proportional(c)) + "ǹḿ"
    wanted = {*VISIBLE_ASCII, *CHINESE, *rows, *tones, *tones.upper(), *VERTICAL.values()}
    assert wanted - MARKS.keys() == set("ⱭꞬ")
    assert list(plain) == list(MARKS)
    assert [c for c, ink in plain.items() if not len(ink)] == [" ", "\u00a0", "\u3000"]


def test_everyday_symbols_and_greek_are_there(plain):
    latin_1 = [c for c in map(chr, range(0xC0, 0x100)) if unicodedata.decomposition(c)]
    assert {*gb_row(6, "gb2312"), *"²³•€©®™✓", *latin_1} <= plain.keys()


def test_a_written_superscript_stays_small_and_high():
    inks = lettered({"²": zigzag(3)}).inks
    assert extent(inks["²"])[1] < 0.7 * extent(inks["2"])[1] and inks["²"].box[1, 1] < 0.65


def test_a_tilde_turns_in_a_column(plain):
    assert extent(plain[VERTICAL["～"]])[1] > 2 * extent(plain[VERTICAL["～"]])[0]


@pytest.mark.parametrize("written", [{}, {"0": drawings()["0"]}])
def test_no_two_zeros_of_a_million_are_alike(written):
    made = lettered(written)
    zeros = [ink.resampled(0.005).xy for ink in (made.inks["0"], *made.alternates["0"])]
    apart = [cdist(a, b).min(1).max() for a, b in combinations(zeros, 2)]
    assert len(zeros) == 8 and min(apart) > 0.01 and max(apart) < 0.2
    assert all(made.alternates[c] for c in "aZ，。“")


def test_a_mark_that_was_written_twice_is_its_own_alternate():
    hand = replace(writer({"z": zigzag(3)}), alternates={"z": [zigzag(9)]})
    made = make_marks(hand, {}, 0)
    assert made.alternates["z"][0].length > 2 * made.inks["z"].length


def test_no_two_ascii_characters_look_the_same():
    assert len({MARKS[c].points.tobytes() for c in VISIBLE_ASCII}) == len(VISIBLE_ASCII)


def test_every_mark_is_inside_its_cell_and_the_line():
    for character, ink in lettered(lean=0.3, rise=0.3, size=0.94).inks.items():
        if len(ink):
            left, top, right, bottom = (ink.box + np.array([[-PEN], [PEN]]) / 2).ravel()
            assert top >= -0.06 and bottom <= 1.07, character
            if not is_proportional(character) and character not in RULES:
                assert 0 < left < right < 1, character


@pytest.mark.parametrize("weight", [Weight.REGULAR, Weight.BOLD])
def test_neighbouring_letters_neither_touch_nor_leave_holes(weight):
    inks, shapes = lettered(lean=0.15).inks, {}
    for character in "fjyTrnoil":
        drawn = outline(inks[character], weight=weight)
        contours = np.split(drawn.points, drawn.offsets[1:-1])
        shape = shapely.MultiLineString([c / 1000 for c in contours])
        shapes[character] = shape, advance(character, right_side(lines_of(contours)))
    for a, b in product(shapes, repeat=2):
        gap = shapes[a][0].distance(translate(shapes[b][0], shapes[a][1]))
        assert 0.01 < gap < 0.25, a + b  # before kerning
    assert shapes["j"][0].bounds[0] < 0 and shapes["f"][0].bounds[2] > shapes["f"][1] - BEARING


def test_the_left_bearing_follows_the_pen():
    fine, broad = (outline(make_marks(writer(), {}, 0, pen).inks["o"], pen) for pen in (0.02, 0.1))
    assert fine.points[:, 0].min() == pytest.approx(broad.points[:, 0].min(), abs=20)


def test_unwritten_marks_take_the_lean_rise_and_size_of_the_hanzi(plain):
    def slope(inks, characters, axis):
        strokes = [inks[c].strokes[0] for c in characters]
        return np.mean([np.polyfit(s[:, axis], s[:, 1 - axis], 1)[0] for s in strokes])

    other = lettered(lean=0.2, rise=0.15).inks
    assert slope(plain, "HKbhk", 1) - slope(other, "HKbhk", 1) == pytest.approx(0.2, abs=0.06)
    assert slope(plain, "T=+-", 0) - slope(other, "T=+-", 0) > 0.05
    small = lettered(size=0.6).inks["H"]
    assert extent(small)[1] < 0.95 * extent(plain["H"])[1]
    assert small.box[1, 1] == pytest.approx(plain["H"].box[1, 1], abs=0.005)


def test_written_letters_teach_their_lean_to_the_rest():
    own = {c: ink.moved_to(ink.xy @ [[1, 0], [-0.25, 1]]) for c, ink in drawings().items()}
    taught = Style.learn(writer(), {c: own[c] for c in "HKNbdhklnpqu"})
    assert taught.lean == pytest.approx(0.22, abs=0.04)


def test_unwritten_marks_taper_as_the_hanzi_do():
    for widths in ((1.5, 0.5), (0.5, 1.5)):
        stem = lettered(widths=widths).inks["|"].points[:, 2]
        assert (stem[0], stem[-1]) == pytest.approx(widths, abs=0.15)


@pytest.mark.parametrize(
    ("written", "lent"), [("A", "Ａ"), ("１", "1"), ("?", "？"), ("~", "\u301c"), ("(", "）︵︶)")]
)
def test_a_written_mark_lends_its_other_forms(written, lent, plain):
    made = lettered({written: zigzag(9)})
    assert made.own >= {written, *lent} and "B" not in made.own
    for character in lent:
        assert made.inks[character].length != pytest.approx(plain[character].length, rel=0.1)


def test_a_lent_form_never_replaces_a_written_one():
    inks = lettered({"（": zigzag(2), "）": zigzag(9)}).inks
    assert inks["）"].length > 2 * inks["（"].length


def test_composed_marks_hold_the_writers_ink():
    two = Ink.of([[[0, 0], [9, 0]], [[0, 5], [4, 3], [9, 5]]]).placed(0.8)
    made = make_marks(writer({"u": zigzag(5), "2": zigzag(7)}), {"二": two}, 0)
    parts = [("ǚ", 0, made.inks["u"]), ("②", 0, made.inks["2"]), ("⑵", 1, made.inks["2"])]
    for character, k, part in [*parts, ("㈡", 2, Ink.of(two.strokes[1:]))]:
        assert likeness(Ink.of([made.inks[character].strokes[k]]), part) > 0.999
        assert character not in made.own


def test_a_tone_stands_clear_above_its_letter_and_replaces_the_dot(plain):
    for character in "āéǐòǜńḿĀǙ":
        *letter, tone = plain[character].strokes
        assert tone[:, 1].max() + PEN < min(stroke[:, 1].min() for stroke in letter), character
    assert len(plain["ī"]) == len(plain["i"]) == 2


def test_vertical_forms_are_in_mainland_positions(plain):
    assert all(plain[c].box[0, 0] > 0.5 > plain[c].box[1, 1] for c in "︐︑︒")
    assert all(plain[c].centre[0] > 0.6 for c in "︓︔︕︖")
    assert all(plain[VERTICAL[c]].centre[1] > 0.5 for c in "（《「【“")
    assert all(plain[VERTICAL[c]].centre[1] < 0.5 for c in "）》」】”")
    assert plain["︱"].xy[[0, -1]] == pytest.approx(np.array([[0.5, 0], [0.5, 1]]))


def test_made_dashes_join_and_made_ellipses_are_even(plain):
    assert plain["—"].points[-1] - plain["—"].points[0] == pytest.approx([1, 0, 0])
    dots = [stroke[:, :2].mean(0) for stroke in plain["…"].strokes]
    assert dots == pytest.approx(np.array([[1 / 6, 0.5], [0.5, 0.5], [5 / 6, 0.5]]), abs=1e-4)


@pytest.mark.parametrize("pen", [0.018, PEN])
def test_solid_shapes_have_no_holes(plain, pen):
    assert [len(outline(plain[c], pen).offsets) - 1 for c in "★●◆■▲〓"] == [1] * 5 + [2]


def test_a_small_bowl_with_a_long_tail_still_sits_on_the_baseline():
    design = MARKS["p"]
    y = np.interp(design.xy[:, 1], (0.44, 0.86, 1.03), (0.44, 0.74, 1.03))
    bowl = fit_written("p", design.moved_to(np.c_[design.xy[:, 0], y])).strokes[1]
    assert bowl[:, 1].max() == pytest.approx(design.strokes[1][:, 1].max(), abs=0.025)


def test_scribbled_dots_stay_apart():
    upper, lower = fit_written("：", Ink.of([[[0, 0], [3, 4]], [[0, 5], [3, 9]]])).strokes
    assert lower[:, 1].min() - upper[:, 1].max() > 0.2


def test_capitals_and_digits_stand_on_the_baseline():
    for character in string.ascii_uppercase.replace("Q", "") + string.digits:
        _, top, _, bottom = drawn_box(MARKS[character])
        assert (top, bottom) == pytest.approx((0.19, BASELINE), abs=0.025), character


def test_punctuation_is_in_mainland_positions():
    assert all(MARKS[c].box[1, 0] < 0.5 < MARKS[c].box[0, 1] for c in "，。、")
    assert all(MARKS[c].centre[0] > 0.5 for c in "“‘（《〈【〔「『［｛")
    assert all(MARKS[c].centre[0] < 0.5 for c in "”’）》〉】〕」』］｝；：？！")


def test_the_lenticular_bracket_is_solid_and_the_full_stop_is_a_ring():
    assert [len(outline(MARKS[c]).offsets) - 1 for c in "【】。"] == [1, 1, 2]


def test_advances():
    assert [advance(character, 0.3) for character in "永“”‘’…—·Ａ\u3000"] == [1] * 10
    assert advance("i", 0.2) == advance("ī", 0.2) == 0.2 + BEARING
    assert 0.2 < advance(" ", 0) == advance("\u00a0", 0) < 0.5


@pytest.mark.parametrize(
    "dash", [MARKS["—"], fit_written("—", HOOKED_LINE), fit_written("—", Ink.of([[[3, 3]]]))]
)
def test_two_dashes_join(dash):
    [stroke] = dash.strokes
    assert stroke[-1] - stroke[0] == pytest.approx([1, 0, 0])
    left, _, right, _ = drawn_box(dash)
    assert left < -0.01 and right > 1.01


@pytest.mark.parametrize("places", [None, [0, 9, 30], [50, 41, 30, 22, 9, 0]])
def test_two_ellipses_are_evenly_spaced(places):
    ink = fit_written("…", Ink.of([[x, x % 4]] for x in places)) if places else MARKS["…"]
    assert np.diff([*ink.xy[:, 0], *ink.xy[:, 0] + 1]) == pytest.approx([1 / 3] * 5, abs=1e-4)
    assert np.ptp(ink.xy[:, 1]) == 0


@pytest.mark.parametrize("character", "Aax1-=，。“《")
def test_a_copy_of_a_design_returns_to_its_place(character):
    design = MARKS[character]
    copy = design.moved_to(design.xy * 730 + (4000, -90))
    assert fit_written(character, copy).points == pytest.approx(design.points)


def test_a_flat_mark_is_sized_by_its_width_and_a_scribbled_dot_stays_a_dot():
    assert extent(fit_written("-", HOOKED_LINE))[0] == pytest.approx(extent(MARKS["-"])[0])
    assert fit_written(".", HOOKED_LINE).size < PEN


def test_a_squat_letter_stands_on_the_baseline():
    wide = Ink.of([[[0, 10], [15, 0], [30, 10], [45, 0], [60, 10]]])
    assert fit_written("m", wide).box[1, 1] == pytest.approx(MARKS["m"].box[1, 1])


def test_an_accented_letter_is_taller_than_its_base():
    upright = Ink.of([[[0, 0], [3, 10]]])
    assert extent(fit_written("á", upright))[1] > extent(fit_written("a", upright))[1] + 0.1


points = st.tuples(st.integers(-500, 500), st.integers(-500, 500))
inks = st.lists(st.lists(points, min_size=1, max_size=5), min_size=1, max_size=4).map(Ink.of)


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(st.sampled_from([*MARKS, *"∑①Éǜß"]), inks)
def test_any_written_mark_fits_the_line_in_any_unit(character, ink):
    fitted = fit_written(character, ink)
    assert (fitted.xy >= (0, -0.035)).all() and (fitted.xy <= (1, 1.035)).all()
    elsewhere = fit_written(character, ink.moved_to(ink.xy / 64 + 1000))
    assert elsewhere.points == pytest.approx(fitted.points)


@settings(derandomize=True, deadline=None, database=None, max_examples=2)
@given(inks)
def test_any_ink_can_be_composed_with(ink):
    made = lettered(dict.fromkeys("1(Iiaug○ˇ…—", ink))
    assert all(np.isfinite(mark.points).all() for mark in made.inks.values())
