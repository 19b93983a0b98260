"""`fontgen write`: its inputs, the files that it makes, and its refusals."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import shapely
from PIL import Image
from scipy.ndimage import distance_transform_edt

from fontgen.apps.typesetting.documents.read import LONGEST
from fontgen.apps.typesetting.png import DPI
from fontgen.core.errors import InputError

from helpers.inks import save
from helpers.programs import program
from helpers.writing import LINES, WRITER, boxes, paths_of, write

pytestmark = pytest.mark.usefixtures("in_a_built_project")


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
