"""Where `fontgen write` puts each character."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from fontgen.apps.typesetting.png import DPI

from helpers.writing import boxes, paths_of, write

pytestmark = pytest.mark.usefixtures("in_a_built_project")


def test_alternates_take_turns_and_marks_turn_in_columns():
    _, across = boxes("十十十。", "--no-drift", "--size", "10")
    assert across[:3, 0] == pytest.approx([21, 31, 41], abs=0.02)
    shapes = [path - path[0] for path in paths_of("boxes.svg")]
    assert np.allclose(shapes[0], shapes[4], atol=0.02)
    assert not np.allclose(shapes[0], shapes[2], atol=0.2)
    _, (first, stop, second) = boxes("十。\n一", "--no-drift", "--size", "10", "--vertical")
    assert first[:2] == pytest.approx([181, 21], abs=0.02)
    assert stop[0] > 185 and stop[3] < 35 and second[0] == pytest.approx(166, abs=0.02)


def test_every_occurrence_is_a_fresh_glyph_of_the_same_character():
    boxes("乙" * 20, "--size", "10")
    paths = np.array([(p - p.mean(0)).ravel() / p.std() for p in paths_of("boxes.svg")])
    paths /= np.linalg.norm(paths, axis=1, keepdims=True)
    apart = np.linalg.norm(paths[:, None] - paths, axis=2)[np.triu_indices(20, 1)]
    assert apart.min() > 0.02 and apart.max() < 0.35
    first = Path("boxes.svg").read_bytes()
    boxes("乙" * 20, "--size", "10", "--seed", "1")
    assert Path("boxes.svg").read_bytes() != first


def test_spacing_is_natural_unless_it_is_asked_to_be_even():
    def gaps(text, *options):
        _, found = boxes(text, "--size", "10", *options)
        return found[1:, 0] - found[:-1, 2]

    natural, even = gaps("乙卜" * 7), gaps("乙卜" * 7, "--spacing", "even")
    assert 1 < np.median(natural) < 3 < np.median(even) and natural.std() > 0.2
    assert gaps("十：“十。”").max() < 5.5
    assert gaps("——")[0] == pytest.approx(0, abs=0.03)


def test_squared_paper_keeps_its_rules():
    text = "\u3000\u3000十：“一。”2027A十。\n乙"
    labels, found = boxes(text, "--paper", "稿纸", "--size", "21", "--no-drift")
    columns = (((found[:, 0] + found[:, 2]) / 2 - 20) // 21).tolist()
    rows = ((found[:, 1] - 20) // 31.5).tolist()
    assert "".join(labels) == "十：“一。”2027A十。乙"
    assert columns == [2, 3, 3, 4, 5, 5, 0, 0, 1, 1, 2, 3, 4, 0]
    assert rows == [0] * 6 + [1] * 7 + [2]
    _, found = boxes("一" * 8 + "，十", "--paper", "squared", "--size", "21", "--no-drift")
    assert found[7, 2] < found[8, 2] < 20 + 8.2 * 21 and found[8, 1] < 41 < found[9, 1]


def test_writing_stands_on_the_rules():
    options = "--paper", "ruled", "--pitch", "9", "--margin", "30，10，20，15"
    _, found = boxes("十\n十\n\n十", *options, "--no-drift")
    assert found[:, 3] == pytest.approx(np.array([39, 48, 66]) - 0.84, abs=0.05)
    write("十", *options, "--out", "a.png")
    column = np.array(Image.open("a.png").convert("L"))[:, 1500] < 235
    rules = (np.flatnonzero(np.diff(column * 1) > 0) + 2) * 25.4 / DPI
    assert rules == pytest.approx(np.arange(30, 277, 9), abs=0.15)


def test_a_document_keeps_its_layout():
    Path("a.md").write_text(
        "# 十\n\n1. **乙**<u>一</u>乙\n\n|卜|乙|\n|-|-:|\n|a|b|\n\n"
        "<p align=right>c</p>\n\n![](a.png)",
        "utf-8",
    )
    labels, found = boxes("", "--file", "a.md", "--no-drift", "--size", "10")
    assert "Not kept 未保留: pictures" in write("--file", "a.md")
    at = dict(zip(labels, found, strict=True))
    assert at["十"][[0, 2]] == pytest.approx(105 + np.array([-0.4, 0.4]) * 14, abs=0.1)
    assert at["1"][0] < 22 and at["一"][0] == pytest.approx(46, abs=0.1)
    assert at["a"][0] < 25 and 185 < at["b"][2] < 188 < at["c"][2] < 190
    underline, *borders = found[[label == "" for label in labels]].round(1).tolist()
    assert underline == [45, 45.6, 55, 45.6]
    assert [box[1] for box in borders if box[1] == box[3]] == [47.5, 62.5, 77.5]
    assert [box[0] for box in borders if box[0] == box[2]] == [20, 105, 190]
    groups = ElementTree.parse("boxes.svg").iterfind(".//{*}g[@aria-label='乙']")
    bold, plain, _ = (float(group[0].get("stroke-width")) for group in groups)
    assert bold > 1.3 * plain


def test_a_tables_row_is_not_parted_by_the_end_of_a_page():
    Path("a.md").write_text("一\n一\n\n|a|b|\n|-|-|\n|十<br>十|乙|", "utf-8")
    write("--file", "a.md", "--size", "40", "--no-drift", "--out", "a.pdf")
    texts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument("a.pdf")]
    assert ["".join(sorted("".join(text.split()))) for text in texts] == ["ab一一", "乙十十"]
