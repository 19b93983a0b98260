"""Running a stage's command as a job of a build.

It runs under the folder's lock, and leaves either all of its outputs or none. The log gets the
command, to repeat by hand, and the cause of a failure.
"""

import gc
import os
import re
import runpy
import shlex
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from fontgen.core.command import PREFIX, plain_errors, use_utf8
from fontgen.workspace.lock import join_build

YOUNG_OBJECTS = 100_000  # between collections, which by default take a fifth of the imports' time
CROWDED = "FONTGEN_CROWDED"  # set while several writers' jobs share one terminal
FAILED = "\nFailed: "  # in a log, before the cause, which runs to its end


def escape(argument: str) -> str:
    """Spells an argument so that no shell acts on it: a space, for one, becomes @20@.

    Snakemake's quoting is not enough for settings, in which cmd.exe would act on % and ".
    """
    return re.sub(r"[^\w./=:-]", lambda found: f"@{ord(found[0]):x}@", argument)


def unescape(argument: str) -> str:
    return re.sub("@([0-9a-f]+)@", lambda found: chr(int(found[1], 16)), argument)


def failure_in(log: Path) -> str:
    """Why the job with this log failed. Empty if it did not, or could not say."""
    with suppress(FileNotFoundError):
        return log.read_text("utf-8", "replace").partition(FAILED)[2]
    return ""


def prepare(stage: str) -> None:
    """Sets what must be set before the stage's imports."""
    use_utf8()
    gc.set_threshold(YOUNG_OBJECTS)
    if _is_crowded(stage):
        os.environ["TQDM_DELAY"] = "inf"  # their bars would draw over each other


def _is_crowded(stage: str) -> bool:
    return CROWDED in os.environ and stage != "templates"


def run(words: list[str]) -> None:
    """Runs LOG OUTPUT... -- MODULE ARGUMENT... [-- ESCAPED...], and returns if it succeeds."""
    files, command = _split(words)
    (module, *plain), escaped = _split(command)
    log, *outputs = map(Path, files)
    stage, arguments = module.split(".")[1], [*plain, *map(unescape, escaped)]
    prepare(stage)
    if _is_crowded(stage):
        sys.stderr.write(f"{outputs[0].parent.name}: {stage}\n")
    from fontgen.core.progress import announce  # tqdm reads its variables as it is imported

    with plain_errors():
        join_build(log.as_posix())
    announce(stage=stage)
    _note(log, shlex.join(["python", "-m", module, *arguments]) + "\n")
    sys.argv[1:] = arguments
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    except SystemExit as end:
        if end.code:
            said = end.code if isinstance(end.code, str) else f"{stage} was stopped. 生成已中止"
            _give_up(log, outputs, said.removeprefix(PREFIX))
            raise
        sys.stderr.flush()
    except Exception as error:
        _note(log, traceback.format_exc())
        en = f"{stage} failed with {error!r}; {log} has the details"
        zh = f"生成时发生了意外错误。请关闭其他程序后重试；详情见 {log}"
        announce(error=en, zh=zh)
        _give_up(log, outputs, f"{en}. {zh}")
        raise


def _give_up(log: Path, outputs: list[Path], cause: str) -> None:
    """Removes the outputs, since Snakemake first records a failed job as complete, and on a full
    disk never gets further."""
    for output in outputs:
        output.unlink(missing_ok=True)
    _note(log, FAILED + cause)


def _note(log: Path, text: str) -> None:
    with suppress(OSError), log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    at = words.index("--") if "--" in words else len(words)
    return words[:at], words[at + 1 :]
