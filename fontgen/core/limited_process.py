"""Decoding whose cost no header states, in a process that is ended if it takes too much."""

import operator
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache

import psutil

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.worker import Task, Worker, WorkerEnded

WATCH = 0.02  # seconds between looks at its memory, in which it can fill some 50 MB


def run_limited[Result](work: Callable[..., Result], *arguments: object) -> Result:
    """Returns `work(*arguments)`. A decoder that crashes takes only its own process with it.

    Memory is watched and not limited: PDFium leaves out a picture for which it is denied room.
    """
    decoder = _decoder_of(os.getpid())
    try:
        decoder.wait_until_ready()
        process = psutil.Process(decoder.process.pid)
        memory, seconds = _usage(process)
        decoder.send(work, *arguments)
        while not decoder.has_answered(WATCH):
            with suppress(psutil.NoSuchProcess):
                more_memory, more_seconds = map(
                    operator.sub, _usage(process), (memory, seconds), strict=True
                )
                if more_memory > limits.DECODING_BYTES or more_seconds > limits.DECODING_SECONDS:
                    decoder.kill()
        return decoder.receive()
    except BaseException as error:
        decoder.kill()  # a damaged file may have left the library in any state
        _decoder_of.cache_clear()
        if not isinstance(error, WorkerEnded):
            raise
        raise InputError(
            f"is damaged, or takes more than {limits.DECODING_BYTES // 10**6:,} MB or "
            f"{limits.DECODING_SECONDS} s to decode, which is the limit",
            "文件已损坏，或解码所需的内存或时间超过了上限",
        ) from None


@cache
def _decoder_of(process_id: int) -> Worker:
    """Each process keeps one for all its files, since spawning it takes longer than a page."""
    return Worker(Task(operator.call), daemon=True)


def _usage(process: psutil.Process) -> tuple[int, float]:
    """Bytes of memory, less the pages of shared libraries, and seconds of CPU."""
    memory, times = process.memory_info(), process.cpu_times()
    return memory.rss - getattr(memory, "shared", 0), times.user + times.system
