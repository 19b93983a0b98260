"""What `fontgen sheets` is asked for: which characters, and into which file."""

import time
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from fontgen.apps.built_files import named
from fontgen.apps.printing.lettering import can_draw
from fontgen.apps.printing.sheets_pdf import print_sheets
from fontgen.characters import charset
from fontgen.characters.marks.forms import SAME
from fontgen.core.atomic import write_atomically
from fontgen.core.choices import Region
from fontgen.core.errors import InputError
from fontgen.core.paper import Paper
from fontgen.core.user_files import refuse_file_name, unused_name
from fontgen.generation.writing_list import listed_marks, marks_next, next_batch
from fontgen.samples.sheets.code import is_writable, paginate

if TYPE_CHECKING:
    from fontgen.matching.hand import Hand

MOST = 10_000  # characters in one PDF: more than GB2312, and about a hundred pages


def choose_characters(
    file: Path | None,
    text: str | None,
    count: int | None,
    hand: Hand | None,
    doubtful: Iterable[str] = (),
    region: Region = Region.CN,
) -> str:
    """The characters of a file and a text, or else of the list, less those that a hand has."""
    if file or text is not None:
        refuse_file_name(text or "", "to print its characters, leave out --text", "请去掉 --text")
        wanted = _of_text((charset.read_list(file) if file else "") + (text or ""))
        chosen = "".join(c for c in wanted if not (hand and c in hand.written))[:count]
    else:
        marks = marks_next(hand.written, hand.left_out, region) if hand else listed_marks(region)
        chosen = next_batch(hand, doubtful, count, region) + "".join(filter(is_writable, marks))
    if not chosen:
        raise InputError(
            "sheets: this writer has written all of these characters already",
            "这些字都已经写过了，请换一些字",
        )
    if len(chosen) > MOST:
        raise InputError(
            f"sheets: {len(chosen):,} characters are too many; give -n {MOST} or less",
            f"字数太多，请用 -n 指定 {MOST} 或更少",
        )
    return chosen


def save_sheets(
    characters: str, paper: Paper, out: Path | None, writer: str = "", region: Region = Region.CN
) -> str:
    """Write the PDF, and say what was written.

    No file is ever replaced: a note app may have saved hours of writing into an earlier one.
    """
    out = out or unused_name("sheets.pdf")
    if out.exists():
        raise InputError(
            f"{out}: exists, and may have been written on; give another --out",
            "文件已存在，上面可能已经写了字，请用 --out 换一个名字",
        )
    write_atomically(out, print_sheets(characters, paper, int(time.time()), [writer], region))
    pages = len(paginate(characters))
    lines = [
        f"{out}: {len(characters)} character{'s' * (len(characters) > 1)} "
        f"on {pages} {paper.title()} page{'s' * (pages > 1)} 共 {pages} 页"
    ]
    if numbered := [c for c in characters if not can_draw(c)]:
        lines.append(f"Labelled by number, as fontgen has no picture of them: {named(numbered)}")
        lines.append("fontgen 没有以上这些字的字形，格子上只印了编码。")
    return "\n".join(lines)


def _of_text(text: str) -> str:
    """Each character once, in order, and in place of a twin the mark that it is made from."""
    distinct = dict.fromkeys(unicodedata.normalize("NFC", text))
    if any(unicodedata.category(c) == "Cs" for c in distinct):
        raise InputError(
            "--text: is not UTF-8; put the text in a UTF-8 file and give its name",
            "文字不是 UTF-8 编码，请存为 UTF-8 文件后给出文件名",
        )
    wanted = "".join(dict.fromkeys(SAME.get(c, c) for c in distinct if is_writable(c)))
    if not wanted:
        raise InputError(
            "sheets: the text has no characters to write", "文中没有可写的字，请换一段文字"
        )
    return wanted
