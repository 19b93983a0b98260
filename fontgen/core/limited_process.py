"""Decoding whose cost no header states, in a process that is ended if it takes too much."""

import multiprocessing
import resource
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

import psutil

from fontgen.core import limits
from fontgen.core.errors import InputError

Result = TypeVar("Result")

WATCH = 0.02  # seconds between looks at its memory, in which it can fill some 50 MB


def run_limited(work: Callable[..., Result], *arguments: object) -> Result:
    """`work(*arguments)`. A decoder that crashes takes only its own process with it.

    Memory is watched and not limited: PDFium leaves out a picture for which it is denied room.
    """
    reader, writer = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.Process(target=_run, args=(reader, writer, work, arguments))
    most = _memory(None) + limits.DECODING_BYTES
    child.start()
    writer.close()
    try:
        while not reader.poll(WATCH):
            with suppress(psutil.NoSuchProcess):
                if _memory(child.pid) > most:
                    child.kill()
        result = reader.recv()
    except (EOFError, OSError):
        raise InputError(
            f"is damaged, or takes more than {limits.DECODING_BYTES // 10**6:,} MB or "
            f"{limits.DECODING_SECONDS} s to decode, which is the limit"
        ) from None
    finally:
        child.kill()
        child.join()
        reader.close()
    if isinstance(result, Exception):
        raise result
    return result


def _memory(process: int | None) -> int:
    """Bytes, less the libraries' pages, which Linux does not count in a fork until it uses them."""
    memory = psutil.Process(process).memory_info()
    return int(memory.rss - getattr(memory, "shared", 0))


def _run(
    reader: Connection, writer: Connection, work: Callable[..., object], arguments: tuple[object]
) -> None:
    reader.close()  # or it would wait for ever to answer a build that was killed
    resource.setrlimit(resource.RLIMIT_CPU, (limits.DECODING_SECONDS,) * 2)
    try:
        result = work(*arguments)
    except Exception as error:
        result = error
    writer.send(result)
