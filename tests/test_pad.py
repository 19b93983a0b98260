"""The pad's server. Real builds are in test_pad_browser.py."""

import errno
import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest
import zxingcpp
from pad import ask, running

from fontgen.apps.pad import building, claims, sample_store
from fontgen.apps.pad.addresses import BLOCKS, qr_code
from fontgen.apps.pad.messages import BODY_BYTES
from fontgen.apps.pad.roster import Roster, check_name
from fontgen.apps.pad.serve import serve
from fontgen.apps.pad.tokens import token_at
from fontgen.core.errors import InputError
from fontgen.core.ink import Ink
from fontgen.core.sample import Sample
from fontgen.matching.hand import load_hand, save_hand
from fontgen.samples.listing import sample_files
from fontgen.samples.sheet_outcomes import by_date
from fontgen.workspace.writers import find_writers

from helpers.folders import read_folder, read_hand
from helpers.pad_client import CROSS, client_of, sample, save
from helpers.waiting import until

FOLDER, OUTPUT = Path("samples/张三"), Path("output/张三")


def own_file(name, character):
    FOLDER.mkdir(parents=True, exist_ok=True)
    samples = [{"character": character, "strokes": CROSS}]
    (FOLDER / name).write_text(json.dumps({"version": 1, "samples": samples}))


def hand():
    return read_hand(FOLDER, fewest=0)


def test_a_sample_is_saved_once_and_found_after_a_restart(client):
    written = sample()
    assert client.post("/api/samples", json=written).status_code == 200
    again = client_of(Roster())
    assert again.post("/api/samples", json=written).status_code == 200
    [read], notes = read_folder(FOLDER)
    assert (read.character, read.em, len(read.ink), notes) == ("十", 100, 2, [])
    assert again.get("/api/samples?character=十").json == {"em": 100, "strokes": CROSS}
    assert again.get("/api/samples?character=人").status_code == 404


def test_a_sample_for_another_writer_is_refused(client):
    answer = save(client, writer="bo")
    assert answer.status_code == 409 and "bo" in answer.json["en"] and not FOLDER.exists()
    assert save(client, writer="张三").status_code == 200
    assert [read.character for read in read_folder(FOLDER)[0]] == ["十"]


def test_a_letter_that_is_only_a_tap_is_doubted(client):
    save(client, "A", [[[50, 50]]])
    assert client.get("/api/verdict?character=A").json["believed"] is False


def test_looking_makes_no_folder(client):
    state = client.get("/api/state").json
    assert (state["written"], state["font"], state["build"]["state"]) == ("", None, "idle")
    assert state["suggested"][0] == state["lessons"][0]["character"]
    assert client.post("/api/build", json={}).status_code == 409
    assert client.post("/api/characters", json={"characters": "永"}).status_code == 409
    assert not Path("samples").exists()


@pytest.mark.parametrize("before", [0, 1])
def test_a_full_disk_is_an_error_and_leaves_nothing(client, monkeypatch, before):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    for _ in range(before):
        save(client)
    written = sample("人")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        answer = client.post("/api/samples", json=written)
    assert answer.status_code == 507 and "No space" in answer.json["en"]
    assert list(find_writers()) == ["张三" if before else "demo"]
    assert client.post("/api/samples", json=written).status_code == 200
    assert len(sample_files(FOLDER)) == before + 1


@pytest.mark.parametrize(
    "fault",
    [
        {"character": "../x"},
        {"character": "\n"},
        {"character": "\ud800"},
        {"id": "../" * 10 + "ab"},
        {"em": 0},
        {"strokes": []},
        {"strokes": [[]]},
        {"strokes": [[[float("nan"), 1]]]},
        {"strokes": [[[1, 1, float("inf")]]]},
        {"strokes": [[["1", 1]]]},
        {"strokes": [[[1, 1]]] * 201},
        {"strokes": [[[1, 1]] * 10_001] * 2},
    ],
)
def test_bad_samples_are_refused(client, fault):
    answer = client.post("/api/samples", json=sample() | fault)
    assert answer.status_code == 400 and answer.json.keys() == {"en", "zh"}
    assert not Path("samples").exists()


def test_a_rewrite_follows_any_name_and_any_clock(client, monkeypatch):
    own_file("zzz.json", "十")
    save(client)
    monkeypatch.setattr(sample_store.time, "time", lambda: 1000.0)
    save(client, rewrite=True)
    samples = read_folder(FOLDER)[0]
    assert [s.source[:9] for s in samples] == ["zzz.json", "pad/00001", "pad/00002"]
    assert hand().kept == "十"


def test_a_rewrite_follows_a_sheet_from_the_future(client):
    cell = {"character": "十", "state": "used", "box": [0, 0, 1, 1]}
    OUTPUT.mkdir(parents=True)
    page = {"source": "a.jpg", "printed": 2**32 - 1, "cells": [cell]}
    (OUTPUT / "report.json").write_text(json.dumps({"pages": [page]}))
    save(client)
    assert read_folder(FOLDER)[0][0].when > page["printed"]


def test_a_later_sheet_replaces_a_pad_sample_in_turn():
    dates = {"a later sheet": 3, "old": None, "pad": 2, "sheet": 1, "z": None}
    ink = Ink.of([[[0, 0]]])
    samples = [Sample("十", ink, s, when=w, supersedes=s == "pad") for s, w in dates.items()]
    assert [s.source for s in by_date(samples)] == ["sheet", "old", "z", "pad", "a later sheet"]


def test_a_wrong_character_is_doubted_and_not_kept(client, demo):
    save(client, "我", demo["我"])
    save(client, "我", demo["的"], rewrite=True)
    save(client, "是", demo["的"])
    assert client.get("/api/verdict?character=是").json == {"believed": False, "looks_like": "的"}
    state = client.get("/api/state").json
    assert (state["written"], state["suggested"][0]) == ("我", "是")
    assert (list((read := hand()).written), read.kept) == (["我"], "")


def test_other_formats_count_as_written(client):
    own_file("old.json", "十")
    assert client.get("/api/state").json["written"] == "十"
    (FOLDER / "old.json").unlink()
    assert client.get("/api/state").json["written"] == ""


def test_added_characters_get_templates(client):
    save(client)
    (FOLDER / "extra-characters.txt").write_text("\ufeff永 A ☃", "utf-8")
    for _ in range(2):
        answer = client.post("/api/characters", json={"characters": "們 😀"})
        assert answer.json == {"added": "們", "refused": "😀"}
    assert (FOLDER / "extra-characters.txt").read_text("utf-8-sig") == "永 A ☃\n們\n"
    save_hand(Path("hand.npz"), hand())
    read = load_hand(Path("hand.npz"))
    assert set(read.forms) == set("十永們") and len(read.forms["永"].guide) == 5
    assert [(note.character, note.reason) for note in read.left_out] == [("☃", "no-template")]


def test_every_chinese_lesson_has_a_model(client):
    lessons = {lesson["character"]: lesson for lesson in client.get("/api/state").json["lessons"]}
    assert (lessons["l"]["en"], lessons["l"]["baseline"]) == ("small L", 0.7)
    for character in (c for c in lessons if not c.isascii()):
        assert client.get(f"/api/model?character={character}").json["path"].startswith("M")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_neither_reads_nor_writes(client, headers):
    assert client.post("/api/samples", json=sample(), headers=headers).status_code == 403
    assert client.get("/api/state", headers=headers).status_code == 403


def test_forms_frames_and_embedding_are_shut_out(client):
    answer = client.post("/api/samples", data=json.dumps(sample()), content_type="text/plain")
    assert answer.status_code == 415
    assert answer.headers["Cross-Origin-Resource-Policy"] == "same-origin"
    assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]
    assert "Access-Control-Allow-Origin" not in client.options("/api/samples").headers


def test_the_token_lasts_and_is_private(tmp_path):
    token = token_at(path := tmp_path / "a" / "token")
    assert token_at(path) == token and path.stat().st_mode & 0o777 == 0o600
    path.chmod(0o644)
    assert token_at(path) != token


def test_the_qr_code_can_be_read():
    text = f"http://pad.test:8300/?token={'ab' * 16}"
    rows = re.sub(r"\x1b\[[0-9;]*m", "", qr_code(text)).split("\n")
    halves = np.array([[BLOCKS.index(block) for block in row] for row in rows])
    dark = np.stack([halves // 2, halves % 2], 1).reshape(-1, halves.shape[1])
    picture = np.kron(255 - 255 * dark, np.ones((4, 4))).astype(np.uint8)
    assert zxingcpp.read_barcode(picture).text == text


@pytest.mark.parametrize("name", ["", "..", "a/b", "{a}", "<a>", ".a", "README", "a\n", "长" * 90])
def test_bad_names(name):
    with pytest.raises(InputError, match=r"^pad: "):
        check_name(name)


def test_a_busy_port(roster):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="in use"):
        serve("张三", taken.getsockname()[1], lan=False)


def test_the_real_server_limits_a_chunked_body(tmp_path):
    with running(tmp_path, "张三") as pad:
        ask(pad, "/api/samples", sample())
        chunks = iter([json.dumps(sample()).encode(), b" " * BODY_BYTES])
        pad.request("POST", "/api/samples", chunks, {"Content-Type": "application/json"})
        assert pad.getresponse().status == 413
    assert len(sample_files(tmp_path / FOLDER)) == 1


def build_with(client, monkeypatch, script):
    monkeypatch.setattr(building, "command", lambda *_: [sys.executable, "-c", script])
    save(client)
    assert client.post("/api/build", json={}).json["state"] == "running"


def outcome(client):
    until(lambda: client.get("/api/build").json["state"] != "running")
    return client.get("/api/build").json


def test_a_failed_build_gives_its_own_words(client, monkeypatch):
    script = r"""
from fontgen.core.command import InputError, plain_errors
print('noise')
with plain_errors():
    raise InputError('too few\n  五', '太少')
"""
    build_with(client, monkeypatch, script)
    assert (
        outcome(client).items()
        >= {"state": "failed", "message": "too few\n  五", "zh": "太少"}.items()
    )


def test_a_build_asks_for_what_the_last_one_made_and_what_is_wanted(roster, client, monkeypatch):
    def asked(stale):
        pad = roster.service("张三")
        monkeypatch.setattr(pad.output, "is_stale", lambda _: stale)
        return building.command(pad.output, pad.config())[-2:]

    Path("config.yaml").write_text("formats: [otf]")
    assert asked(True) == ["formats=otf", "weights=regular"]
    OUTPUT.mkdir(parents=True)
    fonts = [{"file": "", "format": "ttf", "bytes": 1, "weight": w} for w in ("regular", "bold")]
    (OUTPUT / "report.json").write_text(json.dumps({"fonts": fonts}))
    assert asked(False) == ["formats=ttf", "weights=regular,bold"]
    assert asked(True) == ["formats=ttf,otf", "weights=regular,bold"]


def test_devices_are_given_different_characters_until_one_is_gone(client, monkeypatch):
    def taken(device, wanted):
        return client.post("/api/place", json={"device": device, "wanted": wanted}).json["taken"]

    assert [taken("a", "一二"), taken("b", "二三"), taken("a", "二三")] == ["", "一二", "三"]
    monkeypatch.setattr(claims, "LAPSE", 0)
    assert taken("b", "二") == ""


@pytest.mark.parametrize("name", ["fontgen-choices.json", "fontgen-style.json", "review.txt"])
def test_a_damaged_file_is_named_in_both_languages_and_stops_no_writing(client, name):
    save(client)
    (FOLDER / name).write_text("{")
    fault = client.get("/api/state").json["fault"] or client.post("/api/build", json={}).json
    assert name in fault["en"] and name in fault["zh"] and "请" in fault["zh"]
    assert save(client, "人").status_code == 200 and (FOLDER / name).read_text() == "{"


def test_a_build_shows_progress_and_stops_with_the_pad(roster, client, monkeypatch):
    script = """
import os, time
from fontgen.core.progress import announce
open('pid', 'w').write(str(os.getpid()))
announce(stage='generation')
announce(label='any', done=1, total=3)
time.sleep(60)
"""
    build_with(client, monkeypatch, script)
    until(lambda: client.get("/api/build").json["share"] == 0.427)
    assert client.post("/api/build", json={}).json["stage"] == "generation"
    roster.close()
    assert not psutil.pid_exists(int(Path("pid").read_text()))


def test_help_does_not_load_the_server():
    script = "import sys, fontgen.apps.cli; exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
