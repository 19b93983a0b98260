"""The document to write, from wherever it comes."""

import re
import sys
from pathlib import Path
from typing import BinaryIO

from fontgen.apps.typesetting.documents.document import Document
from fontgen.apps.typesetting.documents.text import from_text
from fontgen.core.errors import InputError
from fontgen.core.user_files import NOT_TEXT, decoded, errors_about, refuse_file_name

LONGEST = 200_000  # characters: a novel, and some 500 pages
MOST_TEXT_BYTES = 4 * LONGEST + 3  # UTF-8 at its widest, after a BOM
MOST_BYTES = 50_000_000  # of a Word file, which may hold photos
NOT_CHARACTERS = re.compile("[\0\ud800-\udfff]")  # of UTF-16 with no mark, or of a bad argument
MARKDOWN = (".md", ".markdown")
ZIP = b"PK\3\4"
OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")  # the first: .doc, .wps, or a password
TOO_LONG = (
    f"has more than {LONGEST:,} characters; write it in parts",
    f"超过 {LONGEST:,} 字，请分几次写",
)


def read_document(argument: str | None, file: Path | None) -> Document:
    """The argument, the file, or else standard input."""
    if argument is not None and file:
        raise InputError("write: give a text or --file, but not both", "文字和 --file 只能给一个")
    if file:
        with file.open("rb") as stream:
            return from_stream(stream, str(file))
    if argument is None or argument == "-":
        if argument is None and sys.stdin.isatty():
            raise InputError(
                "write: give the text as an argument, by --file, or through a pipe",
                "请给出要写的文字，或用 --file 指定文件",
            )
        return from_stream(sys.stdin.buffer, "standard input")
    refuse_file_name(argument, "to write what it says, use --file", "要写文件的内容，请用 --file")
    with errors_about("the text"):
        return _checked(from_text(argument))


def from_stream(stream: BinaryIO, name: str) -> Document:
    """A Word file is known by its content, and Markdown by its name."""
    with errors_about(name):
        data = stream.read(MOST_BYTES + 1)
        if data.startswith(OTHER_FORMATS):
            raise InputError(
                "is a PDF, an older Word or WPS file, or has a password; save it as .docx with "
                "none",
                "无法读取 PDF、旧版或加密的文档，请另存为不加密的 .docx",
            )
        if len(data) > MOST_BYTES and data.startswith(ZIP):
            megabytes = MOST_BYTES // 10**6
            raise InputError(
                f"is larger than {megabytes} MB; take out its pictures",
                f"文件超过 {megabytes} MB，请删去其中的图片",
            )
        if data.startswith(ZIP):
            from fontgen.apps.typesetting.documents.word import from_word

            return _checked(from_word(data))
        if len(data) > MOST_TEXT_BYTES:
            raise InputError(*TOO_LONG)
        if name.lower().removesuffix(".txt").endswith(MARKDOWN):  # Notepad adds .txt
            from fontgen.apps.typesetting.documents.markdown import from_markdown

            return _checked(from_markdown(_text(decoded(data))))
        return _checked(from_text(decoded(data)))


def _text(text: str) -> str:
    if NOT_CHARACTERS.search(text):
        raise InputError(*NOT_TEXT)
    return text


def _checked(document: Document) -> Document:
    text = _text(document.text)
    if not text.strip():
        raise InputError("has nothing to write", "没有可写的文字")
    if len(text.rstrip()) > LONGEST:
        raise InputError(*TOO_LONG)
    return document
