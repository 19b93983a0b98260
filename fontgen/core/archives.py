"""The files in which one stage hands ink to the next: NumPy archives, with nothing pickled."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise, starmap
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fontgen.core.ink import Array, Ink

UNITS = 8000  # to the em, of rounded ink: a thousandth of a millimetre at the usual size


class RoundedInk(NamedTuple):
    """Finished ink, in a quarter of the memory. No number in it goes beyond 4."""

    points: Array
    """(n, 3) int16, in UNITS."""
    offsets: Array

    @classmethod
    def of(cls, ink: Ink) -> RoundedInk:
        return cls(np.rint(ink.points.clip(-4, 4) * UNITS).astype(np.int16), ink.offsets)

    @property
    def ink(self) -> Ink:
        return Ink(self.points / UNITS, self.offsets.astype(np.int64))


def pack(inks: Sequence[Ink] | Sequence[RoundedInk]) -> dict[str, Array]:
    """Packs any number of inks into three arrays."""
    return {
        "points": np.concatenate([np.empty((0, 3), np.int16), *(ink.points for ink in inks)]),
        "offsets": np.concatenate([np.empty(0, np.int64), *(ink.offsets for ink in inks)]),
        "strokes": np.array([len(ink.offsets) - 1 for ink in inks], np.int64),
    }


def unpack(arrays: Mapping[str, Array]) -> list[Ink]:
    return [*starmap(Ink, _parts(arrays))]


def unpack_rounded(arrays: Mapping[str, Array]) -> list[RoundedInk]:
    return [*starmap(RoundedInk, _parts(arrays))]


def pack_takes(takes: Sequence[Sequence[RoundedInk]]) -> dict[str, Array]:
    """Packs several inks for each of any number of glyphs."""
    return pack([ink for own in takes for ink in own]) | {"takes": np.array([*map(len, takes)])}


def unpack_takes(arrays: Mapping[str, Array]) -> list[list[RoundedInk]]:
    inks = iter(unpack_rounded(arrays))
    return [[*islice(inks, count)] for count in arrays["takes"].tolist()]


def _parts(arrays: Mapping[str, Array]) -> Iterator[tuple[Array, Array]]:
    """The points and the offsets of each packed ink."""
    points, offsets = arrays["points"], arrays["offsets"]
    firsts = np.append(0, (arrays["strokes"] + 1).cumsum())
    starts = np.append(0, offsets[firsts[1:] - 1].cumsum())
    spans = zip(pairwise(starts.tolist()), pairwise(firsts.tolist()), strict=True)
    return ((points[a:b], offsets[c:d]) for (a, b), (c, d) in spans)


def pack_each(name: str, parts: Sequence[Array]) -> dict[str, Array]:
    """Packs arrays of different lengths end to end, under two names."""
    ends = np.cumsum([0, *map(len, parts)])
    return {name: np.concatenate(parts) if parts else np.empty(0), f"{name}_ends": ends}


def unpack_each(name: str, arrays: Mapping[str, Array]) -> list[Array]:
    whole = arrays[name]
    return [whole[start:end] for start, end in pairwise(arrays[f"{name}_ends"].tolist())]


def save_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    with path.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def save_inks(path: Path, inks: Mapping[str, RoundedInk], **beside: Array) -> None:
    """Saves one ink for each character, and any other arrays `beside` them."""
    characters = np.array(list(inks), str)
    save_arrays(path, {"characters": characters, **pack([*inks.values()]), **beside})


def load_array(path: Path, name: str) -> Array:
    """Loads one of the arrays that were saved beside the inks."""
    with np.load(path) as arrays:
        return arrays[name]


def load_inks(path: Path) -> dict[str, RoundedInk]:
    with np.load(path) as arrays:
        return dict(zip(arrays["characters"].tolist(), unpack_rounded(arrays), strict=True))
