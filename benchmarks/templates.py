"""How well the templates agree with their skeletons: `python benchmarks/templates.py FOLDER`.

Also writes into FOLDER the worst hundred as a picture, and a font of the templates drawn with a
round pen, for a recognizer to read.
"""

import os
import sys
from pathlib import Path

import numpy as np

from fontgen.apps.evaluation.figure import figure
from fontgen.characters.charset import gb2312
from fontgen.characters.guides import guide_of
from fontgen.characters.marks.designs import marks
from fontgen.characters.song import SongFont
from fontgen.core.ink import Ink
from fontgen.core.outline import Outline
from fontgen.core.output_files import Format
from fontgen.core.parallel import parallel_map
from fontgen.core.pen_widths import weight
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import font_names, terms
from fontgen.methods.skeletons.normalize import Template, normalize
from fontgen.methods.skeletons.skeleton import skeleton_of
from fontgen.outlines.glyph import outline

PEN = 0.05  # ems


def template_of(character: str) -> Template:
    guide, raster = guide_of(character), SongFont().rasterize(character)
    assert guide and raster, character
    return normalize(guide, skeleton_of(raster))


def _round_pen(ink: Ink) -> Outline:
    """One width throughout: no taper, and no thinning in dense characters."""
    even = Ink(np.column_stack([ink.xy, np.ones(len(ink.xy))]), ink.offsets)
    return outline(even, PEN / weight(ink) if ink else PEN)


def main(folder: Path) -> None:
    cores = os.cpu_count() or 1
    laid = parallel_map(template_of, gb2312(), cores, "Making templates")
    templates = dict(zip(gb2312(), laid, strict=True))
    sound = sum(template.agreement.sound for template in templates.values())
    print(f"{sound} of {len(templates)} agree with their skeletons: {sound / len(templates):.2%}")

    folder.mkdir(parents=True, exist_ok=True)
    worst = sorted(templates.values(), key=lambda template: template.agreement.worst)
    rows = {
        f"{k + 1} to {k + 10}, from {worst[k].agreement.worst:.3f}": [t.ink for t in worst[k:][:10]]
        for k in range(0, 100, 10)
    }
    figure(rows).save(folder / "worst.png")

    inks = marks() | {character: made.ink for character, made in templates.items()}
    outlines = dict(
        zip(inks, parallel_map(_round_pen, [*inks.values()], cores, "Drawing"), strict=True)
    )
    font = assemble(outlines, Format.TTF, font_names("templates"), terms())
    (folder / "templates.ttf").write_bytes(font)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
