"""A second process that calls one function on request, and never outlives its parent.

It talks through one pipe. The standard pools use named semaphores too, which a killed build leaks.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from multiprocessing.connection import Connection
from multiprocessing.reduction import ForkingPickler
from typing import Any

START_METHOD = "fork" if sys.platform == "linux" else "spawn"  # a fork loads nothing again


class WorkerEnded(Exception):
    """The worker crashed, or was killed, before it answered."""


class Task:
    """A function, which may hold much data, for any number of workers to call.

    A forked worker inherits it. For spawned ones it is packed once, and each unpacks it, with the
    imports that this takes, while the next is being started.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    @cached_property
    def _packed(self) -> bytes:
        return bytes(ForkingPickler.dumps(self.function))

    def __reduce__(self) -> tuple[object, ...]:
        return bytes, (self._packed,)


class Worker:
    def __init__(self, task: Task, start_method: str | None = None, daemon: bool = False) -> None:
        """A `daemon` need not be killed before its parent exits, but cannot have workers itself."""
        chosen = start_method or multiprocessing.get_start_method(allow_none=True)
        context: Any = multiprocessing.get_context(chosen or START_METHOD)
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(task, far_end), daemon=daemon)
        self.process.start()
        far_end.close()
        self._ready = False

    def wait_until_ready(self) -> None:
        """Returns once the worker has loaded its task, and so can answer with no delay."""
        if not self._ready:
            self.receive()
            self._ready = True

    def send(self, *arguments: object) -> None:
        self.wait_until_ready()
        with suppress(OSError):  # `receive` says that the worker has ended
            self._pipe.send(arguments)

    def has_answered(self, seconds: float) -> bool:
        """Waits that long at most. An ended worker has answered too."""
        with suppress(OSError):
            return self._pipe.poll(seconds)
        return True

    def receive(self) -> Any:
        """Returns what the task returned, or raises what it raised."""
        try:
            result, error = self._pipe.recv()
        except EOFError, OSError:
            raise WorkerEnded("a worker process ended early, perhaps for lack of memory") from None
        if error:
            raise error
        return result

    def call(self, *arguments: object) -> Any:
        self.send(*arguments)
        return self.receive()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


def _serve(task: Task | bytes, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    threading.Thread(target=_end_with_parent, daemon=True).start()
    function = task.function if isinstance(task, Task) else ForkingPickler.loads(task)
    with suppress(EOFError, OSError):
        pipe.send((None, None))
        while True:
            pipe.send(_outcome(function, pipe.recv()))


def _outcome(function: Callable[..., Any], arguments: tuple[object, ...]) -> tuple[Any, Any]:
    try:
        return function(*arguments), None
    except Exception as error:
        error.add_note(f"In a worker: {traceback.format_exc()}")
        return None, error


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
