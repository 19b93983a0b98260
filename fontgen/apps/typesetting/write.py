"""`fontgen write`: from a writer's name and a document to files."""

import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from fontgen.apps.built_files import named, output_of
from fontgen.apps.targets import check_place, targets
from fontgen.apps.typesetting.documents.document import Document, Lost
from fontgen.apps.typesetting.layout import Page, lay_out
from fontgen.apps.typesetting.paragraphs import Compositor
from fontgen.apps.typesetting.pdf import as_pdf
from fontgen.apps.typesetting.repertoire import Repertoire, written_as
from fontgen.apps.typesetting.setting import Setting
from fontgen.apps.typesetting.strokes import Strokes, strokes_of
from fontgen.apps.typesetting.svg import as_svg
from fontgen.core.atomic import write_atomically
from fontgen.core.cache import DAMAGE
from fontgen.core.centre_lines import CentreLines, load_centre_lines
from fontgen.core.errors import InputError
from fontgen.core.output_files import CENTRE_LINES
from fontgen.core.sample import is_character
from fontgen.workspace.writers import SAMPLES

PDF, PNG, SVG = KINDS = ".pdf", ".png", ".svg"
PATIENCE = 10  # pages that are written without a progress bar


def write_pages(writer: str, document: Document, setting: Setting, out: Path, force: bool) -> str:
    """Write the files, and say what was written."""
    kind = check_place(out, KINDS)
    if setting.transparent and (kind != PNG or setting.picture):
        raise InputError(
            "--transparent: needs an --out that ends in .png, and no picture as the paper",
            "透明背景只用于 PNG，且不能同时用纸张图片",
        )
    pages, strokes = set_pages(writer, document, setting)
    paths = targets(out, 1 if kind == PDF else len(pages), force)
    if len(pages) > PATIENCE:
        from fontgen.core.progress import progress

        strokes = progress(strokes, len(pages), "书写页面 Writing pages")
    for path, data in zip(paths, as_files(kind, pages, strokes, setting), strict=True):
        write_atomically(path, data)
    names = f"{paths[0]} to {paths[-1]}" if len(paths) > 1 else out
    lost = "".join(
        f"\n  Not kept 未保留: {' '.join(one.value)}" for one in Lost if one in document.lost
    )
    return f"{names}: {len(pages)} page{'s' * (len(pages) > 1)} 共 {len(pages)} 页{lost}"


def set_pages(
    writer: str, document: Document, setting: Setting
) -> tuple[list[Page], Iterable[Strokes]]:
    """Lays a document out. Each page's strokes are drawn when they are asked for."""
    hand = _hand(writer, written_as(document.text, setting.vertical))
    repertoire, chance = Repertoire.of(hand, setting), np.random.default_rng(setting.seed)
    compositor = Compositor(repertoire, hand.rhythm, setting, document.measure, chance)
    pages = lay_out(document.blocks, compositor)
    return pages, (strokes_of(page, k, repertoire, hand, setting) for k, page in enumerate(pages))


def as_files(
    kind: str, pages: Sequence[Page], strokes: Iterable[Strokes], setting: Setting
) -> Iterator[bytes]:
    if kind == PDF:
        yield as_pdf(pages, strokes, setting)
    elif kind == SVG:
        yield from (as_svg(page, setting) for page in strokes)
    else:
        from fontgen.apps.typesetting.png import as_png

        yield from (as_png(page, setting) for page in strokes)


def _hand(writer: str, characters: str) -> CentreLines:
    """The writer's glyphs of these characters. Hanzi that the font lacks are made now."""
    file, wanted = output_of(writer) / CENTRE_LINES, dict.fromkeys(characters)
    try:
        hand = load_centre_lines(file, wanted)
    except DAMAGE:
        raise InputError(
            f"{file}: is missing or damaged, or is from an earlier version; run `fontgen build` "
            "again",
            "文件缺失、损坏或来自旧版本，请重新运行 fontgen build",
        ) from None
    if not (lacking := [c for c in wanted if c not in hand.curves]):
        return hand
    _refuse([c for c in lacking if not unicodedata.name(c, "").startswith("CJK")], writer)
    print(
        f"Making hanzi that the font lacks 正在生成字体中没有的字: {named(lacking)}",
        file=sys.stderr,
    )
    from fontgen.apps.typesetting.new_hanzi import new_hanzi  # takes seconds to load

    made = new_hanzi(lacking, writer, hand)
    _refuse([c for c in lacking if c not in made], writer)
    return replace(hand, curves=hand.curves | made)


def _refuse(lacking: Sequence[str], writer: str) -> None:
    if unseen := [c for c in lacking if not is_character(c)]:
        raise InputError(
            f"the text: has {named(unseen)}, which cannot be written; take it out",
            "文中有无法书写的字符，请删去",
        )
    if lacking:
        picture = SAMPLES / writer / f"U+{ord(lacking[0]):04X}.png"
        raise InputError(
            f"the font lacks {named(lacking)}, which cannot be generated. Take it out of the text; "
            f"or write it on the pad, or save a picture of it as {picture}, and build again",
            f"字体中没有 {named(lacking)}，也无法生成。请从文中删去；或在书写板上亲手写下"
            f"（也可以拍照存为 {picture}），再重新生成字体",
        )
