"""python -m fontgen.outlines STROKES.npz OUTLINES.npz"""

from functools import partial
from pathlib import Path

from fontgen.core.archives import load_array, load_inks
from fontgen.core.choices import Weight
from fontgen.core.command import run_stage
from fontgen.core.errors import InputError
from fontgen.core.outline import save_outlines
from fontgen.core.parallel import parallel_map
from fontgen.core.pen import FINEST_PEN, WIDEST_PEN, Pen, PenStyle
from fontgen.outlines.glyph import outline


def main(
    strokes: Path,
    outlines: Path,
    cores: int = 1,
    pen: float | None = None,
    weight: Weight = Weight.REGULAR,
    pen_style: PenStyle = PenStyle.GEL,
) -> None:
    """Outline each glyph as drawn with the writer's pen, or with one PEN ems wide in Regular."""
    if pen is not None and not FINEST_PEN <= pen <= WIDEST_PEN:
        raise InputError(
            f"pen: {pen} is not between {FINEST_PEN} and {WIDEST_PEN} em",
            f"笔画粗细应在 {FINEST_PEN} 到 {WIDEST_PEN} 之间",
        )
    inks, own = load_inks(strokes), Pen(*load_array(strokes, "pen").tolist())
    draw = partial(
        outline, pen=pen or own.width, thinning=own.thinning, weight=weight, style=pen_style
    )
    drawn = parallel_map(draw, list(inks.values()), cores, "Drawing outlines")
    save_outlines(outlines, dict(zip(inks, drawn, strict=True)))


if __name__ == "__main__":
    run_stage(main)
