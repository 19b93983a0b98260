"""The pages of any picture or PDF, with risky decoding kept in a process of its own."""

from PIL import Image

from fontgen.core import limits
from fontgen.core.limited_process import run_limited
from fontgen.samples.pictures import decode, pdf

PLAIN = (b"\x89PNG", b"\xff\xd8")  # PNG and JPEG, whose size in pixels bounds their memory


def count_pages(data: bytes) -> int:
    """From the header, so that a file past a limit is refused at once."""
    pages = run_limited(pdf.count_pages, data) if pdf.is_pdf(data) else decode.count_frames(data)
    limits.check_limit(pages, limits.PAGES, "pages")
    return pages


def picture_of(data: bytes, page: int) -> Image.Image:
    if data.startswith(PLAIN):
        return decode.decode(data)
    return run_limited(pdf.render if pdf.is_pdf(data) else decode.decode, data, page)
