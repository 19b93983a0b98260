"""The pad's files in a writer's folder. A sample is one file, which is never changed again."""

import os
import secrets
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from fontgen.apps.pad.messages import Written
from fontgen.apps.pad.uploads import place_for
from fontgen.core.atomic import replace, write_atomically
from fontgen.core.errors import InputError
from fontgen.core.user_files import decoded
from fontgen.matching.reasons import as_path
from fontgen.samples import extra_characters
from fontgen.samples.choices import Choices, read_choices
from fontgen.samples.listing import CHOICES, STYLE
from fontgen.samples.own_style import OwnStyle
from fontgen.samples.stored_json import Versioned
from fontgen.samples.strokes.native import VERSION, read_native

FOLDER = "pad"
TICK = 0.001  # seconds by which a sample follows the one that it replaces, whatever the clock says


class _Label(BaseModel):
    character: str
    id: str
    when: Annotated[float, Field(allow_inf_nan=False)]


class _Labels(BaseModel):
    """A file of the pad's without its ink, which is many times quicker to read."""

    samples: tuple[_Label]


@dataclass(frozen=True)
class Entry:
    path: Path
    character: str
    id: str
    when: float

    @property
    def source(self) -> str:
        return f"{FOLDER}/{self.path.name}"


class SampleStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._entries: dict[str, Entry] = {}
        self.entries()

    def entries(self) -> list[Entry]:
        """As the folder is now. Files that the pad did not write are left to the build."""
        with self._lock:
            paths = (self.folder / FOLDER).glob("[!.]*.json")
            found = (self._entries.get(path.name) or _entry(path) for path in paths)
            self._entries = {entry.path.name: entry for entry in found if entry}
            return list(self._entries.values())

    @property
    def known(self) -> list[Entry]:
        """As the folder last was, with all that was saved since."""
        with self._lock:
            return list(self._entries.values())

    def latest(self, character: str) -> Entry | None:
        own = (entry for entry in self.entries() if entry.character == character)
        return max(own, key=lambda entry: entry.when, default=None)

    def save(self, written: Written, after: float = 0) -> None:
        """Returns once the sample is on disk, dated later than `after` and its forerunners."""
        with self._lock:
            own = [e for e in self._entries.values() if e.character == written.character]
            if any(entry.id == written.id and entry.path.exists() for entry in own):
                return
            last = max([after, *(entry.when for entry in own)])
            when = max(round(time.time(), 3), last + TICK)
            sample = {"when": when, **written.model_dump(exclude={"em", "writer"})}
            # The random part keeps two pads of one writer from ever choosing the same name.
            name = f"{len(self._entries) + 1:05}-{secrets.token_hex(6)}.json"
            document = {"version": VERSION, "em": written.em, "samples": [sample]}
            self._write(Path(FOLDER, name), to_json(document) + b"\n")
            self._entries[name] = Entry(
                self.folder / FOLDER / name, written.character, written.id, when
            )

    def ask_for(self, characters: str) -> None:
        """Add to the writer's list of extra characters, keeping what they typed there."""
        with self._lock:
            path, listed = (
                self.folder / extra_characters.NAME,
                extra_characters.read_extra(self.folder),
            )
            if new := "".join(c for c in characters if c not in listed):
                before = decoded(path.read_bytes()).rstrip() + "\n" if path.is_file() else ""
                self._write(Path(extra_characters.NAME), f"{before}{new}\n".encode())

    def choose(self, change: Callable[[Choices], dict[str, object]]) -> None:
        """Replaces the fields of the writer's choices that `change` returns."""
        with self._lock:
            choices = read_choices(self.folder)
            self._write(Path(CHOICES), _as_file(choices.model_copy(update=change(choices))))

    def set_style(self, style: OwnStyle) -> None:
        with self._lock:
            self._write(Path(STYLE), _as_file(style))

    def add_upload(self, name: str, data: bytes) -> str:
        """Keeps a file under a name of ours, unless it is there already. Returns its source."""
        with self._lock:
            path = place_for(name, data, self.folder)
            if not (self.folder / path).exists():
                self._write(path, data)
            return path.as_posix()

    def take_back(self, source: str) -> None:
        """Removes an upload that held no sample, and the folder if that leaves it empty."""
        with self._lock:
            (path := self.folder / source).unlink(missing_ok=True)
            with suppress(OSError):
                path.parent.rmdir()
                self.folder.rmdir()

    def _write(self, name: Path, data: bytes) -> None:
        if self.folder.is_dir():
            _write_durably(self.folder, name, data)
            return
        # An empty folder would fail every build, so a new one appears with its first file in it.
        draft = self.folder.with_name(f".{secrets.token_hex(6)}.part")
        try:
            _write_durably(draft, name, data)
            replace(draft, self.folder)
            for parent in self.folder.parents[:2]:
                _sync(parent)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def small_picture(path: Path) -> str:
    """The ink of one of the pad's files as an SVG path. Empty if the file is gone."""
    with suppress(OSError, InputError):
        [record] = read_native(path.read_bytes())
        return as_path(record.ink)
    return ""


def _as_file(stored: Versioned) -> bytes:
    return stored.model_dump_json(exclude_none=True).encode() + b"\n"


def _entry(path: Path) -> Entry | None:
    with suppress(OSError, ValidationError):
        [label] = _Labels.model_validate_json(path.read_bytes()).samples
        return Entry(path, label.character, label.id, label.when)
    return None


def _write_durably(folder: Path, name: Path, data: bytes) -> None:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / name, data)
    for parent in name.parents:
        _sync(folder / parent)


def _sync(folder: Path) -> None:
    """A new name survives a power cut only once its folder is written too."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except PermissionError:  # Windows opens no folder, and its file system journals names
        return
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
