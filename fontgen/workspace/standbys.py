"""Starting a standby for each job of a build that must wait for others."""

import atexit
import os
import secrets
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from fontgen.workspace.handover import KEY, PLACE
from fontgen.workspace.stages import STAGES

MOST = 8  # jobs: one for each stage, and a second format
MEGABYTES = 2000  # that must be free: they all wait at once, with about 150 each
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def start_standbys(jobs: Sequence[tuple[str, str]], first_build: bool) -> None:
    """Starts one for each (stage, log), in the background. They end with this process."""
    with suppress(OSError):
        folder = TemporaryDirectory(prefix="fontgen-", ignore_cleanup_errors=True)
        atexit.register(folder.cleanup)
        os.environ[PLACE] = place_for(folder.name)
        os.environ[KEY] = secrets.token_hex(16)
        in_order = [job for stage in STAGES for job in jobs if job[0] == stage][:MOST]
        threading.Thread(target=_start_in_turn, args=(in_order, first_build), daemon=True).start()


def place_for(folder: str) -> str:
    """How the standbys' addresses start: sockets in a private folder, or pipes named after it."""
    return rf"\\.\pipe\{Path(folder).name}-" if sys.platform == "win32" else f"{folder}/"


def _start_in_turn(jobs: Sequence[tuple[str, str]], first_build: bool) -> None:
    """One at a time, so that the running job keeps a core."""
    for stage, log in jobs:
        if Path(log).exists():  # its job has begun
            continue
        command = [sys.executable, "-P", "-m", "fontgen.workspace.standby", stage, log]
        command += [str(os.getpid()), *["first"] * first_build]
        with suppress(OSError):
            process = subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | ONE_THREAD)
            atexit.register(process.wait)
            atexit.register(process.kill)
            assert process.stdout
            process.stdout.readline()
