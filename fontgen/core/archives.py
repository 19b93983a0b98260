"""The files in which one stage hands ink to the next: NumPy archives, with nothing pickled."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from fontgen.core.ink import Array, Ink


def pack(inks: Sequence[Ink]) -> dict[str, Array]:
    """Packs any number of inks into three arrays."""
    return {
        "points": np.concatenate([np.empty((0, 3)), *(ink.points for ink in inks)]),
        "offsets": np.concatenate([np.empty(0, np.int64), *(ink.offsets for ink in inks)]),
        "strokes": np.array([len(ink) for ink in inks], np.int64),
    }


def unpack(arrays: Mapping[str, Array]) -> list[Ink]:
    points, offsets = arrays["points"], arrays["offsets"].astype(np.int64)
    inks, point, offset = [], 0, 0
    for strokes in arrays["strokes"].tolist():
        own = offsets[offset : offset + strokes + 1]
        inks.append(Ink(points[point : point + own[-1]], own))
        point, offset = point + own[-1], offset + strokes + 1
    return inks


def save_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    with path.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def save_inks(path: Path, inks: Mapping[str, Ink], **beside: Array) -> None:
    """Saves one ink for each character, and any other arrays `beside` them."""
    characters = np.array(list(inks), str)
    save_arrays(path, {"characters": characters, **pack(list(inks.values())), **beside})


def load_array(path: Path, name: str) -> Array:
    """Loads one of the arrays that were saved beside the inks."""
    with np.load(path) as arrays:
        return arrays[name]


def load_inks(path: Path) -> dict[str, Ink]:
    with np.load(path) as arrays:
        return dict(zip(arrays["characters"].tolist(), unpack(arrays), strict=True))
