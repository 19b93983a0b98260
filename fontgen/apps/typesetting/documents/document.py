"""What is to be written, whatever file it came from. Lengths are ems of the body text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, IntFlag
from typing import Self

from fontgen.apps.typesetting.breaks import BLANKS

LINE_END = re.compile("\r\n?|[\v\x85\u2028\u2029]")
# Hints to a typesetter, with no ink or width: soft hyphen, joiners, direction, variants and BOM.
HINTS = re.compile(
    "[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]"
)
ODD_SPACE = re.compile("[\u2000-\u200a\u205f]")
ODD_GLUE = re.compile("\u202f")
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # the share of a line's spare room that goes before it
BULLET = "•"


class Style(IntFlag):
    PLAIN = 0
    BOLD = 1
    UNDERLINE = 2
    STRUCK = 4
    RAISED = 8
    LOWERED = 16


class Lost(Enum):
    """What a file may hold that is not written, in English and in Chinese."""

    PICTURES = "pictures, shapes and text boxes", "图片、形状和文本框"
    EQUATIONS = "equations", "公式"
    NOTES = "footnotes, endnotes and comments", "脚注、尾注和批注"
    HEADERS = "headers and footers", "页眉和页脚"
    ITALICS = "italics", "斜体"
    COLOURS = "colours and highlights", "颜色和突出显示"
    EMPHASIS_MARKS = "emphasis marks and phonetic guides", "着重号和拼音指南"
    SYMBOLS = "characters from symbol fonts", "符号字体中的字符"
    LINKS = "the addresses of links", "链接地址"
    DIVIDERS = "horizontal rules", "分隔线"
    COLUMNS = "columns", "分栏"
    MERGED_ROWS = "cells merged across rows", "跨行合并的单元格"
    NESTED_TABLES = "the layout of tables within tables", "嵌套表格的版式"


Span = tuple[str, Style]


@dataclass(frozen=True)
class Paragraph:
    text: str = ""
    """A \\n in it ends a line."""
    styles: bytes = b""
    """The `Style` of each character."""
    align: float = LEFT
    left: float = 0
    right: float = 0
    first: float = 0
    """How much further in the first line starts."""
    label: str = ""
    """A list's number or bullet. It stands where the first line would start."""
    scale: float = 1

    def saying(self, spans: Iterable[Span]) -> Self:
        """A paragraph of this shape with that text, in `plain_form`."""
        plain = [(plain_form(text), style) for text, style in spans]
        text = "".join(text for text, _ in plain).rstrip("\n")
        styles = b"".join(bytes([style]) * len(part) for part, style in plain)
        if not (text and styles[len(text) - 1] & Style.UNDERLINE):  # a line to fill in
            text = text.rstrip(BLANKS + "\n")
        return replace(self, text=text, styles=styles[: len(text)])


@dataclass(frozen=True)
class Cell:
    paragraphs: list[Paragraph]
    span: int = 1
    """The columns that it takes."""


@dataclass(frozen=True)
class Table:
    rows: list[list[Cell]]
    widths: list[float]
    """Of the columns, in any unit."""
    ruled: bool = True


class PageBreak:
    """What follows starts a page."""


Block = Paragraph | Table | PageBreak


@dataclass(frozen=True)
class Document:
    blocks: list[Block]
    lost: set[Lost] = field(default_factory=set)
    measure: float = 0
    """The length of the lines that its indents were meant for, if the file says."""

    @property
    def text(self) -> str:
        return "".join(f"{p.label}{p.text}\n" for p in paragraphs_of(self.blocks))


def paragraphs_of(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        elif isinstance(block, Table):
            yield from (p for row in block.rows for cell in row for p in cell.paragraphs)


def plain_form(text: str) -> str:
    """In NFC, with \\n for each kind of line end, and without what has no ink or width."""
    text = ODD_GLUE.sub("\xa0", ODD_SPACE.sub(" ", HINTS.sub("", LINE_END.sub("\n", text))))
    return unicodedata.normalize("NFC", text)
