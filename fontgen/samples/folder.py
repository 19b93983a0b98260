"""All the samples in a writer's folder, and all that had to be left out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit
from fontgen.core.report import LeftOut, ShownPage
from fontgen.core.sample import Sample, is_character, is_only_points
from fontgen.samples.file_names import Name
from fontgen.samples.files import read_bytes
from fontgen.samples.listing import (
    EXTRA,
    FONTS,
    PICTURES,
    REVIEW,
    errors_about,
    is_picture_file,
    page_of,
    printable,
    sample_files,
    source_of,
)
from fontgen.samples.review import NAME, Review, read_review
from fontgen.samples.scanning.page_scan import PageScan
from fontgen.samples.scanning.picture_files import framed, read_picture_files
from fontgen.samples.sheet_outcomes import by_date, without_supplied
from fontgen.samples.strokes.filename_labels import file_names
from fontgen.samples.strokes.inkml import read_inkml
from fontgen.samples.strokes.native import read_native
from fontgen.samples.strokes.pen_record import PenRecord
from fontgen.samples.strokes.pot import read_pot
from fontgen.samples.strokes.safe_xml import root_of
from fontgen.samples.strokes.svg import Filled, read_svg
from fontgen.samples.strokes.tomoe import read_tomoe
from fontgen.samples.strokes.widths import with_widths

READERS: dict[str, Callable[[bytes], Iterable[PenRecord]]] = {
    ".json": read_native,
    ".pot": read_pot,
    ".xml": read_tomoe,
    ".charcol": read_tomoe,
}
NAMED_READERS: dict[str, Callable[[bytes, Name], Iterable[PenRecord]]] = {
    ".inkml": read_inkml,
    ".svg": read_svg,
}
"""For formats in which the file's name may be the label."""
TYPES = ", ".join([*READERS, *NAMED_READERS, *PICTURES, *FONTS])

FAULTS = {
    "ignored": (f"{NAME} says to ignore it.", f"已按 {NAME} 的要求忽略。"),
    "unsupported-file": (
        "This type of file cannot be read. The types that can are {types}.",
        "无法读取这种文件。可以读取的类型有 {types}。",
    ),
    "no-label": (
        "Sample {number} does not say which character it is. Give it a label, or save it alone"
        " as InkML or SVG with the character for a file name, as in 永.svg or U+6C38.inkml.",
        "第 {number} 个样本没有标明是哪个字。请加上标签，或把它单独存为 InkML 或 SVG，"
        "并用这个字作文件名，例如 永.svg 或 U+6C38.inkml。",
    ),
    "bad-label": (
        "The label of sample {number} is not one visible character. Correct the label.",
        "第 {number} 个样本的标签不是单个可见字符。请改正标签。",
    ),
    "no-strokes": (
        "Sample {number} has no strokes. Write it again.",
        "第 {number} 个样本没有笔画。请重写。",
    ),
    "only-points": (
        "Each stroke of sample {number} is a single point, so the pen's movement was not recorded."
        " Write or export it again.",
        "第 {number} 个样本的每一笔都只有一个点，没有记录到笔的移动。请重写或重新导出。",
    ),
    "filled-shapes": (
        "This SVG holds filled shapes, text or a picture, and not the path of a pen."
        " Export it as a PNG that is named after its character, as in 永.png.",
        "这个 SVG 里是填充图形、文字或图片，不是笔的轨迹。"
        "请导出为 PNG，并用这个字作文件名，例如 永.png。",
    ),
    "scribbled": (
        "The cell is scribbled out. Write the character again on a new sheet.",
        "这一格已涂掉。请在新的书写纸上重写这个字。",
    ),
    "unseen": (
        "The cell is cut off or hidden. Photograph the whole page again.",
        "这一格没有拍全或被遮住了。请重新拍摄整页。",
    ),
}
UNKNOWN = "\N{REPLACEMENT CHARACTER}"
LABEL_SHOWN = 12  # characters of a bad label: enough to find it by
SHEET = "sheet"  # the frame of every cell of every sheet


@dataclass
class Contents:
    """What a writer's folder holds. Lists are in the order of files, then of places in them."""

    review: Review
    samples: list[Sample] = field(default_factory=list)
    """Dated samples of one character are in the order of their dates."""
    left_out: list[LeftOut] = field(default_factory=list)
    pages: list[ShownPage] = field(default_factory=list)
    found: set[tuple[str, str]] = field(default_factory=set)
    """The sources and characters that the review may name."""


def read_stroke_file(path: Path) -> list[Sample]:
    """The samples that a build would take from one file of strokes, were there no review.txt."""
    contents = Contents(Review(path.with_name(NAME), {}))
    with errors_about(path):
        _add_records(contents, path.name, _read_file(path, Name()))
    return contents.samples


def read_contents(folder: Path, cores: int = 1, cache: Path | None = None) -> Contents:
    """Reads a writer's folder. `cache` is the file that keeps the scans of its pictures."""
    review = read_review(folder)
    contents = Contents(review)
    sources = {path: source_of(path, folder) for path in sample_files(folder)}
    pictures = [
        path for path in sources if is_picture_file(path) and not review.ignores(sources[path])
    ]
    scans = read_picture_files(pictures, cores, cache)
    in_cells = framed(scans)
    names = file_names(list(sources))
    points = 0
    for path, source in sources.items():
        before = len(contents.samples)
        if REVIEW.fullmatch(source) or EXTRA.fullmatch(source):
            continue
        if review.ignores(source):
            contents.left_out.append(_left_out(source, "", "ignored"))
        elif path in scans:
            # Pictures share a scale with those beside them, and a font's glyphs with each other.
            frame = source_of(path.parent, folder) + "/" if path in in_cells else ""
            frame = source if path.suffix.lower() in FONTS else frame
            for number, page_scan in enumerate(scans[path], 1):
                page = page_of(source, number) if page_scan.pixels else source
                _add_scan(contents, page, page_scan, SHEET if page_scan.cells else frame)
        elif path.suffix.lower() in READERS or path.suffix.lower() in NAMED_READERS:
            try:
                with errors_about(path):
                    _add_records(contents, source, _read_file(path, names[path]))
            except Filled:
                contents.left_out.append(_left_out(source, "", "filled-shapes"))
        else:
            contents.left_out.append(_left_out(source, "", "unsupported-file"))
        points += sum(len(sample.ink.points) for sample in contents.samples[before:])
        with errors_about(folder):
            count = len(contents.samples) + len(contents.left_out)
            check_limit(count, limits.FOLDER_SAMPLES, "samples")
            check_limit(points, limits.FOLDER_POINTS, "points")
    review.check(contents.found)
    contents.samples = by_date(contents.samples)
    contents.left_out = without_supplied(contents.left_out, contents.pages)
    return contents


def _add_records(contents: Contents, source: str, records: list[PenRecord]) -> None:
    usable = []
    for number, record in enumerate(records, 1):
        contents.found.add((source, label := record.label.strip()))
        if reason := _fault(record, source, contents.review):
            shown = printable(label[:LABEL_SHOWN]) or UNKNOWN
            contents.left_out.append(_left_out(source, shown, reason, number))
        else:
            usable.append(record)
    for record, ink in zip(usable, with_widths(usable), strict=True):
        sample = Sample(record.label.strip(), ink, source, record.em, when=record.when)
        dated = record.when is not None
        contents.samples.append(replace(sample, supersedes=dated, rewrite=record.rewrite))


def _add_scan(contents: Contents, source: str, page_scan: PageScan, frame: str) -> None:
    """Adds a page's samples. With no `frame`, it does not say how large they were written."""
    review, notes = contents.review, contents.left_out
    contents.found.add((source, ""))
    if review.ignores(source):
        contents.found.update((source, cell.character) for cell in page_scan.cells)
        notes.append(_left_out(source, "", "ignored"))
        return
    if page_scan.fault:
        notes.append(LeftOut(source=source, character="", **dict(page_scan.fault)))
    for traced in page_scan.traced:
        contents.found.add((source, character := traced.character))
        if review.ignores(source, character):
            notes.append(_left_out(source, character, "ignored"))
        else:
            em, when = page_scan.em if frame else None, page_scan.printed
            sample = Sample(character, traced.ink, source, em, frame, traced.pen, when)
            contents.samples.append(sample)
    for cell in page_scan.cells:
        if review.ignores(source, cell.character):
            contents.found.add((source, cell.character))
        elif cell.state in FAULTS:
            notes.append(_left_out(source, cell.character, cell.state))
    if page_scan.jpeg:
        shown = {name: value for name, value in page_scan if name in ShownPage.model_fields}
        contents.pages.append(ShownPage(source=source, **shown))


def _records(path: Path, name: Name) -> Iterable[PenRecord]:
    data, suffix = read_bytes(path), path.suffix.lower()
    if suffix == ".xml" and root_of(data) == "ink":
        suffix = ".inkml"
    return NAMED_READERS[suffix](data, name) if suffix in NAMED_READERS else READERS[suffix](data)


def _read_file(path: Path, name: Name) -> list[PenRecord]:
    records: list[PenRecord] = []
    points = 0
    for record in _records(path, name):
        records.append(record)
        points += len(record.ink.points)
        check_limit(len(record.ink), limits.SAMPLE_STROKES, f"strokes in sample {len(records)}")
        check_limit(
            len(record.ink.points), limits.SAMPLE_POINTS, f"points in sample {len(records)}"
        )
        check_limit(len(records), limits.FILE_SAMPLES, "samples")
        check_limit(points, limits.FILE_POINTS, "points")
    if not records:
        raise InputError("holds no samples")
    return records


def _fault(record: PenRecord, source: str, review: Review) -> str | None:
    if review.ignores(source, label := record.label.strip()):
        return "ignored"
    if not record.label:
        return "no-label"
    if not is_character(label):
        return "bad-label"
    if not len(record.ink):
        return "no-strokes"
    if is_only_points(label, record.ink) and not review.uses(source, label):
        return "only-points"
    return None


def _left_out(source: str, character: str, reason: str, number: int = 0) -> LeftOut:
    en, zh = (text.format(number=number, types=TYPES) for text in FAULTS[reason])
    return LeftOut(source=source, character=character, reason=reason, en=en, zh=zh)
