"""python -m fontgen.outlines STROKES.npz OUTLINES.npz"""

from functools import partial
from pathlib import Path

from fontgen.command import run_stage
from fontgen.outlines.glyph import outline
from fontgen.outlines.outline import save_outlines
from fontgen.outlines.pen import Pen
from fontgen.parallel import spread
from fontgen.report import Weight
from fontgen.store import load_array, load_inks


def main(
    strokes: Path,
    outlines: Path,
    cores: int = 1,
    pen: float | None = None,
    weight: Weight = Weight.REGULAR,
) -> None:
    """Outline each character as drawn with the writer's pen, or with one PEN ems wide."""
    inks, own = load_inks(strokes), Pen(*load_array(strokes, "pen").tolist())
    own = own._replace(width=pen or own.width).at(weight)
    draw, work = partial(outline, pen=own.width, thinning=own.thinning), list(inks.values())
    first = [draw(ink) for ink in work[:1]]  # compiles the kernels once, for every worker
    drawn = first + spread(draw, work[1:], cores, "Drawing outlines")
    save_outlines(outlines, dict(zip(inks, drawn, strict=True)))


if __name__ == "__main__":
    run_stage(main)
