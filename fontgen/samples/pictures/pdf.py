"""The pages of a PDF as pictures, with whatever was written over them."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium
from PIL import Image

from fontgen.core.errors import InputError

PIXELS = 9_000_000  # to a page of any size: 300 dpi on A4
LONGEST = 10_000  # pixels, for a page that is a long strip
MARGIN = 1024  # bytes from either end within which readers look for the header and the end mark
LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:MARGIN]


def count_pages(data: bytes) -> int:
    # PDFium would open what is left of the file, perhaps without the ink that was added last.
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-MARGIN:]:
        raise InputError("is cut off: the PDF has no end mark", "PDF 不完整")
    with _opened(data) as document:
        return len(document)


def render(data: bytes, index: int) -> Image.Image:
    """RGB. PDFium draws ink annotations whether or not they bring their own appearance."""
    with _opened(data) as document:
        page = document[index]
        width, height = page.get_size()
        scale = min(math.sqrt(PIXELS / (width * height)), LONGEST / max(width, height))
        return page.render(scale, draw_annots=True, rev_byteorder=True).to_pil().convert("RGB")


@contextmanager
def _opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            yield document
    except pdfium.PdfiumError as error:
        if getattr(error, "err_code", None) in LOCKED:
            raise InputError(
                "is locked with a password: save a copy without one",
                "PDF 有密码，请另存一份不加密的",
            ) from None
        raise InputError(
            "is a damaged PDF, or one with no pages", "PDF 已损坏，或没有页面"
        ) from None
