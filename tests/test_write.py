"""`fontgen write`, on a small font that is assembled here."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import shapely
import uharfbuzz as hb
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scipy.ndimage import distance_transform_edt
from typer.testing import CliRunner

from fontgen.apps.cli import app
from fontgen.apps.typesetting.breaks import lines
from fontgen.apps.typesetting.curves import ERROR, cubics
from fontgen.apps.typesetting.layout import Setting, lay_out
from fontgen.apps.typesetting.png import DPI
from fontgen.apps.typesetting.text import LONGEST
from fontgen.core.archives import save_inks
from fontgen.core.errors import InputError
from fontgen.core.ink import Ink
from fontgen.core.outline import save_outlines
from fontgen.core.output_files import Format
from fontgen.core.paper import Paper
from fontgen.fonts import centre_lines
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import font_names, terms
from fontgen.outlines.glyph import outline

WRITER = "张三"
TTF = Path("output") / WRITER / f"{WRITER}.ttf"
LINES = TTF.with_name("centre-lines.npz")
LETTER = [[(0.1, 0.4), (0.4, 0.85)]]
STROKES = {
    " ": [],
    "一": [[(0.1, 0.5), (0.9, 0.5)]],
    "十": [[(0.1, 0.5), (0.9, 0.5)], [(0.5, 0.1), (0.5, 0.9)]],
    "十.1": [[(0.1, 0.4), (0.9, 0.3)], [(0.4, 0.1), (0.4, 0.9)]],
    "乙": [[(0.2, 0.2), (0.8, 0.2), (0.2, 0.7), (0.3, 0.85), (0.8, 0.85)]],
    "卜": [[(0.2, 0.2), (0.2, 1.3)], [(0.6, 0.7), (0.9, 0.7)]],  # too deep: the font moves it
    "。": [[(0.2, 0.8)]],
    "︒": [[(0.8, 0.2)]],
    **dict.fromkeys("aé'<&\"", LETTER),
}
INKS = {key: Ink.of(strokes) for key, strokes in STROKES.items()}


def save_lines(root, inks):
    """Runs the stage, and gives the outlines that it was told of."""
    strokes, file = root / "strokes.npz", root / "outlines.npz"
    save_inks(strokes, inks)
    save_outlines(file, outlines := {key: outline(ink) for key, ink in inks.items()})
    centre_lines.main(strokes, root / LINES, [file])
    strokes.unlink()
    file.unlink()
    return outlines


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("built")
    for folder in TTF.parent, Path("samples") / WRITER:
        (root / folder).mkdir(parents=True)
    outlines = save_lines(root, INKS)
    (root / TTF).write_bytes(assemble(outlines, Format.TTF, font_names(WRITER), terms()))
    return root


@pytest.fixture(autouse=True)
def here(built, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(built, tmp_path / "project"))


def write(*arguments, input=None, writer=WRITER):
    result = CliRunner().invoke(app, ["write", writer, *arguments], input, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def broken(text, measure):
    widths = [0.5 if c.isascii() else 1 for c in text]
    return [text[first : first + len(starts)] for first, starts in lines(text, widths, measure)]


def paths_of(file):
    """Each path of an SVG as points along it, in millimetres."""
    t = np.linspace(0, 1, 20)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    for path in ElementTree.parse(file).iterfind(".//{*}path"):
        parse_path(path.get("d"), pen := RecordingPen())
        assert re.fullmatch("(moveTo)(curveTo)+endPath", "".join(verb for verb, _ in pen.value))
        points = np.array([point for _, points in pen.value for point in points])
        yield np.vstack([weights @ points[i : i + 4] for i in range(0, len(points) - 1, 3)])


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


def test_curves_keep_to_their_error_and_are_few():
    z = 0.3 * np.exp(1j * np.linspace(0, 5, 100))
    (curve,) = cubics(z, np.array([0, len(z)]))
    a, b, c, d = (curve[i : len(curve) - 3 + i : 3, None] for i in range(4))
    t = np.linspace(0, 1, 50)
    drawn = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
    assert np.abs(np.abs(drawn) - 0.3).max() < ERROR
    assert len(a) <= 6


@pytest.mark.parametrize("vertical", [False, True])
def test_the_font_chooses_alternates_and_vertical_forms(vertical):
    font = hb.Font(hb.Face(TTF.read_bytes()))
    ((first, second),) = lay_out("十十。a\n一", font, Setting(Paper.A4, 10, 20, vertical, False))
    assert first.glyphs[0] != first.glyphs[1]
    assert first.glyphs[2] == font.get_nominal_glyph(ord("︒" if vertical else "。"))
    assert first.axes.tolist() == [10, 10, 10, 10j if vertical else 10]
    assert first.origins[0] == pytest.approx(complex(180 if vertical else 20, 28.8))
    assert first.origins[1] - first.origins[0] == pytest.approx(10j if vertical else 10)
    assert second.origins[0] - first.origins[0] == pytest.approx(-15 if vertical else 15j)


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
    assert root[0].get("fill") == "none"
    ends = [[*path[0], *path[-1]] for path in paths_of("a.svg")]
    assert np.allclose(ends, [[21, 25, 29, 25], [25, 21, 25, 29], [31, 25, 39, 25]], atol=0.02)


@pytest.mark.parametrize("direction", [[], ["--vertical"]])
def test_text_stays_text(direction):
    text = '十十一。<a&"a’a'
    write(text, "--out", "a.svg", *direction)
    assert "".join(g.get("aria-label") for g in ElementTree.parse("a.svg").getroot()[0]) == text
    write(text, "--out", "a.pdf", *direction)
    assert pypdfium2.PdfDocument("a.pdf")[0].get_textpage().get_text_range().strip() == text


def test_a_text_gives_the_same_bytes_however_it_comes():
    untidy = "\ufeff十e\u0301\u200b  \r\n\r\n\t一\r\n".encode()
    Path("a.txt").write_bytes(untidy)
    write("十é\n\n\t一")
    write("--file", "a.txt")
    write(input=untidy)
    files = [path.read_bytes() for path in Path().glob("page*.pdf")]
    assert len(files) == 3 and len(set(files)) == 1


def test_pages_are_numbered_and_none_is_replaced_unasked():
    arguments = ["一" * 13, "--size", "60", "--out"]  # two to a line, and three lines to a page
    assert write(*arguments, "a.pdf") == "a.pdf: 3 A4 pages\n"
    assert len(pypdfium2.PdfDocument("a.pdf")) == 3
    Path("a-3.SVG").write_text("mine")
    with pytest.raises(InputError, match=r"a-3\.SVG: exists"):
        write(*arguments, "a.SVG")
    assert Path("a-3.SVG").read_text() == "mine" and not Path("a-1.SVG").exists()
    write(*arguments, "a.SVG", "--force")
    assert [len(list(paths_of(f"a-{n}.SVG"))) for n in (1, 2, 3)] == [6, 6, 1]
    assert write("一\n\f\n一", "--out", "b.pdf") == "b.pdf: 2 A4 pages\n"


@pytest.mark.parametrize(
    ("arguments", "input", "message"),
    [
        (["一喆😀"], None, r"lacks 喆 U\+5586, 😀 U\+1F600.*gb18030.*extra-characters\.txt"),
        (["一\x1b"], None, r"lacks U\+001B"),
        ([" \n"], None, "nothing to write"),
        (["letter.txt"], None, "--file"),
        ([], "一個人".encode("big5"), "not text"),
        ([], "a".encode("utf-16-le"), "not text"),
        pytest.param([], "一" * (LONGEST + 1), "more than 200,000", id="long"),
        pytest.param([], "\f" * 2000 + "一", "more than 2,000 pages", id="pages"),
        (["一", "--margin", "104"], None, "no room"),
        (["一", "--size", "inf"], None, "no room"),
        (["一", "--weight", "bold"], None, r"Bold\.ttf: is not built"),
        (["一", "--weight", "black"], None, "light, regular, bold"),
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
        lambda: save_lines(Path(), INKS | {"一": INKS["乙"]}),
    ],
)
def test_strokes_of_another_build_are_refused(spoil):
    spoil()
    with pytest.raises(InputError, match="fontgen build"):
        write("一", "--out", "a.svg")
    write("一", "--out", "a.png")
    assert Image.open("a.png").width == pytest.approx(2480, abs=1)


def test_help_loads_nothing_heavy():
    code = "import sys, fontgen.apps.cli; sys.exit(bool({'numpy', 'uharfbuzz'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
