"""The result of matching, which later stages read without loading the kernels that find it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from fontgen.core.archives import pack, pack_each, unpack, unpack_each
from fontgen.core.ink import Array, Ink

SPACING = 0.045  # between a sample's points, in character sizes: as a template's are


@dataclass(frozen=True)
class Match:
    """A sample beside its template. Both are in the unit square, with a longer side of 1."""

    sample: Ink
    """The sample as a flowing line, with evenly spaced points."""
    places: Array
    """(template points,) each partner as a fractional index into `sample`; NaN if unwritten."""
    targets: Ink
    """The template's strokes, with each point moved to its partner on the sample."""
    misfit: float
    """0 where a smooth warp explains every stroke and all the ink; 1 where nothing matches."""

    @property
    def found(self) -> Array:
        """(template points,) bool: those whose stroke was written."""
        return ~np.isnan(self.places)


def pack_matches(matches: Sequence[Match]) -> dict[str, Array]:
    """Packs matches into arrays, whose names differ from those of `pack`."""
    inks = pack([ink for found in matches for ink in (found.sample, found.targets)])
    arrays = {f"matched_{name}": array for name, array in inks.items()}
    arrays["misfits"] = np.array([found.misfit for found in matches])
    return arrays | pack_each("places", [found.places for found in matches])


def unpack_matches(arrays: Mapping[str, Array]) -> list[Match]:
    inks = unpack({name: arrays[f"matched_{name}"] for name in pack([])})
    places = unpack_each("places", arrays)
    return list(map(Match, inks[::2], places, inks[1::2], arrays["misfits"].tolist(), strict=True))
