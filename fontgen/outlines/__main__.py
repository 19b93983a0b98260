"""python -m fontgen.outlines STROKES.npz OUTLINES.npz"""

from functools import partial
from pathlib import Path

from fontgen.command import run_stage
from fontgen.errors import InputError
from fontgen.outlines.glyph import outline
from fontgen.outlines.outline import save_outlines
from fontgen.parallel import spread
from fontgen.pen import FINEST_PEN, WIDEST_PEN, Pen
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
    if pen is not None and not FINEST_PEN <= pen <= WIDEST_PEN:
        raise InputError(f"pen: {pen} is not between {FINEST_PEN} and {WIDEST_PEN} em")
    inks, own = load_inks(strokes), Pen(*load_array(strokes, "pen").tolist())
    draw = partial(outline, pen=pen or own.width, thinning=own.thinning, weight=weight)
    drawn = spread(draw, list(inks.values()), cores, "Drawing outlines")
    save_outlines(outlines, dict(zip(inks, drawn, strict=True)))


if __name__ == "__main__":
    run_stage(main)
