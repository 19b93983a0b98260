"""Sets of characters: the standards, and users' own lists."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from fontgen.characters.frequency import tgh
from fontgen.core.errors import InputError
from fontgen.core.user_files import decoded, errors_about

Value = TypeVar("Value")

LIST_LIMIT = 20_000_000  # bytes: several long novels
# Where Unicode has since put the characters that Python's codec gives private-use code points.
ONCE_PRIVATE = [*range(0x9FB4, 0x9FBC), 0x20087, 0x20089, 0x200CC, 0x215D7, 0x2298F, 0x241FE]


def gb2312(rows: Iterable[int] = range(0xB0, 0xF8)) -> str:
    """GB2312's hanzi in code order. Level 1 is rows 0xB0 to 0xD7."""
    codes = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", "ignore") for code in codes)


def gb18030() -> str:
    """The 27,533 hanzi of GB18030-2000."""
    areas = [(range(0x81, 0xA1), range(0x40, 0xFF)), (range(0xAA, 0xFF), range(0x40, 0xA1))]
    codes = [bytes([a, b]) for rows, cells in areas for a in rows for b in cells if b != 0x7F]
    public = [c for code in codes if not "\ue000" <= (c := code.decode("gb18030")) <= "\uf8ff"]
    return "".join(sorted({*gb2312(), *public, *map(chr, [*range(0x3400, 0x4DB6), *ONCE_PRIVATE])}))


STANDARDS: dict[str, Callable[[], str]] = {"gb2312": gb2312, "gb18030": gb18030, "tgh": tgh}


def resolve(charset: Iterable[str]) -> str:
    """The characters of standards and text files, each once, in Unicode order."""
    texts = (STANDARDS[name]() if name in STANDARDS else _read(Path(name)) for name in charset)
    return "".join(sorted(set().union(*texts)))


def _read(path: Path) -> str:
    if not path.is_file():
        raise InputError(
            f"charset: {path} is neither a file nor one of: {', '.join(STANDARDS)}",
            "字符集应为其中之一，或一个已有的文本文件",
        )
    if not (visible := read_list(path)):
        raise InputError(f"{path}: the character list is empty", "字表是空的，请填入要生成的字")
    return visible


def read_list(path: Path) -> str:
    """The visible characters of a text file, each once, in order."""
    characters = dict.fromkeys(read_text(path))
    return "".join(c for c in characters if unicodedata.category(c)[0] not in "CZ")


def read_text(path: Path) -> str:
    megabytes = LIST_LIMIT // 10**6
    with errors_about(path):
        if path.stat().st_size > LIST_LIMIT:
            raise InputError(
                f"a text may have {megabytes} MB at most", f"文件不能超过 {megabytes} MB"
            )
        return decoded(path.read_bytes())


def within(table: Mapping[str, Value], charset: Sequence[str] | None) -> dict[str, Value]:
    """The entries of one writer's charset, from a table that all writers share."""
    return {c: table[c] for c in resolve(charset) if c in table} if charset else dict(table)
