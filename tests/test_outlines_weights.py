"""Light, Bold and the kinds of pen, measured on the ink that they cover."""

import numpy as np
import pytest
import shapely

from fontgen.characters.guides import unit_guide
from fontgen.characters.marks.designs import marks
from fontgen.core.choices import Weight
from fontgen.core.ink import Ink
from fontgen.core.pen import NIBS, Pen, PenStyle
from fontgen.outlines.glyph import outline
from fontgen.outlines.pen_line import pen_line

from helpers.fonts import filled

PENS = pytest.mark.parametrize("pen", [0.018, 0.048, 0.08])


def bars(count, step):
    return [[(0.15, 0.1 + k * step), (0.85, 0.1 + k * step)] for k in range(count)]


def across(ink, **options):
    """The thickness of each stroke that the middle of the em cuts, from the top down."""
    cut = filled(outline(ink, **options)).intersection(
        shapely.LineString([(500, -200), (500, 999)])
    )
    return [part.length for part in sorted(shapely.get_parts(cut), key=lambda p: -p.bounds[1])]


@PENS
@pytest.mark.parametrize("count", [1, 10])
def test_each_weight_is_plainly_heavier_than_the_last(pen, count):
    ink = Ink.of(bars(count, 0.088))
    light, regular, bold = (filled(outline(ink, pen, weight=weight)).area for weight in Weight)
    assert light < 0.75 * regular
    assert bold > 1.2 * regular


def test_bold_keeps_a_narrow_gap_open_and_is_full_where_there_is_room():
    ink = Ink.of([*bars(2, 0.072), [(0.15, 0.7), (0.85, 0.7)]])
    regular, bold = across(ink), across(ink, weight=Weight.BOLD)
    assert len(regular) == len(bold) == 3
    assert np.subtract(bold, regular) == pytest.approx([11, 11, 32], abs=4)


def test_a_crossing_does_not_pinch_a_bold_stroke():
    plain, crossed = Ink.of(bars(1, 0)), Ink.of([*bars(1, 0), [(0.42, 0.0), (0.42, 0.4)]])
    assert across(crossed, weight=Weight.BOLD) == pytest.approx(
        across(plain, weight=Weight.BOLD), abs=2
    )


@PENS
@pytest.mark.parametrize("weight", Weight)
def test_dashes_join_in_every_weight(pen, weight):
    left, _, right, _ = filled(outline(marks()["—"], pen, weight=weight)).bounds
    assert right - left > 1000


def test_pens_differ_as_real_ones_do():
    def widths(style, *ends):
        return pen_line(Ink.of([ends]), Pen(), style).points[:, 2]

    level, down, sweep = (
        {style: widths(style, (0.5, 0.1), end) for style in PenStyle}
        for end in ((1.2, 0.1), (0.5, 0.8), (0.0, 0.7))
    )
    gel, ballpoint, fountain, brush = PenStyle
    assert level[ballpoint].mean() < 0.75 * level[gel].mean() < 0.55 * level[brush].mean()
    assert level[ballpoint][0] < level[ballpoint].mean() < level[gel].mean() < level[gel][0]
    assert down[fountain][-1] > down[fountain].mean() and down[gel][-1] < down[gel].mean()
    tapers = [sweep[style].min() / sweep[style].max() for style in (gel, fountain, brush)]
    assert tapers == sorted(tapers, reverse=True) and tapers[-1] < 0.15


@pytest.mark.parametrize("style", PenStyle)
@pytest.mark.parametrize("character", "脑楚餐籍")
def test_dense_characters_stay_open_with_every_pen(style, character):
    shape = filled(outline(unit_guide(character).placed(0.9), 0.056, style=style))
    assert shape.area < 0.5 * shape.envelope.area
    blot = shapely.maximum_inscribed_circle(shape).length
    assert blot < 62 * max(NIBS[style].breadth, 1)  # none is much over two pens across
