"""The tables of each format, read back with fontTools."""

import os
import subprocess
import sys
from io import BytesIO
from itertools import cycle

import numpy as np
import ots
import pytest
import shapely
from fontTools.ttLib import TTFont

from fontgen.core.atomic import write_atomically
from fontgen.core.choices import Weight
from fontgen.core.ink import Ink
from fontgen.core.outline import save_outlines
from fontgen.core.output_files import Format
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import terms
from fontgen.outlines.glyph import outline

from helpers.fonts import (
    GB2312,
    HANZI,
    NAMES,
    TRIANGLE,
    box,
    family_member,
    glyph,
    polygon,
    reopened,
    rings,
    small_font,
    small_outlines,
    subtables,
)


@pytest.fixture(scope="module", params=list(Format))
def font(request):
    return TTFont(BytesIO(small_font(request.param)))


def test_code_pages_are_set_outright():
    os2 = reopened({"一": TRIANGLE})["OS/2"]
    assert (os2.ulCodePageRange1, os2.ulCodePageRange2) == (0x00040001, 0)


def test_unicode_ranges_follow_the_cmap(font):
    assert font["OS/2"].getUnicodeRanges() >= {0, 31, 48, 59, 68}
    assert reopened({"一": TRIANGLE})["OS/2"].getUnicodeRanges() == {59}


def test_font_is_regular_proportional_and_may_be_embedded(font):
    os2 = font["OS/2"]
    assert (os2.version, os2.fsType, os2.fsSelection, os2.usWeightClass) == (4, 0, 0x40, 400)
    widths = [width for width, _ in font["hmtx"].metrics.values() if width]
    assert os2.xAvgCharWidth == pytest.approx(np.mean(widths), abs=0.5)
    assert not font["post"].isFixedPitch
    assert os2.panose.bProportion == 0


def test_names_in_english_and_chinese(font):
    def name(name_id, language=0x409):
        return str(font["name"].getName(name_id, 3, 1, language) or "")

    assert all(name(n) and name(n).isascii() for n in range(1, 7))
    assert [name(n) for n in (1, 2, 4)] == [NAMES.family, "Regular", NAMES.family]
    assert name(6) == NAMES.postscript
    assert [name(n, 0x804) for n in (1, 2, 4)] == ["张三手写体", "Regular", "张三手写体"]
    assert all(word in name(13) for word in ("Noto Serif", "Arphic", "unsettled"))
    assert "MIT" not in name(13)
    assert not name(14)
    assert [str(font["name"].getName(n, 1, 0, 0)) for n in range(1, 7)] == [*map(name, range(1, 7))]
    assert name(5).startswith(f"Version {font['head'].fontRevision:.4f};")


@pytest.mark.parametrize(
    ("weight", "bits", "styles"),
    [
        (Weight.LIGHT, (300, 0x40, 0, 3), ["{} Light", "Regular", "{} Light", "{}", "Light"]),
        (Weight.REGULAR, (400, 0x40, 0, 5), ["{}", "Regular", "{}", "", ""]),
        (Weight.BOLD, (700, 0x20, 1, 8), ["{}", "Bold", "{} Bold", "", ""]),
    ],
)
def test_weights_are_linked_as_one_family(weight, bits, styles):
    font = TTFont(BytesIO(family_member("otf", weight)))
    os2, name, cff = font["OS/2"], font["name"], font["CFF "].cff
    assert (os2.usWeightClass, os2.fsSelection, font["head"].macStyle, os2.panose.bWeight) == bits
    for language, family in (0x409, NAMES.family), (0x804, NAMES.family_zh):
        found = [str(name.getName(n, 3, 1, language) or "") for n in (1, 2, 4, 16, 17)]
        assert found == [style.format(family) for style in styles]
    assert cff.fontNames == [name.getDebugName(6)] == [f"FontgenHand1D841B-{weight.title()}"]
    assert (cff[0].FullName, cff[0].Weight) == (name.getDebugName(4), weight.title())


def test_the_version_grows_with_the_samples():
    made = (assemble({"一": TRIANGLE}, Format.TTF, NAMES, terms(), n) for n in (9, 10, 301, 99_999))
    versions = [TTFont(BytesIO(data))["head"].fontRevision for data in made]
    assert versions == pytest.approx([2.0009, 2.001, 2.0301, 11.9999], abs=2e-5)


def test_the_names_of_a_version_change_with_the_glyphs():
    nudged = polygon((100, 0), (501, 700), (900, 0))
    fonts = [reopened(o) for o in ({"一": TRIANGLE}, {"一": nudged}, {"二": TRIANGLE})]
    for name_id in 3, 5:
        assert len({font["name"].getDebugName(name_id) for font in fonts}) == 3


def test_cmap_is_format_4_within_the_bmp(font):
    codes = set(map(ord, small_outlines()))
    assert subtables(font) == {(0, 3, 4): codes, (3, 1, 4): codes}


def test_cmap_adds_format_12_beyond_the_bmp():
    font = reopened({"一": TRIANGLE, "𠂇": TRIANGLE})
    basic, full = {0x4E00}, {0x4E00, 0x20087}
    assert subtables(font) == {
        (0, 3, 4): basic,
        (3, 1, 4): basic,
        (0, 4, 12): full,
        (3, 10, 12): full,
    }
    assert 57 in font["OS/2"].getUnicodeRanges()


def test_all_of_gb2312_fits_format_4():
    outlines = dict.fromkeys(GB2312, TRIANGLE) | small_outlines()
    assert len(GB2312) == 6763
    assert [len(codes) for codes in subtables(reopened(outlines)).values()] == [len(outlines)] * 2


@pytest.mark.parametrize("format", [Format.TTF, Format.OTF])
def test_gb2312_with_eleven_strokes_to_a_glyph_is_under_6_mb(format):
    random = np.random.default_rng(0)
    starts = random.uniform(0.25, 0.75, (20, 11, 1, 2))
    strokes = starts + random.uniform(-0.2, 0.2, (20, 11, 3, 2))
    glyphs = [outline(Ink.of(character)) for character in strokes]
    assert np.mean([len(glyph.points) for glyph in glyphs]) > 150
    alternates = [f"{c}.1" for c in GB2312[:1500]] + [f"{c}.2" for c in GB2312[:60]]
    outlines = dict(zip(GB2312 + alternates, cycle(glyphs))) | small_outlines()
    assert len(assemble(outlines, format, NAMES, terms())) <= 6_000_000


def test_code_points_too_scattered_for_format_4_go_in_format_12(tmp_path):
    codes = range(0x4E00, 0xA000, 2)
    path = tmp_path / "scattered.ttf"
    path.write_bytes(assemble({chr(c): TRIANGLE for c in codes}, Format.TTF, NAMES, terms()))
    found = subtables(TTFont(path))
    assert found[3, 10, 12] == set(codes)
    assert found[3, 1, 4] == set(codes[:8188])
    ots.sanitize(str(path), check=True)


def test_hanzi_and_full_width_marks_are_one_em_wide(font):
    assert {glyph(font, c).width for c in HANZI + "\u3000〇，。、！？（）《》“”‘’…—·"} == {1000}
    assert 0 < glyph(font, "i").width < glyph(font, "W").width


def test_notdef_is_visible_and_spaces_are_blank(font):
    assert font.getGlyphOrder()[0] == ".notdef"
    assert len(rings(font.getGlyphSet()[".notdef"])) == 2
    assert [rings(glyph(font, space)) for space in " \xa0\u3000"] == [[], [], []]
    assert glyph(font, " ").width == glyph(font, "\xa0").width > 0


def test_line_metrics(font):
    os2, hhea = font["OS/2"], font["hhea"]
    assert font["head"].unitsPerEm == 1000
    assert (os2.sTypoAscender, os2.sTypoDescender, os2.sTypoLineGap) == (880, -120, 0)
    assert not os2.fsSelection & 1 << 7
    assert (hhea.ascent, hhea.descent, hhea.lineGap) == (940, -180, 0)
    assert (os2.usWinAscent, os2.usWinDescent) == (940, 180)


@pytest.mark.parametrize("format", Format)
def test_ink_that_strays_is_brought_inside_the_line(format):
    high = polygon((100, 300), (500, 1000), (900, 300))
    tall = polygon((100, -400), (500, 1000), (900, -400))
    font = reopened({"上": high, "长": tall}, format)
    assert box(glyph(font, "上")) == (100, 240, 900, 940)
    assert box(glyph(font, "长")) == (180, -180, 820, 940)


def test_all_ink_is_inside_the_line(font):
    assert -180 <= font["head"].yMin < font["head"].yMax <= 940


def test_stated_bounds_are_those_that_fonttools_works_out(font):
    def stated(font):
        head, hhea = font["head"], font["hhea"]
        corners = head.xMin, head.yMin, head.xMax, head.yMax
        bearings = hhea.minLeftSideBearing, hhea.minRightSideBearing, hhea.xMaxExtent
        counts = [getattr(font["maxp"], name, 0) for name in ("maxPoints", "maxContours")]
        return [*corners, *bearings, hhea.advanceWidthMax, *counts]

    again = TTFont(BytesIO(small_font("otf" if "CFF " in font else "ttf")))
    again.ensureDecompiled()
    again.save(BytesIO())
    assert stated(font) == pytest.approx(stated(again), abs=1 if "CFF " in font else 0)


def test_dashes_join_and_ellipses_are_even(font):
    (dash,) = map(shapely.Polygon, rings(glyph(font, "—")))
    assert dash.intersection(shapely.transform(dash, lambda xy: xy + np.array([1000, 0]))).length
    dots = sorted(ring.centroid.x for ring in rings(glyph(font, "…")))
    assert np.diff([*dots, dots[0] + 1000]) == pytest.approx([1000 / 3] * 3, abs=10)


def test_baselines_and_design_language(font):
    axis = font["BASE"].table.HorizAxis
    assert axis.BaseTagList.BaselineTag == ["ideo", "romn"]
    for record in axis.BaseScriptList.BaseScriptRecord:
        assert [c.Coordinate for c in record.BaseScript.BaseValues.BaseCoord] == [-120, 0]
    assert font["meta"].data["dlng"] == "Hans"


@pytest.mark.parametrize("format", Format)
def test_command_gives_the_same_bytes_in_any_order_and_at_any_time(format, tmp_path):
    save_outlines(tmp_path / "in.npz", dict(reversed(small_outlines().items())))
    arguments = ["in.npz", "out", "--format", format, "--writer=张三", "--family="]
    subprocess.run(
        [sys.executable, "-m", "fontgen.fonts", *arguments],
        cwd=tmp_path,
        env=os.environ | {"SOURCE_DATE_EPOCH": "1"},
        check=True,
    )
    assert (tmp_path / "out").read_bytes() == small_font(format)


def test_a_failed_write_leaves_the_old_font_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "a.ttf"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*a\.ttf"):
        write_atomically(path, b"new")
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]
