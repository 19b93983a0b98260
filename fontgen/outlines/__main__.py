"""python -m fontgen.outlines STROKES.npz OUTLINES.npz"""

from functools import partial
from pathlib import Path

from fontgen.command import run_stage
from fontgen.errors import InputError
from fontgen.outlines.glyph import DEFAULT_PEN, outline
from fontgen.outlines.outline import save_outlines
from fontgen.parallel import spread
from fontgen.store import load_inks

PEN_RANGE = (0.01, 0.15)  # ems: from a hairline to a marker that fills every counter


def main(strokes: Path, outlines: Path, cores: int = 1, pen: float = DEFAULT_PEN) -> None:
    """Draw each character's strokes with a pen PEN ems wide, and fit its outline."""
    if not PEN_RANGE[0] <= pen <= PEN_RANGE[1]:
        raise InputError(f"pen: {pen} is not between {PEN_RANGE[0]} and {PEN_RANGE[1]} em")
    inks = load_inks(strokes)
    draw, work = partial(outline, pen=pen), list(inks.values())
    first = [draw(ink) for ink in work[:1]]  # compiles the kernels once, for every worker
    drawn = first + spread(draw, work[1:], cores, "Drawing outlines")
    save_outlines(outlines, dict(zip(inks, drawn, strict=True)))


if __name__ == "__main__":
    run_stage(main)
