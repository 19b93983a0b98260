"""Hide guides, derive the strokes again, and compare: `python benchmarks/unguided.py`.

README.md, beside this file, says what is measured.
"""

import random
from functools import partial
from typing import Annotated

import numpy as np
import typer
from scipy.optimize import linear_sum_assignment

from fontgen.characters.charset import gb2312
from fontgen.characters.guides import guide_of, stroke_counts
from fontgen.characters.song import SongFont
from fontgen.core.command import run_stage
from fontgen.core.ink import Array, Ink
from fontgen.core.machine import usable_cores
from fontgen.core.parallel import parallel_map
from fontgen.methods.deriving.deriver import Deriver
from fontgen.methods.deriving.hold import hold
from fontgen.methods.skeletons.normalize import normalize
from fontgen.methods.skeletons.skeleton import skeleton_of
from fontgen.methods.structure.knots import knots_of

APART = 0.08  # ems: two strokes match if each of eight points along them is this near its partner


def partners(found: Ink, true: Ink) -> Array:
    """The true strokes that those found match, one to one, in the order found."""
    apart = abs(knots_of(found)[:, None] - knots_of(true)).max(2)
    own, theirs = linear_sum_assignment(np.minimum(apart, 2 * APART))
    return theirs[apart[own, theirs] < APART]


def compare(deriver: Deriver, character: str) -> list[int]:
    """Counts for the template that a build would make of the derived guide."""
    song = SongFont()
    raster, hidden = song.rasterize(character), guide_of(character)
    held = hold(deriver, song, character, None)
    assert raster and hidden and held
    found, true = (normalize(ink, skeleton_of(raster)).ink for ink in (held.guide, hidden))
    matched = partners(found, true)
    in_order = bool((np.diff(matched) > 0).all())
    return [len(found) == len(true), in_order, len(matched), len(found)]


def main(
    count: Annotated[int, typer.Option(help="How many random characters to hide.")] = 1000,
    seed: int = 1,
    cores: int = usable_cores(),
) -> None:
    hidden = random.Random(seed).sample([*stroke_counts()], count)
    deriver = Deriver.learn(sorted(stroke_counts().keys() - hidden), set(gb2312()), cores)
    results = parallel_map(partial(compare, deriver), hidden, cores, "Deriving strokes")
    counted, in_order, matched, found = np.sum(results, 0)
    print(f"Right stroke count: {counted / count:.3f}")
    print(f"Strokes that match a true one: {matched / found:.3f}")
    print(f"Characters whose matching strokes are all in order: {in_order / count:.3f}")


if __name__ == "__main__":
    run_stage(main)
