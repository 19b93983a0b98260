"""Writing a file so that its name never stands for half of it."""

import os
import time
from contextlib import suppress
from pathlib import Path

TRIES, PAUSE = 20, 0.1  # seconds between them: a virus scanner lets go of a file sooner
IN_USE = "Another program has the file open; close it and try again"


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, or leave it as it was."""
    draft = path.with_name(f".{os.getpid()}{path.suffix}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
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
