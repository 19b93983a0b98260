"""Files for the writer to take away: sheets to write on, written pages, and a WOFF2."""

import time
from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from fontgen.apps.pad.messages import PageOptions
from fontgen.apps.printing.sheets_pdf import print_sheets
from fontgen.apps.subsets import as_woff2
from fontgen.apps.typesetting.documents.document import Document, Lost
from fontgen.apps.typesetting.documents.read import from_stream
from fontgen.apps.typesetting.layout import Page
from fontgen.apps.typesetting.options import ink_colour, page_setting
from fontgen.apps.typesetting.png import as_png
from fontgen.apps.typesetting.setting import Setting
from fontgen.apps.typesetting.strokes import Strokes
from fontgen.apps.typesetting.write import as_files, set_pages
from fontgen.core.choices import Region
from fontgen.core.limits import check_limit
from fontgen.core.paper import Paper

MOST_PAGES = 100  # others may be waiting for the same process
PREVIEW_DPI = 120
MARGIN = "20"  # millimetres


def sheets(characters: str, paper: Paper, writers: Sequence[str], region: Region) -> bytes:
    return print_sheets(characters, paper, int(time.time()), writers, region)


def woff2(font: Path) -> bytes:
    return as_woff2(font.read_bytes())


def preview(writer: str, data: bytes, options: PageOptions) -> dict[str, Any]:
    """The first page as a picture, how many there are, and what of the document is not kept."""
    document, setting, laid, strokes = _laid_out(writer, data, options)
    lost = [dict(zip(("en", "zh"), k.value, strict=True)) for k in Lost if k in document.lost]
    picture = b64encode(as_png(next(iter(strokes)), setting, PREVIEW_DPI)).decode()
    return {"count": len(laid), "lost": lost, "picture": f"data:image/png;base64,{picture}"}


def pages(writer: str, data: bytes, options: PageOptions) -> tuple[str, bytes]:
    """The suffix and the content of one file. Several pictures are zipped."""
    _, setting, laid, strokes = _laid_out(writer, data, options)
    kind = f".{options.format}"
    first, *rest = as_files(kind, laid, strokes, setting)
    if not rest:
        return kind, first
    with ZipFile(packed := BytesIO(), "w") as archive:
        for number, file in enumerate([first, *rest], 1):
            archive.writestr(f"page-{number:03}{kind}", file)
    return ".zip", packed.getvalue()


def _laid_out(
    writer: str, data: bytes, options: PageOptions
) -> tuple[Document, Setting, list[Page], Iterable[Strokes]]:
    document, papers = from_stream(BytesIO(data), options.name), (options.paper, options.ruling)
    setting = page_setting(papers, options.size, None, MARGIN, options.vertical)
    setting = replace(setting, ink=ink_colour(options.ink), seed=options.seed)
    laid, strokes = set_pages(writer, document, setting)
    check_limit(len(laid), MOST_PAGES, "pages")
    return document, setting, laid, strokes
