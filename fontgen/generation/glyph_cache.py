"""Glyphs, kept so that the next build makes only those that a new or a lost sample bears on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from math import isnan, nan
from pathlib import Path

import numpy as np

from fontgen.core import digests
from fontgen.core.archives import pack, pack_each, unpack, unpack_each
from fontgen.core.cache import Cache, Storage
from fontgen.core.ink import Array, Ink
from fontgen.core.report import Step
from fontgen.generation.compose import Glyph
from fontgen.generation.donor_cache import donor_keys, made_by
from fontgen.generation.donors import Donor, DonorBank
from fontgen.generation.glyphs import GlyphMaker
from fontgen.generation.offers import Demand
from fontgen.generation.runs import find_runs
from fontgen.methods.structure.stroke_table import Strokes

PAIRS = 10_000  # of a glyph and a donor's stroke, that are compared at once


def _pack(glyphs: Sequence[Glyph]) -> dict[str, Array]:
    """Their loans are not kept, and their ink is rounded."""
    return {
        **pack([ink for glyph in glyphs for ink in (glyph.ink, *glyph.alternates)], rounded=True),
        **pack_each("limits", [glyph.demand.limits for glyph in glyphs]),
        "choosier": np.array([glyph.demand.choosier for glyph in glyphs]),
        "steps": np.array([glyph.step or "" for glyph in glyphs], str),
        "doubts": np.array([nan if glyph.doubt is None else glyph.doubt for glyph in glyphs]),
        "alternates": np.array([len(glyph.alternates) for glyph in glyphs]),
    }


def _unpack(arrays: Mapping[str, Array]) -> list[Glyph]:
    inks = iter(unpack(arrays))
    demands = map(Demand, unpack_each("limits", arrays), arrays["choosier"].tolist(), strict=True)
    columns = (arrays[name].tolist() for name in ("steps", "doubts", "alternates"))
    return [
        Glyph(
            next(inks),
            Step(step) if step else None,
            None if isnan(doubt) else doubt,
            tuple(islice(inks, alternates)),
            demand=demand,
        )
        for demand, step, doubt, alternates in zip(demands, *columns, strict=True)
    ]


GLYPHS = Storage("glyphs.npz", _pack, _unpack, made_by)


def cached_glyphs(
    maker: GlyphMaker, earlier: Mapping[str, Donor], folder: Path | None, cores: int
) -> dict[str, Glyph]:
    """All the maker's glyphs. `earlier` are the last build's donors, by their digests.

    A glyph is kept under a digest of its inputs, and one of the donors that it holds good for. So
    it is never believed beside the donors of another build.
    """
    keys = donor_keys(maker.hand, maker.habits) if maker.bank else {}
    donors = {keys[c]: donor for c, donor in maker.bank.donors.items()} if maker.bank else {}
    changed = {k: donors.get(k) or earlier[k] for k in donors.keys() ^ earlier.keys()}
    before, now = (digests.of_value(maker.summary, sorted(bank)) for bank in (earlier, donors))
    own = {c: digests.of_value(*maker.inputs(c)) for c in maker.characters}
    with Cache(folder, GLYPHS) as cache:
        kept = {c: glyph for c in own if (glyph := cache.earlier.get(before + own[c]))}
        if changed:
            asking = {c: glyph.demand for c, glyph in kept.items() if len(glyph.demand.limits)}
            guides = {c: maker.forms[c].guide for c in asking}
            for character in _borne_on(DonorBank(changed), guides, asking):
                del kept[character]
        made = maker.make([c for c in own if c not in kept], cores)
        kept |= zip(made, _unpack(_pack([*made.values()])), strict=True)  # as it will be recalled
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
