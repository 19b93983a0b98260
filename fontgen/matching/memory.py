"""Matches by the content of both inks, kept so that the next build matches only new samples."""

import hashlib
import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from fontgen import resources
from fontgen.ink import Array, Ink
from fontgen.matching.match import match
from fontgen.matching.partners import Match, pack_matches, unpack_matches
from fontgen.matching.rivals import common_pictures
from fontgen.parallel import spread
from fontgen.plan import digests
from fontgen.publish.atomic import write_atomically

LIBRARIES = ("numba", "numpy", "scipy")


@dataclass
class Memory:
    """What it recalls is bit for bit what it would work out."""

    common: Array = field(default_factory=common_pictures)
    earlier: dict[str, Match] = field(default_factory=dict)
    used: dict[str, Match] = field(default_factory=dict)

    def matches(self, cases: Sequence[tuple[Ink, Ink]], cores: int, label: str) -> list[Match]:
        """Of each template to the sample beside it."""
        keys, known = [_key(*case) for case in cases], self.earlier | self.used
        new = {key: case for key, case in zip(keys, cases, strict=True) if key not in known}
        known.update(zip(new, spread(_match, [*new.values()], cores, label), strict=True))
        self.used |= {key: known[key] for key in keys}
        return [known[key] for key in keys]


def load_memory(path: Path) -> Memory:
    """An empty one, if the file is missing or damaged, or was made by other code."""
    with suppress(OSError, EOFError, ValueError, KeyError, BadZipFile), path.open("rb") as file:
        arrays = dict(np.load(file))
        if arrays["code"] == _code():
            earlier = dict(zip(arrays["keys"].tolist(), unpack_matches(arrays), strict=True))
            return Memory(arrays["common"], earlier)
    return Memory()


def save_memory(path: Path, memory: Memory) -> None:
    """Only the matches that were used, so that the file shrinks with the folder."""
    if memory.used.keys() == memory.earlier.keys():
        return
    arrays = pack_matches([*memory.used.values()]) | {"keys": np.array([*memory.used], str)}
    np.savez(data := io.BytesIO(), allow_pickle=False, code=_code(), common=memory.common, **arrays)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data.getvalue())


def _match(case: tuple[Ink, Ink]) -> Match:
    return match(*case)


def _key(*inks: Ink) -> str:
    parts = (array.tobytes() for ink in inks for array in (ink.offsets, ink.points))
    return hashlib.sha256(b"".join(parts)).hexdigest()


def _code() -> str:
    data = digests.of_files([resources.GUIDES, resources.RECIPES, resources.CHARACTER_TABLE])
    return digests.of_text(digests.of_stage("matching"), data, *map(version, LIBRARIES))
