"""Stroke guides: each character's strokes in order and direction, in Kai shapes.

A *drawn* guide is Make Me a Hanzi's. Where there is none, or it shows another form than the Song
glyph, a recipe assembles one from runs of drawn guides.
"""

import math
from functools import cache, lru_cache
from itertools import accumulate, pairwise, starmap

import numpy as np

from fontgen.characters.charset import ZHUYIN
from fontgen.characters.zhuyin import zhuyin
from fontgen.core import resources
from fontgen.core.choices import Region
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex

UNITS = 1024  # to the em, in the embedded file
LANDING = 0.075  # ems: the longest dab with which a brush lands
LANDING_HEADINGS = (math.radians(12), math.radians(75))  # down and to the right
LANDING_TURN = math.radians(40)  # the least by which the stroke then leaves that heading
OWN, POINT = 0, 1  # in a recipe, in place of a character's code
NOTICE = (
    "From the stroke medians of Make Me a Hanzi, which derive from fonts that are Copyright (C) "
    "1999 Arphic Technology Co., Ltd. Under the Arphic Public License (licences/Arphic.txt), with "
    "NO WARRANTY. Changed by fontgen's templates/embed.py in January 2027: outlines dropped, y "
    "turned down, some strokes reordered, and runs of strokes recombined and moved onto the glyphs "
    "of Noto Serif CJK, which is Copyright 2017-2022 Adobe, under the SIL Open Font License 1.1."
)


@cache
def _stored() -> tuple[Ink, dict[str, range]]:
    """All the guides as one ink, and the strokes of each."""
    with np.load(resources.GUIDES) as file:
        points, offsets, counts = file["points"], file["offsets"], file["strokes"].tolist()
        characters = file["characters"].tolist()
    lengths = np.diff(offsets.astype(np.int64))
    whole = Ink(points / UNITS, np.append(0, lengths[lengths > 0].cumsum()))
    strokes = starmap(range, pairwise([0, *accumulate(counts)]))
    return _without_landings(whole), dict(zip(characters, strokes, strict=True))


@cache
def _recipes(region: Region) -> dict[str, Array]:
    with np.load(resources.RECIPES) as file:
        rows = file[f"rows_{region}"]
    starts = np.flatnonzero(np.diff(rows[:, 0], prepend=0))
    return dict(zip(map(chr, rows[starts, 0]), np.split(rows[:, 1:], starts[1:]), strict=False))


def drawn_characters() -> list[str]:
    return [*_stored()[1]]


def drawn_guide(character: str) -> Ink | None:
    return _run(strokes) if (strokes := _stored()[1].get(character)) else None


def drawn_guides() -> tuple[Ink, dict[str, range]]:
    """All of them as one ink, each scaled to fill the unit square, and the strokes of each."""
    whole, strokes = _stored()
    starts = whole.offsets[[own.start for own in strokes.values()]]
    low, high = np.minimum.reduceat(whole.xy, starts), np.maximum.reduceat(whole.xy, starts)
    frames = np.column_stack([(low + high) / 2, (high - low).max(1)])
    frames = frames.repeat(np.diff(starts, append=len(whole.xy)), 0)
    return whole.moved_to((whole.xy - frames[:, :2]) / frames[:, 2:] + 0.5), strokes


@cache
def stroke_counts() -> dict[str, int]:
    """The number of strokes of every character whose drawn guide stands."""
    derived = _recipes(Region.CN)
    return {c: len(strokes) for c, strokes in _stored()[1].items() if c not in derived}


def guide_of(character: str, region: Region = Region.CN) -> Ink | None:
    """The guide to a character's form in the embedded Song font, if that has it."""
    if character in ZHUYIN:
        return zhuyin()[character]
    before = drawn_guide(character) if region is Region.CN else guide_of(character)
    recipe = _recipes(region).get(character)
    return before if recipe is None else guide_from_recipe(recipe, before)


def guide_from_recipe(recipe: Array, own: Ink | None = None) -> Ink:
    """Assembles a guide from runs of drawn guides, and of the character's `own` guide so far.

    Each row of `recipe` has a source character's code or OWN, its first stroke, a count of strokes,
    a scale for each axis and a shift. A stroke that no guide has is spelt out in POINT rows: each
    has the point's number in place of the first stroke, and the point as its shift.
    """
    strokes: list[Array] = []
    for source, first, count, scale_x, scale_y, *shift in recipe.tolist():
        if source == POINT:
            strokes.append(np.vstack([strokes.pop(), shift]) if first else np.array([shift]))
            continue
        whole = own if own and source == OWN else _run(_stored()[1][chr(source)])
        run = _run(range(first, first + count), whole)
        strokes += run.moved_to(run.xy * (scale_x, scale_y) + shift).strokes
    made = Ink.of(strokes)
    return made.moved_to(made.xy / UNITS)


def _run(strokes: range, whole: Ink | None = None) -> Ink:
    whole = whole or _stored()[0]
    offsets = whole.offsets[strokes.start : strokes.stop + 1]
    return Ink(whole.points[offsets[0] : offsets[-1]], offsets - offsets[0])


@lru_cache(maxsize=8)
def unit_guide(character: str, region: Region = Region.CN) -> Ink:
    """Returns a character's guide, which it must have, scaled to fill the unit square."""
    strokes = guide_of(character, region)
    assert strokes, character
    return strokes.placed()


def _without_landings(ink: Ink) -> Ink:
    """Removes the dab with which a brush lands, which neither Song nor a pen has."""
    z, firsts, ends = as_complex(ink.xy), ink.offsets[:-1], ink.offsets[1:]
    seconds, index = np.minimum(firsts + 1, ends - 1), np.arange(len(z))
    away = (index > seconds[ink.owners]) & (abs(z - z[seconds][ink.owners]) > LANDING)
    aheads = np.minimum.reduceat(np.where(away, index, len(z)), firsts)
    dabs, onward = z[seconds] - z[firsts], z[np.minimum(aheads, ends - 1)] - z[seconds]
    lands = (aheads < ends) & (abs(dabs) < LANDING)
    lands &= (LANDING_HEADINGS[0] < np.angle(dabs)) & (np.angle(dabs) < LANDING_HEADINGS[1])
    lands &= abs(np.angle(onward * dabs.conj())) > LANDING_TURN
    return Ink(np.delete(ink.points, firsts[lands], 0), ink.offsets - np.append(0, lands.cumsum()))
