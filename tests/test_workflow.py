"""The real workflow, through the real command, on a small character set."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from crashes import ended, litter, start
from fontTools.ttLib import TTFont
from PIL import Image
from snakemake.persistence import FileBackupMixin

from fontgen.characters.charset import gb2312
from fontgen.characters.marks.designs import marks
from fontgen.core import resources
from fontgen.matching.hand import load_hand

from helpers.commands import build, fontgen, report

CHARACTERS = gb2312()[:50] + "口国"  # enough for the stages to use several processes
ANN, ZHANG = "ann", "张三 $(x) 'y'"
UNUSABLE = ["bo", "stray.json", "x{y}"]
WORK = ".snakemake/fontgen/writers/ann"
SUBMIT = """#!/bin/sh
echo "$1 $2 $3 $4" >> submitted
sh "$5" >> cluster.log 2>&1 &
echo $!
"""


def write(path, inks):
    samples = [
        {"character": c, "strokes": [stroke[:, :2].tolist() for stroke in ink.strokes]}
        for c, ink in inks.items()
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"version": 1, "samples": samples}))
    os.utime(path, (1e9, 1e9))


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def dates(folder):
    files = (folder / ".snakemake/fontgen").rglob("*.*")
    files = (path for path in files if path.suffix != ".log" and path.parent.name != "cache")
    return {path.relative_to(folder).as_posix(): path.stat().st_mtime_ns for path in files}


def read_until(process, words):
    assert any(words in line for line in process.stdout), f"never said: {words}"


def prepare(folder):
    (folder / "characters.txt").write_text(CHARACTERS + "😀", "utf-8")
    (folder / "config.yaml").write_text("charset: characters.txt\n")


@pytest.fixture(scope="module")
def built(tmp_path_factory, demo):
    folder = tmp_path_factory.mktemp("built")
    prepare(folder)
    usual = {c: demo[c] for c in [*list(demo)[:48], "国", "一"]}
    small = demo["口"].placed(demo["国"].size * 0.6)
    write(
        folder / "samples/ann/x{y}.json", usual | {"口": small, "A": marks()["A"], "啊": demo["一"]}
    )
    write(folder / "samples" / ZHANG / "ink.json", dict(list(usual.items())[:8]))
    for name in UNUSABLE:
        path = folder / "samples" / name
        write(path if path.suffix else path / "ink.json", {"水": demo["水"]})
    done = fontgen(folder, "build", "--cores", "2", "--printshellcmds", "--quiet", "host")
    for name in UNUSABLE:
        (folder / "samples" / name).rename(folder / name)
    return folder, done


@pytest.fixture
def folder(built, tmp_path):
    return Path(shutil.copytree(built[0], tmp_path / "copy"))


def test_each_writer_gets_fonts_a_proof_and_directions(built):
    folder, done = built
    for writer in (ANN, ZHANG):
        files = {f"{writer}.ttf", f"{writer}.otf", "centre-lines.npz", "proof.html", "report.json"}
        assert set(contents(folder / "output" / writer)) == files
        assert f"output/{writer}/{writer}.ttf" in done.stderr
        cmap = TTFont(folder / "output" / writer / f"{writer}.ttf").getBestCmap()
        assert set(map(ord, CHARACTERS + "模〇，。Az")) <= set(cmap)
    assert "Install" in done.stderr
    assert "not in the font as written: 1 of 53" in done.stderr


def test_what_cannot_be_built_fails_the_run_and_is_named_last(built):
    assert built[1].returncode == 1
    assert sorted(path.name for path in (built[0] / "output").iterdir()) == [ANN, ZHANG]
    last = built[1].stderr.partition("Fonts built")[2]
    assert f"(2): {ANN}, {ZHANG}\n" in last
    assert "bo: samples/bo: has 1 usable hanzi" in last
    assert "samples/stray.json: belongs to no writer" in last
    assert "samples/x{y}: a writer's name must" in last


def test_the_first_writer_has_all_the_cores_and_is_finished_first(built):
    jobs = re.findall(r"-- fontgen\.(\w+) \S*?writers/(ann|张三)?.*? --cores (.)", built[1].stderr)
    assert [job for job in jobs if job[1]][:2] == [("generation", ANN, "2"), ("outlines", ANN, "2")]


def test_the_report_says_where_glyphs_came_from(built):
    facts = report(built[0], ANN)
    assert {"模", "A"} <= set(facts["written"])
    assert "啊" in facts["generated"]
    assert [(note["source"], note["character"]) for note in facts["left_out"]] == [
        ("x{y}.json", "啊")
    ]
    assert facts["missing"] == "😀"


def test_written_glyphs_keep_their_proportions(built):
    font = TTFont(built[0] / "output/ann/ann.ttf")
    small, large, flat = (font["glyf"][font.getBestCmap()[ord(c)]] for c in "口国一")
    assert small.xMax - small.xMin < 0.85 * (large.yMax - large.yMin)
    assert flat.yMax - flat.yMin < 100


def test_new_dates_alone_rebuild_nothing(folder):
    before = dates(folder)
    (folder / "samples/ann/x{y}.json").touch()
    (folder / "samples/ann/.DS_Store").touch()
    build(folder)
    assert dates(folder) == before


def test_a_changed_setting_reruns_the_stages_from_its_own(folder):
    planned = build(folder, "--dry-run", "--quiet", "host", "--config", "pen=0.03").stdout
    rules = set(re.findall(r"rule (\w+):", planned))
    assert rules == {"outlines", "fonts", "proof", "publish", "all"}


def test_bad_input_kills_and_two_builds_at_once_end_in_the_bytes_of_a_clean_build(folder, demo):
    before, good, samples = dates(folder), contents(folder / "output"), contents(folder / "samples")
    ink = folder / "samples/ann/x{y}.json"
    ink.write_text('{"version": 1, "samp')
    os.utime(ink, (1e9, 1e9))
    done = fontgen(folder, "build")
    assert done.returncode == 1
    assert done.stderr.count("fontgen: samples/ann: has 0 usable hanzi") == 1
    assert "x{y}.json: This file cannot be read (is cut off" in done.stderr
    assert "output/ann still holds the files of an earlier build" in done.stderr
    assert "Error" not in done.stderr
    log = (folder / WORK / "logs/matching.log").read_text("utf-8")
    assert log.startswith("python -m fontgen.matching ") and "is cut off" in log
    assert contents(folder / "output") == good

    ink.write_bytes(samples["ann/x{y}.json"])
    write(folder / "samples/ann/more/old.json", {"水": demo["水"]})
    whole = start(folder, "--printshellcmds", "--quiet", "host")
    read_until(whole, "-- fontgen.network")
    os.killpg(whole.pid, signal.SIGKILL)
    ended(whole)
    assert "水" in load_hand(folder / WORK / "hand.npz").written

    shutil.rmtree(folder / "samples/ann/more")
    (draft := folder / WORK / "cache/.4194305.npz.part").write_bytes(b"of no living process")
    (folder / "output/ann/.123.ttf.part").write_bytes(b"as a kill leaves it")
    (folder / WORK / "cache/matches.npz").unlink()  # so that there is matching to do
    alone = start(folder)
    read_until(alone, "Finding strokes")
    os.killpg(alone.pid, signal.SIGSTOP)  # so that its job is sure to outlast the next lines
    alone.kill()
    try:
        first = start(folder, "--cores", "2")  # the clean build gave each writer one core
        read_until(first, "Waiting for the jobs of a build that was killed")
        second = start(folder)
        planned = build(folder, "--dry-run", "--quiet", "host").stdout
        graph, summary = (build(folder, flag).stdout for flag in ("--dag", "--summary"))
        read_until(second, "Waiting for another build")
    finally:
        os.killpg(alone.pid, signal.SIGCONT)
    assert "rule matching" in planned and "digraph" in graph and "ann.ttf" in summary
    ended(alone)
    assert ended(first)[0] == 0
    status, said = ended(second)
    assert status == 0 and "Nothing to be done" in said
    assert (contents(folder / "output"), contents(folder / "samples")) == (good, samples)
    assert not draft.exists()
    changed = {name for name, date in dates(folder).items() if date != before[name]}
    assert changed == {name for name in before if "/ann/" in name}


def test_a_full_disk_spares_the_last_font_and_bold_later_reruns_only_its_own(folder):
    shutil.rmtree(folder / "samples" / ZHANG)
    before, good = dates(folder), contents(folder / "output")
    (folder / WORK / "published").unlink()
    status, said = ended(start(folder, largest_file=len(good["ann/ann.ttf"]) // 2))
    assert status == 1 and "File too large: 'output/ann/ann.ttf'" in said
    assert contents(folder / "output") == good
    # workflow/common.smk replaces these two, which would have cut the font short.
    assert FileBackupMixin.backup_output and FileBackupMixin.restore_output
    assert not any(path.is_file() for path in folder.glob(".snakemake/backups/**/*"))

    assert "output/ann/ann-Bold.otf" in build(folder, "--config", "weights=bold").stderr
    new = {Path(name).name for name, date in dates(folder).items() if date != before.get(name)}
    assert new == {
        "outlines-Bold.npz",
        "ann-Bold.ttf",
        "ann-Bold.otf",
        "proof.html",
        "report.json",
    }
    fonts = report(folder, ANN)["fonts"]
    assert [font["weight"] for font in fonts] == ["regular", "regular", "bold", "bold"]
    regular, bold = (TTFont(folder / "output/ann" / font["file"]) for font in fonts[::2])
    assert bold["OS/2"].usWeightClass == 700
    one = regular.getBestCmap()[ord("一")]
    assert bold["glyf"][one].yMin < regular["glyf"][one].yMin
    assert not litter(folder)


def test_a_damaged_file_is_named_and_the_rest_is_built_even_from_the_wrong_folder(folder, demo):
    shutil.rmtree(folder / "samples" / ZHANG)
    (folder / "samples/ann/IMG_1.jpg").write_bytes(b"\xff\xd8\xff\xe0")
    write(folder / "samples/ann/more.json", {"水": demo["水"]})
    samples, earlier = contents(folder / "samples"), contents(folder / "output/ann")
    said = build(folder / "samples/ann").stderr.partition("is ready")[2]
    assert "IMG_1.jpg: This file cannot be read" in said and "请重新复制" in said
    assert contents(folder / "samples") == samples
    assert contents(folder / "output/ann/outdated")["ann.ttf"] == earlier["ann.ttf"]
    assert report(folder, ANN)["font_version"].startswith("2.0054;")


def test_jobs_wait_for_each_other_when_memory_is_short(folder, monkeypatch):
    """The profile asks psutil, which here has room for one process."""
    short = "import psutil; m = psutil.virtual_memory()._replace(available=500_000_000)"
    (folder / "sitecustomize.py").write_text(f"{short}; psutil.virtual_memory = lambda: m")
    monkeypatch.setenv("PYTHONPATH", str(folder))
    said = build(folder, "--cores", "16", "--forcerun", "fonts", "--quiet", "host").stderr
    assert re.search("Provided resources: mem_mb=.*400", said)
    events = re.findall(r"^(?:localrule (?:fonts|proof|publish):|Finished jobid)", said, re.M)
    assert len(events) > 12 and all(e.startswith("Finished") for e in events[1::2])


def test_a_mistyped_key_stops_the_build_before_any_job(tmp_path):
    done = fontgen(tmp_path, "build", "--config", "charsets=gb2312")
    assert done.returncode == 1
    assert "did you mean 'charset'?" in done.stderr


def test_evaluate_prints_the_tables_and_draws_the_figure(folder):
    printed = fontgen(folder, "evaluate", ANN).stdout
    table_1, table_2 = (line.split()[3:] for line in re.findall(r"D_def / D_ori  .*", printed))
    assert len(table_1) == 4
    assert float(table_2[0]) < float(table_2[1]) == float(table_1[-1]) < 1
    assert Image.open(folder / "output/ann/smoothness.png").getextrema() == (0, 255)


def test_a_wheel_builds_the_demo_font_with_its_settings_through_a_cluster(tmp_path, monkeypatch):
    site, empty = tmp_path / "site", tmp_path / "empty"
    install = ["install", "-q", "--no-deps", "--no-build-isolation", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", *install, resources.ROOT], check=True)
    for kernel in resources.PACKAGE.rglob("*.nb[ic]"):  # spares compiling them again
        source = kernel.parents[1] / f"{kernel.name.partition('.')[0]}.py"
        if (installed := site / source.relative_to(resources.ROOT)).exists():
            shutil.copystat(source, installed)
            shutil.copy(kernel, installed.parent / "__pycache__")
    monkeypatch.setenv("PYTHONPATH", str(site))
    empty.mkdir()
    prepare(empty)
    shutil.copy(resources.SONG_FONT, empty / "my song.otf")
    (empty / "submit").write_text(SUBMIT)
    settings = ["family=Ann {Hand}", "family_zh=安体", "song_font=my song.otf", "method=network"]
    done = build(
        empty,
        *("--workflow-profile", "slurm", "--executor", "cluster-generic"),
        "--cluster-generic-submit-cmd=sh submit {rule} {threads} {resources.mem_mb} "
        "{resources.runtime}",
        *("--seconds-between-status-checks", "1", "--config", "formats=woff2", "points=1"),
        *settings,
        command=site / "bin/fontgen",
    )
    profile = site / "fontgen/bundled/profiles/slurm"
    assert str(profile) in done.stderr
    assert yaml.safe_load((profile / "config.yaml").read_bytes())["executor"] == "slurm"
    jobs = [line.split() for line in (empty / "submitted").read_text().splitlines()]
    stages = ["templates", "matching", "network", "generation", "outlines", "fonts", "proof"]
    assert sorted(job[0] for job in jobs) == sorted(stages)
    assert {tuple(job[1:]) for job in jobs} == {("1", "606", "16")}
    names = TTFont(empty / "output/demo/demo.woff2")["name"]
    assert {str(name) for name in names.names if name.nameID == 1} == {"Ann {Hand}", "安体"}
    assert "see its licence" in names.getDebugName(13)
    assert (report(empty, "demo")["taught"], report(empty, "demo")["method"]) == (300, "network")


def test_list_and_proof_agree_on_what_to_write_next(built):
    listed = "".join(fontgen(built[0], "list", "--writer", ANN).stdout.split())
    assert listed == report(built[0], ANN)["write_next"]
    assert listed[0] == "啊"
    assert listed in (built[0] / "output/ann/proof.html").read_text("utf-8")
    assert len("".join(fontgen(built[0], "list", "-n", "25").stdout.split())) == 25
