"""The samples in one file of strokes, in any format."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit
from fontgen.core.sample import Sample, is_character, is_only_points
from fontgen.core.user_files import errors_about, printable
from fontgen.samples.contents import Contents
from fontgen.samples.file_names import Name
from fontgen.samples.files import read_bytes
from fontgen.samples.listing import (
    FONTS,
    PICTURES,
)
from fontgen.samples.reasons import left_out, unreadable
from fontgen.samples.review import NAME, Review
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
TYPES = ", ".join([*READERS, *NAMED_READERS, *PICTURES, *FONTS, ".zip"])

UNKNOWN = "\N{REPLACEMENT CHARACTER}"
LABEL_SHOWN = 12  # characters of a bad label: enough to find it by


def read_stroke_file(path: Path) -> list[Sample]:
    """The samples that a build would take from one file of strokes, were there no review.txt."""
    contents = Contents(Review(path.with_name(NAME), {}))
    with errors_about(path):
        _add_records(contents, path.name, _read_file(path, Name()))
    return contents.samples


def add_stroke_file(contents: Contents, source: str, path: Path, name: Name) -> None:
    if path.suffix.lower() not in (*READERS, *NAMED_READERS):
        contents.left_out.append(left_out(source, "", "unsupported-file", types=TYPES))
        return
    try:
        _add_records(contents, source, _read_file(path, name))
    except Filled:
        contents.left_out.append(left_out(source, "", "filled-shapes"))
    except InputError as error:
        contents.left_out.append(unreadable(source, error))


def _add_records(contents: Contents, source: str, records: list[PenRecord]) -> None:
    usable = []
    for number, record in enumerate(records, 1):
        contents.found.add((source, label := record.label.strip()))
        if reason := _fault(record, source, contents.review):
            shown = printable(label[:LABEL_SHOWN]) or UNKNOWN
            contents.left_out.append(left_out(source, shown, reason, number=number))
            if reason == "ignored" and is_character(label) and len(record.ink):
                contents.ignored.append(Sample(label, record.ink, source, when=record.when))
        else:
            usable.append(record)
    for record, ink in zip(usable, with_widths(usable), strict=True):
        sample = Sample(record.label.strip(), ink, source, record.em, when=record.when)
        dated = record.when is not None
        contents.add(replace(sample, supersedes=dated, rewrite=record.rewrite))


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
        raise InputError("holds no samples", "其中没有样本")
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
