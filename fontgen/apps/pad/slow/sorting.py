"""Taking a stack of sheets apart, and reading whose each page is."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np

from fontgen.apps.pad.stacks import LoosePage
from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.samples.files import read_bytes
from fontgen.samples.listing import PICTURES, page_of
from fontgen.samples.pictures.decode import on_white
from fontgen.samples.scanning.frames import count_pages, picture_of
from fontgen.samples.sheets.faults import Unreadable
from fontgen.samples.sheets.locate import locate
from fontgen.samples.zips import opened_files

QUALITY = 95  # of a page that is taken out of a file of several
NO_SHEET = (
    "is no sheet of ours; upload it on its writer's own page",
    "不是书写纸，请到书写者自己的页面上传",
)


def loose_pages(stack: Path, into: Path) -> list[LoosePage]:
    """Reads the files in the folder `stack`, and saves each sheet alone in the folder `into`."""
    found: list[LoosePage] = []
    with opened_files(stack) as (sources, faults):
        for path, source in sources.items():
            try:
                if path in faults or path.suffix.lower() not in PICTURES:
                    raise faults.get(path) or InputError(*NO_SHEET)
                for page in _pages(path, source, into / str(len(found))):
                    found.append(page)
                    limits.check_limit(len(found), limits.FOLDER_PAGES, "pages")
            except InputError as error:
                found.append(LoosePage(source, fault=error))
            if len(found) > limits.FOLDER_PAGES:
                break
    return found


def _pages(path: Path, source: str, stem: Path) -> Iterator[LoosePage]:
    """A page of a longer file is saved as a picture, so that no writer gets another's ink."""
    count = count_pages(data := read_bytes(path))
    for index in range(count):
        name = page_of(source, index + 1) if count > 1 else source
        picture = on_white(picture_of(data, index))
        try:
            mark = locate(np.asarray(picture)).sheet.mark
        except Unreadable as error:
            words = NO_SHEET if error.reason == "not-a-sheet" else (error.en, error.zh)
            yield LoosePage(name, fault=InputError(*words))
            continue
        own, suffix = data, path.suffix.lower()
        if count > 1:
            picture.save(packed := BytesIO(), "jpeg", quality=QUALITY)
            own, suffix = packed.getvalue(), ".jpg"
        (file := stem.with_name(f"page-{stem.name}-{index}{suffix}")).write_bytes(own)
        yield LoosePage(name, mark, file)
