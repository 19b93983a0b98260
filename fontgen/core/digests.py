"""Digests of what a stage depends on. Dates miss a file that is replaced by an older one."""

import hashlib
import re
import sys
from collections.abc import Callable, Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from fontgen.core.resources import PACKAGE

OWN_IMPORT = re.compile(r"^ *from fontgen((?:\.\w+)*) import (\([^)]*|.*)", re.MULTILINE)
ANY_IMPORT = re.compile(r"^ *(?:from|import) (\w+)", re.MULTILINE)
LIBRARIES = {
    "PIL": ["pillow"],
    "bs4": ["beautifulsoup4"],
    "cssselect2": ["cssselect2"],
    "cv2": ["opencv-python-headless"],
    "fontTools": ["fonttools", "brotli"],
    "freetype": ["freetype-py"],
    "huggingface_hub": ["huggingface-hub"],
    "jinja2": ["jinja2"],
    "numba": ["numba", "llvmlite"],
    "numpy": ["numpy"],
    "onnxruntime": ["onnxruntime"],
    "opencc": ["opencc"],
    "pi_heif": ["pi-heif"],
    "pydantic": ["pydantic"],
    "pypdfium2": ["pypdfium2"],
    "scipy": ["scipy"],
    "shapely": ["shapely"],
    "skimage": ["scikit-image"],
    "tinycss2": ["tinycss2"],
    "torch": ["torch"],
    "yaml": ["pyyaml"],
    "zxingcpp": ["zxing-cpp"],
}
"""The distributions whose versions can change a result, by the name that a module imports."""


def of_text(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def of_value(*values: object) -> str:
    """A digest of arrays and plain values, and of records, lists and dictionaries of those."""
    digest = hashlib.sha256()
    _feed(digest.update, values)
    return digest.hexdigest()[:32]


def _feed(update: Callable[[bytes], None], value: Any) -> None:
    if hasattr(value, "tobytes"):
        update(b"%d:" % value.size + value.tobytes())
    elif isinstance(value, list | tuple):
        update(b"%d[" % len(value))
        for item in value:
            _feed(update, item)
    elif isinstance(value, dict):
        _feed(update, [*value.items()])
    elif fields := getattr(value, "__dataclass_fields__", None):
        for name in fields:
            _feed(update, getattr(value, name))
    else:
        update(b"%a," % value)


def of_files(paths: Iterable[Path]) -> str:
    return of_text(*map(_of_file, paths))


def of_stage(stage: str) -> str:
    return of_code(PACKAGE / stage / "__main__.py")


def of_code(start: Path) -> str:
    """A digest of a module, all that it imports, the data files beside them, and their libraries.

    Python's own version counts too, since its tables say what each character is.
    """
    modules = modules_under(start)
    folders = {module.parent for module in modules}
    data = {path for folder in folders for path in folder.glob("[!.]*.*") if path.suffix != ".py"}
    names = {name for module in modules for name in libraries_of(module)}
    versions = [_version(library) for name in sorted(names) for library in LIBRARIES.get(name, [])]
    return of_text(of_files(sorted(modules | data)), versions, sys.version_info[:2])


def modules_under(start: Path) -> set[Path]:
    """A module of ours, and every other that it imports, directly or not."""
    modules, waiting = set(), [start]
    while waiting:
        if (module := waiting.pop()) not in modules:
            modules.add(module)
            waiting += imports(module)
    return modules


@cache
def imports(module: Path) -> list[Path]:
    """The modules of ours that a module imports directly."""
    candidates = []
    for dotted, names in OWN_IMPORT.findall(module.read_text("utf-8")):
        origin = PACKAGE.joinpath(*dotted.split("."))
        candidates += [origin, *(origin / name for name in re.findall(r"\w+", names))]
    return [path for stem in candidates if (path := stem.with_suffix(".py")).is_file()]


@cache
def libraries_of(module: Path) -> set[str]:
    """The top-level names of all that a module imports."""
    return set(ANY_IMPORT.findall(module.read_text("utf-8")))


@cache
def _version(library: str) -> str:
    """Empty where another distribution provides the module, as opencv-python does cv2."""
    return next((found.version for found in metadata.distributions(name=library)), "")


@cache
def _of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
