"""Results that are kept between builds, each under a digest of what it was worked out from."""

import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar
from zipfile import BadZipFile

import numpy as np

from fontgen.core.atomic import write_atomically
from fontgen.core.ink import Array

Value = TypeVar("Value")

DAMAGE = (OSError, EOFError, ValueError, KeyError, BadZipFile, NotImplementedError, RuntimeError)


@dataclass(frozen=True)
class Storage(Generic[Value]):
    """How one kind of result is kept."""

    pack: Callable[[Sequence[Value]], Mapping[str, Array]]
    unpack: Callable[[Mapping[str, Array]], Sequence[Value]]
    made_by: Callable[[], str]
    """Gives a digest of the code, data and libraries that work such results out."""


class Cache(Generic[Value]):
    """It starts empty if its file is missing or damaged, or was made by other code.

    With no file, it only keeps this process from working anything out twice.
    """

    def __init__(self, path: Path | None, storage: Storage[Value]) -> None:
        self._path, self._storage = path, storage
        self.earlier: dict[str, Value] = self._load(path) if path else {}
        """What the file held."""
        self._used: dict[str, Value] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._used or key in self.earlier

    def __getitem__(self, key: str) -> Value:
        if key not in self._used:
            self._used[key] = self.earlier[key]
        return self._used[key]

    def update(self, results: Mapping[str, Value]) -> None:
        self._used |= results

    def save(self) -> None:
        """Keeps only what was used, so that the file shrinks with the writer's folder."""
        if not self._path or self._used.keys() == self.earlier.keys():
            return
        arrays = {
            "keys": np.array([*self._used], str),
            "made_by": np.array(self._storage.made_by()),
        }
        data = io.BytesIO()
        np.savez(data, allow_pickle=False, **arrays, **self._storage.pack([*self._used.values()]))
        self._path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path, data.getvalue())

    def _load(self, path: Path) -> dict[str, Value]:
        with suppress(*DAMAGE), path.open("rb") as file:
            arrays = dict(np.load(file))  # which checks each array's CRC
            if arrays["made_by"] == self._storage.made_by():
                return dict(zip(arrays["keys"].tolist(), self._storage.unpack(arrays), strict=True))
        return {}
