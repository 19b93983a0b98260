"""All the samples in a writer's folder, and all that had to be left out."""

import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

from fontgen.errors import InputError
from fontgen.report import LeftOut
from fontgen.samples import limits
from fontgen.samples.limits import check_limit
from fontgen.samples.listing import REVIEW, printable, sample_files, source_of
from fontgen.samples.native import read_native
from fontgen.samples.pot import read_pot
from fontgen.samples.review import NAME, read_review
from fontgen.samples.sample import Sample
from fontgen.samples.tomoe import read_tomoe
from fontgen.samples.trace import Trace
from fontgen.samples.widths import with_widths

READERS: dict[str, Callable[[bytes], Iterable[Trace]]] = {
    ".json": read_native,
    ".pot": read_pot,
    ".xml": read_tomoe,
    ".charcol": read_tomoe,
}
"""A reader's InputError gives the cause alone; the file's name is added here."""

FAULTS = {
    "ignored": (f"{NAME} says to ignore it.", f"已按 {NAME} 的要求忽略。"),
    "unsupported-file": (
        "This type of file cannot be read. The types that can are {types}.",
        "无法读取这种文件。可以读取的类型有 {types}。",
    ),
    "no-label": (
        "Sample {number} does not say which character it is. Give it a label.",
        "第 {number} 个样本没有标明是哪个字。请加上标签。",
    ),
    "bad-label": (
        "The label of sample {number} is not one visible character. Correct the label.",
        "第 {number} 个样本的标签不是单个可见字符。请改正标签。",
    ),
    "no-strokes": (
        "Sample {number} has no strokes. Write it again.",
        "第 {number} 个样本没有笔画。请重写。",
    ),
}
INVISIBLE = ("Cc", "Cf", "Cs")  # Unicode's controls, format characters and surrogates
UNKNOWN = "\N{REPLACEMENT CHARACTER}"
NOT_CHARACTERS = UNKNOWN + "\ufffe\uffff"
LABEL_SHOWN = 12  # characters of a bad label: enough to find it by


def read_folder(folder: Path) -> tuple[list[Sample], list[LeftOut]]:
    """Both lists are in the order of the files' names, and then of places in each file."""
    samples: list[Sample] = []
    left_out: list[LeftOut] = []
    review, found = read_review(folder), set()
    for path in sample_files(folder):
        source = source_of(path, folder)
        if REVIEW.fullmatch(source):
            continue
        if review.ignores(source):
            left_out.append(_left_out(source, "", "ignored"))
            continue
        if path.suffix.lower() not in READERS:
            left_out.append(_left_out(source, "", "unsupported-file"))
            continue
        try:
            traces = _read_file(path)
        except InputError as error:
            raise InputError(printable(f"{path}: {error}")) from None
        usable = []
        for number, trace in enumerate(traces, 1):
            found.add((source, label := trace.label.strip()))
            if reason := "ignored" if review.ignores(source, label) else _fault(trace):
                shown = printable(label[:LABEL_SHOWN]) or UNKNOWN
                left_out.append(_left_out(source, shown, reason, number))
            else:
                usable.append(trace)
        for trace, ink in zip(usable, with_widths(usable), strict=True):
            samples.append(Sample(trace.label.strip(), ink, source, trace.em))
    review.check(found)
    return samples, left_out


def _read_file(path: Path) -> list[Trace]:
    traces: list[Trace] = []
    points = 0
    for trace in READERS[path.suffix.lower()](_bytes(path)):
        traces.append(trace)
        points += len(trace.ink.points)
        check_limit(len(trace.ink), limits.SAMPLE_STROKES, f"strokes in sample {len(traces)}")
        check_limit(len(trace.ink.points), limits.SAMPLE_POINTS, f"points in sample {len(traces)}")
        check_limit(len(traces), limits.FILE_SAMPLES, "samples")
        check_limit(points, limits.FILE_POINTS, "points")
    if not traces:
        raise InputError("holds no samples")
    return traces


def _bytes(path: Path) -> bytes:
    if not path.is_file():
        raise InputError("is a broken link, or not an ordinary file")
    check_limit(path.stat().st_size, limits.FILE_BYTES, "bytes")
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    if not data:
        raise InputError("is empty")
    return data


def _fault(trace: Trace) -> str | None:
    label = trace.label.strip()
    if not trace.label:
        return "no-label"
    if len(label) != 1 or label in NOT_CHARACTERS or unicodedata.category(label) in INVISIBLE:
        return "bad-label"
    return None if len(trace.ink) else "no-strokes"


def _left_out(source: str, character: str, reason: str, number: int = 0) -> LeftOut:
    en, zh = (text.format(number=number, types=", ".join(READERS)) for text in FAULTS[reason])
    return LeftOut(source=source, character=character, reason=reason, en=en, zh=zh)
