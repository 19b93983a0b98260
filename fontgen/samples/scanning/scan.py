"""Read pictures, PDFs and fonts on all cores: first each page, then each character found."""

import hashlib
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import cv2

from fontgen.characters.charset import is_ideograph
from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.ink import Array
from fontgen.core.limited_process import run_limited
from fontgen.core.limits import check_limit
from fontgen.core.machine import usable_cores
from fontgen.core.parallel import parallel_map
from fontgen.core.user_files import errors_about
from fontgen.samples.file_names import Name
from fontgen.samples.files import PictureFile
from fontgen.samples.pages.model_files import ModelFiles, NoModels, model_files
from fontgen.samples.pages.recognizer import recognizer_of
from fontgen.samples.pictures import pdf
from fontgen.samples.scanning.find_ink import (
    FoundInk,
    find_ink_in_font,
    find_ink_in_picture,
)
from fontgen.samples.scanning.frames import count_pages, picture_of
from fontgen.samples.scanning.page_scan import PageScan, Traced
from fontgen.samples.tracing.trace import trace

FileScans = Mapping[str, tuple[PageScan, ...]]
"""The scans of each file's pages, by the file's key."""
_Result = FoundInk | InputError

TRACES = 4  # the fewest sent to a worker at once: small, so that one page keeps every core busy

cv2.setNumThreads(0)  # each worker has a core, and OpenCV's threads would not survive a fork


@dataclass(frozen=True)
class _Part:
    file: PictureFile
    page: int | None
    """Its index, in a file that has pages."""


def scan_files(
    files: Sequence[PictureFile], earlier: FileScans, cores: int
) -> tuple[FileScans, dict[str, InputError]]:
    """Returns the scans of the files that can be read, and why each other cannot, by their keys."""
    known = {page.pixels: page for pages in earlier.values() for page in pages if page.pixels}
    parts: list[_Part] = []
    errors: dict[str, InputError] = {}
    pages = 0
    for file in files:
        try:
            parts += (added := _parts(file))
        except InputError as error:
            errors[file.key] = error
            continue
        pages += sum(part.page is not None for part in added)
        with errors_about(file.path.name):
            check_limit(pages, limits.FOLDER_PAGES, "pages together with the files before it")
    results = parallel_map(
        partial(_find_ink, set(known), {}),
        parts,
        cores,
        "读取图片 Reading pictures",
        chunk=1,
        warm_up=None,
    )
    results = _with_writing(parts, results, cores)
    findings = [found for found in results if isinstance(found, FoundInk)]
    made = iter(_traced_pages(findings, cores))
    scans: dict[str, tuple[PageScan, ...]] = {}
    for part, found in zip(parts, results, strict=True):
        if isinstance(found, InputError):
            errors.setdefault(part.file.key, found)
        else:
            page = next(made)
            scans[part.file.key] = (*scans.get(part.file.key, ()), known.get(page.pixels, page))
    return {key: pages for key, pages in scans.items() if key not in errors}, errors


def _with_writing(parts: Sequence[_Part], results: list[_Result], cores: int) -> list[_Result]:
    """Reads as running handwriting all that is no sheet. Only then are the models needed."""
    others = {
        k: found
        for k, found in enumerate(results)
        if isinstance(found, FoundInk) and found.may_be_writing
    }
    if not others:
        return results
    from fontgen.samples.scanning import find_writing  # noqa: F401, for forked workers to inherit

    read: Sequence[_Result | None]
    try:
        recognizer_of(files := model_files())
    except NoModels as error:
        read = [FoundInk(PageScan(fault=error.cause))] * len(others)
    else:
        work = partial(_find_writing, files, max(min(cores, usable_cores()) // len(others), 1))
        pages = [parts[k] for k in others]
        read = parallel_map(work, pages, cores, "识别手稿 Reading pages", 1, warm_up=None)
    new = {
        k: _with_pixels(found, others[k].page_scan.pixels)
        for k, found in zip(others, read, strict=True)
        if found
    }
    return [new.get(k, found) for k, found in enumerate(results)]


def _find_writing(files: ModelFiles, threads: int, part: _Part) -> _Result | None:
    from fontgen.samples.scanning.find_writing import find_writing  # slow to import

    try:
        picture = picture_of(part.file.read(), part.page or 0)
    except InputError as error:
        return error
    return find_writing(picture, replace(recognizer_of(files), threads=threads), *part.file.advice)


def _with_pixels(found: _Result, pixels: str) -> _Result:
    if isinstance(found, InputError):
        return found
    return replace(found, page_scan=found.page_scan.model_copy(update={"pixels": pixels}))


def _traced_pages(findings: Sequence[FoundInk], cores: int) -> list[PageScan]:
    traced = iter(_trace_all([ink_map for found in findings for ink_map in found.ink_maps], cores))
    pages = []
    for found in findings:
        page = found.page_scan.model_copy(
            update={"traced": tuple(islice(traced, len(found.ink_maps)))}
        )
        pages.append(_without_slips(page, found, cores) if page.cells and page.traced else page)
    return pages


def _without_slips(page: PageScan, found: FoundInk, cores: int) -> PageScan:
    """A cell that holds another's character is traced again, with that character's guide."""
    from fontgen.samples.scanning.slips import checked_cells  # the reader, which no worker needs

    cells = checked_cells(page.cells, page.traced, found.surroundings)
    inked = [new for new, old in zip(cells, page.cells, strict=True) if old.state == "used"]
    moved = [
        (c.holds, ink_map) for c, (_, ink_map) in zip(inked, found.ink_maps, strict=True) if c.holds
    ]
    again = iter(_trace_all(moved, cores))
    traced = [
        next(again) if c.holds else one
        for c, one in zip(inked, page.traced, strict=True)
        if c.state == "used"
    ]
    return page.model_copy(update={"traced": tuple(traced), "cells": cells})


def _parts(file: PictureFile) -> list[_Part]:
    if file.is_font:
        return [_Part(file, None)]
    pages = count_pages(data := file.read())
    return [_Part(file, page if pdf.is_pdf(data) or pages > 1 else None) for page in range(pages)]


def _find_ink(known: Container[str], failed: dict[str, InputError], part: _Part) -> _Result:
    """Finds the ink on one page. An error is returned, so that the other files' scans are kept.

    `failed` spares this process the remaining pages of a file that it has refused.
    """
    if part.file.key in failed:
        return failed[part.file.key]
    try:
        data = part.file.read()
        if part.file.is_font:
            return run_limited(find_ink_in_font, data)
        picture = picture_of(data, part.page or 0)
        if part.page is None:
            return find_ink_in_picture(picture, part.file.name)
    except InputError as error:
        return failed.setdefault(part.file.key, error)
    pixels = (
        f"{picture.size}{hashlib.sha256(picture.tobytes()).hexdigest()}{part.file.advice.digest}"
    )
    found = FoundInk(PageScan()) if pixels in known else find_ink_in_picture(picture, Name())
    return _with_pixels(found, pixels)


def _trace_all(ink_maps: Sequence[tuple[str, Array]], cores: int) -> list[Traced]:
    hanzi = (k for k, (character, _) in enumerate(ink_maps) if is_ideograph(character))
    first = next(hanzi, 0)  # which needs every kernel, where a mark needs few
    return parallel_map(_trace, ink_maps, cores, "提取笔画 Tracing strokes", TRACES, warm_up=first)


def _trace(case: tuple[str, Array]) -> Traced:
    character, ink_map = case
    return Traced.of(character, *trace(character, ink_map))
