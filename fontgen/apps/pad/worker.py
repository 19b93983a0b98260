"""A second process for slow work. A thread would hold Python's lock, and so delay saving."""

import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from pathlib import Path
from typing import Any

NICENESS = 5  # saving goes first


class Worker:
    """Starts with the first question, and ends with the server, even if that is killed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def ask(self, question: str, *arguments: object) -> Future[Any]:
        """`question` names a function of `judging`, which is slow to import."""
        with self._lock:
            if self._pool:
                try:
                    return self._pool.submit(_answer, question, *arguments)
                except BrokenExecutor:
                    self._pool.shutdown()
            self._pool = ProcessPoolExecutor(1, get_context("spawn"), _settle)
            return self._pool.submit(_answer, question, *arguments)

    def close(self) -> None:
        """Drops the work in hand, none of which is worth waiting for."""
        with self._lock:
            if self._pool:
                for process in self._pool._processes.values():  # public from Python 3.14
                    process.terminate()
                self._pool.shutdown(cancel_futures=True)
                self._pool = None


def _settle() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to act on
    os.nice(NICENESS)
    sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 (bars would scroll the QR code away)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _answer(question: str, *arguments: object) -> Any:
    from fontgen.apps.pad import judging

    return getattr(judging, question)(*arguments)
