"""The Song glyph decides which character it is: a guide stands only if it shows the same form."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy.optimize import linear_sum_assignment

from fontgen.characters.frequency import unihan_stroke_counts
from fontgen.characters.guides import drawn_characters, drawn_guide, guide_from_recipe
from fontgen.characters.song import SongFont
from fontgen.core.choices import Region
from fontgen.core.ink import Array, Ink
from fontgen.methods.deriving.deriver import Deriver
from fontgen.methods.deriving.parts import Doubted, parts_of, possible_strokes
from fontgen.methods.deriving.precedents import ANOTHER_FORM, fitted, strangeness
from fontgen.methods.deriving.recipe import recipe_of
from fontgen.methods.deriving.strokes import Count
from fontgen.methods.skeletons.normalize import Template, normalize
from fontgen.methods.skeletons.skeleton import Skeleton, skeleton_of
from fontgen.methods.structure.knots import KNOTS, knots_of

UNDRAWN = 0.22  # ems of skeleton, serifs aside, from which a guide may lack a stroke
MAINLAND = 0.17  # in place of ANOTHER_FORM where, as is usual there, both follow one standard
SHARED = 0.08  # and for a guide that is another character's too
SAME = 0.06  # ems by which the knots of one stroke differ at most, found in two ways
KNOWN, LIKELY = 5.0, 2.0  # nats for each stroke off a count that is the standard's, or a guess


@dataclass(frozen=True)
class Held:
    guide: Ink
    template: Ink
    """The same strokes on the glyph."""
    recipe: Array | None = None
    """What makes the guide from the one that was held, unless that one stands."""


def hold(deriver: Deriver, song: SongFont, character: str, guide: Ink | None) -> Held | None:
    """Returns the guide, amended or derived if need be. None if the font has no such glyph.

    A guide may look strange only because it was laid along the wrong lines. So it is replaced only
    if it also fails against the strokes that are derived from the glyph.
    """
    if not (raster := song.rasterize(character)):
        return None
    skeleton, doubted = skeleton_of(raster), None
    limit = MAINLAND if song.region is Region.CN else ANOTHER_FORM
    if not len(skeleton.edges):
        return None
    count = _count(character, song.region, guide)
    if guide:
        template = normalize(guide, skeleton)
        strange = strangeness(guide, template.ink, deriver.precedents)
        strange[[not path for path in template.paths]] = np.inf
        if strange.max() >= SHARED and _is_shared(guide):
            limit = SHARED
        is_whole = count.strokes == len(guide) and _undrawn(template, skeleton) < UNDRAWN
        if is_whole and strange.max() < limit:
            return Held(guide, template.ink)
        doubted = Doubted(guide, template, strange < limit)
    paths, strokes = possible_strokes(deriver, raster, skeleton, count)
    if not strokes:
        return None
    if doubted and (cleared := _cleared(doubted, strokes, deriver.precedents, limit)):
        return cleared
    if doubted and len(strokes) == count.strokes != len(doubted.guide):
        found = (
            abs(knots_of(doubted.template.ink)[:, None] - knots_of(strokes)).max(2).min(1) < SAME
        )
        doubted = replace(doubted, sound=doubted.sound & found)
    if not (parts := parts_of(deriver, paths, skeleton, count, doubted)):
        return None
    strokes = Ink.joined([part.ink for part in parts])
    if doubted and (cleared := _cleared(doubted, strokes, deriver.precedents, limit)):
        return cleared
    if doubted and count.miscount == KNOWN and len(doubted.guide) == count.strokes != len(strokes):
        return Held(doubted.guide, doubted.template.ink)  # it is the derivation that went wrong
    recipe = recipe_of(parts, deriver.precedents, min(limit, ANOTHER_FORM))
    return Held(guide_from_recipe(recipe, guide), strokes, recipe)


def _count(character: str, region: Region, guide: Ink | None) -> Count:
    """Unihan counts the mainland's forms."""
    if region is Region.CN and (standard := unihan_stroke_counts().get(character)):
        return Count(standard, KNOWN)
    return Count(len(guide), LIKELY) if guide else Count(0, 0)


def _is_shared(guide: Ink) -> bool:
    """One drawn guide may do for two code points, as for 内 and 內. It is right for one at most."""
    apart = abs(_drawn(len(guide)) - knots_of(guide)).max((1, 2), initial=0)
    return int((apart < SAME).sum()) > 1


@cache
def _drawn(strokes: int) -> Array:
    """(guides, strokes, KNOTS)"""
    guides = (g for g in map(drawn_guide, drawn_characters()) if g and len(g) == strokes)
    return np.array([*map(knots_of, guides)]).reshape(-1, strokes, KNOTS)


def _undrawn(template: Template, skeleton: Skeleton) -> float:
    bare = ~skeleton.serifs
    bare[[arc >> 1 for path in template.paths for arc in path]] = False
    return float(skeleton.lengths @ bare)


def _cleared(doubted: Doubted, strokes: Ink, precedents: Array, limit: float) -> Held | None:
    """The guide as it is, if each of its strokes is one of the glyph's `strokes` after all."""
    if len(strokes) != len(doubted.guide):
        return None
    own = fitted(doubted.guide, doubted.template.ink)
    _, order = linear_sum_assignment((abs(own[:, None] - knots_of(strokes)) ** 2).mean(2))
    same = Ink.of(strokes.strokes[k] for k in order)
    return (
        Held(doubted.guide, same)
        if strangeness(doubted.guide, same, precedents).max() < limit
        else None
    )
