"""Find the ink of each character in one picture, page or font."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from fontgen.core.ink import Array
from fontgen.core.report import Cause, PageCell
from fontgen.samples.file_names import Name
from fontgen.samples.pictures import font_glyphs
from fontgen.samples.pictures.decode import on_white
from fontgen.samples.pictures.one_character import is_lone
from fontgen.samples.pictures.separate import Blobs
from fontgen.samples.scanning.page_scan import Frame, PageScan
from fontgen.samples.scanning.unruled import unruled
from fontgen.samples.sheets.cells import read_cells
from fontgen.samples.sheets.faults import Unreadable
from fontgen.samples.sheets.locate import locate
from fontgen.samples.sheets.page_picture import cells_picture, sharpness

SMALLEST_SHEET = 480  # pixels on the shorter side: no marker can be made out in less
PHOTO = 1_000_000  # pixels, from which a picture that is named by a digit is a numbered photo
MOST_BLOBS = 30  # of ink in one character: a large picture with more may be a letter, as 信.jpg is
NOT_A_SHEET = "not-a-sheet"

RENAME = (
    " If it shows one character, name it after that character, as in 永.png.",
    "如果图片上是单个字，请用这个字作文件名，例如 永.png。",
)
CONFIRM = (
    " If it does show the one character {character}, name it U+{code:04X}, with its extension.",
    "如果图片上确实是单个字符“{character}”，请改名为 U+{code:04X}，扩展名不变。",
)
BLANK = Cause(
    reason="blank-picture",
    en="No ink can be seen in this picture. Write with more contrast, and save it again.",
    zh="这张图片上看不到笔迹。请加深笔迹后重新保存。",
)
PLACEHOLDERS = (
    "{count:,} characters of this font have only a placeholder, which is not a sample.",
    "这个字体中有 {count:,} 个字只有占位图形，不算样本。",
)
UNTAKEN = (
    "Of this font, the {taken:,} characters that teach most are taken, and {count:,} are not.",
    "这个字体很大，只取了最有用的 {taken:,} 个字，其余 {count:,} 个未采用。",
)


@dataclass(frozen=True)
class FoundInk:
    """A page's scan with nothing traced yet, and the ink map of each character on it."""

    page_scan: PageScan
    ink_maps: Sequence[tuple[str, Array]] = ()
    surroundings: Sequence[Surroundings] = ()
    """Of each cell of a sheet."""
    may_be_writing: bool = False
    """Whether to read it as a page of running handwriting, and keep this only if that fails."""


@dataclass(frozen=True)
class Surroundings:
    neighbours: str
    """As `Sheet.neighbours` gives them."""
    darkness: float


def find_ink_in_font(data: bytes) -> FoundInk:
    ink_maps, placeholders, untaken = font_glyphs.glyph_ink_maps(data)
    reason, texts = ("large-font", UNTAKEN) if untaken else ("placeholder", PLACEHOLDERS)
    en, zh = (text.format(count=untaken or placeholders, taken=len(ink_maps)) for text in texts)
    fault = Cause(reason=reason, en=en, zh=zh) if untaken or placeholders else None
    return FoundInk(PageScan(em=font_glyphs.PIXELS, fault=fault), list(ink_maps.items()))


def find_ink_in_picture(picture: Image.Image, name: Name) -> FoundInk:
    """Finds a sheet's cells, or one character. Our markers outrank the file's name."""
    if name.character and min(picture.size) < SMALLEST_SHEET and (one := _one(picture, name)):
        return one
    photo = on_white(picture)
    try:
        return _sheet(photo)
    except Unreadable as error:
        reason, en, zh = error.reason, error.en, error.zh
    if reason == NOT_A_SHEET:
        if name.character and (one := _one(picture, name)):
            return one
        more_en, more_zh = RENAME
        if character := name.character:
            more_en, more_zh = (t.format(character=character, code=ord(character)) for t in CONFIRM)
        en, zh = en + more_en, zh + more_zh
    page_scan = PageScan(fault=Cause(reason=reason, en=en, zh=zh), is_page=True)
    return FoundInk(page_scan, may_be_writing=reason == NOT_A_SHEET)


def _one(picture: Image.Image, name: Name) -> FoundInk | None:
    """Finds the ink of one character. Returns None where the name is only a photo's number."""
    if name.doubtful and name.character.isdecimal() and picture.width * picture.height > PHOTO:
        return None
    found = unruled(np.asarray(picture.convert("RGBA")), name.character)
    if found.ink_map is None:
        return None if name.doubtful else FoundInk(PageScan(fault=BLANK))
    if name.doubtful and not is_lone(name.character, on_white(picture), found.ink_map, found.ruled):
        return None
    frame = Frame(aspect=picture.width / picture.height, tight=found.tight)
    busy = min(picture.size) >= SMALLEST_SHEET and len(Blobs.of(found.mask).areas) > MOST_BLOBS
    page_scan = PageScan(em=max(found.ink_map.shape), frame=frame)
    return FoundInk(page_scan, [(name.character, found.ink_map)], may_be_writing=busy)


def _sheet(photo: Image.Image) -> FoundInk:
    located = locate(np.asarray(photo))
    cells, size = read_cells(located), located.flat.shape[1::-1]
    boxes = np.array([cell.box for cell in cells], np.float64).reshape(-1, 2, 2)
    shown = [
        PageCell(
            character=cell.character,
            state="used" if cell.state == "written" else str(cell.state),
            box=(np.array([start, end - start]) / size).round(4).ravel().tolist(),
        )
        for cell, (start, end) in zip(cells, boxes, strict=True)
    ]
    page_scan = PageScan(
        em=(boxes[:, 1] - boxes[:, 0]).mean(),
        is_page=True,
        jpeg=cells_picture(located, cells),
        sharpness=sharpness(located),
        cells=tuple(shown),
        printed=located.sheet.printed,
        page=located.sheet.page,
        mark=located.sheet.mark,
    )
    ink_maps = [(cell.character, cell.ink_map) for cell in cells if cell.ink_map is not None]
    around = [Surroundings(located.sheet.neighbours(k), c.darkness) for k, c in enumerate(cells)]
    return FoundInk(page_scan, ink_maps, around)
