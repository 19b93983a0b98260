"""Running the workflow for one writer's TTF, and following its progress."""

import re
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import psutil

from fontgen.apps.pad.output import Output
from fontgen.core.errors import InputError
from fontgen.workspace.writers import WORK

STAGES = {
    "starting": (0.0, 0.02),
    "templates": (0.02, 0.2),
    "matching": (0.2, 0.3),
    "network": (0.3, 0.45),
    "generation": (0.45, 0.72),
    "outlines": (0.72, 0.9),
    "fonts": (0.9, 0.96),
    "proof": (0.96, 0.99),
    "publish": (0.99, 1.0),
}
"""The part of the whole that each takes, roughly, in a first build."""
MAIN_BARS = {
    "Making templates": "templates",
    "Matching samples": "matching",
    "Laying out": "network",
    "Generating glyphs": "generation",
    "Drawing outlines": "outlines",
}
BAR = re.compile(r"(.+?) +([0-9]+)% .* [0-9]+/[0-9]+ [0-9:]+")
LAST_LINES = 20  # of a failed build that gave no message of its own


@dataclass(frozen=True)
class Status:
    state: str = "idle"
    stage: str = ""
    share: float = 0.0
    message: str = ""


def command(output: Output) -> list[str]:
    targets = [str(WORK / output.writer / "published"), str(output.ttf)]
    build = [sys.executable, "-P", "-c", "from fontgen.apps.cli import main; main()", "build"]
    return [*build, *targets, "--config", "formats=ttf", "weights=regular"]


class Builder:
    def __init__(self, output: Output) -> None:
        self._output = output
        self._lock = threading.Lock()
        self._status = Status()
        self._running: tuple[subprocess.Popen[str], threading.Thread] | None = None

    def start(self) -> None:
        """Does nothing while a build is running."""
        with self._lock:
            if self._status.state == "running":
                return
            finish = self._output.expect_build()
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "fontgen.apps.pad.supervisor", *command(self._output)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,
            )
            follower = threading.Thread(target=self._follow, args=[process, finish], daemon=True)
            self._status, self._running = Status("running", "starting"), (process, follower)
            follower.start()

    def status(self) -> Status:
        if self._running and self._status.state == "running":
            self._advance(_stage_under(self._running[0].pid), 0)
        return self._status

    def stop(self) -> None:
        if self._running:
            process, follower = self._running
            assert process.stdin
            process.stdin.close()
            follower.join()

    def _follow(self, process: "subprocess.Popen[str]", finish: Callable[[], str]) -> None:
        assert process.stdout and process.stdin
        said = []
        with process.stdout, process.stdin:
            for line in map(str.rstrip, process.stdout):
                if bar := BAR.fullmatch(line):
                    self._advance(MAIN_BARS.get(bar[1]), int(bar[2]) / 100)
                elif line:
                    said.append(line)
            failed = process.wait()
        end = replace(self._status, state="failed", message=_complaint(said))
        if not failed:
            try:
                end = Status("done", "publish", 1.0, finish())
            except (InputError, OSError) as error:
                end = replace(end, message=str(error))
        with self._lock:
            self._status = end

    def _advance(self, stage: str | None, done: float) -> None:
        if stage:
            start, end = STAGES[stage]
            share = round(start + done * (end - start), 3)
            with self._lock:
                if self._status.state == "running" and share >= self._status.share:
                    self._status = Status("running", stage, share)


def _stage_under(pid: int) -> str | None:
    """Every stage is a command, so the processes say which one is at work."""
    with suppress(psutil.Error):
        words = {word for p in psutil.Process(pid).children(True) for word in p.cmdline()}
        return next((stage for stage in STAGES if f"fontgen.{stage}" in words), None)
    return None


def _complaint(lines: list[str]) -> str:
    """A stage's own message, which is one line and any indented ones after it."""
    own = re.search(r"^fontgen: (.*(\n .*)*)", "\n".join(lines), re.MULTILINE)
    return own[1] if own else "\n".join(lines[-LAST_LINES:]) or "The build was stopped."
