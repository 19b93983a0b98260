"""Pictures, PDFs and fonts as files."""

import struct
import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

FIXTURES = Path(__file__).parents[1] / "fixtures"
GREYS = np.kron([[0, 100, 255], [255, 255, 180]], np.ones((32, 32))).astype(np.uint8)
PICTURE = Image.fromarray(GREYS)


def saved(image, format, **options):
    image.copy().save(file := BytesIO(), format, **options)
    return file.getvalue()


def font_of(bars, flavor=None):
    """Each character is a bar of the given length, in a glyph of its own; 0 is a blank."""
    glyphs = {}
    for name, length in {".notdef": 333, **{f"g{ord(c)}": n for c, n in bars.items()}}.items():
        pen = TTGlyphPen(None)
        if length:
            pen.moveTo((0, 400))
            for corner in (0, 460), (length, 460), (length, 400):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(c): f"g{ord(c)}" for c in bars})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.font.flavor = flavor
    builder.save(file := BytesIO())
    return file.getvalue()


def claiming(width, height):
    """A PNG whose header says that it has this size."""
    data = saved(PICTURE, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def blank_pdf(pages=1, **options):
    canvas = Canvas(file := BytesIO(), **options)
    for _ in range(pages):
        canvas.showPage()
    canvas.save()
    return file.getvalue()
