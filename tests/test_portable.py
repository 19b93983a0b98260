"""What must work on every system, with workers spawned as on Windows and macOS.

`make test-windows` runs this file under Wine.
"""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
from fontTools.ttLib import TTFont
from photos import WAYS, bring_back

from fontgen.apps.pad.supervisor import kill_tree
from fontgen.characters.charset import gb2312
from fontgen.core import resources
from fontgen.core.progress import FEED, read_feed
from fontgen.workspace.writers import WORK

from helpers.commands import report
from helpers.waiting import until

WRITER = "张三"
CHARACTERS = gb2312()[:150]
FAMILY = 'A %PATH% "&" $HOME'  # which no shell may act on
FONTGEN = [sys.executable, "-m", "fontgen"]
SPAWN = "import multiprocessing; multiprocessing.set_start_method('spawn')"


@pytest.fixture(scope="module", autouse=True)
def spawned_workers(tmp_path_factory):
    (site := tmp_path_factory.mktemp("site")).joinpath("sitecustomize.py").write_text(SPAWN)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site))
        yield


def start(folder, *arguments, command=FONTGEN, **environment):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    environment = os.environ | environment
    return subprocess.Popen(
        [*command, *arguments], cwd=folder, env=environment, encoding="utf-8", **pipes
    )


def run(folder, *arguments, status=0, **options):
    process = start(folder, *arguments, **options)
    said = process.communicate(timeout=900)[0]
    assert process.returncode == status, said
    assert not re.search("Traceback|leaked|Warning|Logging error", said), said
    return said


def output_of(folder):
    return {path.name: path.read_bytes() for path in (folder / "output" / WRITER).glob("*.*")}


@pytest.fixture(scope="module")
def built(tmp_path_factory, demo):
    """A photo of one sheet and a PDF of another, in a folder whose name has a space and hanzi."""
    folder = tmp_path_factory.mktemp("built") / "我的 字体"
    (samples := folder / "samples" / WRITER).mkdir(parents=True)
    (folder / "字 表.txt").write_text(CHARACTERS, "utf-8")
    (folder / "config.yaml").write_text(f"charset: 字 表.txt\nfamily: '{FAMILY}'\n", "utf-8")
    written = "".join(demo)
    bring_back("perspective", demo, samples, characters=written[:40])
    scanned = replace(WAYS["scanner-pdf"], pages=(0,))
    bring_back("scan", demo, samples, way=scanned, characters=written[40:50])
    return folder, run(folder, "build")


@pytest.fixture
def folder(built, tmp_path):
    return Path(shutil.copytree(built[0], tmp_path / "我的 字体"))


def test_a_photo_and_a_pdf_become_a_font(built, demo):
    folder, said = built
    assert len(set(report(folder, WRITER)["written"]) & set(list(demo)[:50])) >= 48
    font = TTFont(folder / "output" / WRITER / f"{WRITER}.ttf")
    assert set(map(ord, CHARACTERS)) <= set(font.getBestCmap())
    assert font["name"].getDebugName(1) == FAMILY
    assert f"{WRITER}.ttf" in said


def test_snakemake_itself_finds_that_up_to_date_and_a_bad_setting_fails(folder):
    snakemake = [sys.executable, "-m", "snakemake", "--snakefile", resources.SNAKEFILE]
    assert "Nothing to be done" in run(folder, "--cores", "all", command=snakemake)
    assert "neatness" in run(folder, "build", "--config", "neatness=2", status=1)


def test_the_other_commands(folder):
    assert len("".join(run(folder, "list", "--writer", WRITER, "-n", "20").split()[-1:])) == 20
    run(folder, "sheets", "-n", "5", "--out", "书写 纸.pdf")
    for name in "信.pdf", "信.png", "信.svg":
        run(folder, "write", WRITER, "啊*%PATH%", "--out", name)
    assert "".join(re.findall('aria-label="(.)"', (folder / "信.svg").read_text("utf-8"))) == (
        "啊*%PATH%"
    )
    assert "D_def" in run(folder, "evaluate", WRITER, "--held-out", "5")


@pytest.mark.parametrize("kill", [kill_tree, lambda pid: psutil.Process(pid).kill()])
def test_a_killed_build_recovers(folder, tmp_path, kill):
    good, feed = output_of(folder), tmp_path / "feed"
    feed.touch()
    for name in "network.npz", "published":
        (folder / WORK / WRITER / name).unlink()
    process = start(folder, "build", **{FEED: str(feed)})
    until(lambda: {"stage": "generation"} in read_feed(feed), seconds=600)
    kill(process.pid)
    assert output_of(folder) == good
    assert "is ready" in run(folder, "build")
    process.communicate(timeout=60)  # which ends only when all of its workers have
    assert output_of(folder) == good


def test_the_pad_saves_builds_and_stops(folder, demo):
    def ask(path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(address + path, data, {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request, timeout=600) as answer:
            return answer.headers, answer.read()

    def build_state():
        time.sleep(0.3)
        return json.loads(ask("api/build")[1])

    pad = start(folder, "pad", WRITER, "--port", "0")
    try:
        address = re.search(r"http://\S+", pad.stdout.readline())[0]
        assert ask("static/main.js")[0].get_content_type() == "text/javascript"
        strokes = [stroke[:, :2].tolist() for stroke in demo["水"].placed(70, (50, 50)).strokes]
        sample = {"id": secrets.token_hex(16), "character": "水", "em": 100, "strokes": strokes}
        ask("api/samples", sample | {"rewrite": True})
        assert json.loads(ask("api/verdict?character=%E6%B0%B4")[1])["believed"]
        ask("api/build", {})
        until(lambda: build_state()["state"] != "running", seconds=900)
        assert build_state()["state"] == "done", build_state()
        assert "水" in report(folder, WRITER)["written"]
        assert ask("api/font")[1] == output_of(folder)[f"{WRITER}.ttf"]

        ask("api/samples", sample | {"id": secrets.token_hex(16)})
        ask("api/build", {})
        until(lambda: build_state()["stage"] not in ("starting", "publish"), seconds=600)
        helpers = psutil.Process(pad.pid).children(recursive=True)
        assert len(helpers) >= 3
    finally:
        pad.terminate()
    pad.communicate(timeout=60)
    until(lambda: not any(map(is_at_work, helpers)))


def is_at_work(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
