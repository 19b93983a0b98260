"""Matches by the content of both inks, kept so that the next build matches only new samples."""

from collections.abc import Sequence
from functools import partial

from fontgen.core import digests, resources
from fontgen.core.cache import Cache, Storage
from fontgen.core.ink import Ink
from fontgen.core.parallel import parallel_map
from fontgen.methods.alignment.match import match
from fontgen.methods.alignment.match_result import Match, pack_matches, unpack_matches

MATCHES = Storage(
    "matches.npz",
    pack_matches,
    unpack_matches,
    lambda: digests.of_code(resources.PACKAGE / "methods" / "alignment" / "match.py"),
)


def cached_matches(
    cases: Sequence[tuple[Ink, Ink]], cache: Cache[Match], cores: int, label: str
) -> list[Match]:
    """Matches the template of each (template, sample) to its sample."""
    work = partial(parallel_map, _match, cores=cores, label=label)
    return cache.results([*map(digests.of_value, cases)], cases, work)


def _match(case: tuple[Ink, Ink]) -> Match:
    return match(*case)
