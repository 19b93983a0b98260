"""Real programs use each format, and draw the text with it rather than with a fallback.

The fonts are small ones built here. To check the fonts of a real build instead:

    FONTGEN_FONTS=output/demo pytest tests/test_consumers.py
"""

import os
import re
import shutil
import subprocess
import zipfile
from html import escape
from pathlib import Path

import ots
import pytest
import uharfbuzz
from fontTools.ttLib import TTFont, woff2

from fontgen.core.choices import Weight
from fontgen.core.output_files import Format
from fontgen.proof.built import read_font

from helpers.fonts import NAMES, family_member, small_font
from helpers.programs import PATIENCE, chromium, program


def output(name, *arguments, env=None):
    return subprocess.check_output(
        [program(name), *arguments], env=env, text=True, timeout=PATIENCE
    )


def write_docx(path, family, text):
    schemas = "http://schemas.openxmlformats.org"
    fonts = " ".join(
        f'w:{kind}="{escape(family)}"' for kind in ("ascii", "hAnsi", "eastAsia", "cs")
    )
    run = f"<w:rPr><w:rFonts {fonts}/></w:rPr>"
    with zipfile.ZipFile(path, "w") as docx:
        docx.writestr(
            "[Content_Types].xml",
            f'<Types xmlns="{schemas}/package/2006/content-types">'
            '<Default Extension="rels" '
            'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            '<Default Extension="xml" ContentType="application/'
            'vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
        )
        docx.writestr(
            "_rels/.rels",
            f'<Relationships xmlns="{schemas}/package/2006/relationships">'
            f'<Relationship Id="r1" Type="{schemas}/officeDocument/2006/relationships/'
            'officeDocument" Target="word/document.xml"/></Relationships>',
        )
        docx.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{schemas}/wordprocessingml/2006/main"><w:body>'
            f"<w:p><w:r>{run}<w:t>{escape(text)}</w:t></w:r></w:p></w:body></w:document>",
        )


def regular_first(path):
    return len(path.name)


@pytest.fixture(scope="module", params=list(Format))
def path(request, tmp_path_factory):
    if folder := os.environ.get("FONTGEN_FONTS"):
        assert Path(folder).is_dir(), f"{folder} is not a folder"
        found = min(
            Path(folder).resolve().glob(f"*.{request.param}"), key=regular_first, default=None
        )
        return found or pytest.skip(f"{folder} has no {request.param}")
    path = tmp_path_factory.mktemp("font") / f"small.{request.param}"
    path.write_bytes(small_font(request.param))
    return path


@pytest.fixture(scope="module")
def font(path):
    return read_font(path)


@pytest.fixture
def text(font):
    """Every character that has ink."""
    return "".join(font.characters.split())


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("programs")


@pytest.fixture(scope="module")
def page(scratch):
    with chromium(scratch / "chromium") as page:
        yield page


@pytest.fixture
def installed(path, tmp_path, scratch):
    """The environment of a Linux user who has copied the font to their own font folder."""
    (tmp_path / "fonts").mkdir()
    shutil.copy(path, tmp_path / "fonts")
    return os.environ | {"XDG_DATA_HOME": str(tmp_path), "XDG_CACHE_HOME": str(scratch / "cache")}


def test_sanitizer_has_no_complaint(path):
    result = ots.sanitize(str(path), capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_harfbuzz_finds_and_draws_every_glyph(path, text, tmp_path):
    if path.suffix == ".woff2":  # HarfBuzz leaves unpacking to its caller
        woff2.decompress(path, path := tmp_path / "unpacked.ttf")
    shaper = uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(shaper, buffer, {"calt": False, "kern": False})
    tables = TTFont(path)
    names = list(map(tables.getBestCmap().get, map(ord, text)))
    glyphs = [info.codepoint for info in buffer.glyph_infos]
    assert glyphs == tables.getGlyphIDMany(names)
    assert [p.x_advance for p in buffer.glyph_positions] == [tables["hmtx"][n][0] for n in names]
    assert all(shaper.get_glyph_extents(glyph).width > 0 for glyph in glyphs)


def test_fontconfig_matches_either_name_and_sees_every_character(path, font, installed, tmp_path):
    for family in font.names.family, font.names.family_zh:
        pattern = re.sub(r"([-:\\])", r"\\\1", family)
        found = output("fc-match", "--format=%{file}", pattern, env=installed)
        assert Path(found) == tmp_path / "fonts" / path.name
    spans = [span.split("-") for span in output("fc-query", "--format=%{charset}", path).split()]
    codes = [code for span in spans for code in range(int(span[0], 16), int(span[-1], 16) + 1)]
    assert "".join(map(chr, codes)) == font.characters


def test_chromium_draws_every_character_with_it(path, font, text, page, tmp_path):
    shutil.copy(path, tmp_path / "font")
    (tmp_path / "page.html").write_text(
        "<!doctype html><meta charset=utf-8><style>@font-face { font-family: F; src: url(font) }"
        f"body {{ font-family: F, serif }}</style><p id=all>{escape(text)}<p id=control>AЖ",
        "utf-8",
    )
    page.open(tmp_path / "page.html")
    assert page.fonts("#all") == {font.names.postscript: len(text)}
    assert len(page.fonts("#control")) == 2, "a fallback would go unnoticed"


@pytest.fixture(params=[Format.TTF, Format.OTF])
def family_installed(request, tmp_path):
    (tmp_path / "fonts").mkdir()
    for weight in Weight:
        file = tmp_path / "fonts" / f"{weight}.{request.param}"
        file.write_bytes(family_member(request.param, weight))
    return os.environ | {"XDG_DATA_HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}


def test_fontconfig_picks_each_weight_by_either_name(family_installed):
    for family in NAMES.family.replace("-", r"\-"), NAMES.family_zh:
        for style, weight in ("", "regular"), (":bold", "bold"), (":light", "light"):
            found = output("fc-match", "--format=%{file}", family + style, env=family_installed)
            assert Path(found).stem == weight


def test_chromium_picks_each_installed_weight(family_installed, tmp_path):
    (tmp_path / "page.html").write_text(
        f"<!doctype html><meta charset=utf-8><body style='font-family: \"{NAMES.family}\"'>"
        "<p id=regular>永</p><b id=bold>永</b><p id=light style='font-weight: 300'>永",
        "utf-8",
    )
    with chromium(tmp_path / "chromium", family_installed) as page:
        page.open(tmp_path / "page.html")
        for weight in Weight:
            assert page.fonts(f"#{weight}") == {
                NAMES.postscript.replace("Regular", weight.title()): 1
            }


def test_libreoffice_sets_a_docx_in_it(path, font, text, installed, scratch, tmp_path):
    if path.suffix == ".woff2":
        pytest.skip("LibreOffice does not load WOFF2")
    write_docx(tmp_path / "text.docx", font.names.family, text)
    profile = f"-env:UserInstallation={(scratch / 'office').as_uri()}"
    convert = ["--headless", "--convert-to", "pdf", "--outdir", tmp_path, tmp_path / "text.docx"]
    output("soffice", profile, *convert, env=installed)
    rows = output("pdffonts", tmp_path / "text.pdf").splitlines()[2:]
    assert {row.split()[0].split("+")[-1] for row in rows} == {font.names.postscript}
    drawn = output("pdftotext", "-raw", "-enc", "UTF-8", tmp_path / "text.pdf", "-")
    assert "".join(drawn.split()) == text
