"""Running the workflow for one writer's TTF, and following its progress feed."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from fontgen.apps.pad.output import Output
from fontgen.core.errors import InputError
from fontgen.core.progress import FEED, read_feed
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
LAST_LINES = 20  # of a failed build that gave no message of its own


@dataclass(frozen=True)
class Status:
    state: str = "idle"
    stage: str = ""
    share: float = 0.0
    message: str = ""


def command(output: Output) -> list[str]:
    targets = [(WORK / output.writer / "published").as_posix(), output.ttf.as_posix()]
    build = [sys.executable, "-P", "-m", "fontgen", "build"]
    return [*build, *targets, "--config", "formats=ttf", "weights=regular"]


class Builder:
    def __init__(self, output: Output) -> None:
        self._output = output
        self._feed = WORK / output.writer / f"pad-{os.getpid()}.progress"
        self._log = self._feed.with_suffix(".log")
        self._lock = threading.Lock()
        self._status = Status()
        self._running: tuple[subprocess.Popen[bytes], threading.Thread] | None = None

    def start(self) -> None:
        """Does nothing while a build is running."""
        with self._lock:
            if self._status.state == "running":
                return
            finish = self._output.expect_build()
            self._feed.parent.mkdir(parents=True, exist_ok=True)
            self._feed.write_bytes(b"")
            supervisor = [sys.executable, "-P", "-m", "fontgen.apps.pad.supervisor"]
            with self._log.open("wb") as log:
                process = subprocess.Popen(
                    [*supervisor, *command(self._output)],
                    stdin=subprocess.PIPE,
                    stdout=log,
                    stderr=log,
                    env=os.environ | {FEED: str(self._feed.absolute())},
                    start_new_session=True,
                )
            waiter = threading.Thread(target=self._wait, args=[process, finish], daemon=True)
            self._status, self._running = Status("running", "starting"), (process, waiter)
            waiter.start()

    def status(self) -> Status:
        with self._lock:
            return self._progress() if self._status.state == "running" else self._status

    def stop(self) -> None:
        if self._running:
            process, waiter = self._running
            assert process.stdin
            process.stdin.close()
            waiter.join()

    def _progress(self) -> Status:
        """Within a stage, the bar with most items stands for the whole of it."""
        stage, most, done = "starting", 1, 0
        with suppress(OSError):
            for event in read_feed(self._feed):
                if "stage" in event:
                    stage, most, done = event["stage"], 1, 0
                elif event.get("total", 0) >= most:
                    most, done = event["total"], event["done"]
        start, end = STAGES[stage]
        share = max(round(start + (end - start) * done / most, 3), self._status.share)
        self._status = Status("running", stage, share)
        return self._status

    def _wait(self, process: "subprocess.Popen[bytes]", finish: Callable[[], str]) -> None:
        assert process.stdin
        with process.stdin:
            failed = process.wait()
        end = replace(self.status(), state="failed")
        try:
            if failed:
                end = replace(end, message=self._complaint())
            else:
                end = Status("done", "publish", 1.0, finish())
        except (InputError, OSError) as error:
            end = replace(end, message=str(error))
        with self._lock:
            for path in self._feed, self._log:
                with suppress(OSError):
                    path.unlink()
            self._status = end

    def _complaint(self) -> str:
        """The message of the command that failed, or else the last that the build printed."""
        errors = [event["error"] for event in read_feed(self._feed) if "error" in event]
        lines = self._log.read_text("utf-8", "replace").strip().splitlines()
        return errors[0] if errors else "\n".join(lines[-LAST_LINES:]) or "The build was stopped."
