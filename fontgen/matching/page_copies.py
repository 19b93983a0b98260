"""One printed page that is there several times: photographed again, or filled in by two people."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np
import scipy  # whose parts load when they are first used

from fontgen.core.ink import Array, Ink
from fontgen.core.report import ShownPage
from fontgen.core.sample import Sample
from fontgen.matching.hand_style import departures, distance
from fontgen.matching.labels import Verdict

SAME_INK = 0.01  # of a character's size: two photos of it lie nearer, and no hand repeats it so
COMPARED = 20  # cells that are enough to tell that
SHARPER = 1.08  # times as sharp: a smaller difference does not outweigh being the later photo
ADDED = 1.1  # times the length of line in the other photo: a strike was drawn in between
FEWEST = 10  # samples that say anything of a hand
OTHER_HAND = 0.45  # deviations between two styles that one person's pages stay within,
BY_CHANCE = 15  # with this over the number of samples on top

Cells = Mapping[str, int]
"""The place of each of a page's characters among the samples."""


@dataclass
class Copies:
    refused: dict[int, tuple[str, str]] = field(default_factory=dict)
    """For samples, by their place: why they cannot be used, and the other page that shows it."""
    outdone: set[int] = field(default_factory=set)
    """Samples of which another photo is sharper."""
    other_hands: dict[str, str] = field(default_factory=dict)
    """Pages that are left out, each with the copy that is used."""


def compare_copies(
    samples: Sequence[Sample], verdicts: Sequence[Verdict], pages: Sequence[ShownPage]
) -> Copies:
    found, cells = Copies(), defaultdict[str, dict[str, int]](dict)
    for place, sample in enumerate(samples):
        cells[sample.source][sample.character] = place
    groups: dict[object, list[ShownPage]] = defaultdict(list)
    for page in pages:
        groups[page.identity] += [page] * bool(page.cells)
    repeated = [group for group in groups.values() if len(group) > 1]
    for group in repeated:
        for one, other in combinations(group, 2):
            if _is_one_sheet(samples, cells[one.source], cells[other.source]):
                for photo, rival in (one, other), (other, one):
                    own, theirs = cells[photo.source], cells[rival.source]
                    struck = _struck_since(samples, verdicts, own, theirs, rival)
                    found.refused |= dict.fromkeys(struck, ("struck-later", rival.source))
                    if rival.sharpness > SHARPER * photo.sharpness:
                        found.outdone.update(own.values())
    sound = [s for s, verdict in zip(samples, verdicts, strict=True) if not verdict.fault]
    found.other_hands = _other_hands(sound, [[page.source for page in g] for g in repeated])
    return found


def _is_one_sheet(samples: Sequence[Sample], one: Cells, other: Cells) -> bool:
    """Whether two pages are photos of the same ink."""
    shared = [c for c in one if c in other][:COMPARED]
    gaps = [ink_gap(samples[one[c]].ink, samples[other[c]].ink) for c in shared]
    return bool(gaps) and float(np.median(gaps)) < SAME_INK


def ink_gap(one: Ink, other: Ink) -> float:
    """The mean distance from the first ink to the second, when each fills the unit square."""
    first, second = (ink.placed().resampled(SAME_INK / 2).xy for ink in (one, other))
    return float(scipy.spatial.KDTree(second).query(first)[0].mean())


def _struck_since(
    samples: Sequence[Sample],
    verdicts: Sequence[Verdict],
    own: Cells,
    theirs: Cells,
    page: ShownPage,
) -> Iterator[int]:
    """Those of one photo's samples that another shows struck out. Paper only gains ink."""
    blotted = {cell.character for cell in page.cells if cell.state == "scribbled"}
    for character, place in own.items():
        if (there := theirs.get(character)) is None:
            yield from [place] * (character in blotted)
        elif (
            verdicts[there].fault and samples[there].ink.length > ADDED * samples[place].ink.length
        ):
            yield place


def _other_hands(samples: Sequence[Sample], groups: Sequence[Sequence[str]]) -> dict[str, str]:
    """Of each group, the copy most like the rest of the folder is used, or else the fullest."""
    if not groups:
        return {}
    copies = {source for group in groups for source in group}
    styles = {source: departures(s for s in samples if s.source == source) for source in copies}
    usual = departures([s for s in samples if s.source not in copies][: 30 * FEWEST])
    found: dict[str, str] = {}
    for group in groups:
        if known := [source for source in reversed(group) if len(styles[source]) >= FEWEST]:
            usual = usual if len(usual) >= FEWEST else max(map(styles.__getitem__, known), key=len)
            distances = [distance(styles[source], usual) for source in known]
            used = known[int(np.argmin(distances))]
            found |= {s: used for s in known if _differ(styles[s], styles[used])}
    return found


def _differ(one: Array, other: Array) -> bool:
    return distance(one, other) > OTHER_HAND + BY_CHANCE / min(len(one), len(other))
