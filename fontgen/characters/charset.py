"""Sets of characters: the standards, and users' own lists."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path

from fontgen.characters.frequency import names, tgh
from fontgen.core.choices import Region
from fontgen.core.errors import InputError
from fontgen.core.user_files import decoded, errors_about

LIST_LIMIT = 20_000_000  # bytes: several long novels
# Where Unicode has since put the characters that Python's codec gives private-use code points.
ONCE_PRIVATE = [*range(0x9FB4, 0x9FBC), 0x20087, 0x20089, 0x200CC, 0x215D7, 0x2298F, 0x241FE]
IDEOGRAPHS = ((0x3400, 0x4DBF), (0x4E00, 0x9FFF), (0xF900, 0xFAFF), (0x20000, 0x3FFFF))
LEVEL_1 = range(0xB0, 0xD8)  # the rows of GB2312's 3,755 common hanzi
BIG5_COMMON, BIG5_RARE = range(0xA440, 0xC67F), range(0xC940, 0xF9D6)
ETEN = range(0xF9D6, 0xF9DD)  # 碁銹裏墻恒粧嫺, which code page 950 adds to Big5
ZHUYIN = "".join(map(chr, range(0x3105, 0x312A)))


def is_ideograph(character: str) -> bool:
    """By its block, since a Song font may be newer than Python's table of names."""
    return any(low <= ord(character) <= high for low, high in IDEOGRAPHS)


def gb2312(rows: Iterable[int] = range(0xB0, 0xF8)) -> str:
    """GB2312's hanzi in code order."""
    codes = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", "ignore") for code in codes)


def gb18030() -> str:
    """The 27,533 hanzi of GB18030-2000."""
    areas = [(range(0x81, 0xA1), range(0x40, 0xFF)), (range(0xAA, 0xFF), range(0x40, 0xA1))]
    codes = [bytes([a, b]) for rows, cells in areas for a in rows for b in cells if b != 0x7F]
    public = [c for code in codes if not "\ue000" <= (c := code.decode("gb18030")) <= "\uf8ff"]
    return "".join(sorted({*gb2312(), *public, *map(chr, [*range(0x3400, 0x4DB6), *ONCE_PRIVATE])}))


def big5_hanzi(codes: Iterable[int], codec: str = "cp950") -> str:
    """The hanzi that have these codes, in their order."""
    decoded = (code.to_bytes(2).decode(codec, "replace") for code in codes)
    return "".join(c for c in decoded if len(c) == 1 and is_ideograph(c))


def big5() -> str:
    """The 13,060 hanzi of code page 950, and its zhuyin."""
    return big5_hanzi([*BIG5_COMMON, *BIG5_RARE, *ETEN]) + ZHUYIN


def hkscs() -> str:
    """Big5 with the hanzi of Hong Kong's supplement of 2004."""
    return big5() + big5_hanzi(range(0x8740, 0xFEFF), "big5hkscs")


STANDARDS: dict[str, Callable[[], str]] = {
    "gb2312": gb2312,
    "names": names,
    "tgh": tgh,
    "gb18030": gb18030,
    "big5": big5,
    "hkscs": hkscs,
    "zhuyin": lambda: ZHUYIN,
}
USUAL = {Region.CN: ("gb2312", "names"), Region.TW: ("big5",), Region.HK: ("hkscs",)}
"""Each region's default charset."""


def region_of(charset: Collection[str]) -> Region:
    """The region that a charset alone asks for."""
    if {"gb2312", "tgh", "gb18030"}.intersection(charset):
        return Region.CN
    return Region.HK if "hkscs" in charset else Region.TW if "big5" in charset else Region.CN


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


def within[Value](table: Mapping[str, Value], charset: Sequence[str] | None) -> dict[str, Value]:
    """The entries of one writer's charset, from a table that all writers share."""
    return {c: table[c] for c in resolve(charset) if c in table} if charset else dict(table)
