"""The text to write, from wherever it comes, in one plain form."""

import re
import sys
import unicodedata
from pathlib import Path
from typing import BinaryIO

from fontgen.apps.typesetting.breaks import BLANKS
from fontgen.core.errors import InputError
from fontgen.core.user_files import NOT_TEXT, decoded, errors_about, refuse_file_name

LONGEST = 200_000  # characters: a novel, and some 500 pages
MOST_BYTES = 4 * LONGEST + 3  # UTF-8 at its widest, after a BOM
LINE_END = re.compile("\r\n?|[\v\x85\u2028\u2029]")
# Hints to a typesetter, with no ink or width: soft hyphen, joiners, direction, variants and BOM.
HINTS = re.compile(
    "[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]"
)
NOT_CHARACTERS = re.compile("[\0\ud800-\udfff]")  # of UTF-16 with no mark, or of a bad argument
ODD_SPACE = re.compile("[\u2000-\u200a\u205f]")
ODD_GLUE = re.compile("\u202f")


def read_text(argument: str | None, file: Path | None) -> str:
    """The argument, the file, or else standard input."""
    if argument is not None and file:
        raise InputError("write: give a text or --file, but not both")
    if file:
        with file.open("rb") as stream:
            return _read(stream, str(file))
    if argument is None or argument == "-":
        if argument is None and sys.stdin.isatty():
            raise InputError("write: give the text as an argument, by --file, or through a pipe")
        return _read(sys.stdin.buffer, "standard input")
    refuse_file_name(argument, "to write what it says, use --file")
    return cleaned(argument, "the text")


def cleaned(text: str, source: str) -> str:
    """In NFC, with \\n for each kind of line end, and no blanks before one or at the end."""
    if NOT_CHARACTERS.search(text):
        raise InputError(f"{source}: {NOT_TEXT}")
    text = ODD_GLUE.sub("\xa0", ODD_SPACE.sub(" ", HINTS.sub("", LINE_END.sub("\n", text))))
    paragraphs = unicodedata.normalize("NFC", text).split("\n")
    text = "\n".join(paragraph.rstrip(BLANKS) for paragraph in paragraphs).rstrip()
    if not text:
        raise InputError(f"{source}: has nothing to write")
    if len(text) > LONGEST:
        raise _too_long(source)
    return text


def _read(stream: BinaryIO, source: str) -> str:
    if len(data := stream.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise _too_long(source)
    with errors_about(source):
        text = decoded(data)
    return cleaned(text, source)


def _too_long(source: str) -> InputError:
    return InputError(f"{source}: has more than {LONGEST:,} characters; write it in parts")
