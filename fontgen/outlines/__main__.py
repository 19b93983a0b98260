"""python -m fontgen.outlines STROKES.npz OUTLINES.npz"""

from pathlib import Path
from typing import Annotated

import typer

from fontgen.characters.natural_spacing import gap_of
from fontgen.core.archives import load_array, load_inks
from fontgen.core.centre_lines import CentreLines, Rhythm, save_centre_lines
from fontgen.core.choices import Weight
from fontgen.core.command import run_stage
from fontgen.core.errors import InputError
from fontgen.core.outline import save_outlines
from fontgen.core.pen import FINEST_PEN, WIDEST_PEN, Pen, PenStyle
from fontgen.core.report import Facts
from fontgen.outlines.drawn import draw_all


def main(
    strokes: Path,
    outlines: Path,
    cores: int = 1,
    pen: float | None = None,
    weight: Weight = Weight.REGULAR,
    pen_style: PenStyle = PenStyle.GEL,
    centre_lines: Annotated[Path | None, typer.Option(help="Where to save those too.")] = None,
    facts: Annotated[Path | None, typer.Option(help="Gives them the writer's rhythm.")] = None,
    cache: Path | None = None,
) -> None:
    """Outline each glyph as drawn with the writer's pen, or with one PEN ems wide in Regular."""
    if pen is not None and not FINEST_PEN <= pen <= WIDEST_PEN:
        raise InputError(
            f"pen: {pen} is not between {FINEST_PEN} and {WIDEST_PEN} em",
            f"笔画粗细应在 {FINEST_PEN} 到 {WIDEST_PEN} 之间",
        )
    inks, own = load_inks(strokes), Pen(*load_array(strokes, "pen").tolist())
    own = own._replace(width=pen or own.width)
    every = draw_all([*inks.values()], own, pen_style, weight, cache, cores)
    drawn = dict(zip(inks, every, strict=True))
    save_outlines(outlines, {key: one.outline for key, one in drawn.items()})
    if centre_lines:
        pages = Facts.model_validate_json(facts.read_bytes()).spacing if facts else None
        uneven = (pages.gap_deviation, pages.size_deviation, pages.wander) if pages else ()
        curves = {key: one.curves for key, one in drawn.items()}
        rhythm = Rhythm(gap_of(pages), *uneven)
        save_centre_lines(centre_lines, CentreLines(curves, own, pen_style, rhythm))


if __name__ == "__main__":
    run_stage(main)
