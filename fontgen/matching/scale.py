"""From each file's own unit to ems."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from statistics import median

from fontgen.characters.song_form import SongForm
from fontgen.core.sample import Sample
from fontgen.matching.hand import FILL

UNRELATED = 0.75  # ems: the size of a sample in a file where nothing has a template


def sizes(
    samples: Sequence[Sample], forms: Mapping[str, SongForm], early: Container[Sample] = ()
) -> list[float]:
    """Each sample's longer side in ems.

    One scale serves a whole file, so that the sizes within it stay as written. Samples that state
    the size of their cell share one scale across files, with others of the same frame. Where some
    are `early`, they alone set the scale, so that later samples change no other's size.
    """
    groups = [(sample.frame, "" if sample.em else sample.source) for sample in samples]
    own = [sample.ink.size / (sample.em or 1) for sample in samples]
    ratios: dict[tuple[str, str], list[float]] = defaultdict(list)
    early_ratios: dict[tuple[str, str], list[float]] = defaultdict(list)
    for sample, group, size in zip(samples, groups, own, strict=True):
        if size and sample.character in forms:
            ratio = FILL * forms[sample.character].footprint.size / size
            (early_ratios if sample in early else ratios)[group].append(ratio)
    scales = {group: median(found) for group, found in (ratios | early_ratios).items()}
    return [
        size * scales[group] if group in scales else UNRELATED
        for group, size in zip(groups, own, strict=True)
    ]
