"""Decide which samples become glyphs, and which of those teach."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from pathlib import Path

import numpy as np

from fontgen.characters.footprint import Footprint
from fontgen.characters.guides import guide_of
from fontgen.characters.song_form import SongForm
from fontgen.core.cache import Cache
from fontgen.core.choices import Region
from fontgen.core.ink import Ink
from fontgen.core.pen import Pen
from fontgen.core.report import Note, ShownPage
from fontgen.core.sample import Sample
from fontgen.matching.choice import Choice, choose
from fontgen.matching.hand import Hand, Pair
from fontgen.matching.labels import Verdict, check_samples
from fontgen.matching.match_cache import MATCHES, cached_matches
from fontgen.matching.milestones import until_last_milestone
from fontgen.matching.own_pen import own_pen
from fontgen.matching.reasons import note_on_sample
from fontgen.matching.scale import sizes
from fontgen.methods.alignment.guide_template import guide_template
from fontgen.methods.alignment.match_result import Match

FEWEST = 5  # usable hanzi: fewer say nothing of a hand
TEACHES = 0.6  # the misfit past which too few of a sample's strokes are found to learn from
PLAINLY = 0.4  # the same for one that the writer insists on, though the reader doubts it
LONGEST_INK = 8.0  # times the template's length: more is a scribble, and slow to match


@dataclass(frozen=True)
class _Usable:
    sample: Sample
    size: float
    """Its longer side in ems."""
    most_misfit: float
    """To its guide, if it is to teach."""

    @property
    def ink(self) -> Ink:
        return self.sample.ink.placed(self.size)

    @property
    def pen(self) -> float:
        """In ems, or 0 where no picture shows it."""
        return (self.sample.pen or 0) * self.size / (self.sample.ink.size or inf)


def select_samples(
    samples: Sequence[Sample],
    left_out: Sequence[Note],
    forms: Mapping[str, SongForm],
    cores: int,
    insisted: Container[int] = (),
    cache: Path | None = None,
    pages: Sequence[ShownPage] = (),
    region: Region = Region.CN,
) -> Hand:
    """Makes a hand of the samples that are chosen. Those that are `insisted` on always are."""
    given, (samples, judged) = samples, check_samples(samples, cache)
    choice = choose(samples, judged, insisted, pages)
    good, chosen = choice.good, choice.glyphs
    spare = {k for places in choice.alternates.values() for k in places if samples[k].cut_out}
    hanzi = {k: samples[k] for k in sorted({*good} - spare) if samples[k].character in forms}
    first = until_last_milestone(hanzi, region)
    in_ems = sizes([samples[k] for k in good], forms, {samples[k] for k in first})
    usable = {
        k: _Usable(samples[k], size, _most_to_teach(judged[k]))
        for k, size in zip(good, in_ems, strict=True)
    }
    early = dict(sorted({samples[k].character: usable[k] for k in good if k in first}.items()))
    pen = own_pen(
        {c: one.ink for c, one in early.items()},
        {c: one.pen for c, one in early.items() if one.pen},
    )
    with Cache(cache, MATCHES) as matches:
        matched = partial(_matched, forms, pen, matches, cores)
        hand, early_hand = matched({c: usable[k] for c, k in chosen.items()}), matched(early)
    kept = "".join(
        c
        for c, index in chosen.items()
        if index in insisted or samples[index].pen or samples[index].rewrite
    )
    mended = [
        note_on_sample(samples[index], "stray-points", str(judged[index].stray_points))
        for index in chosen.values()
        if judged[index].stray_points and not samples[index].cut_out
    ]
    doubts = {c: doubt for c, index in chosen.items() if (doubt := judged[index].doubt) is not None}
    return replace(
        hand,
        left_out=[*left_out, *choice.notes],
        samples=sum(not s.cut_out or k == chosen.get(s.character) for k, s in enumerate(samples)),
        alternates={c: [usable[k].ink for k in own] for c, own in choice.alternates.items() if own},
        cut_outs=_shown(given, choice),
        kept=kept,
        region=region,
        mended=mended,
        doubts=doubts,
        early=early_hand if len(early_hand.guided) >= FEWEST else None,
    )


def _matched(
    forms: Mapping[str, SongForm],
    pen: Pen | None,
    match_cache: Cache[Match],
    cores: int,
    chosen: Mapping[str, _Usable],
) -> Hand:
    """Makes a hand of one sample for each character, and matches those that can teach."""
    written = {c: one.ink for c, one in chosen.items()}
    # The ink as it was read is matched, so that a change of size or pen leaves the cache good.
    inks = {c: one.sample.ink for c, one in chosen.items()}
    able = [c for c in chosen if c in forms and not _is_scrawl(written[c], forms[c].footprint)]
    options = [(c, guide) for c in able for guide in _guides(c, forms[c])]
    cases = [(guide_template(guide), inks[c]) for c, guide in options]
    matches = cached_matches(cases, match_cache, cores, "辨认笔画 Finding strokes")
    guided: dict[str, Pair] = {}
    own: dict[str, SongForm] = {}
    for (c, guide), (template, _), found in zip(options, cases, matches, strict=True):
        if found.misfit <= (guided[c].match.misfit if c in guided else chosen[c].most_misfit):
            guided[c] = Pair(template, found, written[c].size)
            own[c] = replace(forms[c], guide=guide)
    laid = [c for c in guided if forms[c].template]
    cases = [(forms[c].template, inks[c]) for c in laid]
    matches = cached_matches(cases, match_cache, cores, "比对样本 Matching samples")
    pairs = {
        c: Pair(forms[c].template, found, written[c].size)
        for c, found in zip(laid, matches, strict=True)
    }
    return Hand(written, pairs, guided, [], len(chosen), pen=pen, forms=own)


def _guides(character: str, form: SongForm) -> list[Ink]:
    """Those that a sample may follow: whatever the font's form, many write the mainland's."""
    if not (usual := guide_of(character)) or np.array_equal(usual.placed().xy, form.guide.xy):
        return [form.guide]
    return [usual.placed(), form.guide]


def _shown(samples: Sequence[Sample], choice: Choice) -> dict[Sample, str]:
    """The state of each cut-out that the proof shows."""
    states = dict.fromkeys(choice.refused, "left-out")
    states |= {k: "alternate" for places in choice.alternates.values() for k in places}
    states |= dict.fromkeys(choice.glyphs.values(), "glyph")
    return {samples[k]: states[k] for k in sorted(states) if samples[k].cut_out}


def _is_scrawl(ink: Ink, template: Footprint) -> bool:
    return not ink.size or ink.length / ink.size > LONGEST_INK * template.length / template.size


def _most_to_teach(verdict: Verdict) -> float:
    """One that looks like another character may be the writer's glyph, but not a model for more."""
    if verdict.looks_like:
        return 0.0
    return PLAINLY if verdict.fault else TEACHES
