"""Each part of the pad beyond writing, in Chromium at phone and desktop size, with real builds."""

import io
import json
import os
import plistlib
import re
import shutil
import zipfile
from contextlib import closing

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from fontTools.ttLib import TTFont
from PIL import Image
from playwright.sync_api import expect

from helpers.commands import build, report
from helpers.filled_sheets import as_file, filled_sheet
from helpers.inks import save
from helpers.pad import ACROSS, BUILD, Server, sparse
from helpers.pad_client import sample

WANTED = "清法见字如面亲爱朋友这封信里的每一个都是照着我笔迹写出来"
SEVERAL = "--config", "formats=otf,ttf", "weights=bold"


@pytest.fixture(scope="module")
def built(tmp_path_factory, demo):
    folder = tmp_path_factory.mktemp("built")
    (folder / "samples/ann").mkdir(parents=True)
    save(folder / "samples/ann/first.json", list(demo.items())[:19])
    save(folder / "samples/ann/last.json", list(demo.items())[19:20])
    (folder / "wanted.txt").write_text(WANTED, "utf-8")
    (folder / "config.yaml").write_text("charset: wanted.txt\nformats: [otf]")
    build(folder, *SEVERAL)
    return folder


@pytest.fixture
def server(built, tmp_path):
    with closing(Server(shutil.copytree(built, tmp_path / "copy")).start()) as server:
        yield server


@pytest.fixture
def pad(server, visit, size):
    pad = visit(f"{server.url}#font", **size)
    yield pad
    assert pad.page.evaluate(
        "[...document.querySelectorAll('main')].every(m => m.scrollWidth <= m.clientWidth)"
    )


def outputs(server):
    return {path.name: path.read_bytes() for path in (server.folder / "output/ann").rglob("*.*")}


def title_is(pad, title):
    pad.page.click("#to-add")
    pad.page.click("#to-font")
    expect(pad.page.locator("#font-title")).to_have_text(title)


def test_it_knows_when_the_font_is_out_of_date_and_rebuilds_the_same_files(pad, server):
    before, last = outputs(server), server.folder / "samples/ann/last.json"
    title_is(pad, "Your font is ready")
    pad.build()
    assert outputs(server) == before and len(before) == 7
    data = last.read_bytes()
    last.unlink()
    title_is(pad, "Changes are waiting")
    last.write_bytes(data)
    title_is(pad, "Your font is ready")
    Image.new("L", (9, 9)).save(old := last.with_name("old.png"))
    os.utime(old, (1e9, 1e9))
    title_is(pad, "Changes are waiting")


def test_pasted_text_stays_whole(pad):
    page = pad.page
    page.fill("#text", "👍🏽🇨🇳" + "清" * 2100 + "林")
    expect(page.locator("#preview .word").nth(1)).to_have_text("🇨🇳")
    expect(page.locator("#preview-rest")).to_contain_text("1,000 of 2,103")
    expect(page.locator("#preview-rest")).to_contain_text("👍🏽 🇨🇳")
    expect(page.locator("#lacking-about")).to_have_text("Not in your font yet: 林")
    for _ in range(2):
        page.click("#more-preview")
    expect(page.locator("#preview .word").last).to_have_text("林")


def test_my_characters_and_a_rewrite_that_is_rejected(pad, server, demo):
    page, first = pad.page, next(iter(demo))
    page.click("#to-characters")
    expect(page.locator("#tiles .tile")).to_have_count(20, timeout=BUILD)
    page.fill("#search", first)
    expect(page.locator("#tiles .tile")).to_have_count(1)
    page.click("#tiles .tile")
    page.click("#character-rewrite")
    pad.wait(1)
    pad.write("mouse", sparse(demo["国"]))
    pad.saved(server)
    expect(page.locator(".version h3")).to_have_text(
        ["In use", "Left out · like 国"], timeout=BUILD
    )
    page.click("#to-font")
    expect(page.locator("#rejected")).to_contain_text(f"Your latest {first} is not used: like 国")

    page.go_back()
    wrong = page.locator(".version").nth(1)
    wrong.get_by_text("Use this one").click()
    expect(page.locator(".version").first).to_contain_text("Written here")
    page.locator(".version").nth(1).get_by_text("Use this one").click()
    expect(page.locator(".version").first).to_contain_text("first.json")
    wrong.locator("input").fill("国")
    wrong.get_by_text("Relabel").click()
    expect(page.locator("#character-title")).to_have_text("Your samples of 国")
    page.locator("#versions").get_by_text("Drop", exact=True).click()
    page.click("#character-back")
    page.click("#tiles .tile")
    expect(page.locator(".version h3")).to_have_text(["In use", "Dropped"])


def test_review_and_style_are_what_a_clean_build_makes(pad, server):
    page, before = pad.page, outputs(server)
    page.click("#tab-review")
    expect(page.locator("#glyphs .tile b").first).to_have_text(
        next(iter(report(server.folder, "ann")["doubtful"]))
    )
    page.fill("#glyph-search", "清")
    expect(page.locator("#glyphs .tile")).to_have_count(1)
    page.click("#glyphs .tile")
    candidate = page.locator("#candidates .tile").nth(2)
    shape = candidate.locator("path").get_attribute("d", timeout=BUILD)
    candidate.click()
    expect(page.locator("#glyph-choices")).to_contain_text("Locked")
    assert page.locator("#current-glyph path").get_attribute("d")[:8] == shape[:8]
    donor = page.locator("#donors .tile b").first.text_content()
    page.locator("#donors button").first.click()
    expect(page.locator("#donors button").first).to_have_text("Use again")
    choices = json.loads((server.folder / "samples/ann/fontgen-choices.json").read_bytes())
    assert (list(choices["glyphs"]), choices["barred_donors"]) == (["清"], donor)

    page.click("#tab-style")
    specimen = page.locator("#specimen")
    expect(specimen).to_have_attribute("data-style", "{}")
    pictures = {specimen.screenshot()}
    for name, value in {
        "neatness": "1",
        "pen": "0.08",
        "pen_style": "brush",
        "spacing": "natural",
    }.items():
        if value.isalpha():
            page.check(f"[value={value}]")
        else:
            page.fill(f"[name={name}]", value)
        expect(specimen).to_have_attribute("data-style", re.compile(f'"{name}":"?{value}'))
        pictures.add(specimen.screenshot())
    assert len(pictures) == 5
    page.fill("[name=family_zh]", "安,体")
    page.keyboard.press("Tab")
    expect(page.locator("#notes")).to_contain_text("cannot have a comma")
    page.fill("[name=family_zh]", "安体")
    with page.expect_response("**/api/style?*"):
        page.keyboard.press("Tab")
    pad.build()
    made = {name: (server.folder / "output/ann" / name).read_bytes() for name in before}
    assert report(server.folder, "ann")["names"]["family_zh"] == "安体" and made != before
    if page.viewport_size["width"] > 500:  # once is enough
        for name in ".snakemake", "output":
            shutil.rmtree(server.folder / name)
        build(server.folder, *SEVERAL)
        assert outputs(server) == made


def test_use_it_gives_pages_and_every_format(pad, server):
    page = pad.page
    page.click("#tab-use")
    page.fill("#pages-text", "清法😀")
    expect(page.locator("#pages-about")).to_contain_text("lacks 😀", timeout=BUILD)
    text = "# 清\n\n*法*" + "字" * 600
    page.set_input_files(
        "#document-input", {"name": "a.md", "mimeType": "", "buffer": text.encode()}
    )
    page.check("[value=squared]")
    expect(page.locator("#pages-about")).to_have_text("Pages: 2 Not kept: italics")
    assert page.locator("#first-page").evaluate("picture => picture.naturalWidth") > 900
    pdf = pypdfium2.PdfDocument(pad.download("#get-pdf", "pages.pdf"))
    assert len(pdf) == 2 and pdf[0].get_textpage().get_text_range().startswith("清")
    assert len(zipfile.ZipFile(io.BytesIO(pad.download("#get-svg", "pages.zip"))).namelist()) == 2

    built = outputs(server)
    assert pad.download("#formats :text('Bold OTF')", "ann-Bold.otf") == built["ann-Bold.otf"]
    assert (
        TTFont(io.BytesIO(pad.download("#formats :text('WOFF2')", "ann.woff2"))).flavor == "woff2"
    )
    profile = plistlib.loads(pad.download("#formats :text('iPhone')", "ann.mobileconfig"))
    [payload] = profile["PayloadContent"]
    assert (payload["PayloadType"], payload["Font"]) == ("com.apple.font", built["ann.ttf"])
    assert outputs(server) == built
    expect(page.locator("#installing")).to_contain_text("not tested")


def test_from_an_empty_folder_by_paper_and_a_failure_that_passes(tmp_path, visit, size, demo):
    (tmp_path / "wanted.txt").write_text("清", "utf-8")
    (tmp_path / "config.yaml").write_text("charset: wanted.txt")
    with closing(Server(tmp_path).start("")) as server:
        pad = visit(server.url, locale="zh-CN", **size)
        page, (three, more) = pad.page, ("".join(demo)[:3], "".join(demo)[3:20])
        page.fill("#name", "&amp安")
        page.click("#start")
        page.click("#to-add")
        expect(page.locator("#writer")).to_have_text("&amp安")
        assert len(pypdfium2.PdfDocument(pad.download("#get-sheets", "sheets.pdf"))) == 4
        photo = as_file([filled_sheet(three, demo, "&amp安")])
        files = [("image", "image/jpeg", photo), ("b.pdf", "", b"%PDF-"), ("c.doc", "", b"x")]
        page.set_input_files(
            "#files-input", [{"name": n, "mimeType": t, "buffer": b} for n, t, b in files]
        )
        expect(page.locator(".upload.taken .tile")).to_have_count(3, timeout=BUILD)
        expect(page.locator(".upload.failed")).to_contain_text(["PDF 不完整", "无法读取这种文件"])
        page.click("#add-to-font")
        page.click("#build")
        expect(page.get_by_role("alert")).to_contain_text("可用的汉字只有 3 个", timeout=BUILD)
        for character in more:
            page.request.post(
                f"{server.url}api/samples?writer=%26amp安", data=sample(character, demo[character])
            )
        expect(page.locator("#font-about")).to_contain_text("已写 20 个字")
        expect(page.get_by_role("alert")).to_be_hidden()


def test_a_class_shares_the_pad(tmp_path, visit, size, demo, monkeypatch):
    stand_in = "import fontgen.apps.pad.addresses as a; a.lan_addresses = lambda: ['127.0.0.1']"
    (tmp_path / "sitecustomize.py").write_text(stand_in)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(Server(tmp_path).start("")) as server:
        page = visit(server.url, **size).page
        for count, name in enumerate(["ann", "bo"], 1):
            page.fill("#name", name)
            page.click("#add-writer")
            expect(page.locator(".writer")).to_have_count(count)
        page.click("#show-links")
        code = Image.open(io.BytesIO(page.locator("#codes svg").last.screenshot()))
        pupil = visit(zxingcpp.read_barcode(np.asarray(code.convert("L"))).text, **size)
        pupil.stroke("touch", ACROSS)
        pupil.finish()
        pupil.saving("saved")
        assert (
            len(server.samples("bo")) == 1
            and pupil.page.locator("#home").get_attribute("href") is None
        )
        assert pupil.page.goto(pupil.page.url.replace("=bo", "=ann")).status == 403

        stack = as_file([filled_sheet("我的", demo, "bo"), filled_sheet("是", demo, "ann")], "pdf")
        page.set_input_files("#files-input", {"name": "scan.pdf", "mimeType": "", "buffer": stack})
        cards = page.locator(".upload.taken")
        expect(cards).to_contain_text(
            [re.compile("→ bo.*taken: 2"), re.compile("→ ann.*taken: 1")], timeout=BUILD
        )
        expect(page.locator(".writer").first).to_contain_text("1 written")
