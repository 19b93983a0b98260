import json
import subprocess
import sys
from base64 import b64encode

import pytest

from fontgen.core.choices import Weight
from fontgen.core.errors import InputError
from fontgen.core.output_files import Format
from fontgen.core.report import Facts
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import font_names, terms
from fontgen.proof.__main__ import main
from fontgen.proof.page import spread_over
from fontgen.proof.passages import HEADLINE, INVITATION, PASSAGES

from helpers.facts import FACTS, MARKUP
from helpers.fonts import HANZI, NAMES, small_font, small_outlines
from helpers.programs import chromium


def prove(folder, fonts, facts=FACTS, writer="张三"):
    (folder / "facts.json").write_text(facts.model_dump_json(), "utf-8")
    for name, data in fonts.items():
        (folder / name).write_bytes(data)
    files = [folder / name for name in ("facts.json", "proof.html", "report.json")]
    main(*files, [folder / name for name in fonts], writer)
    return folder / "proof.html"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("chromium")) as page:
        yield page


@pytest.fixture
def page(browser, tmp_path):
    browser.open(prove(tmp_path, {"a.ttf": small_font("ttf")}))
    return browser


def texts(page, selector):
    return page.evaluate(f"[...document.querySelectorAll('{selector}')].map(e => e.textContent)")


def test_report_has_the_facts_names_and_files(tmp_path):
    prove(tmp_path, {"张三.ttf": small_font("ttf"), "张三.otf": small_font("otf")})
    report = json.loads((tmp_path / "report.json").read_bytes())
    assert Facts.model_validate(report) == FACTS
    assert (report["format_version"], report["writer"]) == (1, "张三")
    assert report["names"] == vars(NAMES)
    assert report["characters"] == len(small_outlines())
    assert report["fonts"] == [
        {"file": f"张三.{format}", "format": format, "bytes": len(small_font(format))}
        | {"weight": "regular"}
        for format in ("ttf", "otf")
    ]


def test_command_gives_the_same_bytes_again(tmp_path):
    prove(tmp_path, {"a.ttf": small_font("ttf")})
    arguments = ["facts.json", "b.html", "b.json", "a.ttf", "--writer=张三"]
    subprocess.run([sys.executable, "-m", "fontgen.proof", *arguments], cwd=tmp_path, check=True)
    for first, second in ("proof.html", "b.html"), ("report.json", "b.json"):
        assert (tmp_path / first).read_bytes() == (tmp_path / second).read_bytes()


def test_a_damaged_font_is_named(tmp_path):
    with pytest.raises(InputError, match=r"a\.ttf: not a whole font"):
        prove(tmp_path, {"a.ttf": small_font("ttf")[:999]})


def test_running_text_needs_only_gb2312_and_the_marks():
    text = HEADLINE + INVITATION + "".join(passage.text for passage in PASSAGES)
    rest = set(text) - set(FACTS.marks)
    assert [c for c in rest if c.encode("gb2312", "ignore") < b"\xb0"] == []


def test_comparison_is_an_even_selection():
    assert [spread_over(c, 3) for c in ("", "ab", "abcdef")] == ["", "ab", "ace"]


@pytest.mark.parametrize("format", Format)
def test_page_carries_any_one_format_and_asks_for_nothing_else(format, browser, tmp_path):
    path = prove(tmp_path, {f"a.{format}": small_font(format)})
    (tmp_path / f"a.{format}").unlink()
    browser.open(path)
    sent = [e for e in browser.events if e.get("method") == "Network.requestWillBeSent"]
    embedded = f"data:font/sfnt;base64,{b64encode(small_font(format)).decode()}"
    assert {event["params"]["request"]["url"] for event in sent} - {embedded} == {path.as_uri()}
    assert browser.fonts(".grid span") == {NAMES.postscript: 1}
    assert ("Windows" in texts(browser, "#install b")) == (format != "woff2")


@pytest.mark.parametrize("format", Format)
def test_another_weight_is_shown_by_a_few_of_its_glyphs(format, browser, tmp_path):
    names = font_names("a", weight=Weight.BOLD)
    bold = assemble(small_outlines(), format, names, terms())
    fonts = {f"a-Bold.{format}": bold, "a.ttf": small_font("ttf")}
    browser.open(page := prove(tmp_path, fonts, writer="a"))
    assert texts(browser, "#weights .en")[1:] == ["Regular", "Bold"]
    assert names.postscript in browser.fonts("#weights .passage:last-child p")
    assert browser.fonts(".grid span") == {NAMES.postscript: 1}
    assert b64encode(bold) not in page.read_bytes()


def test_page_shows_the_facts(page):
    assert ["".join(text.split()) for text in texts(page, ".grid")] == [HANZI[:5], HANZI[5:]]
    assert texts(page, "#left-out li b")[0] == "鼻 心"
    assert texts(page, "#left-out li p")[0] == "与模板不符。 It matches badly."
    assert texts(page, "#missing .all") == ["龘"]
    assert texts(page, ".headline") == [HEADLINE]
    assert texts(page, ".headline mark") == list("纸短情长")


def test_box_marks_what_the_font_lacks(page):
    page.evaluate("box.select()")
    page.call("Input.insertText", text="永𠂇 A\n<b>龘龘")
    assert texts(page, "#mirror mark") == ["𠂇", "龘", "龘"]
    assert page.evaluate("incomplete.checkVisibility() && element('lacking').innerText") == "𠂇 龘"
    assert page.evaluate("box.scrollHeight - mirror.offsetHeight") == 0
    page.evaluate("box.select()")
    page.call("Input.insertText", text="永")
    assert page.evaluate("[complete.hidden, incomplete.hidden]") == [False, True]


def test_box_lets_an_input_method_finish(page):
    page.evaluate("box.focus(); box.select()")
    for pinyin in "l", "lo", "long":
        page.call("Input.imeSetComposition", text=pinyin, selectionStart=1, selectionEnd=1)
    page.call("Input.insertText", text="龙")
    assert page.evaluate("box.value") == "龙"
    assert texts(page, "#mirror mark") == ["龙"]


def test_users_text_stays_text(browser, tmp_path):
    family = 'a</title><i id="x">'
    font = assemble(small_outlines(), Format.TTF, font_names("w", family), terms(MARKUP))
    browser.open(prove(tmp_path, {"a#b?.ttf": font}, writer=MARKUP))
    assert texts(browser, "#x") == []
    assert texts(browser, "h1")[0].strip() == family
    assert texts(browser, "#left-out code")[1] == MARKUP
    assert texts(browser, "footer")[0].count(MARKUP) == 3
    assert browser.evaluate("document.querySelector('.files a').href").endswith("/a%23b%3F.ttf")


def test_page_fits_a_narrow_phone(page):
    page.call(
        "Emulation.setDeviceMetricsOverride",
        width=320,
        height=640,
        deviceScaleFactor=1,
        mobile=True,
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 320
