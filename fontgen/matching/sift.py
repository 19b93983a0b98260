"""Match every sample, and decide which ones the font uses."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from fontgen.ink import Ink
from fontgen.matching.hand import Hand, Pair
from fontgen.matching.match import Match, match
from fontgen.matching.scale import sizes
from fontgen.parallel import spread
from fontgen.report import LeftOut
from fontgen.samples.sample import Sample

# Right labels have misfits of 0.2 to 0.5, the higher the more cursive, and wrong ones 0.5 to 0.8.
DOUBTFUL = (0.47, 0.6)  # the least and greatest misfit past which a sample is left out
OVER_USUAL = 0.2  # between them, how far past the writer's median that is
LONGEST_INK = 8.0  # times the template's length: more is a scribble, and slow to match

REASONS = {
    "poor-match": (
        "It does not look enough like {character}. Check its label, or write it again.",
        "与“{character}”的字形相差太大。请检查标签，或重写。",
    ),
    "replaced": (
        "A later sample of {character}, in {later}, takes its place.",
        "已被 {later} 中较新的“{character}”取代。",
    ),
}


def sift(
    samples: Sequence[Sample], left_out: Sequence[LeftOut], templates: Mapping[str, Ink], cores: int
) -> Hand:
    """Of each character, the last sample that matches its template, or has none to match."""
    matches = spread(partial(_match, templates), samples, cores, "Matching samples")
    usual = np.median([found.misfit for found in matches if found] or [0])
    worst = np.clip(usual + OVER_USUAL, *DOUBTFUL)
    good = [
        index
        for index, (sample, found) in enumerate(zip(samples, matches, strict=True))
        if sample.character not in templates or (found and found.misfit <= worst)
    ]
    latest = dict(sorted({samples[index].character: index for index in good}.items()))
    size = dict(zip(good, sizes([samples[index] for index in good], templates), strict=True))
    notes = list(left_out)
    for index, sample in enumerate(samples):
        if index not in size:
            notes.append(_note(sample, "poor-match"))
        elif index != latest[sample.character]:
            notes.append(_note(sample, "replaced", samples[latest[sample.character]].source))
    written = {c: samples[index].ink.placed(size[index]) for c, index in latest.items()}
    pairs = {
        c: Pair(templates[c], found, written[c].size)
        for c, index in latest.items()
        if (found := matches[index])
    }
    return Hand(written, pairs, notes, len(samples))


def _match(templates: Mapping[str, Ink], sample: Sample) -> Match | None:
    template, ink = templates.get(sample.character), sample.ink
    if not template or not ink.size:
        return None
    scribble = ink.length / ink.size > LONGEST_INK * template.length / template.size
    return None if scribble else match(template, ink)


def _note(sample: Sample, reason: str, later: str = "") -> LeftOut:
    en, zh = (text.format(character=sample.character, later=later) for text in REASONS[reason])
    return LeftOut(source=sample.source, character=sample.character, reason=reason, en=en, zh=zh)
