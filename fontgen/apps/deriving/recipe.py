"""From a glyph's components in Song shapes to a guide in Kai shapes."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from fontgen.apps.deriving.derive import Deriver, Part
from fontgen.characters.guides import UNITS, guide_from_recipe, guide_of
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_pairs
from fontgen.methods.structure.contacts import MEETING, Contacts
from fontgen.methods.structure.knots import knots_of

FLAT = 0.002  # added to variances, so that a straight stroke is not scaled across itself
KAI = (0.7, 0.35, 0.0)  # how far components sit as their guides have them, and not as Song does
HARMLESS = 0.04  # ems by which components may cross before they are moved toward Song's places


def write_recipes(path: Path, recipes: Mapping[str, Array]) -> None:
    """Each row is a character's code, and then one line of its recipe."""
    codes = np.repeat([*map(ord, recipes)], [*map(len, recipes.values())])
    rows = np.column_stack([codes, np.concatenate([*recipes.values()])])
    np.savez_compressed(path, allow_pickle=False, rows=rows.astype(np.int32, order="F"))


def recipe_of(deriver: Deriver, character: str) -> Array:
    """(parts, 7), as `fontgen.characters.guides.cooked` takes it."""
    if not (parts := deriver.parts(character)):
        return np.empty((0, 7), np.int64)
    song = Ink.of(stroke for part in parts for stroke in part.ink.strokes)
    owners = np.repeat(np.arange(len(parts)), [len(part.ink) for part in parts])
    apart = (Contacts.of(knots_of(song)).depths < MEETING) & (owners[:, None] != owners)
    recipes = [np.array([_row(part, deriver.templates, share) for part in parts]) for share in KAI]

    def collisions(recipe: Array) -> float:
        return float(
            (Contacts.of(knots_of(guide_from_recipe(recipe))).depths[apart] - HARMLESS)
            .clip(0)
            .sum()
        )

    return min(recipes, key=collisions)


def _row(part: Part, templates: Mapping[str, Ink], share: float) -> list[int]:
    kai = guide_of(part.source)
    assert kai, part.source
    run = slice(part.first, part.first + len(part.ink))
    moves = [_onto(Ink.of(ink.strokes[run]), part.ink) for ink in (templates[part.source], kai)]
    move = np.rint(UNITS * (share * moves[0] + (1 - share) * moves[1])).astype(np.int64)
    return [ord(part.source), part.first, len(part.ink), *move.tolist()]


def _onto(ink: Ink, wanted: Ink) -> Array:
    """The scale of each axis, and the shift, that give `ink` the place and spread of `wanted`."""
    own, aim = (as_pairs(knots_of(side).ravel()) for side in (ink, wanted))
    scale = np.sqrt((aim.var(0) + FLAT) / (own.var(0) + FLAT))
    return np.append(scale, aim.mean(0) - scale * own.mean(0))
