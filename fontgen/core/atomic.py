"""Writing a file so that its name never stands for half of it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

TRIES, PAUSE = 20, 0.1  # seconds between them: a virus scanner lets go of a file sooner
IN_USE = "Another program has the file open; close it and try again"


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, or leave it as it was."""
    with draft_of(path) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Gives a file to write, which then replaces `path`, unless the writing failed."""
    draft = path.with_name(f".{os.getpid()}{path.suffix}.part")
    try:
        yield draft
        replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path.as_posix()) from error  # not the draft
    finally:
        draft.unlink(missing_ok=True)


def replace(source: Path, target: Path) -> None:
    """Rename `source` over `target`. Windows refuses that while a program has either one open."""
    for _ in range(TRIES):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(PAUSE)
    try:
        source.replace(target)
    except PermissionError as error:
        raise OSError(error.errno, IN_USE, target.as_posix()) from error
