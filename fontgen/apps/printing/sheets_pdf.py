"""The PDF to print."""

import io
from collections.abc import Sequence
from itertools import product

import numpy as np
import zxingcpp
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from fontgen.apps.printing.lettering import can_draw, draw_text, latin_font, width
from fontgen.characters.script import in_script
from fontgen.core.choices import Region
from fontgen.core.ink import Array
from fontgen.core.paper import Paper
from fontgen.samples.sheets import layout
from fontgen.samples.sheets.code import encode, mark_of, paginate
from fontgen.samples.sheets.layout import Box, Sheet
from fontgen.samples.sheets.wording import HINTS, INSTRUCTIONS, TITLE

PALE = 0.62  # the grey of borders, where 1 is white: plain to the eye, and lighter than a pencil
TITLE_SIZE, CHINESE_SIZE, ENGLISH_SIZE, HINT_SIZE = 3.6, 2.7, 2.3, 1.9  # mm to the em
NAME_ROOM = 42  # mm between the title and the page's number
HINT_GAP = 0.6  # mm on each side of a hint

rl_config.useA85 = False  # spelling streams in ASCII is slow, and makes them a quarter larger


def print_sheets(
    characters: str,
    paper: Paper | str,
    printed: int,
    writers: Sequence[str] = ("",),
    region: Region = Region.CN,
) -> bytes:
    """Pages with a cell for each character, for each writer in turn. An empty name is anyone's.

    `printed` is the time, in seconds since the epoch.
    """
    paper, pages, file = Paper(paper), paginate(characters), io.BytesIO()
    across, down = paper.size
    canvas = Canvas(
        file, (across * mm, down * mm), invariant=True, initialFontName=latin_font().fontName
    )
    canvas.setTitle(in_script(TITLE, region))
    canvas.setCreator("fontgen")
    canvas.setAuthor("")
    canvas.setSubject("")
    for writer, (page, text) in product(writers, enumerate(pages, 1)):
        version, mark = (layout.NAMED_VERSION, mark_of(writer)) if writer else (layout.VERSION, "")
        canvas.transform(mm, 0, 0, -mm, 0, down * mm)
        _draw_page(
            canvas, Sheet(version, paper, text, printed, page, len(pages), mark), writer, region
        )
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_page(canvas: Canvas, sheet: Sheet, writer: str, region: Region) -> None:
    for box, payload in zip(layout.codes(sheet.paper), encode(sheet), strict=True):
        _draw_modules(canvas, box, _qr(payload))
    for box, bits in zip(layout.markers(sheet.paper), layout.marker_patterns(), strict=True):
        _draw_modules(canvas, box, np.pad(bits, 1) == 0)
    for x, y in layout.dots(sheet.paper).tolist():
        canvas.circle(x, y, layout.DOT / 2, stroke=0, fill=1)
    _draw_heading(canvas, sheet, writer, region)
    for index, character in enumerate(sheet.characters):
        _draw_label(canvas, sheet.label(index), character, region)
    canvas.setStrokeGray(PALE)
    canvas.setFillGray(PALE)
    canvas.setLineWidth(layout.BORDER)
    for index in range(len(sheet.characters)):
        canvas.rect(*_extent(sheet.cell(index)))
        for tick in sheet.ticks(index):
            canvas.rect(*_extent(tick), stroke=0, fill=1)


def _qr(payload: bytes) -> Array:
    """(modules, modules) bool, true where dark."""
    code = zxingcpp.create_barcode(payload, zxingcpp.QRCode, ec_level="M", version=5, eci=0)
    return np.array(zxingcpp.write_barcode_to_image(code, add_quiet_zones=False)) == 0


def _draw_modules(canvas: Canvas, box: Box, dark: Array) -> None:
    """As one path, so that no seams show between modules."""
    side, path = (box.right - box.left) / len(dark), canvas.beginPath()
    for row, modules in enumerate(dark):
        edges = np.flatnonzero(np.diff(modules, prepend=False, append=False))
        for start, end in edges.reshape(-1, 2).tolist():
            path.rect(box.left + start * side, box.top + row * side, (end - start) * side, side)
    canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)


def _draw_heading(canvas: Canvas, sheet: Sheet, writer: str, region: Region) -> None:
    left, top, right, _ = layout.heading(sheet.paper)
    draw_text(canvas, in_script(TITLE, region), left, top, TITLE_SIZE, region)
    name = "".join(c if can_draw(c) or c == " " else "?" for c in writer)
    while width(name, TITLE_SIZE) > NAME_ROOM:
        name = name[:-2] + "…"
    number = f"{name}    {sheet.page} / {sheet.pages}".lstrip()
    draw_text(canvas, number, right - width(number, TITLE_SIZE), top, TITLE_SIZE, region)
    top += TITLE_SIZE + 1.3
    for chinese, english in INSTRUCTIONS:
        draw_text(canvas, in_script(chinese, region), left, top, CHINESE_SIZE, region)
        draw_text(canvas, english, left, top + CHINESE_SIZE + 0.25, ENGLISH_SIZE, region)
        top += CHINESE_SIZE + ENGLISH_SIZE + 1.05


def _draw_label(canvas: Canvas, box: Box, character: str, region: Region) -> None:
    """The character, and its name where it could be taken for another or cannot be drawn.

    They are centred, since a dot just beside a hanzi could pass for one of its strokes.
    """
    size, shown = layout.LABEL, character
    lines = [in_script(line, region) for line in HINTS.get(character, ())]
    if not can_draw(character):
        shown, lines = "", ["Unicode", f"U+{ord(character):04X}"]
    indent = width(shown, size) + (HINT_GAP if lines else 0)
    longest = max((width(line, 1) for line in lines), default=0)
    small = min(HINT_SIZE, (layout.CELL - 2 * HINT_GAP - indent) / (longest or 1))
    left = (box.left + box.right - indent - longest * small) / 2
    draw_text(canvas, shown, left, box.top, size, region)
    for row, line in enumerate(lines):
        draw_text(canvas, line, left + indent, box.top + row * size / 2, small, region)


def _extent(box: Box) -> tuple[float, float, float, float]:
    return box.left, box.top, box.right - box.left, box.bottom - box.top
