"""The label and the cell that a file of one character's strokes has by its name and canvas."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from fontgen.samples.file_names import Name, name_of, names_of
from fontgen.samples.strokes.pen_record import PenRecord

KANJIVG = re.compile(r"(0(?:3[4-9a-f]|[4-9][0-9a-f])[0-9a-f]{2}|2[0-9a-f]{4})(?:-\w+)?", re.I)
FEW_STROKES = 4  # E, M and W take the most of any letter or digit
PAGE = 0.125  # ink below this share of its canvas is on a page, or is a mark, which needs no cell
CROPPED = 0.9  # ink that spans this share of both sides of its canvas was cropped to


def file_names(paths: Sequence[PurePath]) -> dict[PurePath, Name]:
    """Reads names by the rules for pictures, and KanjiVG's five hexadecimal digits too."""
    names = dict(zip(paths, names_of(paths), strict=True))
    for path in paths:
        if path.suffix.lower() == ".svg" and (found := KANJIVG.fullmatch(path.stem)):
            names[path] = name_of(f"U+{found[1]}")
    return names


def named(record: PenRecord, name: Name) -> PenRecord:
    """Labels a record with its file's name if it has no label, unless that is only a number."""
    if record.label or (name.doubtful and len(record.ink) > FEW_STROKES):
        return record
    return replace(record, label=name.character)


def in_canvas(record: PenRecord, canvas: tuple[float, float] | None, pen: float = 0) -> PenRecord:
    """Takes the canvas for the cell, unless it was cropped to the ink, or is a whole page."""
    if not canvas or not len(record.ink) or record.ink.size * CROPPED > max(canvas):
        return record
    if record.ink.size < PAGE * max(canvas):
        return record
    spare = canvas - (record.ink.box[1] - record.ink.box[0]) - pen
    cropped = spare.max() <= (1 - CROPPED) * max(canvas)
    return record if cropped else replace(record, em=float(max(canvas)))
