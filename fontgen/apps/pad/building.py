"""Running the workflow for one writer, and following its progress feed."""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from fontgen.apps.pad.output import INSTALLABLE, Output
from fontgen.core.choices import Weight
from fontgen.core.errors import InputError, as_input_error
from fontgen.core.output_files import CENTRE_LINES, PAGES, STYLES, Format
from fontgen.core.progress import FEED, read_feed
from fontgen.workspace.config import Config
from fontgen.workspace.stages import STAGES
from fontgen.workspace.writers import WORK

LAST_LINES = 20  # of a failed build that gave no message of its own
STOPPED = "生成意外中止了。请关闭其他程序、检查磁盘空间后重试。"


@dataclass(frozen=True)
class Status:
    state: str = "idle"
    stage: str = ""
    share: float = 0.0
    message: str = ""
    zh: str = ""
    """Why it failed, in English and in Chinese."""


def command(output: Output, config: Config) -> list[str]:
    """It makes again all that the last build made, and after a change what is asked for too."""
    built = output.report().fonts
    formats, weights = [font.format for font in built], [font.weight for font in built]
    if not built or output.is_stale(output.sample_files()):
        formats, weights = [*formats, *config.formats], [*weights, Weight.REGULAR, *config.weights]
    formats += [Format.TTF] * (not {*formats} & {*INSTALLABLE})
    names = [f"{output.writer}{STYLES[weight]}.{end}" for weight in weights for end in formats]
    files = [output.folder / name for name in dict.fromkeys([*names, CENTRE_LINES, *PAGES])]
    targets = [path.as_posix() for path in (WORK / output.writer / "published", *files)]
    settings: dict[str, Sequence[str]] = {"formats": formats, "weights": weights}
    config_words = [f"{key}={','.join(dict.fromkeys(words))}" for key, words in settings.items()]
    return [sys.executable, "-P", "-m", "fontgen", "build", *targets, "--config", *config_words]


class Builder:
    def __init__(self, output: Output, turn: threading.Lock) -> None:
        """All writers share one `turn`, so that a class's builds do not all sit in memory."""
        self._output, self._turn = output, turn
        self._feed = WORK / output.writer / f"pad-{os.getpid()}.progress"
        self._log = self._feed.with_suffix(".log")
        self._lock = threading.Lock()
        self._status, self._inputs, self._stopped = Status(), "", False
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, config: Config) -> None:
        """Does nothing while a build is running."""
        with self._lock:
            if self._status.state != "running":
                self._status = Status("running", "waiting")
                threading.Thread(target=self._run, args=[config], daemon=True).start()

    def status(self) -> Status:
        with self._lock:
            return self._progress() if self._process else self._status

    def forget_failure(self, inputs: str) -> None:
        """A failure says nothing of other `inputs` than its own."""
        with self._lock:
            if self._status.state == "failed" and inputs != self._inputs:
                self._status = Status()

    def stop(self) -> None:
        with self._lock:
            process, self._stopped = self._process, True
        if process and process.stdin:
            process.stdin.close()
            process.wait()

    def _run(self, config: Config) -> None:
        end = Status("failed", message="The build was stopped.", zh=STOPPED)
        try:
            with self._turn:
                end = self._build(config) or end
        except (InputError, OSError) as error:
            words = as_input_error(error).words
            end = Status("failed", message=words["en"], zh=words["zh"])
        finally:
            with self._lock:
                for path in self._feed, self._log:
                    with suppress(OSError):
                        path.unlink()
                self._status, self._process = end, None

    def _build(self, config: Config) -> Status | None:
        self._inputs = self._output.inputs(self._output.sample_files())
        words = [sys.executable, "-P", "-m", "fontgen.apps.pad.supervisor"]
        words += command(self._output, config)
        self._feed.parent.mkdir(parents=True, exist_ok=True)
        self._feed.write_bytes(b"")
        with self._lock, self._log.open("wb") as log:
            if self._stopped:
                return None
            self._process = process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                env=os.environ | {FEED: str(self._feed.absolute())},
                start_new_session=True,
            )
        assert process.stdin
        with process.stdin:
            return self._failure() if process.wait() else Status("done", "publish", 1.0)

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

    def _failure(self) -> Status:
        """The message of the command that failed, or else the last that the build printed."""
        failed = replace(self.status(), state="failed")
        for event in read_feed(self._feed):
            if "error" in event:
                return replace(failed, message=event["error"], zh=event["zh"])
        lines = self._log.read_text("utf-8", "replace").strip().splitlines()[-LAST_LINES:]
        last = "\n".join(lines)
        return replace(failed, message=f"The build was stopped.\n{last}", zh=f"{STOPPED}\n{last}")
