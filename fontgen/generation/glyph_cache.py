"""Glyphs, kept so that the next build makes only those that a new or a lost sample bears on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import isnan, nan
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fontgen.core import digests
from fontgen.core.archives import RoundedInk, pack_each, pack_takes, unpack_each, unpack_takes
from fontgen.core.cache import Cache, Storage
from fontgen.core.ink import Array, Ink
from fontgen.core.report import Step
from fontgen.generation.donor_cache import made_by
from fontgen.generation.donors import Donor, DonorBank
from fontgen.generation.glyphs import GENERATING, GlyphMaker
from fontgen.generation.offers import Demand
from fontgen.generation.proofreading import Search, proofread_each
from fontgen.generation.runs import find_runs
from fontgen.methods.structure.stroke_table import Strokes

PAIRS = 10_000  # of a glyph and a donor's stroke, that are compared at once


class FinishedGlyph(NamedTuple):
    """What is kept of a `Glyph`."""

    takes: Sequence[RoundedInk]
    """Its own ink, and then its alternates."""
    step: Step | None
    doubt: float | None
    demand: Demand


def _finished(maker: GlyphMaker, character: str) -> Search[FinishedGlyph]:
    glyph = yield from maker.glyph(character)
    takes = [RoundedInk.of(ink) for ink in (glyph.ink, *glyph.alternates)]
    return FinishedGlyph(takes, glyph.step, glyph.doubt, glyph.demand)


def _pack(glyphs: Sequence[FinishedGlyph]) -> dict[str, Array]:
    return {
        **pack_takes([glyph.takes for glyph in glyphs]),
        **pack_each("limits", [glyph.demand.limits for glyph in glyphs]),
        "choosier": np.array([glyph.demand.choosier for glyph in glyphs]),
        "steps": np.array([glyph.step or "" for glyph in glyphs], str),
        "doubts": np.array([nan if glyph.doubt is None else glyph.doubt for glyph in glyphs]),
    }


def _unpack(arrays: Mapping[str, Array]) -> list[FinishedGlyph]:
    steps = (Step(step) if step else None for step in arrays["steps"].tolist())
    doubts = (None if isnan(doubt) else doubt for doubt in arrays["doubts"].tolist())
    demands = map(Demand, unpack_each("limits", arrays), arrays["choosier"].tolist(), strict=True)
    return [*map(FinishedGlyph, unpack_takes(arrays), steps, doubts, demands, strict=True)]


GLYPHS = Storage("glyphs.npz", _pack, _unpack, made_by)


def cached_glyphs(
    maker: GlyphMaker, donors: Cache[Donor], folder: Path | None, cores: int
) -> dict[str, FinishedGlyph]:
    """All the maker's glyphs. `donors` has its own and the last build's, by their digests.

    A glyph is kept under a digest of its inputs, and one of the donors that it holds good for. So
    it is never believed beside the donors of another build.
    """
    earlier, present = donors.earlier, donors.used
    changed = {k: present.get(k) or earlier[k] for k in present.keys() ^ earlier.keys()}
    before, now = (digests.of_value(maker.summary, sorted(bank)) for bank in (earlier, present))
    own = {c: digests.of_value(*maker.inputs(c)) for c in maker.characters}
    with Cache(folder, GLYPHS) as cache:
        kept = {c: glyph for c in own if (glyph := cache.earlier.get(before + own[c]))}
        if changed:
            asking = {c: glyph.demand for c, glyph in kept.items() if len(glyph.demand.limits)}
            guides = {c: maker.forms[c].guide for c in asking}
            for character in _borne_on(DonorBank(changed), guides, asking):
                del kept[character]
        new = [c for c in own if c not in kept]
        made = proofread_each(partial(_finished, maker), new, cores, GENERATING)
        kept |= zip(new, made, strict=True)
        cache.update({now + own[c]: kept[c] for c in own})
    return {c: kept[c] for c in own}


def _borne_on(
    bank: DonorBank, guides: Mapping[str, Ink], demands: Mapping[str, Demand]
) -> Iterator[str]:
    """Yields the characters for which the bank has a run within their demand."""
    for choosier, characters in _in_groups(demands, max(PAIRS // len(bank.origins), 1)):
        wanted = Strokes.of_each([guides[c] for c in characters])
        costs, _ = find_runs(wanted, bank.strokes, bank.prices(choosier), kept=1)
        limits = [demands[c].limits for c in characters]
        owners = np.arange(len(limits)).repeat([*map(len, limits)])
        within = (costs[..., 0] <= np.concatenate(limits)).any(1)
        yield from (characters[k] for k in np.unique(owners[within]))


def _in_groups(demands: Mapping[str, Demand], most: int) -> Iterable[tuple[float, list[str]]]:
    """Characters that are equally choosy."""
    groups = defaultdict(list)
    for character, demand in demands.items():
        groups[demand.choosier].append(character)
    return (
        (key, own[k : k + most]) for key, own in groups.items() for k in range(0, len(own), most)
    )
