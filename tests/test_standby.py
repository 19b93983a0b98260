"""Processes that get ready for a job ahead of time, and the hand-over to them."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from fontgen.workspace.handover import KEY, PLACE
from fontgen.workspace.job import failure_in
from fontgen.workspace.lock import JOBS
from fontgen.workspace.rehearsals import rehearsal_of
from fontgen.workspace.standbys import place_for

LOG = "publish.log"
PATIENCE = 30  # seconds


def python(*words, **options):
    return subprocess.Popen([sys.executable, "-P", *words], **options)


def job(file="font.ttf"):
    words = LOG, "mark", "--", "fontgen.publish", "out", file, "--mark", "mark"
    return python("-m", "fontgen.workspace.handover", *words)


@pytest.fixture
def snakemake(tmp_path, monkeypatch):
    """Stands for the build, in its folder."""
    monkeypatch.chdir(tmp_path)
    JOBS.mkdir(parents=True)
    Path("out").mkdir()
    Path("font.ttf").write_text("font")
    with TemporaryDirectory() as place, python("-c", "import time; time.sleep(100)") as process:
        monkeypatch.setenv(PLACE, place_for(place))
        monkeypatch.setenv(KEY, "key")
        yield process
        process.kill()


@pytest.fixture
def standby(snakemake):
    words = "-m", "fontgen.workspace.standby", "publish", LOG, str(snakemake.pid)
    with python(*words, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"ready"
        yield process
        process.kill()


@pytest.mark.parametrize("stage", ["network", "generation", "outlines", "fonts"])
def test_a_rehearsal_runs_to_its_end(stage):
    """A standby says nothing if one fails, and is only slower."""
    assert rehearsal_of(stage, first_build=True)() is None


def test_a_standby_runs_its_job_and_ends(standby):
    assert job().wait(PATIENCE) == 0
    assert standby.wait(PATIENCE) is not None
    assert Path("out/font.ttf").read_text() == "font"


def test_a_failure_in_a_standby_is_the_jobs(standby):
    Path("mark").touch()
    assert job("absent.ttf").wait(PATIENCE) == 1
    assert standby.wait(PATIENCE) == 1
    assert "absent.ttf" in failure_in(Path(LOG))
    assert not Path("mark").exists()


def test_a_job_runs_alone_with_no_standby(snakemake):
    assert job().wait(PATIENCE) == 0
    assert Path("out/font.ttf").read_text() == "font"


def test_ctrl_c_while_a_stage_loads_prints_no_traceback(snakemake, monkeypatch):
    Path("out/stage.py").write_text("raise KeyboardInterrupt")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()), prepend=os.pathsep)
    words = "-m", "fontgen.workspace.handover", LOG, "--", "out.stage"
    process = python(*words, stderr=subprocess.PIPE)
    assert process.communicate(timeout=PATIENCE)[1] == b"" and process.returncode == 130


def test_a_job_runs_alone_if_its_standby_was_killed(standby):
    standby.kill()
    standby.wait()
    assert job().wait(PATIENCE) == 0
    assert Path("out/font.ttf").read_text() == "font"


def test_an_idle_standby_ends_with_the_build(standby, snakemake):
    snakemake.kill()  # and nobody waits for it, as when its output is still being read
    assert standby.wait(PATIENCE) == 1


@pytest.mark.skipif(os.name != "posix", reason="needs a FIFO")
@pytest.mark.parametrize("killed", ["job", "standby"])
def test_a_job_and_its_standby_end_together(standby, killed):
    os.mkfifo("endless.ttf")
    processes = {"job": job("endless.ttf"), "standby": standby}
    with Path("endless.ttf").open("wb"):  # which waits for the stage to open it too
        processes.pop(killed).kill()
        assert processes.popitem()[1].wait(PATIENCE) == 1
    assert not Path("mark").exists()
