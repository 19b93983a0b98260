"""Whether a sample is the character that its label says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from fontgen.ink import Ink
from fontgen.matching.match import Match, match
from fontgen.matching.rivals import Resemblance, resemblances
from fontgen.parallel import spread
from fontgen.samples.sample import Sample
from fontgen.templates.guides import guide
from fontgen.templates.normalize import GUIDE_SPACING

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


def verdicts(samples: Sequence[Sample], templates: Mapping[str, Ink], cores: int) -> list[Verdict]:
    """Each sample stands alone, except that the others' labels are among its rivals."""
    hanzi = [sample for sample in samples if sample.character in templates]
    alike = resemblances([s.character for s in hanzi], [s.ink for s in hanzi], RIVALS)
    cases = list(zip(hanzi, alike, strict=True))
    found = iter(spread(partial(_verdict, templates), cases, cores, "Matching samples"))
    return [next(found) if s.character in templates else Verdict(None, True) for s in samples]


def _verdict(templates: Mapping[str, Ink], case: tuple[Sample, Resemblance]) -> Verdict:
    sample, alike = case
    template, ink = templates[sample.character], sample.ink
    if not ink.size or ink.length / ink.size > LONGEST_INK * template.length / template.size:
        return Verdict(None, False)
    found = match(template, ink)
    misfit, doubtful = found.misfit, alike.lead > DOUBTFUL
    if misfit > UNLIKE or (doubtful and alike.lead + misfit > REFUTED):
        misfit = min(misfit, _misfit(sample.character, ink))  # a hand's 心 and 辶 are not Song's
    if doubtful and alike.lead + misfit > REFUTED:  # or else no rival could refute it
        least, rival = min((_misfit(rival, ink), rival) for rival in alike.rivals)
        if alike.lead + misfit - RIVAL_WEIGHT * least > REFUTED:
            plain = rival == alike.rivals[0] and least < min(LIKE, misfit)
            return Verdict(found, False, rival if plain else "")
    return Verdict(found, misfit <= UNLIKE)


def _misfit(character: str, ink: Ink) -> float:
    """To the character's guide, which is there whatever the charset."""
    strokes = guide(character)
    return match(strokes.resampled(GUIDE_SPACING), ink).misfit if strokes else 1.0
