"""Results that are kept between builds, each under a digest of what it was worked out from."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import TypeAdapter

from fontgen.core.archives import save_arrays
from fontgen.core.atomic import draft_of
from fontgen.core.ink import Array
from fontgen.core.zip_damage import ZIP_DAMAGE

DAMAGE = (*ZIP_DAMAGE, KeyError)


@dataclass(frozen=True)
class Storage[Value]:
    """How one kind of result is kept."""

    file: str
    pack: Callable[[Sequence[Value]], Mapping[str, Array]]
    unpack: Callable[[Mapping[str, Array]], Sequence[Value]]
    made_by: Callable[[], str]
    """Gives a digest of the code, data and libraries that work such results out."""


def json_storage[Value](
    file: str, adapter: TypeAdapter[list[Value]], made_by: Callable[[], str]
) -> Storage[Value]:
    """For results that are records, and not arrays."""
    return Storage(
        file,
        lambda results: {"json": np.frombuffer(adapter.dump_json([*results]), np.uint8)},
        lambda arrays: adapter.validate_json(arrays["json"].tobytes()),
        made_by,
    )


class Cache[Value]:
    """It starts empty if its file is missing or damaged, or was made by other code.

    With no folder, it only keeps this process from working anything out twice. As a context, it
    is saved if all goes well.
    """

    def __init__(self, folder: Path | None, storage: Storage[Value]) -> None:
        self._path, self._storage = folder and folder / storage.file, storage
        self.earlier: dict[str, Value] = self._load(self._path) if self._path else {}
        """What the file held."""
        self.used: dict[str, Value] = {}
        """What was asked for or added since."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if not error:
            self.save()

    def __contains__(self, key: str) -> bool:
        return key in self.used or key in self.earlier

    def __getitem__(self, key: str) -> Value:
        if key not in self.used:
            self.used[key] = self.earlier[key]
        return self.used[key]

    def update(self, results: Mapping[str, Value]) -> None:
        self.used |= results

    def results[Case](
        self,
        keys: Sequence[str],
        cases: Sequence[Case],
        work: Callable[[list[Case]], Sequence[Value]],
    ) -> list[Value]:
        """The result of each case. `work` is given those whose keys are new, all at once."""
        if new := {key: case for key, case in zip(keys, cases, strict=True) if key not in self}:
            self.update(dict(zip(new, work([*new.values()]), strict=True)))
        return [self[key] for key in keys]

    def save(self) -> None:
        """Keeps only what was used, so that the file shrinks with the writer's folder."""
        if not self._path or self.used.keys() == self.earlier.keys():
            return
        arrays = {
            "keys": np.array([*self.used], str),
            "made_by": np.array(self._storage.made_by()),
            **self._storage.pack([*self.used.values()]),
        }
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with draft_of(self._path) as draft:  # not flushed: a power cut only damages it
            save_arrays(draft, arrays)

    def _load(self, path: Path) -> dict[str, Value]:
        with suppress(*DAMAGE), path.open("rb") as file:
            arrays = dict(np.load(file))  # which checks each array's CRC
            if arrays["made_by"] == self._storage.made_by():
                return dict(zip(arrays["keys"].tolist(), self._storage.unpack(arrays), strict=True))
        return {}
