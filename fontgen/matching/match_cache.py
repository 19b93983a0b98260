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

from fontgen.core import digests, resources
from fontgen.core.atomic import write_atomically
from fontgen.core.ink import Array, Ink
from fontgen.core.parallel import parallel_map
from fontgen.matching.lookalikes import common_pictures
from fontgen.methods.alignment.match import match
from fontgen.methods.alignment.match_result import Match, pack_matches, unpack_matches

LIBRARIES = ("numba", "numpy", "scipy")


@dataclass
class MatchCache:
    """What it recalls is bit for bit what it would work out."""

    common: Array = field(default_factory=common_pictures)
    earlier: dict[str, Match] = field(default_factory=dict)
    used: dict[str, Match] = field(default_factory=dict)

    def matches(self, cases: Sequence[tuple[Ink, Ink]], cores: int, label: str) -> list[Match]:
        """Of each template to the sample beside it."""
        keys, known = [_key(*case) for case in cases], self.earlier | self.used
        new = {key: case for key, case in zip(keys, cases, strict=True) if key not in known}
        known.update(zip(new, parallel_map(_match, [*new.values()], cores, label), strict=True))
        self.used |= {key: known[key] for key in keys}
        return [known[key] for key in keys]


def load_match_cache(path: Path) -> MatchCache:
    """An empty one, if the file is missing or damaged, or was made by other code."""
    with suppress(OSError, EOFError, ValueError, KeyError, BadZipFile), path.open("rb") as file:
        arrays = dict(np.load(file))
        if arrays["code"] == _code():
            earlier = dict(zip(arrays["keys"].tolist(), unpack_matches(arrays), strict=True))
            return MatchCache(arrays["common"], earlier)
    return MatchCache()


def save_match_cache(path: Path, match_cache: MatchCache) -> None:
    """Only the matches that were used, so that the file shrinks with the folder."""
    if match_cache.used.keys() == match_cache.earlier.keys():
        return
    arrays = pack_matches([*match_cache.used.values()]) | {
        "keys": np.array([*match_cache.used], str)
    }
    np.savez(
        data := io.BytesIO(), allow_pickle=False, code=_code(), common=match_cache.common, **arrays
    )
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
