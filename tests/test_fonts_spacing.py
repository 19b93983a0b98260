"""Natural spacing, half-width marks, kerning and the apostrophe, as HarfBuzz applies them."""

from functools import cache
from io import BytesIO

import numpy as np
import ots
import pytest
import uharfbuzz
from fontTools.ttLib import TTFont

from fontgen.characters.natural_spacing import GAP, GAPS, gap_of
from fontgen.core.choices import Advances
from fontgen.core.output_files import Format
from fontgen.core.report import Spacing
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import terms

from helpers.fonts import HANZI, NAMES, small_outlines
from helpers.programs import chromium


@cache
def built(spacing=Advances.EVEN, gap=GAP, format=Format.TTF):
    return assemble(small_outlines(), format, NAMES, terms(), spacing=spacing, gap=gap)


def set_in(data, text, **features):
    """The left and the right of each character's ink, and the length of the line."""
    font, buffer = uharfbuzz.Font(uharfbuzz.Face(data)), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, features)
    pen, sides = 0, []
    for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        box = font.get_glyph_extents(glyph.codepoint)
        sides.append(pen + at.x_offset + box.x_bearing + np.array([0, box.width]))
        pen += at.x_advance
    return np.array(sides), pen


def gaps(*arguments, **features):
    sides, _ = set_in(*arguments, **features)
    return sides[1:, 0] - sides[:-1, 1]


@pytest.mark.parametrize("gap", GAPS)
def test_natural_hanzi_stand_about_the_gap_apart(gap):
    found = gaps(built(Advances.NATURAL, gap), HANZI)
    assert np.median(found) == pytest.approx(1000 * gap, rel=0.6) and found.min() > 0


@pytest.mark.parametrize("format", [Format.TTF, Format.OTF])
def test_palt_gives_an_even_font_the_natural_one_s_spacing(format, tmp_path):
    text, natural = HANZI + "：“永。”——……\u3000Ab①", built(Advances.NATURAL, format=format)
    sides, length = set_in(natural, text)
    offered = set_in(built(format=format), text, palt=True)
    assert sides == pytest.approx(offered[0], abs=1) and length == offered[1]
    assert set_in(built(format=format), HANZI)[1] == 1000 * len(HANZI)
    assert set_in(natural, "——……\u3000")[1] == 5000
    assert set_in(natural, text, palt=True, halt=True, chws=True)[1] == length
    (tmp_path / "font").write_bytes(natural)
    ots.sanitize(str(tmp_path / "font"), check=True)


def test_the_gap_is_the_writers_own_unless_their_paper_had_squares():
    def on_pages(gap):
        return gap_of(
            Spacing(columns=False, gaps=9, gap=gap, gap_deviation=0, size_deviation=0, wander=0)
        )

    assert GAPS[0] < on_pages(0.12) < on_pages(0.18) < on_pages(0.6) == GAPS[1]
    assert gap_of(None) == GAP


@pytest.mark.parametrize("pair", ["：“", "。”", "），", "（《", "》。"])
def test_two_marks_close_up_and_do_not_touch(pair):
    for feature in "chws", "halt":
        (loose,), (tight,) = gaps(built(), pair), gaps(built(), pair, **{feature: True})
        assert 40 < tight < min(loose - 400, 450)


def test_only_halt_narrows_a_mark_between_hanzi():
    assert [set_in(built(), "永，永", **{f: True})[1] for f in ("chws", "halt")] == [3000, 2500]


def test_letters_are_kerned_and_digits_are_not():
    def saved(pair):
        return set_in(built(), pair, kern=False)[1] - set_in(built(), pair)[1]

    assert all(saved(pair) > 25 for pair in ("AV", "To", "LT", "Y."))
    assert [saved(pair) for pair in ("nn", "HH", "17", "A ")] == [0] * 4


def test_an_apostrophe_is_narrow_in_a_word_and_a_quote_elsewhere():
    assert set_in(built(), "don’t", calt=False, liga=False)[1] == set_in(built(), "don't")[1]
    assert set_in(built(), "‘永’永")[1] == 4000


def test_chromium_narrows_both_unasked(tmp_path):
    (tmp_path / "font").write_bytes(built())
    (tmp_path / "page.html").write_text(
        "<!doctype html><meta charset=utf-8><style>@font-face { font-family: F; src: url(font) }"
        "body { font: 100px F }</style><body lang=zh><p><i>永：“永。”永</i><p><i>n’t</i>".replace(
            "i>", "span>"
        ),
        "utf-8",
    )
    with chromium(tmp_path / "chromium") as page:
        page.open(tmp_path / "page.html")
        marks, word = page.evaluate(
            "[...document.querySelectorAll('span')].map(s => s.offsetWidth)"
        )
    assert marks <= 600 and word < 110


def test_vrt2_is_one_single_substitution():
    table = TTFont(BytesIO(built()))["GSUB"].table
    features = {r.FeatureTag: r.Feature.LookupListIndex for r in table.FeatureList.FeatureRecord}
    (lookup,) = (table.LookupList.Lookup[k] for k in features["vrt2"])
    assert (lookup.LookupType, lookup.LookupFlag, lookup.SubTableCount) == (1, 0, 1)
    assert features["vrt2"] == features["vert"][:1]
