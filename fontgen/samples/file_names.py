"""Which character a picture's name gives."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from fontgen.core.sample import is_character

NAME = re.compile(
    r"""
    (?: (?:u\+|uni|u|0x) (?P<code>[0-9a-f]{4,6}) | (?P<wide>[^\x00-\x7f]) [0-9]* | (?P<plain>.) )
    (?: [ _-]+ [0-9]++ | \ ?[(（] [0-9]+ [)）]                         # a second attempt
      | [ _-]+ copy | [ _-]* 的? (?:副本|拷贝|拷貝|複製) [0-9]*+         # a file manager's copy
      | \.(?:png|jpe?g)                                              # an extension typed twice
    )*
    """,
    re.VERBOSE | re.IGNORECASE,
)
COUNTERS = re.compile(r"[0-9A-Za-z一二三四五六七八九十]")  # what people number their photos with
BARE_CODE = re.compile(r"(4[ef][0-9a-f]{2}|[5-9][0-9a-f]{3})(?![0-9a-z]).*", re.IGNORECASE)
"""A hanzi's code point, with no U+."""
SERIAL = re.compile(r"[0-9]{2,}")


@dataclass(frozen=True)
class Name:
    character: str = ""
    """Empty where the name gives none."""
    doubtful: bool = False
    """Whether the name may as well be a photo's number, as 1.jpg is."""


def name_of(stem: str) -> Name:
    # macOS takes é and が apart. A lone character is kept, as NFC would change some hanzi.
    found = NAME.fullmatch(stem := stem.strip(" "))
    if not (found := found or NAME.fullmatch(unicodedata.normalize("NFC", stem))):
        return Name()
    if found["code"]:
        character = chr(code) if (code := int(found["code"], 16)) <= sys.maxunicode else ""
    else:
        character = found["wide"] or found["plain"]
    if not is_character(character):
        return Name()
    return Name(character, not found["code"] and bool(COUNTERS.fullmatch(character)))


def names_of(paths: Sequence[PurePath]) -> list[Name]:
    """Reads each file's name, in the light of those beside it.

    Beside a 10.png, 1.png is the first of a series, and not a digit. 6012.png may be a photo's
    number, but beside a 600E.png it is a code point.
    """
    codes = {path: found[1] for path in paths if (found := BARE_CODE.fullmatch(path.stem))}
    coded = {_series(path) for path, code in codes.items() if not code.isdecimal()}
    numbered = {_series(path) for path in paths if SERIAL.fullmatch(path.stem)} - coded

    def name(path: PurePath) -> Name:
        if path in codes and (character := name_of(f"U+{path.stem}").character):
            return Name(character, doubtful=_series(path) not in coded)
        return Name() if path.stem.isdecimal() and _series(path) in numbered else name_of(path.stem)

    return list(map(name, paths))


def _series(path: PurePath) -> tuple[PurePath, str]:
    return path.parent, path.suffix.lower()
