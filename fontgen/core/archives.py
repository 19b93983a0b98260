"""The files in which one stage hands ink to the next: NumPy archives, with nothing pickled."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from fontgen.core.ink import Array, Ink

UNITS = 8000  # to the em, of rounded ink: a thousandth of a millimetre at the usual size


def pack(inks: Sequence[Ink], rounded: bool = False) -> dict[str, Array]:
    """Packs any number of inks into three arrays.

    Finished glyphs can be `rounded` to a quarter of the size. No number then goes beyond 4.
    """
    points = np.concatenate([np.empty((0, 3)), *(ink.points for ink in inks)])
    if rounded:
        points.clip(-4, 4, out=points)
        points *= UNITS
        points = np.rint(points, out=points).astype(np.int16)
    return {
        "points": points,
        "offsets": np.concatenate([np.empty(0, np.int64), *(ink.offsets for ink in inks)]),
        "strokes": np.array([len(ink) for ink in inks], np.int64),
    }


def unpack(arrays: Mapping[str, Array]) -> list[Ink]:
    points, offsets = arrays["points"], arrays["offsets"].astype(np.int64)
    if points.dtype == np.int16:
        points = points / UNITS
    return [Ink(points[own], offsets[strokes]) for own, strokes in slices_of(arrays)]


def slices_of(arrays: Mapping[str, Array]) -> list[tuple[slice, slice]]:
    """Where each packed ink has its points, and its offsets."""
    firsts = np.append(0, (arrays["strokes"] + 1).cumsum())
    starts = np.append(0, arrays["offsets"][firsts[1:] - 1].cumsum())
    spans = zip(pairwise(starts.tolist()), pairwise(firsts.tolist()), strict=True)
    return [(slice(*points), slice(*offsets)) for points, offsets in spans]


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


def save_inks(path: Path, inks: Mapping[str, Ink], **beside: Array) -> None:
    """Saves one rounded ink for each character, and any other arrays `beside` them."""
    characters = np.array(list(inks), str)
    save_arrays(path, {"characters": characters, **pack([*inks.values()], rounded=True), **beside})


def load_array(path: Path, name: str) -> Array:
    """Loads one of the arrays that were saved beside the inks."""
    with np.load(path) as arrays:
        return arrays[name]


def load_inks(path: Path) -> dict[str, Ink]:
    with np.load(path) as arrays:
        return dict(zip(arrays["characters"].tolist(), unpack(arrays), strict=True))
