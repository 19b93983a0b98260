"""Pages of running handwriting in a writer's folder: models, review, proof and privacy."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from threading import Thread

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from reading import struck

from fontgen.characters.frequency import frequencies, writing_list
from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.core.errors import InputError
from fontgen.generation.writing_list import write_next
from fontgen.matching.read_writer import read_writer
from fontgen.samples.folder import read_contents
from fontgen.samples.pages.model_files import FILES
from fontgen.samples.scanning import scan

from helpers.commands import build, report
from helpers.drawing import lone
from helpers.folders import notes
from helpers.letters import Letter, less_like_print

TWICE = "我"
# Variables by which this machine would steer a download: offline mode, timeouts, caches, proxies.
# That which turns off symbolic links stays, since Wine cannot make them.
HUB_SETTINGS = re.compile(r"(HF|HUGGINGFACE|TRANSFORMERS)_(?!.*SYMLINKS).*|.*_(PROXY|MODELS)", re.I)


@pytest.fixture(scope="module")
def demo(demo):
    return {c: less_like_print(ink, np.random.default_rng(ord(c))) for c, ink in demo.items()}


@pytest.fixture(scope="module")
def text(demo):
    return "".join(c for c in demo if c != TWICE)[100:124]


@pytest.fixture(scope="module")
def first(demo, text, tmp_path_factory):
    """A folder with one letter, and its cache."""
    root, letter = tmp_path_factory.mktemp("letter"), Letter("ruled", (150, 80))
    for line in range(3):
        letter.write([demo[c] for c in text[8 * line : 8 * line + 8] + TWICE], line)
    (root / "ann").mkdir()
    Image.fromarray(letter.page).save(root / "ann" / "信.jpg", quality=90)
    read_contents(root / "ann", 1, root / "cache")
    return root


@pytest.fixture
def folder(first, tmp_path):
    return shutil.copytree(first, tmp_path / "copy") / "ann"


def hand_of(folder, review=""):
    (folder / "review.txt").write_text(review, "utf-8")
    return read_writer(folder, {}, SongFont(resources.SONG_FONT), 1, cache=folder.parent / "cache")


def uses(page, character):
    return {one.number: one.state for one in page.taken if one.character == character}


def test_the_best_of_a_character_is_its_glyph_and_the_rest_are_alternates(folder, monkeypatch):
    monkeypatch.setattr(scan, "scan_files", None)  # it is read only once
    hand, [page] = hand_of(folder)
    assert sorted(uses(page, TWICE).values()) == ["alternate", "alternate", "glyph"]
    assert len(hand.alternates[TWICE]) == 2 and not hand.left_out
    assert all(0.6 < ink.size < 1 for ink in hand.written.values())


@pytest.mark.parametrize(
    "line", ["ignore: 信.jpg 我#{}", "忽略：信.jpg　我＃{}，", "ignore: 我#0{}"]
)
def test_the_review_drops_one_occurrence(folder, line):
    before = uses(hand_of(folder)[1][0], TWICE)
    [best] = (number for number, state in before.items() if state == "glyph")
    after = uses(hand_of(folder, line.format(best))[1][0], TWICE)
    assert after.keys() == before.keys() - {best} and "glyph" in after.values()


@pytest.mark.parametrize(
    "line", ["relabel: 信.jpg 我#2 找", "改为：信.jpg 我#2→找", "改為: 信.jpg 我#2找"]
)
def test_the_review_relabels_one_occurrence(folder, line):
    hand, [page] = hand_of(folder, line)
    assert "找" in hand.written and len(hand.alternates[TWICE]) == 1
    assert [(one.number, one.relabelled) for one in page.taken if one.relabelled] == [(2, "找")]


@pytest.mark.parametrize(
    "line", ["relabel: 我 找", "relabel: 信.jpg 我", "relabel: 信.jpg 我 找 了"]
)
def test_an_unclear_relabelling_is_refused(folder, line):
    with pytest.raises(InputError, match=r"line 1.*改为"):
        hand_of(folder, line)


def test_a_sample_written_for_the_font_beats_a_cut_out(folder, demo):
    lone(demo[TWICE]).save(folder / "U+6211.png")
    hand, [page] = hand_of(folder)
    assert not uses(page, TWICE) and TWICE in hand.written


@pytest.mark.parametrize(("name", "encoding"), [("信.TXT", "gbk"), ("信.jpg.txt", "utf-16")])
def test_a_transcript_is_no_sample_and_has_its_page_read_again(folder, text, name, encoding):
    (folder / name).write_text(TWICE.join([text[:8], text[8:16], text[16:]]), encoding)
    before = (folder.parent / "cache/scans.npz").read_bytes()
    hand, _ = hand_of(folder)
    assert not hand.left_out and len(hand.written) >= 0.9 * len(text)
    assert (folder.parent / "cache/scans.npz").read_bytes() != before


def test_a_transcript_that_is_not_text_is_named_and_the_page_is_still_read(folder):
    (folder / "信.txt").write_bytes(bytes(range(128, 256)))
    hand, _ = hand_of(folder)
    assert notes(hand.left_out) == [("信.txt", "", "unreadable-file")] and hand.written


@pytest.mark.parametrize("review", ["", "use: letter.png"])
def test_struck_out_characters_seldom_become_glyphs(demo, text, tmp_path, review):
    letter, rng = Letter("ruled", (150, 80)), np.random.default_rng(0)
    inks = [demo[c] if k % 3 else struck(demo[c], k // 3, rng) for k, c in enumerate(text)]
    for line in range(3):
        letter.write(inks[8 * line : 8 * line + 8], line)
    (folder := tmp_path / "ann").mkdir()
    Image.fromarray(letter.page).save(folder / "letter.png")
    written = set(hand_of(folder, review)[0].written)
    assert len(written) > 10 and written <= set(text) and len(written & set(text[::3])) <= 1


def test_another_persons_page_is_named_and_can_be_vouched_for(folder, demo):
    letter, theirs = Letter("plain", (150, 80)), "".join(demo)[140:164]
    inks = [demo[c].moved_to(demo[c].xy @ [[1.2, 0.3], [0.25, 0.9]]) for c in theirs]
    for line in range(3):
        letter.write(inks[8 * line : 8 * line + 7], line)
    Image.fromarray(letter.page).save(folder / "reply.png")
    hand, _ = hand_of(folder)
    assert notes(hand.left_out) == [("reply.png", "", "other-writer")]
    assert not hand.written.keys() & set(theirs)
    assert len(hand_of(folder, "use: reply.png")[0].written.keys() & set(theirs)) > 10


def test_each_page_of_a_pdf_is_read(folder):
    picture = Image.open(folder / "信.jpg")
    picture.save(folder / "a.pdf", save_all=True, append_images=[picture.rotate(180)])
    sources = {
        sample.source for sample in read_contents(folder, 2, folder.parent / "cache").samples
    }
    assert sources == {"a.pdf (page 1)", "a.pdf (page 2)", "信.jpg"}


def test_a_build_without_the_models_is_finished_by_the_next_and_tells_no_secret(
    folder, demo, text, tmp_path, page_models, monkeypatch
):
    own = shutil.copytree(folder, tmp_path / "samples" / "ann")
    shutil.copy(own / "信.jpg", own / "copy.jpg")
    for character in list(demo)[:6]:
        lone(demo[character]).save(own / f"{character}.png")
    (tmp_path / "some.txt").write_text("我永和", "utf-8")
    arguments = "--config", "charset=some.txt", "formats=ttf"
    monkeypatch.setenv("FONTGEN_MODELS", str(tmp_path / "models"))
    assert "inference.onnx" in build(tmp_path, *arguments).stderr
    assert [note["reason"] for note in report(tmp_path, "ann")["left_out"]] == ["no-page-models"]

    shutil.copytree(page_models, tmp_path / "models")
    build(tmp_path, *arguments)
    facts, output = report(tmp_path, "ann"), tmp_path / "output" / "ann"
    assert len({*facts["written"]} & {*text}) > 18 and 0 < facts["spacing"]["gap"] < 0.3
    assert "Nothing to be done" in build(tmp_path, *arguments).stderr
    assert len(TTFont(output / "ann.ttf").getGlyphOrder()) > facts["characters"] + 2

    proof = (output / "proof.html").read_text("utf-8")
    assert "data:image" not in proof and f"{TWICE}<small>#" in proof
    for shown in proof, json.dumps(facts, ensure_ascii=False):
        order = "".join(c for c in shown if c in text)
        assert not any(text[k : k + 4] in order for k in range(len(text) - 3))
    for page in facts["pages"]:
        assert all(a["character"] <= b["character"] for a, b in pairwise(page["taken"]))


@pytest.mark.parametrize("file", range(len(FILES)))
def test_a_damaged_model_is_named(folder, page_models, tmp_path, monkeypatch, file):
    name, _, leaf = FILES[file]
    path = shutil.copytree(page_models, tmp_path / "models") / name / leaf
    path.write_bytes(path.read_bytes()[:9000])
    monkeypatch.setenv("FONTGEN_MODELS", f'"{tmp_path / "models"}"')
    [note] = read_contents(folder).left_out
    assert note.reason == "no-page-models" and str(path) in note.zh


def test_the_models_are_downloaded_once_and_nothing_is_sent(tmp_path):
    files = {
        f"/PaddlePaddle/{name}/resolve/{rev}/{leaf}": (rev, leaf.encode() + rev.encode())
        for name, rev, leaf in FILES
    }
    requests, online = [], []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requests.append((self.path, self.headers.get("Authorization")))
            revision, data = files.get(self.path, ("", b""))
            self.send_response(200 if online and data else 403)
            self.send_header("X-Repo-Commit", revision)
            self.send_header("ETag", f'"{hashlib.sha256(data).hexdigest()}"')
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data * (self.command == "GET"))

        do_GET = do_HEAD

    def fetch():
        code = (
            "from fontgen.samples.pages.model_files import *; print(model_files()[2].read_text())"
        )
        own = {k: v for k, v in os.environ.items() if not HUB_SETTINGS.fullmatch(k)}
        own |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_TOKEN": "hf_secret"}
        own |= {"HF_HOME": str(tmp_path)}
        return subprocess.run([sys.executable, "-c", code], env=own, capture_output=True, text=True)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        assert "NoModels" in fetch().stderr and requests
        online.append(True)
        downloaded = fetch()
        assert downloaded.stdout.startswith("inference.yml"), downloaded.stderr
        assert set(requests) == {(path, None) for path in files}
        requests.clear()
        assert fetch().stdout.startswith("inference.yml") and not requests
        hub.shutdown()


def test_the_writer_of_a_letter_is_asked_for_what_it_lacks():
    listed = writing_list()
    letter = [c for c in frequencies() if c in listed[300:]][:150]
    asked = write_next(letter, [], "鑫", 200)
    few = asked[: asked.index("鑫")]
    assert 5 < len(few) < 60 and set(few) <= set(listed[:200]) and few != listed[: len(few)]
    assert write_next([*letter, *few], [], "鑫", 1) == "鑫"
