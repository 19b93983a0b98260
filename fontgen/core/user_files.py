"""Files that users name on a command line or type themselves."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from fontgen.core.errors import InputError

ENCODINGS = ["utf-8", "gbk"]  # not GB18030, which would take Big5 for nonsense and say nothing
NOT_TEXT = (
    "is not text in UTF-8, GBK or UTF-16; save it again as UTF-8",
    "不是 UTF-8、GBK 或 UTF-16 文本，请另存为 UTF-8 文本",
)


def unused_name(name: str) -> Path:
    """Returns `name` if no file has it, or else the first free one of name-2, name-3 and so on."""
    first = Path(name)
    names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    return next(path for path in names if not path.exists())


def decoded(data: bytes) -> str:
    """The text of any file of a user's: UTF-8, UTF-16 with its mark, or Chinese Windows' own."""
    from bs4 import UnicodeDammit  # slow to load, and most commands read no text

    logging.getLogger("bs4.dammit").disabled = True  # it warns even of an empty file
    found = UnicodeDammit(data, user_encodings=ENCODINGS)
    stated = [*ENCODINGS, found.detector.sniffed_encoding, found.detector.declared_encoding]
    if found.unicode_markup and (
        found.original_encoding not in stated or found.contains_replacement_characters
    ):
        raise InputError(*NOT_TEXT)  # a guess might put wrong characters into a font
    return found.unicode_markup or ""


def plain(word: str) -> str:
    """In lower case and in ordinary width."""
    return unicodedata.normalize("NFKC", word).strip().lower()


@contextmanager
def errors_about(source: object) -> Iterator[None]:
    """Puts a file's name before the cause that an InputError gives."""
    try:
        yield
    except InputError as error:
        raise printable_error(error.about(str(source))) from None


def printable_error(error: InputError) -> InputError:
    """The same error, safe to show whatever it quotes of a file."""
    return InputError(*map(printable, error.args))


def printable(text: str) -> str:
    """`text` with control characters, and bytes that were not UTF-8, as backslash escapes."""
    return "".join(map(_escaped, text))


def _escaped(character: str) -> str:
    if "\udc80" <= character <= "\udcff":  # how Python holds such a byte of a file's name
        return f"\\x{ord(character) & 0xFF:02x}"
    return character if character.isprintable() or character == "\u3000" else ascii(character)[1:-1]


def refuse_file_name(text: str, remedy: str, remedy_zh: str) -> None:
    """Refuses a file's name where the text itself is wanted, which is a common slip."""
    if re.fullmatch(r".{1,60}\.(txt|md|docx)", text, re.IGNORECASE):
        raise InputError(
            f"{text}: looks like a file's name; {remedy}", f"这像是文件名；{remedy_zh}"
        )
