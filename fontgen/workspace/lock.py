"""One build at a time in a folder, by locks that the system drops when their holder dies.

Snakemake holds one lock. Each job holds another, because jobs outlive a Snakemake that is killed.
"""

import os
import re
import secrets
import sys
from collections.abc import Iterable
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from fontgen.core import digests
from fontgen.core.errors import InputError

LOCKS = Path(".snakemake/fontgen/locks")
BUILD, JOBS = LOCKS / "build", LOCKS / "jobs"
CURRENT = LOCKS / "ticket"  # holds the ticket of the build that has the folder
TICKET = "FONTGEN_BUILD"  # the variable by which a job knows its own build's

LOOKING = re.compile(  # Snakemake's options that print something and run no job
    r"--(dag|d3dag|rulegraph|filegraph|(detailed-)?summary|list[a-z-]*|l[ctu]|lint)(=.*)?|-[SDl]"
)

_held: list[BaseFileLock] = []  # until the process ends


def only_looks(arguments: Iterable[str]) -> bool:
    """Whether Snakemake, given these arguments, changes nothing, and so need not wait its turn."""
    return any(map(LOOKING.fullmatch, arguments))


def take_folder() -> None:
    """Wait until no build or job is at work here, and keep others out until this process ends."""
    JOBS.mkdir(parents=True, exist_ok=True)
    _held.append(_wait_for(BUILD, "another build in this folder", "本文件夹里的另一次生成"))
    os.environ[TICKET] = secrets.token_hex(8)
    try:
        CURRENT.write_text(os.environ[TICKET], "ascii")  # first: a job that starts late gives way
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(CURRENT)) from error
    for job in JOBS.iterdir():
        _wait_for(job, "the jobs of a build that was killed", "上次中断时留下的任务").release()


def join_build(job: str) -> None:
    """Keep the next build waiting until this job ends, or refuse if that build has begun."""
    lock = FileLock(JOBS / digests.of_text(job)[:16])
    lock.acquire()
    _held.append(lock)
    if TICKET in os.environ and os.environ[TICKET] != CURRENT.read_text("ascii"):
        raise InputError(
            "a job of an earlier build gave way to the present one",
            "上一次生成遗留的任务已让位于本次生成",
        )


def _wait_for(path: Path, holder: str, holder_zh: str) -> BaseFileLock:
    lock = FileLock(path)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for {holder} to end. 正在等待{holder_zh}结束。", file=sys.stderr)
        lock.acquire()
    return lock
