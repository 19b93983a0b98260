"""python -m fontgen.outlines.centre_lines STROKES.npz FACTS.json CENTRE-LINES.npz"""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from fontgen.characters.natural_spacing import gap_of
from fontgen.core.archives import load_array, load_inks
from fontgen.core.centre_lines import CentreLines, Rhythm, save_centre_lines
from fontgen.core.command import run_stage
from fontgen.core.ink import Array, Ink
from fontgen.core.parallel import parallel_batches
from fontgen.core.pen import Pen, PenStyle
from fontgen.core.report import Facts
from fontgen.outlines.curves import cubics
from fontgen.outlines.pen_line import pen_line

DOT = np.array([[-0.004, -0.004, 0], [0.004, 0.004, 0]])  # ems: a plotter drops a path of no length


def main(
    strokes: Path,
    facts: Path,
    out: Path,
    cores: int = 1,
    pen: float | None = None,
    pen_style: PenStyle = PenStyle.GEL,
) -> None:
    """Save each glyph's strokes as curves, as wide as they are in the Regular font."""
    inks, own = load_inks(strokes), Pen(*load_array(strokes, "pen").tolist())
    own = own._replace(width=pen or own.width)
    draw = partial(curves_of, pen=own, style=pen_style)
    curves = parallel_batches(draw, list(inks.values()), cores, "Fitting centre lines")
    pages = Facts.model_validate_json(facts.read_bytes()).spacing
    uneven = (pages.gap_deviation, pages.size_deviation, pages.wander) if pages else ()
    rhythm = Rhythm(gap_of(pages), *uneven)
    save_centre_lines(
        out, CentreLines(dict(zip(inks, curves, strict=True)), own, pen_style, rhythm)
    )


def curves_of(inks: Sequence[Ink], pen: Pen, style: PenStyle) -> list[Ink]:
    """Each ink as `CentreLines` holds it."""
    strokes = [_moving(s) for ink in inks if ink for s in pen_line(ink, pen, style).strokes]
    curves = cubics(Ink.of(strokes)).strokes if strokes else []
    return [Ink.of(curves[a:b]) for a, b in pairwise([0, *accumulate(map(len, inks))])]


def _moving(stroke: Array) -> Array:
    return stroke if len(stroke) > 1 else stroke + DOT


if __name__ == "__main__":
    run_stage(main)
