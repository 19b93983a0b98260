"""Other processes for slow work. A thread would hold Python's lock, and so delay saving."""

import threading
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

import psutil

from fontgen.apps.pad.refusal import Refusal
from fontgen.core.worker import Task, Worker, WorkerEnded

LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5)  # saving goes first


class Background:
    """Answers one question at a time. Its process starts with the first, or after a crash."""

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1)
        self._lock = threading.Lock()
        self._worker: Worker | None = None
        self._closed = False
        self._last: Future[Any] | None = None

    def ask(self, question: str, *arguments: object) -> Future[Any]:
        """`question` names a function in the package `slow`, as in `judging.verdict`."""
        self._last = self._queue.submit(self._call, question, *arguments)
        return self._last

    @property
    def is_idle(self) -> bool:
        return not self._last or self._last.done()

    def answer(self, question: str, *arguments: object) -> Any:
        try:
            return self.ask(question, *arguments).result()
        except WorkerEnded, CancelledError:
            raise Refusal("no-worker") from None

    def close(self) -> None:
        """Drops the work in hand, none of which is worth waiting for."""
        self._queue.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
            if self._worker:
                self._worker.kill()

    def _call(self, *arguments: object) -> Any:
        with self._lock:
            if self._closed:
                raise WorkerEnded
            if not (self._worker and self._worker.process.is_alive()):
                self._worker = Worker(Task(_answer), "spawn")  # a server's threads cannot be forked
                with suppress(psutil.Error, OSError):
                    psutil.Process(self._worker.process.pid).nice(LOW_PRIORITY)
        return self._worker.call(*arguments)


class Helpers(NamedTuple):
    """The processes that all writers share. No quick question waits behind a long one."""

    judge: Background
    reader: Background
    """Of whole folders and uploads."""
    studio: Background
    printer: Background

    @classmethod
    def new(cls) -> Helpers:
        return cls(*(Background() for _ in cls._fields))


def _answer(question: str, *arguments: object) -> Any:
    module, function = question.split(".")
    return getattr(import_module(f"fontgen.apps.pad.slow.{module}"), function)(*arguments)
