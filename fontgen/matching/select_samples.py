"""Decide which samples become glyphs, and which of those teach."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from fontgen.core.ink import Ink
from fontgen.core.report import LeftOut
from fontgen.core.sample import Sample
from fontgen.matching.hand import Hand, Pair
from fontgen.matching.labels import LIKE, Verdict, check_samples
from fontgen.matching.match_cache import MatchCache
from fontgen.matching.own_pen import with_own_pen
from fontgen.matching.scale import sizes
from fontgen.methods.alignment.guide_template import guide_template
from fontgen.methods.alignment.match_result import Match
from fontgen.samples.review import NAME

TEACHES = 0.6  # the misfit past which too few of a sample's strokes are found to learn from

REMEDY = (
    " To use it as it is, add this line to {review} in your folder: use: {source} {character}",
    "若要照原样采用，请在样本文件夹的 {review} 中加一行：采用：{source} {character}",
)
REASONS = {
    "wrong-label": (
        "It is labelled {character}, but looks like {other}. Correct its label." + REMEDY[0],
        "标签是“{character}”，但看起来像“{other}”。请改正标签。" + REMEDY[1],
    ),
    "poor-match": (
        "It does not look enough like {character}. Check its label, or write it again." + REMEDY[0],
        "与“{character}”的字形相差太大。请检查标签，或重写。" + REMEDY[1],
    ),
    "replaced": (
        "A later sample of {character}, in {other}, takes its place.",
        "已被 {other} 中较新的“{character}”取代。",
    ),
    "not-chosen": (
        "{review} says to use the {character} in {other} instead.",
        "已按 {review} 的要求改用 {other} 中的“{character}”。",
    ),
}


def select_samples(
    samples: Sequence[Sample],
    left_out: Sequence[LeftOut],
    templates: Mapping[str, Ink],
    cores: int,
    insisted: Container[int] = (),
    match_cache: MatchCache | None = None,
) -> Hand:
    """Chooses each character's sample: the last that is `insisted` on, or the last good one."""
    match_cache = match_cache or MatchCache()
    samples, judged = check_samples(samples, templates, cores, match_cache)
    good = [index for index, verdict in enumerate(judged) if verdict.believed or index in insisted]
    ranked = sorted(good, key=lambda index: index in insisted)
    chosen = dict(sorted({samples[index].character: index for index in ranked}.items()))
    size = dict(zip(good, sizes([samples[index] for index in good], templates), strict=True))
    notes = list(left_out)
    for index, (sample, verdict) in enumerate(zip(samples, judged, strict=True)):
        if index not in size:
            reason = "wrong-label" if verdict.looks_like else "poor-match"
            notes.append(_note(sample, reason, verdict.looks_like))
        elif index != (winner := chosen[sample.character]):
            reason = "replaced" if winner > index else "not-chosen"
            notes.append(_note(sample, reason, samples[winner].source))
    written = {c: samples[index].ink.placed(size[index]) for c, index in chosen.items()}
    pens = {
        c: sample.pen * size[index] / sample.ink.size
        for c, index in chosen.items()
        if (sample := samples[index]).pen and sample.ink.size
    }
    written, pen = with_own_pen(written, pens)
    pairs = {
        c: Pair(templates[c], found, written[c].size)
        for c, index in chosen.items()
        if (found := judged[index].match) and found.misfit <= _most_to_teach(judged[index])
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
    return Hand(written, pairs, guided, notes, len(samples), kept, pen)


def _as_wide(found: Match, ink: Ink, written: Ink) -> Match:
    """Returns a match of `ink` with its widths scaled as they are in `written`."""
    share = written.points[:, 2].max() / (ink.points[:, 2].max() or 1)
    return replace(found, sample=Ink(found.sample.points * (1, 1, share), found.sample.offsets))


def _most_to_teach(verdict: Verdict) -> float:
    """One that looks like another character may be the writer's glyph, but not a model for more."""
    if verdict.looks_like:
        return 0.0
    return TEACHES if verdict.believed else LIKE


def _note(sample: Sample, reason: str, other: str) -> LeftOut:
    en, zh = (
        text.format(character=sample.character, source=sample.source, other=other, review=NAME)
        for text in REASONS[reason]
    )
    return LeftOut(source=sample.source, character=sample.character, reason=reason, en=en, zh=zh)
