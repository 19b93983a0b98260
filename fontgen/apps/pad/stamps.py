"""Noticing that files have changed, without reading them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

Stamp = tuple[str, int, int]


def stamps(paths: Iterable[Path]) -> tuple[Stamp, ...]:
    """The name, date and size of each file that exists."""
    found = []
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            found.append((str(path), status.st_mtime_ns, status.st_size))
    return tuple(found)
