"""Which files a writer has. The Snakefile imports this, so it needs the standard library only."""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit
from fontgen.core.user_files import errors_about, printable

PASSED_OVER = re.compile(
    r"""
      \..*                                  # hidden, as .DS_Store and ._* are
    | (eh)?thumbs\.db | desktop\.ini | \$recycle\.bin | .*zone\.identifier      # Windows
    | __macosx | icon\r                     # macOS
    | readme (([._-].*)? \.(md|txt|rst))?
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
REVIEW = re.compile(r"review(\.txt){1,2}", re.IGNORECASE)  # Windows hides one, so people add one
EXTRA = re.compile(r"extra-characters(\.txt){1,2}", re.IGNORECASE)
CHOICES, STYLE = "fontgen-choices.json", "fontgen-style.json"
PICTURES = (
    *(".jpg", ".jpeg", ".jfif", ".mpo", ".png", ".heic", ".heif", ".webp", ".avif"),
    *(".tif", ".tiff", ".bmp", ".gif", ".pdf"),
)
FONTS = (".ttf", ".otf", ".ttc", ".woff")
PAGE = re.compile(r" \(page [0-9]+\)$")


def sample_files(folder: Path) -> list[Path]:
    """Every file under `folder` but system litter and READMEs, in the natural order of names."""
    files, size = [], 0
    with errors_about(folder):
        for count, path in enumerate(_walk(folder, frozenset()), 1):
            check_limit(count, limits.FOLDER_FILES, "files and folders")
            if not path.is_dir():
                files.append(path)
                check_limit(size := size + _readable_size(path), limits.FOLDER_BYTES, "bytes")
    return files


def source_of(path: Path, folder: Path) -> str:
    """The name by which reports, and the writer's review, know a file."""
    return printable(path.relative_to(folder).as_posix())


def page_of(source: str, number: int) -> str:
    """The source that stands for one page of a file."""
    return f"{source} (page {number})"


def file_of(source: str) -> str:
    return PAGE.sub("", source)


def is_advice(source: str) -> bool:
    """Whether a file says something of the samples or the font, and is no sample itself."""
    return source in (CHOICES, STYLE) or bool(REVIEW.fullmatch(source) or EXTRA.fullmatch(source))


def is_picture_file(path: Path) -> bool:
    """Whether the file holds the look of ink, and not the path of a pen."""
    return path.suffix.lower() in PICTURES + FONTS


def digest(folder: Path) -> str:
    """A digest of a folder, which changes when a file is added, removed, renamed or edited."""
    try:
        return digest_of(sample_files(folder), folder, content_of)
    except InputError as error:  # reading the samples will say so, and other writers go on
        return hashlib.sha256(str(error).encode()).hexdigest()


def digest_of(files: Iterable[Path], folder: Path, content: Callable[[Path], bytes]) -> str:
    """The same for files that are listed already. No sample depends on the style among them."""
    whole, start = hashlib.sha256(), len(str(folder)) + 1
    for path in files:
        if (name := str(path)[start:]) != STYLE:
            whole.update(os.fsencode(name) + b"\0" + content(path) + b"\0")
    return whole.hexdigest()


def _walk(folder: Path, above: frozenset[Path]) -> Iterator[Path]:
    if (real := folder.resolve()) in above:  # a link back to a folder that is being listed
        return
    check_limit(len(above), limits.NESTING, "levels of folders")
    for path in sorted(folder.iterdir(), key=_natural):
        if not PASSED_OVER.fullmatch(path.name):
            yield path
            if path.is_dir():
                yield from _walk(path, above | {real})


def _natural(path: Path) -> tuple[list[str | int], bytes]:
    """A sort key that puts 2 before 10, and `a.json` before its copy `a (2).json`."""
    pieces = re.split(r"([0-9]+)", path.stem.casefold())
    words = [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
    return words, os.fsencode(path.name)


def _readable_size(path: Path) -> int:
    """0 for what is not an ordinary file, or is too large to be read."""
    size = path.stat().st_size if path.is_file() else 0
    return size if size <= limits.FILE_BYTES else 0


def content_of(path: Path) -> bytes:
    """A digest; empty for a file that cannot be read or is too large, as reading it will say."""
    with suppress(OSError):
        if _readable_size(path):
            return hashlib.sha256(path.read_bytes()).hexdigest().encode()
    return b""
