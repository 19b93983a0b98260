"""A second process for slow work. A thread would hold Python's lock, and so delay saving."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import psutil

from fontgen.core.worker import Task, Worker, WorkerEnded

LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5)  # saving goes first


class Background:
    """Answers one question at a time. Its process starts with the first, or after a crash."""

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1)
        self._lock = threading.Lock()
        self._worker: Worker | None = None
        self._closed = False

    def ask(self, question: str, *arguments: object) -> Future[Any]:
        """`question` names a function of `judging`, which is slow to import."""
        return self._queue.submit(self._call, question, *arguments)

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


def _answer(question: str, *arguments: object) -> Any:
    from fontgen.apps.pad import judging

    return getattr(judging, question)(*arguments)
