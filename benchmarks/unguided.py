"""Hide guides, derive the strokes again, and compare: `python benchmarks/unguided.py`.

README.md, beside this file, says what is measured.
"""

import os
import random
import shutil
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from scipy.optimize import linear_sum_assignment

from fontgen.apps.deriving.derive import Deriver
from fontgen.apps.deriving.recipe import recipe_of, write_recipes
from fontgen.characters.guides import guide_from_recipe, guide_of, stroke_counts
from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.core.archives import load_inks, save_inks
from fontgen.core.command import run_stage
from fontgen.core.ink import Array, Ink
from fontgen.core.parallel import parallel_map
from fontgen.methods.skeletons.normalize import normalize
from fontgen.methods.skeletons.skeleton import skeleton_of
from fontgen.methods.structure.knots import knots_of

APART = 0.08  # ems: two strokes match if each of eight points along them is this near its partner
PROJECT = ["Snakefile", "benchmarks", "fontgen", "profiles", "templates", "workflow"]


def partners(found: Ink, true: Ink) -> Array:
    """The true strokes that those found match, one to one, in the order found."""
    apart = abs(knots_of(found)[:, None] - knots_of(true)).max(2)
    own, theirs = linear_sum_assignment(np.minimum(apart, 2 * APART))
    return theirs[apart[own, theirs] < APART]


def compare(deriver: Deriver, character: str) -> tuple[Array, list[int]]:
    """The recipe, and counts for the template that a build would make of it."""
    raster, hidden = deriver.song.rasterize(character), guide_of(character)
    recipe = recipe_of(deriver, character)
    assert raster and hidden
    found, true = (
        normalize(ink, skeleton_of(raster)).ink for ink in (guide_from_recipe(recipe), hidden)
    )
    matched = partners(found, true)
    in_order = bool((np.diff(matched) > 0).all())
    return recipe, [len(found) == len(true), in_order, len(matched), len(found)]


def copy_project(folder: Path, recipes: dict[str, Array]) -> None:
    """With `recipes` in place of those characters' guides, and no other recipe."""
    folder.mkdir(parents=True)
    for name in PROJECT:
        copy = shutil.copytree if (resources.ROOT / name).is_dir() else shutil.copy
        copy(resources.ROOT / name, folder / name)
    rest = {c: ink for c, ink in load_inks(resources.GUIDES).items() if c not in recipes}
    save_inks(folder / "templates" / resources.GUIDES.name, rest)
    write_recipes(folder / "templates" / resources.RECIPES.name, recipes)


def main(
    count: Annotated[int, typer.Option(help="How many random characters to hide.")] = 1000,
    seed: int = 1,
    also: Annotated[Path | None, typer.Option(help="UTF-8 text: more to hide.")] = None,
    copy: Annotated[
        Path | None, typer.Option(help="A new folder for a project without them.")
    ] = None,
    cores: int = os.cpu_count() or 1,
) -> None:
    song = SongFont(resources.SONG_FONT)
    guided = [character for character in stroke_counts() if song.rasterize(character)]
    tested = random.Random(seed).sample(guided, count)
    hidden = dict.fromkeys(tested + ([*also.read_text("utf-8").strip()] if also else []))
    deriver = Deriver.learn((c for c in guided if c not in hidden), song, cores)
    results = parallel_map(partial(compare, deriver), [*hidden], cores, "Deriving strokes")
    counted, in_order, matched, found = np.sum([counts for _, counts in results[:count]], 0)
    print(f"Right stroke count: {counted / count:.3f}")
    print(f"Strokes that match a true one: {matched / found:.3f}")
    print(f"Characters whose matching strokes are all in order: {in_order / count:.3f}")
    if copy:
        copy_project(copy, {c: recipe for c, (recipe, _) in zip(hidden, results, strict=True)})


if __name__ == "__main__":
    run_stage(main)
