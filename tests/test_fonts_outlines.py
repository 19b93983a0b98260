"""Outlines as TrueType and CFF store them."""

from dataclasses import replace
from io import BytesIO

import numpy as np
import ots
import pytest
import shapely
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

from fontgen.core.outline import Outline
from fontgen.core.output_files import Format
from fontgen.fonts.assemble import assemble
from fontgen.fonts.joining import join
from fontgen.fonts.names import terms

from helpers.fonts import (
    HANZI,
    NAMES,
    TRIANGLE,
    box,
    glyph,
    polygon,
    reopened,
    rings,
    small_font,
    small_outlines,
)


@pytest.mark.parametrize("format", ["ttf", "otf"])
def test_outlines_keep_their_shape_with_the_formats_direction_and_no_overlap(format):
    font = TTFont(BytesIO(small_font(format)))
    for character in HANZI + "〇。％《8B@gi&":
        source, contours = small_outlines()[character], rings(glyph(font, character))
        assert shapely.MultiLineString(contours).is_simple, character
        lift = [0, max(0, -180 - source.points[:, 1].min(initial=0))]  # for a deep descender
        for ring, wanted in zip(
            contours, rings(replace(source, points=source.points + lift)), strict=True
        ):
            assert ring.hausdorff_distance(wanted) <= (1 if "CFF " in font else 1e-9), character
            depth = sum(shapely.Polygon(other).contains_properly(ring) for other in contours)
            assert ring.is_ccw == (depth % 2 == (0 if "CFF " in font else 1)), character


POINT = st.tuples(st.integers(-1500, 2500), st.integers(-180, 940), st.booleans())
CONTOUR = st.lists(POINT, min_size=3, max_size=20, unique_by=lambda point: point[:2])


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.lists(CONTOUR, min_size=1, max_size=3))
def test_any_points_survive_both_encodings(contours):
    table = np.concatenate(contours)
    source = Outline(table[:, :2], table[:, 2] > 0, np.cumsum([0, *map(len, contours)]))
    font = reopened({"一": source})
    stored = font["glyf"][font.getGlyphName(1)]
    assert list(stored.coordinates) == [tuple(point) for point in source.points.tolist()]
    assert list(stored.flags) == source.on_curve.tolist()
    assert stored.endPtsOfContours == (source.offsets[1:] - 1).tolist()
    curves = rings(glyph(reopened({"一": source}, "otf"), "一"))
    for ring, wanted in zip(curves, rings(source), strict=True):
        assert ring.hausdorff_distance(wanted) < 3  # the flattening's own error is about 1 here


@pytest.mark.parametrize("format", ["ttf", "otf"])
def test_runs_longer_than_a_count_or_the_stack_holds(format, tmp_path):
    corners = [*((x, x) for x in range(600)), (900, 0)]
    path = tmp_path / "long"
    path.write_bytes(assemble({"一": polygon(*corners)}, Format(format), NAMES, terms()))
    ots.sanitize(str(path), check=True)
    assert set(rings(glyph(TTFont(path), "一"))[0].coords) == set(corners)


def test_a_glyphs_bytes_do_not_depend_on_those_before_it():
    outlines = {c: small_outlines()[c] for c in HANZI}
    fonts = reopened(outlines), reopened(outlines | {"!": TRIANGLE})
    first, second = ([f["glyf"].glyphs[f.getBestCmap()[ord(c)]].data for c in HANZI] for f in fonts)
    assert first == second


def test_truetype_is_smoothed_at_every_size():
    assert TTFont(BytesIO(small_font("ttf")))["gasp"].gaspRange == {65535: 15}


def test_truetype_turns_dropout_control_on():
    assert TTFont(BytesIO(small_font("ttf"))).reader["prep"] == bytes.fromhex("b801ff85b0048d")


def test_a_joined_cubic_never_turns_back_at_its_ends():
    pairs = np.cumsum(np.random.default_rng(0).integers(-9, 30, (4, 50_000, 2)), 0) @ (1, 1j)
    cubics, close = join(pairs.astype(np.complex64))
    assert 0.2 < close.mean() < 0.9
    for end, handle in (0, 1), (3, 2):
        assert (
            (cubics[handle] - cubics[end]) * (pairs[handle] - pairs[end]).conj()
        ).real.min() >= 0


def test_a_joined_cubic_ends_where_its_neighbour_starts():
    for shift in range(2):  # halves round to even, so a midpoint rounds either way
        points = np.array([(0, 0), (20, 20), (40, 40), (61, 61), (200, 0)]) + shift
        source = Outline(points, np.array([1, 0, 0, 0, 1], bool), np.array([0, 5]))
        mirrored = replace(source, points=points[::-1])
        for each in source, mirrored:
            (ring,) = rings(glyph(reopened({"一": each}, "otf"), "一"))
            assert {(shift, shift), (200 + shift, shift)} <= set(ring.coords)
            assert ring.hausdorff_distance(rings(each)[0]) < 1


def test_cff_is_about_as_small_as_truetype():
    assert len(small_font("otf")) < 1.1 * len(small_font("ttf"))


def test_cff_is_cid_keyed_and_agrees_with_the_other_tables():
    font = TTFont(BytesIO(small_font("otf")))
    cff = font["CFF "].cff
    assert (cff.fontNames, cff[0].ROS) == ([NAMES.postscript], ("Adobe", "Identity", 0))
    assert (font["VORG"].defaultVertOriginY, font["post"].formatType) == (880, 3.0)
    for name, (width, bearing) in font["hmtx"].metrics.items():
        charstring = cff[0].CharStrings[name]
        assert bearing == pytest.approx((box(charstring) or [0])[0], abs=2)
        assert charstring.width == width
