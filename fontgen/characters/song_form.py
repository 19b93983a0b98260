"""A character as the Song font has it, and the file in which stages hand those on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from fontgen.characters.footprint import Footprint
from fontgen.core.archives import pack, save_arrays, unpack
from fontgen.core.ink import Array, Ink

PREFIX = "forms_"  # before the names of their arrays, which may share a file with others


@dataclass(frozen=True, eq=False)
class SongForm:
    guide: Ink
    """In the unit square."""
    footprint: Footprint
    """Of the template."""
    template: Ink
    """It has no strokes where the guide and the footprint are all that is needed."""


def pack_forms(forms: Sequence[SongForm]) -> dict[str, Array]:
    arrays = pack([ink for form in forms for ink in (form.guide, form.template)])
    arrays["footprints"] = np.array([form.footprint for form in forms])
    return {PREFIX + name: array for name, array in arrays.items()}


def unpack_forms(arrays: Mapping[str, Array]) -> list[SongForm]:
    own = {name.removeprefix(PREFIX): arrays[name] for name in arrays if name.startswith(PREFIX)}
    inks, footprints = unpack(own), map(Footprint._make, own["footprints"].tolist())
    return [*map(SongForm, inks[::2], footprints, inks[1::2], strict=True)]


def save_forms(path: Path, forms: Mapping[str, SongForm]) -> None:
    save_arrays(path, {"characters": np.array([*forms], str), **pack_forms([*forms.values()])})


def load_forms(path: Path) -> dict[str, SongForm]:
    with np.load(path) as arrays:
        return dict(zip(arrays["characters"].tolist(), unpack_forms(arrays), strict=True))
