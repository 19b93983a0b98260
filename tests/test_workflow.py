"""The real workflow, through the real command, on a small character set."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from fontgen import resources
from fontgen.charset import gb2312

FONTGEN = Path(sys.executable).with_name("fontgen")
CHARACTERS = gb2312()[:110] + "口国"  # enough for the stages to use several processes
ANN, ZHANG = "ann", "张三 $(x) 'y'"


def fontgen(folder, *arguments, command=FONTGEN):
    done = subprocess.run([command, *arguments], cwd=folder, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def build(folder, *arguments, command=FONTGEN):
    done = fontgen(folder, "build", *arguments, command=command)
    assert done.returncode == 0, done.stderr
    return done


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
    return {path.relative_to(folder).as_posix(): path.stat().st_mtime_ns for path in files}


def report(folder, writer):
    return json.loads((folder / "output" / writer / "report.json").read_bytes())


def prepare(folder):
    (folder / "characters.txt").write_text(CHARACTERS + "㐀", "utf-8")
    (folder / "config.yaml").write_text("charset: characters.txt\n")


@pytest.fixture(scope="module")
def built(tmp_path_factory, demo):
    folder = tmp_path_factory.mktemp("built")
    prepare(folder)
    usual = {c: demo[c] for c in list(demo)[:60]}
    small = demo["口"].placed(demo["国"].size * 0.6)
    write(
        folder / "samples/ann/x{y}.json", usual | {"口": small, "A": demo["人"], "啊": demo["一"]}
    )
    write(folder / "samples" / ZHANG / "ink.json", dict(list(usual.items())[:8]))
    return folder, build(folder, "--cores", "2")


@pytest.fixture
def folder(built, tmp_path):
    return Path(shutil.copytree(built[0], tmp_path / "copy"))


def test_each_writer_gets_fonts_a_proof_and_directions(built):
    folder, done = built
    for writer in (ANN, ZHANG):
        files = {f"{writer}.ttf", f"{writer}.otf", "proof.html", "report.json"}
        assert set(contents(folder / "output" / writer)) == files
        assert f"output/{writer}/{writer}.ttf" in done.stderr
        cmap = TTFont(folder / "output" / writer / f"{writer}.ttf").getBestCmap()
        assert set(map(ord, CHARACTERS + "付〇，。Az")) <= set(cmap)
    assert "Install" in done.stderr


def test_the_report_says_where_glyphs_came_from(built):
    facts = report(built[0], ANN)
    assert {"的", "A"} <= set(facts["written"])
    assert "啊" in facts["generated"]
    assert [(note["source"], note["character"]) for note in facts["left_out"]] == [
        ("x{y}.json", "啊")
    ]
    assert facts["missing"] == "㐀"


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


def test_changed_samples_rebuild_one_writer_to_the_bytes_of_a_clean_build(folder, demo, tmp_path):
    before, original = dates(folder), contents(folder / "output")
    write(folder / "samples/ann/more/old.json", {"水": demo["水"]})
    build(folder, "--cores", "2")
    changed = {name for name, date in dates(folder).items() if date != before[name]}
    assert changed == {name for name in before if "/ann/" in name}
    assert "水" in report(folder, ANN)["written"]

    write(folder / "samples/ann/more/old.json", {"山": demo["山"]})
    samples = contents(folder / "samples")
    build(folder, "--cores", "2")
    assert contents(folder / "samples") == samples
    clean = tmp_path / "clean"
    shutil.copytree(folder / "samples/ann", clean / "samples/ann")
    prepare(clean)
    build(clean, "--cores", "1")
    assert contents(clean / "output/ann") == contents(folder / "output/ann")

    shutil.rmtree(folder / "samples/ann/more")
    build(folder)
    assert contents(folder / "output") == original


def test_the_last_good_font_survives_bad_input_and_the_mended_file_is_used(folder, demo):
    good = contents(folder / "output")
    (folder / "samples/ann/new.json").write_text('{"version": 1, "samp')
    done = fontgen(folder, "build")
    assert done.returncode == 1
    assert done.stderr.count("fontgen: samples/ann/new.json: is cut off") == 1
    assert "Error" not in done.stderr
    assert contents(folder / "output") == good

    write(folder / "samples/ann/new.json", {"水": demo["水"]})
    build(folder, "output/ann/ann.ttf")
    assert "水" in report(folder, ANN)["written"]


def test_too_few_samples_are_refused(folder, demo):
    write(folder / "samples/bo/ink.json", {"水": demo["水"]})
    assert "samples/bo: has 1 usable hanzi" in fontgen(folder, "build").stderr


def test_a_mistyped_key_stops_the_build_before_any_job(tmp_path):
    done = fontgen(tmp_path, "build", "--config", "charsets=gb2312")
    assert done.returncode == 1
    assert "did you mean 'charset'?" in done.stderr


def test_settings_reach_the_font(folder):
    shutil.rmtree(folder / "samples" / ZHANG)
    shutil.copy(resources.SONG_FONT, folder / "my song.otf")
    settings = ["family=Ann {Hand}", "family_zh=安体", "song_font=my song.otf", "method=network"]
    build(folder, "--config", "formats=woff2", "points=1", *settings)
    names = TTFont(folder / "output/ann/ann.woff2")["name"]
    assert {str(name) for name in names.names if name.nameID == 1} == {"Ann {Hand}", "安体"}
    assert "see its licence" in names.getDebugName(13)
    assert report(folder, ANN)["method"] == "network"


def test_evaluate_prints_the_tables_and_draws_the_figure(folder):
    printed = fontgen(folder, "evaluate", ANN).stdout
    table_1, table_2 = (line.split()[3:] for line in re.findall(r"D_def / D_ori  .*", printed))
    assert len(table_1) == 4
    assert float(table_2[0]) < float(table_2[1]) == float(table_1[-1]) < 1
    assert Image.open(folder / "output/ann/smoothness.png").getextrema() == (0, 255)


def test_a_wheel_builds_the_demo_font_in_an_empty_folder(tmp_path, monkeypatch):
    site, empty = tmp_path / "site", tmp_path / "empty"
    install = ["install", "-q", "--no-deps", "--no-build-isolation", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", *install, resources.ROOT], check=True)
    monkeypatch.setenv("PYTHONPATH", str(site))
    empty.mkdir()
    prepare(empty)
    done = build(empty, "--config", "formats=ttf", command=site / "bin/fontgen")
    assert str(site / "fontgen/bundled") in done.stderr
    assert report(empty, "demo")["taught"] == 300


def test_list_and_proof_agree_on_what_to_write_next(built):
    listed = "".join(fontgen(built[0], "list", "--writer", ANN).stdout.split())
    assert listed == report(built[0], ANN)["write_next"]
    assert listed[0] == "啊"
    assert listed in (built[0] / "output/ann/proof.html").read_text("utf-8")
    assert len("".join(fontgen(built[0], "list", "-n", "25").stdout.split())) == 25
