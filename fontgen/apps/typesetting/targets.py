"""Which files `fontgen write` may make."""

import os
from enum import StrEnum
from pathlib import Path

from fontgen.core.errors import InputError
from fontgen.workspace.writers import SAMPLES


class Kind(StrEnum):
    PDF = ".pdf"
    PNG = ".png"
    SVG = ".svg"


def kind_of(out: Path) -> Kind:
    """Returns the format that `out` asks for, and refuses a place that must not be written to."""
    if out.suffix.lower() not in list(Kind):
        raise InputError(f"{out}: --out must end in .pdf, .png or .svg")
    folder = out.parent.resolve()
    if not folder.is_dir():
        raise InputError(f"{out}: there is no folder {out.parent}")
    # A writer's folder may be a link to somewhere else, and a disk may ignore case.
    kept = [path for path in (SAMPLES, *SAMPLES.glob("*")) if path.is_dir()]
    if any(above.samefile(path) for above in (folder, *folder.parents) for path in kept):
        raise InputError(f"{out}: is in {SAMPLES}/, where it would be read as handwriting")
    return Kind(out.suffix.lower())


def targets(out: Path, count: int, force: bool) -> list[Path]:
    """`out` itself, or numbered names that sort in order. None exists, unless `force`."""
    numbered = (out.with_stem(f"{out.stem}-{n:0{len(str(count))}}") for n in range(1, count + 1))
    paths = list(numbered) if count > 1 else [out]
    for path in paths:
        if path.is_dir():
            raise InputError(f"{path}: is a folder; give another --out")
        if os.path.lexists(path) and not force:
            raise InputError(f"{path}: exists; give another --out, or --force to replace it")
    return paths
