"""What to write, and how to show it: the same characters, hints and shapes as on the sheets."""

import threading
from collections.abc import Callable, Container, Iterable
from itertools import islice
from typing import Any

import numpy as np
import shapely
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen

from fontgen.apps.printing import lettering
from fontgen.characters.frequency import writing_list
from fontgen.characters.marks.centred import placed_for
from fontgen.characters.marks.designs import marks
from fontgen.core.choices import Region
from fontgen.core.ink import BASELINE, Ink
from fontgen.core.report import LastReport
from fontgen.generation.writing_list import listed_marks, next_batch
from fontgen.samples.sheets import layout
from fontgen.samples.sheets.wording import HINTS

SIDE = 1000  # of the square that a printed shape is drawn in

_reading = threading.Lock()  # fontTools unpacks a font as it is read


def lessons(region: Region) -> list[dict[str, Any]]:
    characters = next_batch(None, (), None, region) + listed_marks(region)
    return [{"character": c, **hints(c)} for c in characters]


def suggested(
    written: Container[str], again: Iterable[str], report: LastReport, count: int, region: Region
) -> str:
    """What to write next: what was rejected, what the last build asks for, and then the list."""
    asked = report.write_next if report.region is region else ""
    waiting = dict.fromkeys([*again, *asked, *writing_list(region)])
    return "".join(islice((c for c in waiting if c not in written), count))


def hints(character: str) -> dict[str, Any]:
    zh, en = HINTS.get(character, ("", ""))
    on_line = character.isascii() and character.isalnum()
    return {"en": en, "zh": zh, "baseline": layout.BASELINE if on_line else None}


def printed_path(character: str, region: Region) -> str:
    """SVG path data to fill. Empty for ASCII, which any device can show, and for the unknown."""
    if character.isascii():
        return ""
    with _reading:
        font = lettering.song()
        if name := lettering.song_names(region).get(ord(character)):
            return svg_path(lettering.song_glyphs()[name].draw, font["head"].unitsPerEm)
    design = marks().get(character)
    return _outlined(placed_for(region, character, design)) if design else ""


def svg_path(draw: Callable[[Any], None], em: int = SIDE) -> str:
    """Of a glyph that draws itself in font units."""
    pen = SVGPathPen(None, "{:.0f}".format)
    draw(TransformPen(pen, (SIDE / em, 0, 0, -SIDE / em, 0, BASELINE * SIDE)))
    return pen.getCommands()


def _outlined(design: Ink) -> str:
    shapes = [
        shapely.Point(line.mean(0)).buffer(lettering.DOT)
        if np.ptp(line, axis=0).max() < lettering.DOT
        else shapely.LineString(line).buffer(lettering.PEN / 2)
        for line in (stroke[:, :2] for stroke in design.strokes)
    ]
    rings = shapely.get_rings(shapely.get_parts(shapely.union_all(shapes)))
    lines = (" ".join(f"{x * SIDE:.0f} {y * SIDE:.0f}" for x, y in ring.coords) for ring in rings)
    return "".join(f"M{line}Z" for line in lines)
