"""Which files `fontgen write` and `fontgen web` may make."""

import os
from collections.abc import Sequence
from pathlib import Path

from fontgen.core.errors import InputError
from fontgen.workspace.writers import SAMPLES


def check_place(out: Path, suffixes: Sequence[str]) -> str:
    """Returns the suffix that `out` has, and refuses a place that must not be written to."""
    if out.suffix.lower() not in suffixes:
        ends = ", ".join(suffixes)
        raise InputError(f"{out}: --out must end in {ends}", f"文件名的结尾应为 {ends}")
    folder = out.parent.resolve()
    if not folder.is_dir():
        raise InputError(f"{out}: there is no folder {out.parent}", "没有这个文件夹，请先新建")
    # A writer's folder may be a link to somewhere else, and a disk may ignore case.
    kept = [path for path in (SAMPLES, *SAMPLES.glob("*")) if path.is_dir()]
    if any(above.samefile(path) for above in (folder, *folder.parents) for path in kept):
        raise InputError(
            f"{out}: is in {SAMPLES}/, where it would be read as handwriting",
            "存在这里会被当作手写样本，请换一个位置",
        )
    return out.suffix.lower()


def targets(out: Path, count: int, force: bool) -> list[Path]:
    """`out` itself, or numbered names that sort in order. None exists, unless `force`."""
    numbered = (out.with_stem(f"{out.stem}-{n:0{len(str(count))}}") for n in range(1, count + 1))
    paths = list(numbered) if count > 1 else [out]
    for path in paths:
        if path.is_dir():
            raise InputError(f"{path}: is a folder; give another --out", "这是文件夹，请换一个名字")
        if os.path.lexists(path) and not force:
            raise InputError(
                f"{path}: exists; give another --out, or --force to replace it",
                "文件已存在，请换一个名字，或加 --force 覆盖",
            )
    return paths
