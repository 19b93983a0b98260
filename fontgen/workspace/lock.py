"""One build at a time in a folder, by locks that the system drops when their holder dies.

Snakemake holds one byte of the lock file, and its jobs share another, because they outlive a
Snakemake that is killed. These are POSIX record locks: they reach across NFS, and a job's workers,
which may hang when the job is killed, do not inherit them.
"""

import fcntl
import os
import secrets
import sys
from pathlib import Path

from fontgen.core.errors import InputError

LOCK = Path(".snakemake/fontgen/lock")
BUILD, JOBS = 0, 1  # which byte
TICKET = "FONTGEN_BUILD"  # the variable by which a job knows its build
TICKET_BYTES = 16


def take_folder() -> None:
    """Wait until no build or job is at work here, and keep others out until this process ends."""
    file = _open()
    _lock(file, BUILD, "another build in this folder", "本文件夹里的另一次生成")
    _lock(file, JOBS, "the jobs of a build that was killed", "上次中断时留下的任务")
    os.environ[TICKET] = secrets.token_hex(TICKET_BYTES // 2)
    try:
        os.pwrite(file, os.environ[TICKET].encode(), 0)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(LOCK)) from error
    fcntl.lockf(file, fcntl.LOCK_UN, 1, JOBS)


def join_build() -> None:
    """Keep the next build waiting until this job ends, or refuse if that one has begun."""
    file = _open()
    fcntl.lockf(file, fcntl.LOCK_SH, 1, JOBS)
    current = os.pread(file, TICKET_BYTES, 0).decode()
    if os.environ.get(TICKET, current) != current:
        raise InputError("a job of an earlier build gave way to the present one")


def _open() -> int:
    LOCK.parent.mkdir(parents=True, exist_ok=True)
    return os.open(LOCK, os.O_RDWR | os.O_CREAT, 0o666)  # never closed: that would unlock it


def _lock(file: int, byte: int, holder: str, holder_zh: str) -> None:
    try:
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, byte)
    except (BlockingIOError, PermissionError):
        print(f"Waiting for {holder} to end. 正在等待{holder_zh}结束。", file=sys.stderr)
        fcntl.lockf(file, fcntl.LOCK_EX, 1, byte)
