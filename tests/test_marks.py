"""The built-in marks, their spacing, and the fitting of written ones."""

import string

import numpy as np
import pytest
from fontTools.pens.boundsPen import BoundsPen
from hypothesis import given, settings
from hypothesis import strategies as st

from fontgen.ink import BASELINE, Ink
from fontgen.marks.designs import PEN, marks
from fontgen.marks.spacing import BEARING, advance
from fontgen.marks.written import fit_written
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


def test_a_paragraph_needs_no_other_font():
    full_width = map(chr, range(0xFF01, 0xFF5F))
    assert all(len(MARKS[character]) for character in [*VISIBLE_ASCII, *CHINESE, *full_width])
    assert [c for c, ink in MARKS.items() if not len(ink)] == [" ", "\u00a0", "\u3000"]


def test_no_two_ascii_characters_look_the_same():
    assert len({MARKS[c].points.tobytes() for c in VISIBLE_ASCII}) == len(VISIBLE_ASCII)


def test_every_outline_is_inside_its_cell_and_the_line():
    for character, ink in MARKS.items():
        if len(ink):
            left, top, right, bottom = drawn_box(ink)
            assert top >= -0.06 and bottom <= 1.06, character
            if character.isascii():
                assert left == pytest.approx(advance(character, right) - right, abs=0.015), (
                    character
                )
            elif character not in "—\u2015":
                assert 0 < left < right < advance(character, right) == 1, character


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


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.sampled_from([*MARKS, *"∑①Éǜß"]), inks)
def test_any_written_mark_fits_the_line_in_any_unit(character, ink):
    fitted = fit_written(character, ink)
    assert (fitted.xy >= (0, -0.035)).all() and (fitted.xy <= (1, 1.035)).all()
    elsewhere = fit_written(character, ink.moved_to(ink.xy / 64 + 1000))
    assert elsewhere.points == pytest.approx(fitted.points)
    if character not in "—\u2015…\u22ef":
        assert extent(fitted) * ink.size == pytest.approx(extent(ink) * fitted.size)
