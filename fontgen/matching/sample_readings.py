"""What the reader makes of each sample, kept so that the next build reads only new ones."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from fontgen.core import digests, resources
from fontgen.core.cache import Cache, json_storage
from fontgen.core.ink import Ink
from fontgen.core.sample import Sample
from fontgen.matching.slashes import slash_excess
from fontgen.methods.reader.model import Condition
from fontgen.methods.reader.read import is_hanzi, read_inks


class SampleReading(NamedTuple):
    """A `Reading` for its own label. The doubt is None if the reader does not know it."""

    best: str
    certainty: float
    doubt: float | None
    strike: float
    unfinished: float
    slash: float
    """From `slash_excess`."""


def _made_by() -> str:
    data = digests.of_files([*resources.GUIDE_DATA, resources.READER])
    return digests.of_text(digests.of_code(Path(__file__)), data)


READINGS = json_storage("readings.npz", TypeAdapter(list[SampleReading]), _made_by)


def read_samples(
    samples: Sequence[Sample], ordered: Sequence[bool], cache: Cache[SampleReading]
) -> list[SampleReading]:
    """`ordered` is whether to go by the order of each one's strokes too."""
    cases = [(s.ink, order, s.character) for s, order in zip(samples, ordered, strict=True)]
    return cache.results([*map(digests.of_value, cases)], cases, _read)


def _read(cases: Sequence[tuple[Ink, bool, str]]) -> list[SampleReading]:
    inks, ordered, labels = zip(*cases, strict=True)
    return [
        SampleReading(
            reading.best,
            reading.certainty,
            reading.doubts.get(label),
            reading.faults[Condition.STRUCK],
            reading.faults[Condition.UNFINISHED],
            slash_excess(label, ink) if is_hanzi(label) and reading.doubts else 0,
        )
        for ink, label, reading in zip(inks, labels, read_inks(inks, ordered, labels), strict=True)
    ]
