"""Decide which samples become glyphs, and which of those teach."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from fontgen.core.ink import Ink
from fontgen.core.report import Note, ShownPage
from fontgen.core.sample import Sample
from fontgen.matching.hand import Hand, Pair
from fontgen.matching.labels import Verdict, check_samples
from fontgen.matching.match_cache import MatchCache
from fontgen.matching.own_pen import with_own_pen
from fontgen.matching.page_copies import Copies, compare_copies
from fontgen.matching.reasons import note_on, note_on_sample
from fontgen.matching.scale import sizes
from fontgen.methods.alignment.guide_template import guide_template
from fontgen.methods.alignment.match_result import Match

TEACHES = 0.6  # the misfit past which too few of a sample's strokes are found to learn from
PLAINLY = 0.4  # the same for one that the writer insists on, though the reader doubts it
LONGEST_INK = 8.0  # times the template's length: more is a scribble, and slow to match


def select_samples(
    samples: Sequence[Sample],
    left_out: Sequence[Note],
    templates: Mapping[str, Ink],
    cores: int,
    insisted: Container[int] = (),
    match_cache: MatchCache | None = None,
    pages: Sequence[ShownPage] = (),
) -> Hand:
    """Chooses each character's sample: the last that is `insisted` on, or the last good one."""
    match_cache = match_cache or MatchCache()
    samples, judged = check_samples(samples)
    good, chosen, notes = _choose(samples, judged, insisted, compare_copies(samples, judged, pages))
    size = dict(zip(good, sizes([samples[index] for index in good], templates), strict=True))
    written = {c: samples[index].ink.placed(size[index]) for c, index in chosen.items()}
    pens = {
        c: sample.pen * size[index] / sample.ink.size
        for c, index in chosen.items()
        if (sample := samples[index]).pen and sample.ink.size
    }
    written, pen = with_own_pen(written, pens)
    able = [c for c in chosen if c in templates and not _is_scrawl(written[c], templates[c])]
    cases = [(templates[c], samples[chosen[c]].ink) for c in able]
    pairs = {
        c: Pair(templates[c], found, written[c].size)
        for c, found in zip(
            able, match_cache.matches(cases, cores, "Matching samples"), strict=True
        )
        if found.misfit <= _most_to_teach(judged[chosen[c]])
    }
    # The ink as it was read, since a new sample changes the size and pen of all that is `written`.
    cases = [(guide_template(c), samples[chosen[c]].ink) for c in pairs]
    matches = match_cache.matches(cases, cores, "Finding strokes")
    guided = {
        c: Pair(template, _as_wide(found, ink, written[c]), written[c].size)
        for c, (template, ink), found in zip(pairs, cases, matches, strict=True)
    }
    kept = "".join(
        c
        for c, index in chosen.items()
        if index in insisted or samples[index].pen or samples[index].rewrite
    )
    mended = [
        note_on_sample(samples[index], "stray-points", str(judged[index].stray_points))
        for index in chosen.values()
        if judged[index].stray_points
    ]
    doubts = {c: doubt for c, index in chosen.items() if (doubt := judged[index].doubt) is not None}
    return Hand(
        written, pairs, guided, [*left_out, *notes], len(samples), kept, pen, {}, mended, doubts
    )


def _choose(
    samples: Sequence[Sample], judged: Sequence[Verdict], insisted: Container[int], copies: Copies
) -> tuple[list[int], dict[str, int], list[Note]]:
    """The places of the good samples, that of each character's own, and notes on all the others."""
    faults = {k: (v.fault, v.looks_like) for k, v in enumerate(judged) if v.fault} | copies.refused
    foreign = {
        k for k, s in enumerate(samples) if s.source in copies.other_hands and k not in insisted
    }
    good = [k for k in range(len(samples)) if k in insisted or not (k in faults or k in foreign)]
    ranked = sorted(good, key=lambda k: (k in insisted, k not in copies.outdone))
    chosen = dict(sorted({samples[k].character: k for k in ranked}.items()))
    strangers = dict.fromkeys(samples[k].source for k in sorted(foreign))
    notes = [note_on(source, "other-hand", copies.other_hands[source]) for source in strangers]
    for k, sample in enumerate(samples):
        if k in foreign or k == (winner := chosen.get(sample.character, -1)):
            continue
        if k in faults and k not in insisted:
            notes.append(note_on_sample(sample, *faults[k]))
        else:
            reason = "not-chosen" if winner in insisted and winner < k else "replaced"
            notes.append(note_on_sample(sample, reason, samples[winner].source))
    return good, chosen, notes


def _is_scrawl(ink: Ink, template: Ink) -> bool:
    return not ink.size or ink.length / ink.size > LONGEST_INK * template.length / template.size


def _as_wide(found: Match, ink: Ink, written: Ink) -> Match:
    """Returns a match of `ink` with its widths scaled as they are in `written`."""
    share = written.points[:, 2].max() / (ink.points[:, 2].max() or 1)
    return replace(found, sample=Ink(found.sample.points * (1, 1, share), found.sample.offsets))


def _most_to_teach(verdict: Verdict) -> float:
    """One that looks like another character may be the writer's glyph, but not a model for more."""
    if verdict.looks_like:
        return 0.0
    return PLAINLY if verdict.fault else TEACHES
