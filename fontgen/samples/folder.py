"""All the samples in a writer's folder, and all that had to be left out."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path, PurePosixPath

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limited_process import run_limited
from fontgen.core.limits import check_limit
from fontgen.core.report import Note, ShownPage
from fontgen.core.sample import Sample, is_character, is_only_points
from fontgen.core.user_files import errors_about, printable
from fontgen.samples.choices import Choices, read_choices
from fontgen.samples.file_names import Name
from fontgen.samples.files import Advice, read_bytes, read_text
from fontgen.samples.listing import (
    FONTS,
    PICTURES,
    file_of,
    is_advice,
    is_picture_file,
    page_of,
)
from fontgen.samples.reasons import REASONS, UNREADABLE, left_out, unreadable
from fontgen.samples.review import NAME, Review, read_review
from fontgen.samples.scanning.page_scan import PageScan
from fontgen.samples.scanning.picture_files import framed, lacked_models, read_picture_files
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
from fontgen.samples.transcripts import transcripts_among
from fontgen.samples.zips import opened_files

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
SHEET, LINE = "sheet", "line"  # the frames of all sheets' cells, and of all running handwriting


@dataclass
class Contents:
    """What a writer's folder holds. Lists are in the order of files, then of places in them."""

    review: Review
    choices: Choices = field(default_factory=Choices)
    samples: list[Sample] = field(default_factory=list)
    """Dated samples of one character are in the order of their dates."""
    ignored: list[Sample] = field(default_factory=list)
    """Those of the files that are read."""
    left_out: list[Note] = field(default_factory=list)
    pages: list[ShownPage] = field(default_factory=list)
    found: set[tuple[str, str]] = field(default_factory=set)
    """The sources and characters that the review may name."""
    insisted: set[Sample] = field(default_factory=set)
    """Those that it says to use."""
    read_as: dict[Sample, str] = field(default_factory=dict)
    """The earlier label of each that it relabels."""
    unread: list[Note] = field(default_factory=list)
    """Pages for which the models were lacking."""

    @property
    def insisted_places(self) -> set[int]:
        return {k for k, sample in enumerate(self.samples) if sample in self.insisted}


def read_stroke_file(path: Path) -> list[Sample]:
    """The samples that a build would take from one file of strokes, were there no review.txt."""
    contents = Contents(Review(path.with_name(NAME), {}))
    with errors_about(path):
        _add_records(contents, path.name, _read_file(path, Name()))
    return contents.samples


def read_contents(folder: Path, cores: int = 1, cache: Path | None = None) -> Contents:
    """Reads a writer's folder. `cache` is the folder that keeps the scans of its pictures."""
    with opened_files(folder) as (sources, faults):
        choices = read_choices(folder)
        contents = Contents(read_review(folder, sources).followed_by(choices.samples), choices)
        sources = {path: source for path, source in sources.items() if not is_advice(source)}
        unwanted = {
            p: "ignored" for p, source in sources.items() if contents.review.ignores(source)
        }
        unwanted |= dict.fromkeys(_finished_fonts(sources, contents.review), "finished-font")
        transcripts = transcripts_among([path for path in sources if path not in unwanted])
        texts, undecoded = _read_transcripts(transcripts.values())
        pictures = {
            path: Advice(
                texts.get(transcripts.get(path, path), ""), contents.review.uses(source, "")
            )
            for path, source in sources.items()
            if is_picture_file(path) and path not in unwanted
        }
        beside = set(transcripts_among(sources).values())
        sources = {p: s for p, s in sources.items() if p not in beside or p in undecoded}
        scans, unscanned = read_picture_files(pictures, cores, cache)
        faults |= unscanned | undecoded
        in_cells, names, points = framed(scans), file_names(list(sources)), 0
        for path, source in sources.items():
            before = len(contents.samples)
            if path in unwanted:
                contents.left_out.append(left_out(source, "", unwanted[path]))
            elif path in faults:
                contents.left_out.append(unreadable(source, faults[path]))
            elif path in scans:
                # Pictures share a scale with those beside them, as a font's glyphs do.
                frame = f"{PurePosixPath(source).parent}/" if path in in_cells else ""
                frame = source if path.suffix.lower() in FONTS else frame
                for number, page_scan in enumerate(scans[path], 1):
                    page = page_of(source, number) if page_scan.pixels else source
                    _add_scan(contents, page, page_scan, SHEET if page_scan.cells else frame)
            else:
                _add_stroke_file(contents, source, path, names[path])
            points += sum(len(sample.ink.points) for sample in contents.samples[before:])
            with errors_about(folder):
                count = len(contents.samples) + len(contents.left_out)
                check_limit(count, limits.FOLDER_SAMPLES, "samples")
                check_limit(points, limits.FOLDER_POINTS, "points")
    uncertain = {note.source for note in contents.left_out if note.reason == UNREADABLE}
    uncertain |= {file_of(note.source) for note in contents.unread}
    uncertain |= {file_of(page.source) for page in contents.pages if page.dropped}
    contents.review.check(contents.found, uncertain)
    contents.left_out += contents.unread[:1]
    contents.samples = by_date(contents.samples)
    contents.left_out = without_supplied(contents.left_out, contents.pages)
    return contents


def _read_transcripts(paths: Iterable[Path]) -> tuple[dict[Path, str], dict[Path, InputError]]:
    """Returns their texts, and why each other cannot be read."""
    texts, faults = {}, {}
    for path in paths:
        try:
            texts[path] = read_text(path)
        except InputError as error:
            faults[path] = error
    return texts, faults


def _add_sample(contents: Contents, sample: Sample) -> None:
    """Adds it under the label that the review gives."""
    name = sample.source, sample.character, sample.number
    label, chosen = contents.review.label(*name), contents.review.chosen(*name)
    sample = replace(sample, character=label, chosen=chosen)
    if label != name[1]:
        contents.read_as[sample] = name[1]
    if contents.review.uses(*name):
        contents.insisted.add(sample)
    contents.samples.append(sample)


def _finished_fonts(sources: Mapping[Path, str], review: Review) -> Iterator[Path]:
    """Those that lie among handwriting, and that the writer has not asked for."""
    wanted = {path: source for path, source in sources.items() if not review.ignores(source)}
    if any(path.suffix.lower() in (*READERS, *NAMED_READERS, *PICTURES) for path in wanted):
        for path, source in wanted.items():
            if path.suffix.lower() in FONTS and not review.names(source):
                from fontgen.samples.pictures.font_glyphs import is_finished  # slow to import

                with suppress(InputError):  # scanning it will say so
                    if run_limited(is_finished, read_bytes(path)):
                        yield path


def _add_stroke_file(contents: Contents, source: str, path: Path, name: Name) -> None:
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
        _add_sample(contents, replace(sample, supersedes=dated, rewrite=record.rewrite))


def _add_scan(contents: Contents, source: str, page_scan: PageScan, frame: str) -> None:
    """Adds a page's samples. With no `frame`, it does not say how large they were written."""
    review, notes = contents.review, contents.left_out
    contents.found.add((source, ""))
    if review.ignores(source):
        contents.found.update((source, cell.character) for cell in page_scan.cells)
        contents.found.update((source, traced.character) for traced in page_scan.traced)
        notes.append(left_out(source, "", "ignored"))
        return
    if page_scan.fault:
        note = Note(source=source, character="", **dict(page_scan.fault))
        (contents.unread if lacked_models(page_scan) else notes).append(note)
    for traced, cut_out in zip_longest(page_scan.traced, page_scan.cut_outs):
        contents.found.add((source, character := traced.character))
        em, when = page_scan.em if frame else None, page_scan.printed
        sample = Sample(character, traced.ink, source, em, frame, traced.pen, when)
        if cut_out:
            cut_out = cut_out._replace(vouched=review.uses(source, ""))
            sample = replace(sample, em=cut_out.em, frame=LINE, cut_out=cut_out)
        if review.ignores(source, character, sample.number):
            notes.append(left_out(source, character, "ignored"))
            contents.ignored.append(sample)
        else:
            _add_sample(contents, sample)
    for cell in page_scan.cells:
        if cell.holds or review.ignores(source, cell.character):
            contents.found.add((source, cell.character))
        elif cell.state in REASONS:
            notes.append(left_out(source, cell.character, cell.state))
    if page_scan.is_page:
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
