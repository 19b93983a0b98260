"""Clean scans of sheets that have a writer's name."""

from io import BytesIO

import pypdfium2
from PIL import ImageDraw

from fontgen.apps.printing.sheets_pdf import print_sheets
from fontgen.core.paper import Paper
from fontgen.samples.sheets.layout import Sheet

PER_MM = 8


def filled_sheet(characters, hand, writer):
    pdf = pypdfium2.PdfDocument(print_sheets(characters, Paper.A4, 1_700_000_000, [writer]))
    page = pdf[0].render(PER_MM * 25.4 / 72).to_pil().convert("RGB")
    sheet = Sheet(1, Paper.A4, characters, 0, 1, 1)
    for index, character in enumerate(characters):
        ink = hand[character].placed(9.5 * PER_MM, PER_MM * sheet.cell(index).corners.mean(0))
        for stroke in ink.strokes:
            ImageDraw.Draw(page).line(stroke[:, :2].ravel().tolist(), (20, 20, 60), 4, "curve")
    return page


def as_file(pages, kind="jpeg"):
    more = {"save_all": True, "append_images": pages[1:]} if pages[1:] else {}
    pages[0].save(file := BytesIO(), kind, quality=92, **more)
    return file.getvalue()
