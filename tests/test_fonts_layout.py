"""Alternates and vertical text, as HarfBuzz shapes them, and a font of the largest size."""

from functools import cache
from io import BytesIO
from itertools import pairwise

import numpy as np
import ots
import pytest
import uharfbuzz
from fontTools.ttLib import TTFont

from fontgen.characters.frequency import frequencies, tgh
from fontgen.characters.marks.vertical import VERTICAL
from fontgen.core.output_files import Format
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import terms
from fontgen.fonts.substitutions import REACH

from helpers.fonts import GB2312, NAMES, TRIANGLE, polygon, reopened, small_outlines, subtables

FREQUENT = list(frequencies())[:1500]
TAKES = [polygon((100, 0), (500, 700), (900 + take, 0)) for take in range(3)]
ALTERNATES = {f"{c}.1": TAKES[1] for c in FREQUENT} | {f"{c}.2": TAKES[2] for c in FREQUENT[:60]}
DIRECTIONS = pytest.mark.parametrize("direction", ["ltr", "ttb"])


@cache
def varied_font(format):
    """The width of each hanzi's ink tells which take it is."""
    outlines = small_outlines() | dict.fromkeys([*FREQUENT, "鼹"], TAKES[0]) | ALTERNATES
    return uharfbuzz.Font(uharfbuzz.Face(assemble(outlines, format, NAMES, terms())))


@pytest.fixture(params=[Format.TTF, Format.OTF])
def font(request):
    return varied_font(request.param)


def shaped(font, text, direction="ltr", script="Hani", **features):
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.direction, buffer.script, buffer.language = direction, script, "zh-Hans"
    uharfbuzz.shape(font, buffer, features)
    return buffer


def glyphs(*arguments, **features):
    return [info.codepoint for info in shaped(*arguments, **features).glyph_infos]


def takes(font, *arguments, **features):
    return [font.get_glyph_extents(g).width - 800 for g in glyphs(font, *arguments, **features)]


@DIRECTIONS
@pytest.mark.parametrize("script", ["Hani", "Latn", "Zyyy"])
def test_repeats_take_turns(font, direction, script):
    assert takes(font, "谢谢", direction, script) == [0, 1]
    assert takes(font, "哈哈哈", direction, script) == [0, 1, 0]
    assert takes(font, "的的的的", direction, script) == [0, 1, 2, 0]
    assert takes(font, "鼹鼹", direction, script) == [0, 0]


@DIRECTIONS
def test_no_frequent_character_has_its_twin_beside_it(font, direction):
    found = glyphs(font, "".join(c * 3 for c in FREQUENT), direction)
    assert all(a != b for a, b in pairwise(found))


@DIRECTIONS
def test_a_common_character_varies_whatever_lies_between(font, direction):
    random = np.random.default_rng(0)
    others = [*FREQUENT[1:], *"鼹，。“”A1 " * 100]
    gaps = ("".join(random.choice(others, count)) for count in range(REACH))
    text = "的" + "".join(gap + "的" for gap in gaps)
    found = [take for c, take in zip(text, takes(font, text, direction), strict=True) if c == "的"]
    assert found == [turn % 3 for turn in range(REACH + 1)]


def test_calt_can_be_turned_off(font):
    assert takes(font, "谢谢的的", calt=False) == [0, 0, 0, 0]


def test_an_alternate_is_as_wide_as_its_character_and_has_no_code_point():
    font = reopened({"的": TAKES[0], "的.1": TAKES[1], "谢": TAKES[0]})
    assert set(font.getBestCmap()) == set(map(ord, "的谢"))
    assert [width for width, _ in font["hmtx"].metrics.values()] == [1000] * 4


def test_punctuation_turns_in_a_column_and_only_there(font):
    across, down = "".join(VERTICAL), "".join(VERTICAL.values())
    assert 0 not in glyphs(font, across + down)
    assert glyphs(font, across, "ttb") == glyphs(font, down)
    assert glyphs(font, across) == [font.get_nominal_glyph(ord(c)) for c in across]
    assert glyphs(font, across, vert=True) == glyphs(font, down), "it was HarfBuzz's own fallback"


def test_a_column_is_a_stack_of_em_squares(font):
    positions = shaped(font, "的的，一（鼹）", "ttb").glyph_positions
    assert {(p.y_advance, p.x_offset, p.y_offset) for p in positions} == {(-1000, -500, -880)}


@pytest.mark.parametrize("format", ["ttf", "otf"])
def test_vertical_header_is_what_fonttools_works_out(format):
    font = reopened({"一": TRIANGLE, "二": polygon((0, -150), (0, 900), (9, 0))}, format)
    vhea = font["vhea"]
    assert (vhea.ascent, vhea.descent, vhea.lineGap) == (500, -500, 0)
    stated = dict(vars(vhea))
    vhea.recalc(font)
    assert vars(vhea) == stated


def test_the_scattered_standard_list_fits_format_4():
    codes = set(map(ord, tgh() + "".join(GB2312) + "".join(small_outlines())))
    found = subtables(reopened(dict.fromkeys(map(chr, codes), TRIANGLE)))
    assert found[3, 1, 4] == {code for code in codes if code < 0x10000} != codes
    assert found[3, 10, 12] == codes


@pytest.mark.parametrize("format", [Format.TTF, Format.OTF])
def test_the_largest_font_is_valid(format, tmp_path):
    codes = [*range(0x3400, 0x4DB6), *range(0x4E00, 0x9FA6), *range(0x20000, 0x20400, 2)]
    path = tmp_path / "large"
    outlines = dict.fromkeys(map(chr, codes), TAKES[0]) | ALTERNATES
    path.write_bytes(data := assemble(outlines, format, NAMES, terms()))
    ots.sanitize(str(path), check=True)
    tables = TTFont(BytesIO(data))
    assert tables["maxp"].numGlyphs == len(outlines) + 1 > 29_500
    assert tables["head"].indexToLocFormat == (format == Format.TTF)
    assert tables["OS/2"].getUnicodeRanges() == {57, 59}
    assert takes(uharfbuzz.Font(uharfbuzz.Face(data)), "㐀𠀂慢慢龥") == [0, 0, 0, 1, 0]
