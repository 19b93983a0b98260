"""python -m fontgen.fonts.centre_lines STROKES.npz CENTRE-LINES.npz OUTLINES.npz..."""

from pathlib import Path

import numpy as np

from fontgen.core.archives import load_inks
from fontgen.core.centre_lines import save_centre_lines
from fontgen.core.command import run_stage
from fontgen.core.ink import BASELINE, Array, Ink
from fontgen.core.outline import Outline, load_outlines
from fontgen.fonts.glyphs import Glyphs
from fontgen.fonts.metrics import EM


def main(strokes: Path, out: Path, outlines: list[Path]) -> None:
    """Save each glyph's strokes, for the fonts made of OUTLINES. The first says where they sit."""
    inks, first = load_inks(strokes), load_outlines(outlines[0])
    glyphs = Glyphs.of(first)
    digests = [glyphs.digest, *(Glyphs.of(load_outlines(path)).digest for path in outlines[1:])]
    placed = (
        _placed(inks[key], first[key], glyphs.boxes[g]) for g, key in enumerate(glyphs.keys, 1)
    )
    save_centre_lines(out, [Ink.of([]), *placed], digests)


def _placed(ink: Ink, outline: Outline, box: Array) -> Ink:
    """Moves the ink as its outline was moved to fit `box`, within the font's line height."""
    if not len(ink):
        return ink
    heights = outline.points[:, 1]
    scale = (box[3] - box[1]) / (heights.max() - heights.min())
    corner = np.array([outline.points[:, 0].min(), heights.min()])
    shift = (box[:2] - corner * scale) / EM * [1, -1]
    return ink.moved_to((ink.xy - [0, BASELINE]) * scale + shift)


if __name__ == "__main__":
    run_stage(main)
