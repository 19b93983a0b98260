"""How far a build has come: bars for a terminal, and a feed for a program that watches it."""

import json
import os
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from multiprocessing import parent_process
from pathlib import Path
from typing import Any, Self

from tqdm import tqdm

FEED = "FONTGEN_PROGRESS"  # names a file, to which a build appends a line of JSON for each event
INTERVAL = 0.2  # seconds between the events of one bar
LAYOUT = "{desc:<24}{percentage:3.0f}% {bar:24} {n}/{total} {elapsed}"

tqdm.set_lock(threading.RLock())  # its own is a named semaphore, which a stage's quick exit leaks


def announce(**event: object) -> None:
    """Add an event to the feed, if there is one.

    The events are `stage`, when one starts; `label`, `done` and `total`, as a bar moves; and
    `error`, and `zh`, with the message that ends a command.
    """
    if name := os.environ.get(FEED):
        with suppress(OSError), Path(name).open("ab") as feed:
            feed.write(f"{json.dumps(event)}\n".encode())


def read_feed(path: Path) -> list[dict[str, Any]]:
    """The events so far, without any line that is still being written."""
    events = []
    for line in path.read_bytes().splitlines():
        with suppress(ValueError):
            events.append(json.loads(line))
    return events


class Progress:
    """A bar on standard error, which any thread may advance."""

    def __init__(self, label: str, total: int) -> None:
        self._hidden = not total or parent_process() is not None  # workers would overlap
        self._bar = tqdm(None, label, total, mininterval=1, bar_format=LAYOUT, disable=self._hidden)
        self._label, self._total, self._done = label, total, 0
        self._lock, self._announced = threading.Lock(), time.monotonic()

    def advance(self, count: int) -> None:
        with self._lock:
            self._done += count
            self._bar.update(count)
            if not self._hidden and time.monotonic() > self._announced + INTERVAL:
                self._announced = time.monotonic()
                announce(label=self._label, done=self._done, total=self._total)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()


def progress[Item](items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """Yields `items`, and shows how many of `total` are done."""
    with Progress(label, total) as bar:
        for item in items:
            yield item
            bar.advance(1)
