"""Folders of pictures and sheets: sizes, order, notes, the review, the cache and the proof."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image, ImageOps

from fontgen.characters.song import SongFont
from fontgen.core import digests, resources
from fontgen.core.cache import Cache
from fontgen.core.errors import InputError
from fontgen.core.report import SHOWN_PAGES
from fontgen.matching.read_writer import read_writer
from fontgen.proof.__main__ import main as prove
from fontgen.samples.folder import read_contents
from fontgen.samples.scanning import scan
from fontgen.samples.scanning.picture_files import SCANS

from helpers.commands import build, fontgen, report
from helpers.drawing import filled, lone
from helpers.facts import FACTS, MARKUP
from helpers.folders import notes, read_folder
from helpers.fonts import small_font

FIRST, SECOND = "的是不人我国", "大口中"


@pytest.fixture(scope="module")
def sheet(demo):
    """`written` gives what is in the cells, with a space for a blank."""
    return lambda characters, printed=1000, written=None: filled(
        characters, map(demo.get, written or characters), printed
    )


def hand_of(folder):
    return read_writer(folder, {}, SongFont(resources.SONG_FONT), 1)


def test_pictures_share_a_scale_unless_their_folder_is_cropped(tmp_path, demo):
    for name in "cells", "crops":
        (tmp_path / name).mkdir()
    for character, size in ("口", 50), ("国", 90), ("我", 120):
        (picture := lone(demo[character], size)).save(tmp_path / "cells" / f"{character}.png")
        crop = picture.crop(ImageOps.invert(picture).getbbox())
        ImageOps.expand(crop, 8 * (size == 50), 255).save(tmp_path / "crops" / f"{character}.png")
    samples, left_out = read_folder(tmp_path)
    sizes = [sample.ink.size / sample.em for sample in samples[:3]]
    assert sizes == pytest.approx(np.array([50, 90, 120]) / 128, abs=0.04)
    assert [(s.em, s.frame) for s in samples[3:]] == [(None, "")] * 3
    assert not left_out


def test_a_second_attempt_replaces_the_first(tmp_path, demo):
    names = "人_2", "人 (2)", "人 - 副本", "人 copy"
    for name in (*names, "人"):
        lone(demo["人"]).save(tmp_path / f"{name}.png")
    first, *later = (sample.source for sample in read_folder(tmp_path)[0])
    assert (first, len(later)) == ("人.png", len(names))


def test_a_numbered_photo_is_no_digit(tmp_path, demo, sheet):
    clutter = np.random.default_rng(0).integers(0, 256, (30, 40, 3), np.uint8)
    Image.fromarray(clutter).resize((400, 300)).save(tmp_path / "1.jpg")
    sheet(SECOND).save(tmp_path / "2.jpg")
    lone(demo["了"]).resize((1200, 900)).save(tmp_path / "3.jpg")
    lone(demo["了"]).save(tmp_path / "7.png")
    Image.new("L", (64, 64), 255).save(tmp_path / "永.png")
    samples, left_out = read_folder(tmp_path)
    assert "".join(sample.character for sample in samples) == SECOND + "7"
    assert notes(left_out) == [
        ("1.jpg", "", "not-a-sheet"),
        ("3.jpg", "", "not-a-sheet"),
        ("永.png", "", "blank-picture"),
    ]
    assert "U+0033" in left_out[1].en


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, sheet):
    """A later sheet that sorts first, a page that is there twice, and a foreign photo."""
    folder = tmp_path_factory.mktemp("mixed")
    sheet("的大一口", 2000, "的大我 ").save(folder / "a.png")
    sheet(FIRST).save(folder / "b.png")
    sheet(FIRST).save(folder / "c.jpg", quality=95)
    Image.new("RGB", (300, 200), "teal").save(folder / "d<i>.png")
    return hand_of(folder)


def test_the_later_sheet_wins_and_a_repeated_page_gets_one_note(mixed):
    hand, pages = mixed
    assert set(hand.written) == {*FIRST, "大"}
    assert [note for note in notes(hand.left_out) if note[1] != "一"] == [
        ("d<i>.png", "", "not-a-sheet"),
        ("b.png", "的", "replaced"),
        ("c.jpg", "的", "replaced"),
        ("b.png", "", "repeated-page"),
    ]
    assert [[cell.state for cell in page.cells] for page in pages] == [
        ["used", "used", "left-out", "blank"],
        ["replaced"] * 6,
        ["replaced"] + ["used"] * 5,
        [],
    ]


def test_the_proof_shows_the_pages_and_the_report_lists_them(mixed, tmp_path):
    hand, pages = mixed
    facts = FACTS.model_copy(update={"left_out": tuple(hand.left_out)})
    files = [tmp_path / name for name in ("facts.json", "proof.html", "report.json", "a.ttf")]
    files[0].write_text(facts.model_dump_json(), "utf-8")
    files[3].write_bytes(small_font("ttf"))
    (tmp_path / "pages.json").write_bytes(SHOWN_PAGES.dump_json(pages))
    prove(*files[:3], files[3:], MARKUP, tmp_path / "pages.json")
    html = files[1].read_text("utf-8").partition('id="pages"')[2].partition("</section>")[0]
    assert html.count("data:image/jpeg;base64,/9j/") == 3  # and none of the foreign photo
    assert html.count('<i class="replaced" title') == 7
    assert pages[3].fault.zh in html
    assert "<h3>d&lt;i&gt;.png</h3>" in html
    assert files[1].read_text("utf-8").count("<svg") == 3
    assert b'"ink"' not in files[2].read_bytes()
    listed = json.loads(files[2].read_bytes())["pages"]
    assert [page["printed"] for page in listed] == [2000, 1000, 1000, None]
    assert set(listed[0]) == {
        "source",
        "fault",
        "printed",
        "page",
        "cells",
        "taken",
        "dropped",
        "spacing",
    }


def test_too_few_samples_names_the_unreadable_page_in_both_languages(tmp_path):
    Image.new("RGB", (300, 200), "teal").save(tmp_path / "IMG_1.jpg")
    with pytest.raises(InputError, match=r"IMG_1\.jpg: No fontgen sheet.*\n.*\n.*没有找到"):
        hand_of(tmp_path)


def save_pdf(path, *pages):
    pages[0].save(path, save_all=True, append_images=pages[1:])


@pytest.fixture
def traced(monkeypatch):
    """The characters that are traced from now on."""
    seen, trace = [], scan.trace
    monkeypatch.setattr(scan, "trace", lambda c, ink_map: (seen.append(c), trace(c, ink_map))[1])
    return seen


def test_a_page_added_to_a_pdf_is_the_only_one_read_and_the_review_names_pages(
    tmp_path, sheet, traced
):
    kept, review = tmp_path / ".cache", tmp_path / "review.txt"
    save_pdf(tmp_path / "scan.pdf", sheet(FIRST))
    read_contents(tmp_path, 1, kept)
    save_pdf(tmp_path / "scan.pdf", sheet(SECOND), sheet(FIRST))

    def used(line):
        review.write_text(line, "utf-8")
        return [(s.source, s.character) for s in read_contents(tmp_path, 1, kept).samples]

    first, second = (
        [("scan.pdf (page 1)", c) for c in SECOND],
        [("scan.pdf (page 2)", c) for c in FIRST],
    )
    assert used("") == first + second
    assert used("ignore: scan.pdf (page 2)") == first
    assert used("忽略：scan.pdf（第1页）：大口") == first[2:] + second
    assert used("ignore: scan.pdf 大的") == first[1:] + second[1:]
    assert "".join(traced) == FIRST + SECOND
    with pytest.raises(InputError, match=r"line 1: there is no sample in scan.pdf \(page 3\)"):
        used("ignore: scan.pdf (page 3)")


def test_the_cache_follows_content_and_code_and_survives_damage(
    tmp_path, demo, traced, monkeypatch
):
    kept = tmp_path / ".cache"

    def read():
        traced.clear()
        samples = read_contents(tmp_path, 1, kept).samples
        return "".join(traced), [sample.ink.points.tolist() for sample in samples]

    for character in "人大":
        lone(demo[character]).save(tmp_path / f"{character}.png")
    (tmp_path / "永.png").write_bytes((tmp_path / "人.png").read_bytes()[:-60])
    assert read()[0] == "人大"
    (tmp_path / "永.png").unlink()
    (tmp_path / "人.png").rename(tmp_path / "人_2.png")
    none, inks = read()
    assert none == ""
    whole = (kept / SCANS.file).read_bytes()
    for damaged in whole[:-9], whole[:900] + bytes([whole[900] ^ 1]) + whole[901:], b"":
        (kept / SCANS.file).write_bytes(damaged)
        assert read() == ("人大", inks)
    (tmp_path / "人_2.png").unlink()
    assert (read()[0], len(Cache(kept, SCANS).earlier)) == ("", 1)
    monkeypatch.setattr(digests, "of_code", lambda _: "newer")
    assert read()[0] == "大"


def test_pen_samples_load_no_picture_library(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    (tmp_path / "samples/ann").mkdir(parents=True)
    shutil.copy(
        resources.PACKAGE.parent / "tests/fixtures/version-1.json", tmp_path / "samples/ann"
    )
    imports = fontgen(tmp_path, "list", "--writer", "ann").stderr
    assert "fontgen.samples.scanning.picture_files" in imports
    assert not [name for name in ("cv2", "pi_heif", "pypdfium2", "reportlab") if name in imports]


def test_the_command_reads_only_the_second_page(tmp_path, sheet):
    (folder := tmp_path / "samples/ann").mkdir(parents=True)
    (tmp_path / "characters.txt").write_text("永", "utf-8")
    (tmp_path / "config.yaml").write_text("charset: characters.txt\nformats: [ttf]\n")
    sheet(FIRST).save(folder / "1.jpg")
    Image.new("RGB", (300, 200), "teal").save(folder / "cat.jpg")
    assert bars(fontgen(tmp_path, "list", "--writer", "ann")) == ["2/2", "6/6"]
    sheet(SECOND).save(folder / "2.jpg")
    done = build(tmp_path)
    assert bars(done) == ["1/1", "3/3"]
    assert set(report(tmp_path, "ann")["written"]) == {*FIRST, *SECOND}
    closing = done.stderr.partition("is ready")[2]
    assert "cat.jpg: No fontgen sheet" in closing
    assert "没有找到" in closing


def bars(done):
    """How many pictures were read, and how many characters traced."""
    labels = "Reading pictures", "Tracing strokes"
    return [done.stderr.rpartition(label)[2].splitlines()[0].split()[-2] for label in labels]
