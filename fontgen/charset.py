"""Sets of characters: the standards, and users' own lists."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from fontgen.errors import InputError

LIST_LIMIT = 20_000_000  # bytes: several long novels


def gb2312(rows: Iterable[int] = range(0xB0, 0xF8)) -> str:
    """GB2312's hanzi in code order. Level 1 is rows 0xB0 to 0xD7."""
    codes = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", "ignore") for code in codes)


STANDARDS = {"gb2312": gb2312}


def resolve(charset: Iterable[str]) -> str:
    """The characters of standards and text files, each once, in Unicode order."""
    texts = (STANDARDS[name]() if name in STANDARDS else _read(Path(name)) for name in charset)
    return "".join(sorted(set().union(*texts)))


def _read(path: Path) -> str:
    if not path.is_file():
        raise InputError(f"charset: {path} is neither a file nor one of: {', '.join(STANDARDS)}")
    if not (visible := read_list(path)):
        raise InputError(f"{path}: the character list is empty")
    return visible


def read_list(path: Path) -> str:
    """The visible characters of a text file, each once, in no order."""
    if path.stat().st_size > LIST_LIMIT:
        raise InputError(f"{path}: a character list may have {LIST_LIMIT // 10**6} MB at most")
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: is not UTF-8 text; save it again as UTF-8") from None
    return "".join(c for c in set(text) if unicodedata.category(c)[0] not in "CZ")
