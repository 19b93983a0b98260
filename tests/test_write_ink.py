"""Centre lines as curves, and their ink on a written page."""

from io import BytesIO

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from fontgen.apps.typesetting.png import as_png
from fontgen.apps.typesetting.setting import Setting
from fontgen.apps.typesetting.strokes import Strokes
from fontgen.core.ink import Ink
from fontgen.core.pen import Pen
from fontgen.outlines.curves import ERROR, cubics
from fontgen.outlines.pen_line import pen_line


def test_curves_keep_to_their_error_and_are_few():
    z = 0.3 * np.exp(1j * np.linspace(0, 5, 100))
    curve = cubics(Ink.of([np.column_stack([z.real, z.imag])])).xy @ (1, 1j)
    a, b, c, d = (curve[i : len(curve) - 3 + i : 3, None] for i in range(4))
    t = np.linspace(0, 1, 50)
    drawn = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
    assert np.abs(np.abs(drawn) - 0.3).max() < ERROR
    assert len(a) <= 6


points = st.tuples(st.floats(0.1, 0.9), st.floats(0.1, 0.9))


@settings(max_examples=40)
@given(st.lists(st.lists(points, min_size=1, max_size=7), min_size=1, max_size=3), st.floats(0, 1))
def test_a_stroke_is_filled_as_a_round_pen_would_however_it_turns(strokes, tightness):
    ink = Ink.of(strokes).placed(0.8 - 0.7 * tightness)
    curves = cubics(pen_line(ink, Pen(0.08)))
    strokes = Strokes(Ink(curves.points * 20, curves.offsets), [], [], np.ones(len(curves)))
    png = as_png(strokes, Setting((20, 20), 20, 20, (0, 0, 0, 0)))
    inked = np.array(Image.open(BytesIO(png))) < 128
    line = pen_line(ink, Pen(0.08))
    places = (np.indices(inked.shape).reshape(2, -1)[::-1].T + 0.5) / len(inked)
    beyond = np.min([np.hypot(*(places - p[:2]).T) - p[2] / 2 for p in line.points], 0)
    assert inked.ravel()[beyond < -0.014].all() and not inked.ravel()[beyond > 0.016].any()
