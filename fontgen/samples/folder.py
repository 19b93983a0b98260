"""All the samples in a writer's folder, and all that had to be left out."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path, PurePosixPath

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limited_process import run_limited
from fontgen.core.limits import check_limit
from fontgen.core.report import Note, ShownPage
from fontgen.core.sample import Sample
from fontgen.core.user_files import errors_about
from fontgen.samples.choices import read_choices
from fontgen.samples.contents import Contents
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
from fontgen.samples.review import Review, read_review
from fontgen.samples.scanning.page_scan import PageScan
from fontgen.samples.scanning.picture_files import framed, lacked_models, read_picture_files
from fontgen.samples.sheet_outcomes import by_date, without_supplied
from fontgen.samples.stroke_files import NAMED_READERS, READERS, add_stroke_file
from fontgen.samples.strokes.filename_labels import file_names
from fontgen.samples.transcripts import transcripts_among
from fontgen.samples.zips import opened_files

SHEET, LINE = "sheet", "line"  # the frames of all sheets' cells, and of all running handwriting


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
                add_stroke_file(contents, source, path, names[path])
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
            contents.add(sample)
    for cell in page_scan.cells:
        if cell.holds or review.ignores(source, cell.character):
            contents.found.add((source, cell.character))
        elif cell.state in REASONS:
            notes.append(left_out(source, cell.character, cell.state))
    if page_scan.is_page:
        shown = {name: value for name, value in page_scan if name in ShownPage.model_fields}
        contents.pages.append(ShownPage(source=source, **shown))
