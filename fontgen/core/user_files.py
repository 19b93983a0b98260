"""Files that users name on a command line or type themselves."""

import re
from itertools import count
from pathlib import Path

from fontgen.core.errors import InputError


def unused_name(name: str) -> Path:
    """Returns `name` if no file has it, or else the first free one of name-2, name-3 and so on."""
    first = Path(name)
    names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    return next(path for path in names if not path.exists())


def decoded(data: bytes, source: object) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise not_utf8(source) from None


def not_utf8(source: object) -> InputError:
    return InputError(f"{source}: is not UTF-8 text; save it again as UTF-8")


def refuse_file_name(text: str, remedy: str) -> None:
    """Refuses a file's name where the text itself is wanted, which is a common slip."""
    if re.fullmatch(r".{1,60}\.(txt|md)", text, re.IGNORECASE):
        raise InputError(f"{text}: looks like a file's name; {remedy}")
