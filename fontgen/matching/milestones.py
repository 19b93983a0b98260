"""The samples from which the summary of a hand is learnt, a set that changes only at milestones.

The summary is all that every glyph shares: the network, the slant, the sizes and the pen. Between
milestones a new sample leaves it as it was, and changes only the glyphs that it lends strokes to.
"""

from collections import Counter
from collections.abc import Mapping

from fontgen.characters.frequency import writing_list
from fontgen.core.choices import Region
from fontgen.core.sample import Sample

RECOMMENDED = 280  # of the 300 samples that a writer is asked for, so many are surely usable
MILESTONES = [round(RECOMMENDED * (1.5 if k > 0 else 1.26) ** k) for k in range(-11, 15)]
"""22, 28, 35 … 222, 280, 420, 630 … They are closer at first, when each sample says much."""


def until_last_milestone(samples: Mapping[int, Sample], region: Region) -> set[int]:
    """Returns the keys of the earliest samples, as many as the last milestone that they reach.

    Samples without a date come first. Those of one date are taken to follow the writing list, and
    a character that was written again to follow them all.
    """
    places = {character: place for place, character in enumerate(writing_list(region))}
    written: Counter[tuple[str, float | None]] = Counter()
    ranks = {}
    for k, sample in samples.items():
        again = 0 if sample.cut_out else written[sample.character, sample.when]
        ranks[k] = sample.when or 0, again, places.get(sample.character, len(places))
        written[sample.character, sample.when] += not sample.cut_out
    order = sorted(ranks, key=ranks.__getitem__)
    return set(order[: max((count for count in MILESTONES if count <= len(order)), default=None)])
