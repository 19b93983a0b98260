"""Digests of what a stage depends on. Dates miss a file that is replaced by an older one."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from fontgen.core.resources import GUIDES, PACKAGE, RECIPES

IMPORT = re.compile(r"^ *from fontgen((?:\.\w+)*) import (\([^)]*|.*)", re.MULTILINE)
LIBRARIES = ("freetype-py", "opencv-python-headless", "pi-heif", "pillow", "pypdfium2")


def of_text(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def of_files(paths: Iterable[Path]) -> str:
    return of_text(*map(_of_file, paths))


def of_stage(stage: str) -> str:
    return _of_code(PACKAGE / stage / "__main__.py")


@cache
def of_scanning() -> str:
    """Of all that turns a picture into strokes."""
    code = _of_code(PACKAGE / "samples" / "scanning" / "scan.py")
    return of_text(code, of_files([GUIDES, RECIPES]), *map(version, LIBRARIES))


def _of_code(start: Path) -> str:
    """Of a module, the modules that it imports, and the data files beside them."""
    modules, waiting = set(), [start]
    while waiting:
        if (module := waiting.pop()) not in modules:
            modules.add(module)
            waiting += imports(module)
    beside = {path for module in modules for path in module.parent.glob("[!.]*.*")}
    return of_files(sorted(modules | {path for path in beside if path.suffix != ".py"}))


@cache
def _of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def imports(module: Path) -> list[Path]:
    candidates = []
    for dotted, names in IMPORT.findall(module.read_text("utf-8")):
        origin = PACKAGE.joinpath(*dotted.split("."))
        candidates += [origin, *(origin / name for name in re.findall(r"\w+", names))]
    return [path for stem in candidates if (path := stem.with_suffix(".py")).is_file()]
