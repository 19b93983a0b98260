"""Whether a sample is the character that its label says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from fontgen.characters.guides import guide_of
from fontgen.core.ink import Ink
from fontgen.core.sample import Sample
from fontgen.matching.lookalikes import Resemblance, resemblances
from fontgen.matching.match_cache import MatchCache
from fontgen.matching.stray_points import without_specks
from fontgen.methods.alignment.match_result import Match
from fontgen.methods.skeletons.normalize import GUIDE_SPACING

RIVALS = 3  # that a doubtful sample is matched to: a fourth finds no more wrong labels
DOUBTFUL = 0.12  # a rival's lead that 93% of right labels stay under, and 99.5% of wrong ones pass
RIVAL_WEIGHT = 0.7  # of the best rival's misfit, beside the label's, by logistic regression
REFUTED = 0.47  # lead + misfit - the rival's weighted misfit, past which a label is wrong
UNLIKE = 0.7  # a misfit at which a sample is not its character, though it is no other either
LIKE = 0.4  # a misfit under which a sample is plainly a given character
LONGEST_INK = 8.0  # times the template's length: more is a scribble, and slow to match


@dataclass(frozen=True)
class Verdict:
    match: Match | None
    """To its template. None for a dot, a scribble, or a character that has no template."""
    believed: bool
    looks_like: str = ""
    """Where the label is not believed: the character that it is instead, if that is plain."""


def check_samples(
    samples: Sequence[Sample], templates: Mapping[str, Ink], cores: int, match_cache: MatchCache
) -> tuple[list[Sample], list[Verdict]]:
    """The one check of a build and of the pad: returns each sample, cleaned, and its verdict."""
    clean = [
        replace(s, ink=without_specks(s.ink)) if s.character in templates else s for s in samples
    ]
    return clean, verdicts(clean, templates, cores, match_cache)


def verdicts(
    samples: Sequence[Sample],
    templates: Mapping[str, Ink],
    cores: int,
    match_cache: MatchCache | None = None,
) -> list[Verdict]:
    """Each sample stands alone, except that the others' labels are among its rivals."""
    match_cache = match_cache or MatchCache()
    hanzi = [sample for sample in samples if sample.character in templates]
    labels, inks = [s.character for s in hanzi], [s.ink for s in hanzi]
    alike = dict(zip(hanzi, resemblances(labels, inks, RIVALS, match_cache.common), strict=True))
    sane = [s for s in hanzi if not _is_scrawl(s.ink, templates[s.character])]
    cases = [(templates[s.character], s.ink) for s in sane]
    found = dict(zip(sane, match_cache.matches(cases, cores, "Matching samples"), strict=True))
    misfit = {s: found[s].misfit for s in sane}
    poor = {s: s.character for s in sane if misfit[s] > UNLIKE or _refutable(alike[s], misfit[s])}
    for s, own in _misfits(poor, match_cache, cores).items():  # a hand's 心 and 辶 are not Song's
        misfit[s] = min(misfit[s], *own)
    doubted = {s: alike[s].rivals for s in sane if _refutable(alike[s], misfit[s])}
    rivals = _misfits(doubted, match_cache, cores)
    judged = {s: _verdict(found[s], misfit[s], alike[s], rivals.get(s, [])) for s in sane}
    return [judged.get(s, Verdict(None, s.character not in templates)) for s in samples]


def _is_scrawl(ink: Ink, template: Ink) -> bool:
    return not ink.size or ink.length / ink.size > LONGEST_INK * template.length / template.size


def _refutable(alike: Resemblance, misfit: float) -> bool:
    """Whether a rival that fitted perfectly would refute the label."""
    return alike.lead > DOUBTFUL and alike.lead + misfit > REFUTED


def _verdict(found: Match, misfit: float, alike: Resemblance, rivals: list[float]) -> Verdict:
    if rivals:
        least, rival = min(zip(rivals, alike.rivals, strict=True))
        if alike.lead + misfit - RIVAL_WEIGHT * least > REFUTED:
            plain = rival == alike.rivals[0] and least < min(LIKE, misfit)
            return Verdict(found, False, rival if plain else "")
    return Verdict(found, misfit <= UNLIKE)


def _misfits(
    asked: Mapping[Sample, str], match_cache: MatchCache, cores: int
) -> dict[Sample, list[float]]:
    """Of each sample to the guides of some characters, which are there whatever the charset."""
    guides = {
        c: ink.resampled(GUIDE_SPACING) for c in "".join(asked.values()) if (ink := guide_of(c))
    }
    cases = [(guides[c], s.ink) for s, text in asked.items() for c in text if c in guides]
    found = iter(match_cache.matches(cases, cores, "Checking labels"))
    return {
        sample: [next(found).misfit if c in guides else 1.0 for c in text]
        for sample, text in asked.items()
    }
