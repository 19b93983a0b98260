"""The pages of a PDF as pictures."""

import io
import zlib
from collections.abc import Iterator
from contextlib import closing

import pypdfium2

DPI = 300


def as_pngs(pdf: bytes) -> Iterator[bytes]:
    """Black on white, marked with their resolution so that they print at the paper's size."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document:
            picture, file = page.render(DPI / 72, grayscale=True).to_pil(), io.BytesIO()
            picture.save(file, "png", dpi=(DPI, DPI), compress_type=zlib.Z_RLE)  # mostly white
            page.close()
            yield file.getvalue()
