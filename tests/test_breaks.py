"""Where a line of Chinese may break."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fontgen.apps.typesetting.breaks import lines


def broken(text, measure):
    widths = [0.5 if c.isascii() else 1 for c in text]
    return [text[first : first + len(starts)] for first, starts in lines(text, widths, measure)]


@pytest.mark.parametrize(
    "expected",
    [
        ["一二三四", "五"],
        ["一二三", "四，五"],
        ["一二", "三。”四"],
        ["一二三", "《四》"],
        ["一二三", "（ 四）"],
        ["一二三", "——四"],
        ["一二三", "……四"],
        ["一二……", "……"],
        ["一二三", "word"],
        ["two own ", "words"],
        ["一二三", "3.14"],
        ["一二三", "¥5"],
        ["一二三 ", '"四"'],
        ["一二三", "a\xa0b"],
        ["unbreaka", "ble"],
        ["\t一二", "三"],
    ],
)
def test_lines_break_as_chinese_does(expected):
    assert broken("".join(expected), 4) == expected


@settings(derandomize=True, deadline=None)
@given(st.text("一，（）…a \t", max_size=40), st.floats(1, 9))
def test_lines_keep_every_character_within_the_measure(text, measure):
    assert "".join(broken(text, measure)) == text
    for first, starts in lines(text, [1] * len(text), measure):
        inked = [at for i, at in enumerate(starts, first) if text[i].strip()]
        assert max(inked, default=0) + 1 <= measure + 1e-5
