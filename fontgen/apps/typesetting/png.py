"""A page as a picture."""

import io
import zlib
from contextlib import closing

import pypdfium2

from fontgen.apps.typesetting.layout import Page
from fontgen.apps.typesetting.pdf import as_pdf
from fontgen.apps.typesetting.setting import Ruling, Setting
from fontgen.apps.typesetting.strokes import Strokes

DPI = 300


def as_png(strokes: Strokes, setting: Setting, dpi: int = DPI) -> bytes:
    """Marked with its resolution, so that it prints at the paper's size. Grey if it can be."""
    bare = setting.ruling is Ruling.PLAIN and not setting.picture and not setting.transparent
    with closing(pypdfium2.PdfDocument(as_pdf([Page()], [strokes], setting, effort=0))) as document:
        bitmap = document[0].render(
            dpi / 72,
            grayscale=bare and len(set(setting.ink)) == 1,
            fill_color=(255, 255, 255, 0 if setting.transparent else 255),
            rev_byteorder=True,
        )
        file = io.BytesIO()
        bitmap.to_pil().save(file, "png", dpi=(dpi, dpi), compress_type=zlib.Z_RLE)  # mostly paper
    return file.getvalue()
