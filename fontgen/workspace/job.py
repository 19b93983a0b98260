"""python -m fontgen.workspace.job OUTPUT... -- MODULE ARGUMENT...

Runs a stage's command as a job of a build: under the folder's lock, and leaving either all of its
outputs or a note of why it failed.
"""

import gc
import os
import runpy
import sys
from contextlib import suppress
from pathlib import Path

from fontgen.core.command import plain_errors
from fontgen.workspace.lock import join_build

FAILURE = "failure.txt"  # beside the outputs
YOUNG_OBJECTS = 100_000  # between collections, which by default take a fifth of the imports' time
CROWDED = "FONTGEN_CROWDED"  # set while several writers' jobs share one terminal


def main(outputs: list[Path], module: str, arguments: list[str]) -> None:
    with plain_errors():
        join_build()
    folder, stage = outputs[0].parent, module.removeprefix("fontgen.")
    if CROWDED in os.environ and stage != "templates":
        os.environ["TQDM_DELAY"] = "inf"  # their bars would draw over each other
        sys.stderr.write(f"{folder.name}: {stage}\n")
    sys.argv[1:] = arguments
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    except SystemExit as end:
        if end.code:
            said = end.code if isinstance(end.code, str) else f"{stage} was stopped"
            _give_up(outputs, said.removeprefix("fontgen: "))
            raise
        sys.stderr.flush()
        os._exit(0)  # every output is closed, and unloading torch or numba takes half a second
    except Exception as error:
        _give_up(outputs, f"{stage} failed with {error!r}")
        raise


def _give_up(outputs: list[Path], cause: str) -> None:
    """Snakemake records a failed job as complete before it removes the outputs, and on a full disk
    never gets that far."""
    for output in outputs:
        output.unlink(missing_ok=True)
    with suppress(OSError):
        outputs[0].with_name(FAILURE).write_text(cause, "utf-8", "backslashreplace")


if __name__ == "__main__":
    split = sys.argv.index("--")
    main([Path(name) for name in sys.argv[1:split]], sys.argv[split + 1], sys.argv[split + 2 :])
