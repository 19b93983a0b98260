"""python -m fontgen.outlines STROKES.npz OUTLINES.npz"""

from functools import partial
from pathlib import Path

from fontgen.command import run_stage
from fontgen.outlines.glyph import compile_kernels, outline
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
    """Outline each glyph as drawn with the writer's pen, or with one PEN ems wide in Regular."""
    inks, own = load_inks(strokes), Pen(*load_array(strokes, "pen").tolist())
    draw = partial(outline, pen=pen or own.width, thinning=own.thinning, weight=weight)
    compile_kernels(cores)
    drawn = spread(draw, list(inks.values()), cores, "Drawing outlines")
    save_outlines(outlines, dict(zip(inks, drawn, strict=True)))


if __name__ == "__main__":
    run_stage(main)
