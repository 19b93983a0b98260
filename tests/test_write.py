"""`fontgen write`, with the centre lines of a few glyphs that are made here."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import shapely
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scipy.ndimage import distance_transform_edt
from typer.testing import CliRunner

from fontgen.apps.cli import app
from fontgen.apps.typesetting.documents.read import LONGEST
from fontgen.apps.typesetting.png import DPI, as_png
from fontgen.apps.typesetting.setting import Setting
from fontgen.apps.typesetting.strokes import Strokes
from fontgen.characters.marks.designs import marks
from fontgen.core.archives import RoundedInk
from fontgen.core.centre_lines import CentreLines, Rhythm, save_centre_lines
from fontgen.core.errors import InputError
from fontgen.core.ink import Ink
from fontgen.core.pen import Pen, PenStyle
from fontgen.outlines.curves import ERROR, cubics
from fontgen.outlines.pen_line import pen_line

from helpers.inks import save
from helpers.programs import program

WRITER = "张三"
LINES = Path("output") / WRITER / "centre-lines.npz"
STROKES = {
    "一": [[(0.1, 0.5), (0.9, 0.5)]],
    "十": [[(0.1, 0.5), (0.9, 0.5)], [(0.5, 0.1), (0.5, 0.9)]],
    "十.1": [[(0.1, 0.4), (0.9, 0.3)], [(0.4, 0.1), (0.4, 0.9)]],
    "乙": [[(0.2, 0.2), (0.8, 0.2), (0.2, 0.7), (0.3, 0.85), (0.8, 0.85)]],
    "卜": [[(0.4, 0.1), (0.4, 0.9)], [(0.5, 0.5)]],
}


@pytest.fixture(scope="module")
def hand():
    inks = marks() | {key: Ink.of(strokes) for key, strokes in STROKES.items()}
    curves = {key: RoundedInk.of(cubics(pen_line(ink, Pen()))) for key, ink in inks.items()}
    return CentreLines(curves, Pen(), PenStyle.GEL, Rhythm(0.1))


@pytest.fixture(autouse=True)
def here(hand, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in LINES.parent, Path("samples") / WRITER:
        folder.mkdir(parents=True)
    save_centre_lines(LINES, hand)


def write(*arguments, input=None, writer=WRITER):
    result = CliRunner().invoke(app, ["write", writer, *arguments], input, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def boxes(text, *options):
    """Each character that has ink, and its left, top, right and bottom in millimetres."""
    write(*[text] * bool(text), "--out", "boxes.svg", "--force", *options)
    groups = ElementTree.parse("boxes.svg").iterfind(".//{*}g[@aria-label]")
    inked = [(group.get("aria-label"), np.vstack([*paths_in(group)])) for group in groups]
    return [label for label, _ in inked], np.array([[*p.min(0), *p.max(0)] for _, p in inked])


def paths_of(file):
    return paths_in(ElementTree.parse(file))


def paths_in(element):
    """Each path of an SVG as points along it, in millimetres."""
    t = np.linspace(0, 1, 20)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    for path in element.iterfind(".//{*}path"):
        parse_path(path.get("d"), pen := RecordingPen())
        assert re.fullmatch("(moveTo)(curveTo)+endPath", "".join(verb for verb, _ in pen.value))
        points = np.array([point for _, points in pen.value for point in points])
        yield np.vstack([weights @ points[i : i + 4] for i in range(0, len(points) - 1, 3)])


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
    Path("a.png").write_bytes(png)
    inked = np.array(Image.open("a.png")) < 128
    line = pen_line(ink, Pen(0.08))
    places = (np.indices(inked.shape).reshape(2, -1)[::-1].T + 0.5) / len(inked)
    beyond = np.min([np.hypot(*(places - p[:2]).T) - p[2] / 2 for p in line.points], 0)
    assert inked.ravel()[beyond < -0.014].all() and not inked.ravel()[beyond > 0.016].any()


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


def test_the_users_picture_is_the_page_and_gives_away_nothing_else():
    exif = Image.Exif()
    exif[0x010E] = "at home"
    Image.new("RGB", (300, 400), (240, 220, 160)).save("mine.jpg", exif=exif)
    for out in "a.png", "a.pdf", "a.svg":
        write("十", "--paper", "mine.jpg", "--pitch", "15", "--out", out)
    page = Image.open("a.png")
    assert page.size == pytest.approx((2480, 3307), abs=2)
    assert page.getpixel((1500, 2000)) == pytest.approx((240, 220, 160), abs=3)
    assert np.array(page).max(2).min() < 80
    assert (
        b"at home" in Path("mine.jpg").read_bytes() and b"at home" not in Path("a.pdf").read_bytes()
    )
    assert ElementTree.parse("a.svg").find(".//{*}image") is not None


def test_ink_has_a_colour_and_a_tone_that_varies():
    write("一" * 15, "--ink", "蓝色", "--transparent", "--size", "20")
    pixels = np.array(Image.open("page.png"))
    solid = distance_transform_edt(pixels[..., 3] > 0) > 3
    assert pixels[0, 0, 3] == 0 and np.median(pixels[solid, :3], 0) == pytest.approx(
        [22, 48, 160], abs=2
    )
    assert np.ptp(pixels[solid, 3]) > 10 and pixels[solid, 3].min() > 200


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


@pytest.mark.parametrize("direction", [[], ["--vertical"]])
def test_the_plotter_draws_down_the_middle_of_the_picture(direction):
    for out in "a.png", "a.svg":
        write("十十乙卜。aa\n一", "--out", out, "--size", "20", *direction)
    paths = list(paths_of("a.svg"))
    assert len(paths) == 11
    inked = np.array(Image.open("a.png")) < 128
    rows, columns = np.nonzero(inked)
    crop = inked[rows.min() - 1 : rows.max() + 2, columns.min() - 1 : columns.max() + 2]
    depth = distance_transform_edt(crop) * 25.4 / DPI
    x, y = (np.vstack(paths) * DPI / 25.4).astype(int).T
    depths = depth[y - rows.min() + 1, x - columns.min() + 1]
    assert depths.min() > 0 and np.median(depths) > 0.35  # the pen's radius is about 0.48 mm
    ink = shapely.points(np.column_stack([columns, rows])[::50] * 25.4 / DPI)
    assert shapely.distance(ink, shapely.MultiLineString(paths)).max() < 0.9


def test_the_svg_is_in_millimetres_and_in_the_order_written():
    write("十一", "--out", "a.svg", "--size", "10", "--no-drift", "--paper", "letter")
    root = ElementTree.parse("a.svg").getroot()
    assert (root.get("width"), root.get("viewBox")) == ("215.9mm", "0 0 215.9 279.4")
    assert root[-1].get("fill") == "none"
    ends = [[*path[0], *path[-1]] for path in paths_of("a.svg")]
    assert np.allclose(ends, [[21, 25, 29, 25], [25, 21, 25, 29], [31, 25, 39, 25]], atol=0.02)


@pytest.mark.parametrize("direction", [[], ["--vertical"]])
def test_text_stays_text(direction):
    text = '十十一。<a&"a’a'
    write(text, "--out", "a.svg", *direction)
    assert "".join(g.get("aria-label") for g in ElementTree.parse("a.svg").getroot()[-1]) == text
    write(text, "--out", "a.pdf", *direction)
    assert pypdfium2.PdfDocument("a.pdf")[0].get_textpage().get_text_range().strip() == text
    found = subprocess.check_output([program("pdftotext"), "-enc", "UTF-8", "a.pdf", "-"])
    assert "".join(found.decode().split()) == text


def test_a_text_gives_the_same_bytes_however_it_comes():
    untidy = "\ufeff十e\u0301\u200b  \r\n\r\n\t一\r\n".encode()
    Path("a.txt").write_bytes(untidy)
    write("十é\n\n\t一")
    write("--file", "a.txt")
    write(input=untidy)
    files = [path.read_bytes() for path in Path().glob("page*.pdf")]
    assert len(files) == 3 and len(set(files)) == 1


def test_pages_are_numbered_and_none_is_replaced_unasked():
    arguments = ["一" * 13, "--size", "60", "--no-drift", "--out"]  # six to a page
    assert write(*arguments, "a.pdf") == "a.pdf: 3 pages 共 3 页\n"
    assert len(pypdfium2.PdfDocument("a.pdf")) == 3
    Path("a-3.SVG").write_text("mine")
    with pytest.raises(InputError, match=r"a-3\.SVG: exists"):
        write(*arguments, "a.SVG")
    assert Path("a-3.SVG").read_text() == "mine" and not Path("a-1.SVG").exists()
    write(*arguments, "a.SVG", "--force")
    assert [len(list(paths_of(f"a-{n}.SVG"))) for n in (1, 2, 3)] == [6, 6, 1]
    assert write("一\n\f\n一", "--out", "b.pdf") == "b.pdf: 2 pages 共 2 页\n"


@pytest.mark.parametrize(
    ("arguments", "input", "message"),
    [
        (["一喆Ж😀"], None, r"lacks Ж U\+0416, 😀 U\+1F600, which.*U\+0416\.png.*请从文中删去"),
        (["一\x1b"], None, r"U\+001B, which cannot be written"),
        ([" \n"], None, "nothing to write"),
        (["letter.txt"], None, "--file"),
        ([], "一個人".encode("big5"), "not text"),
        ([], "a".encode("utf-16-le"), "not text"),
        pytest.param([], "一" * (LONGEST + 1), "more than 200,000", id="long"),
        pytest.param([], "一\f" * 2001, "more than 2,000 pages", id="pages"),
        (["一", "--margin", "104"], None, "no room"),
        (["一", "--size", "inf"], None, "no room"),
        (["一", "--margin", "1,2,3"], None, "--margin"),
        (["一", "--margin", "nan"], None, "--margin"),
        (["一", "--size", "9", "--pitch", "8"], None, "--pitch"),
        (["一", "--paper", "squraed"], None, "neither a picture"),
        (["一", "--paper", "ruled", "--paper", "plain"], None, "at most one"),
        (["一", "--paper", str(LINES)], None, "not a PDF or a picture"),
        (["一", "--ink", "bleu"], None, "--ink"),
        (["一", "--transparent", "--out", "a.pdf"], None, "--transparent"),
        (["一", "--out", "a.jpg"], None, "must end in"),
        (["一", "--out", "no/a.pdf"], None, "no folder"),
        (["一", "--force", "--out", f"output/../samples/{WRITER}/a.svg"], None, "handwriting"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(arguments, input, message):
    before = set(Path().rglob("*"))
    with pytest.raises(InputError, match=message):
        write(*arguments, input=input)
    assert set(Path().rglob("*")) == before


def test_a_misspelt_writer_gets_a_hint():
    with pytest.raises(InputError, match=f"did you mean '{WRITER}'"):
        write("一", writer=WRITER + "丰")


@pytest.mark.parametrize(
    "spoil",
    [
        LINES.unlink,
        lambda: LINES.write_bytes(b"PK\3\4"),
        lambda: np.savez(LINES, xy=np.zeros((1, 2))),
    ],
)
def test_strokes_that_are_gone_or_of_an_earlier_version_are_refused(spoil):
    spoil()
    with pytest.raises(InputError, match="fontgen build"):
        write("一", "--out", "a.svg")


def test_a_hanzi_that_the_font_lacks_is_made_from_the_samples(demo):
    save(Path("samples") / WRITER / "a.json", list(demo.items())[:12])
    labels, found = boxes("一喆", "--no-drift", "--size", "10")
    assert labels == ["一", "喆"] and (found[1, 2:] - found[1, :2] > 6).all()
    assert len(list(paths_of("boxes.svg"))) > 5
    with pytest.raises(InputError, match=r"U\+2A6A5, which cannot be generated"):
        write("\U0002a6a5")


def test_a_page_loads_no_compiler():
    code = (
        "import sys; from fontgen.apps.cli import app;"
        f"app(['write', {WRITER!a}, 'a', '--out', 'a.png'], standalone_mode=False);"
        "sys.exit(bool({'numba', 'torch', 'scipy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_help_loads_nothing_heavy():
    code = "import sys, fontgen.apps.cli; sys.exit(bool({'numpy', 'uharfbuzz'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
