"""`fontgen web`."""

from pathlib import Path

import ots
import pytest
from fontTools.ttLib import TTFont
from typer.testing import CliRunner

from fontgen.apps.cli import app
from fontgen.core.errors import InputError
from fontgen.core.output_files import Format
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import font_names, terms

from helpers.fonts import TRIANGLE, small_outlines
from helpers.programs import chromium

FOLDER = Path("output/张三")
NAMES = font_names("张三", 'A "B" </style>\\')


@pytest.fixture(autouse=True, params=[Format.TTF, Format.OTF])
def built(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    FOLDER.mkdir(parents=True)
    outlines = small_outlines() | {"永.1": TRIANGLE, "天.1": TRIANGLE}
    (FOLDER / f"张三.{request.param}").write_bytes(
        assemble(outlines, request.param, NAMES, terms())
    )
    Path("a.html").write_text(
        "<!doctype html><meta charset=utf-8><link rel=stylesheet href=张三-web.css>"
        "<p class=handwritten>永永&#22825;，</p><script>/*国*/</script><input placeholder=口>",
        "utf-8",
    )


def web(*arguments):
    return CliRunner().invoke(app, ["web", "张三", *arguments], catch_exceptions=False).stdout


def test_it_has_just_those_characters_and_the_alternates_that_they_need():
    Path("b.txt").write_bytes("人喆".encode("gbk"))
    before = {path: path.read_bytes() for path in FOLDER.iterdir()}
    assert "Not in the font 字体中没有: 喆" in web("a.html", "b.txt")
    font = TTFont("张三-web.woff2")
    assert set(map(chr, font.getBestCmap())) == set("永天，︐口人")
    assert font["maxp"].numGlyphs == len(".永天，口人永︐")
    assert Path("张三-web.woff2").stat().st_size < 4000
    ots.sanitize("张三-web.woff2", check=True)
    assert {path: path.read_bytes() for path in FOLDER.iterdir()} == before


def test_a_browser_loads_it_by_its_css(tmp_path):
    web("a.html")
    assert "</style>" not in Path("张三-web.css").read_text("utf-8")
    with chromium(tmp_path / "chromium") as page:
        page.open(tmp_path / "a.html")
        assert page.fonts("p") == {NAMES.postscript: 4}


def test_no_file_is_replaced_unasked_and_never_the_real_font():
    Path("张三-web.css").write_text("mine")
    with pytest.raises(InputError, match="exists"):
        web("a.html")
    assert not Path("张三-web.woff2").exists()
    with pytest.raises(InputError, match="whole font"):
        web("a.html", "--force", "--out", str(FOLDER / "张三.woff2"))
    with pytest.raises(InputError, match="bold among"):
        web("a.html", "--weight", "bold")
