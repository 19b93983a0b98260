"""python -m fontgen.workspace.standby STAGE LOG SNAKEMAKE_PID [first]

A process that gets ready for one job while earlier jobs run, and then runs it. Importing libraries
and loading kernels would otherwise take a third of a rebuild, on one core. Nothing depends on it.
"""

import gc
import os
import runpy
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Listener

import psutil

from fontgen.workspace.handover import KEY, address_of
from fontgen.workspace.job import prepare, run
from fontgen.workspace.rehearsals import rehearsal_of

WATCH = 0.25  # seconds between looks at Snakemake


def main(stage: str, log: str, snakemake: int, first_build: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # while idle, it ends with Snakemake
    _end_after(lambda: _watch(psutil.Process(snakemake)))
    try:
        listener = Listener(address_of(log), authkey=os.environ[KEY].encode())
    except OSError:  # the job will do without it
        return
    with suppress(Exception):  # the job will meet the same fault, and report it
        prepare(stage)
        runpy.run_module(f"fontgen.{stage}", run_name="standby")  # only its imports
        if rehearse := rehearsal_of(stage, first_build):
            rehearse()
    gc.freeze()
    print("ready", flush=True)
    job = listener.accept()
    words = job.recv()
    _end_after(lambda: job.poll(None))  # it says no more, unless by being killed
    signal.signal(signal.SIGINT, signal.default_int_handler)
    run(words)
    job.send("done")
    os._exit(0)


def _watch(process: psutil.Process) -> None:
    """Returns once it has ended. psutil's own `wait` would also wait for its parent to notice."""
    while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
        time.sleep(WATCH)


def _end_after(wait: Callable[[], object]) -> None:
    def end() -> None:
        with suppress(OSError, psutil.Error):
            wait()
        os._exit(1)

    threading.Thread(target=end, daemon=True).start()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), "first" in sys.argv[4:])
