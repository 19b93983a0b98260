"""Matches by the content of both inks, kept so that the next build matches only new samples."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from fontgen.core import digests, resources
from fontgen.core.cache import Cache, Storage
from fontgen.core.ink import Ink
from fontgen.core.parallel import parallel_map
from fontgen.methods.alignment.match import match
from fontgen.methods.alignment.match_result import Match, pack_matches, unpack_matches

MATCHES = "matches.npz"


def _made_by() -> str:
    return digests.of_code(resources.PACKAGE / "methods" / "alignment" / "match.py")


class MatchCache:
    """What it recalls is bit for bit what it would work out."""

    def __init__(self, folder: Path | None = None) -> None:
        self._matches = Cache(
            folder and folder / MATCHES, Storage(pack_matches, unpack_matches, _made_by)
        )

    def matches(self, cases: Sequence[tuple[Ink, Ink]], cores: int, label: str) -> list[Match]:
        """Matches the template of each (template, sample) to its sample."""
        keys = [_key(*case) for case in cases]
        new = {key: case for key, case in zip(keys, cases, strict=True) if key not in self._matches}
        made = parallel_map(_match, [*new.values()], cores, label)
        self._matches.update(dict(zip(new, made, strict=True)))
        return [self._matches[key] for key in keys]

    def save(self) -> None:
        self._matches.save()


def _match(case: tuple[Ink, Ink]) -> Match:
    return match(*case)


def _key(*inks: Ink) -> str:
    parts = (array.tobytes() for ink in inks for array in (ink.offsets, ink.points))
    return hashlib.sha256(b"".join(parts)).hexdigest()
