import re
import subprocess
import sys
from dataclasses import astuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fontgen.core.choices import Weight
from fontgen.core.errors import InputError
from fontgen.fonts.names import CHINESE, ENGLISH, font_names, terms

LOOKALIKES = [
    *("demo", "Demo", "DEMO", "a b", "a-b", "a_b", "ab", "a  b", "张三", "章三", "张 三"),
    *("José", "Jose", "jose", "x" * 60, "x" * 59 + "y", "张" * 60, "张" * 61, "😀", "😁"),
    *("\udcff", "\udcfe", "---", "hand", "ａｂ"),
]


@pytest.mark.parametrize(
    ("writer", "family", "family_zh"),
    [
        ("demo", "Fontgen Demo", "demo手写体"),
        ("w1002", "Fontgen W1002", "w1002手写体"),
        ("张三", "Fontgen Hand-[0-9A-F]{6}", "张三手写体"),
        ("my hand", "Fontgen My Hand-[0-9A-F]{6}", "myhand手写体-[0-9A-F]{6}"),
        ("José", "Fontgen Jose-[0-9A-F]{6}", "Jose手写体-[0-9A-F]{6}"),
    ],
)
def test_defaults_read_well(writer, family, family_zh):
    names = font_names(writer)
    assert re.fullmatch(family, names.family)
    assert re.fullmatch(family_zh, names.family_zh)


def test_writers_differ_in_every_name_even_without_case_and_spaces():
    for column in zip(*(astuple(font_names(writer))[:3] for writer in LOOKALIKES), strict=True):
        assert len({name.casefold().replace(" ", "") for name in column}) == len(LOOKALIKES)


@pytest.mark.parametrize("language", [ENGLISH, CHINESE])
def test_light_fits_a_font_menu_and_stays_distinct_however_long_the_family(language):
    families = [("A" * 30 + end, "𠂇" * 15 + end) for end in "xy"]
    names = [font_names("a", *family, Weight.LIGHT).records(language) for family in families]
    assert names[0][1] != names[1][1]
    for records, family in zip(names, families, strict=True):
        assert records[1].endswith(" Light")
        assert len(records[1].encode("utf-16-le")) <= 62
        assert records[16] == family[language == CHINESE]


def test_writers_given_one_family_keep_their_own_postscript_names():
    assert font_names("a", "Hand").postscript != font_names("b", "Hand").postscript


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text(min_size=1, max_size=80) | st.sampled_from(LOOKALIKES))
def test_any_folder_gets_names_that_could_have_been_chosen(writer):
    names = font_names(writer)
    chosen = font_names(writer, names.family, names.family_zh)
    assert (chosen.family, chosen.family_zh) == (names.family, names.family_zh)
    for postscript in names.postscript, chosen.postscript:
        assert re.fullmatch("[A-Za-z0-9]{1,55}-Regular", postscript)


def test_an_english_family_alone_is_shown_on_chinese_systems_too():
    assert font_names("demo", " Li Hand ").family_zh == "Li Hand"


@pytest.mark.parametrize(
    ("family", "family_zh", "cause"),
    [
        ("张三体", "", "ASCII"),
        ("x" * 32, "", "31"),
        ("", "字" * 32, "31"),
        ("", "𠂇" * 16, "31"),
        ("a\nb", "", "cannot be shown"),
        ("", "a\udcff", "cannot be shown"),
        ("@Hand", "", "must start"),
        ("Li, Hand", "", "comma"),
    ],
)
def test_unusable_families_are_refused(family, family_zh, cause):
    with pytest.raises(InputError, match=cause):
        font_names("demo", family, family_zh)


def test_terms_name_the_song_font_that_was_used():
    assert all("Noto Serif CJK" in text for text in (terms().en, terms().zh))
    other = terms("Some Song")
    assert all("Some Song" in text and "Open Font" not in text for text in (other.en, other.zh))


def test_names_load_no_heavy_library():
    code = "import sys, fontgen.fonts.names; print({'numpy', 'fontTools'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
