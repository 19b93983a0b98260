"""Choosing each character's glyph and alternates among its samples."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from fontgen.core.report import Note, ShownPage
from fontgen.core.sample import ALTERNATES, Sample
from fontgen.matching.labels import Verdict
from fontgen.matching.other_writers import in_other_hands
from fontgen.matching.page_copies import SAME_INK, compare_copies, ink_gap
from fontgen.matching.reasons import note_on, note_on_sample


@dataclass(frozen=True)
class Choice:
    """Samples are named by their places."""

    good: list[int]
    """Those that may be used, the preferred ones last. Of cut-outs, only those that are."""
    glyphs: dict[str, int]
    alternates: dict[str, list[int]]
    refused: set[int]
    """Cut-outs that fail the check. They get no note, since a page has plenty."""
    notes: list[Note]
    faults: dict[int, str]
    """The reason, for each sample that cannot be used."""


def choose(
    samples: Sequence[Sample],
    judged: Sequence[Verdict],
    insisted: Container[int],
    pages: Sequence[ShownPage],
) -> Choice:
    """Prefers a sample that is `insisted` on, then one that was written to be a sample, and then
    the best cut-out. Among equals, the last wins. A choice on the pad holds until a later choice,
    or a later sample."""
    copies = compare_copies(samples, judged, pages)
    faults = {k: (v.fault, v.looks_like) for k, v in enumerate(judged) if v.fault} | copies.refused
    strangers = in_other_hands({k: s for k, s in enumerate(samples) if k not in faults})
    strangers -= {k for k, s in enumerate(samples) if s.cut_out and s.cut_out.vouched}
    strangers |= {k for k, s in enumerate(samples) if s.source in copies.other_hands}
    foreign = {k for k in strangers if k not in insisted}

    chosen = {s.character: s.chosen for s in sorted(samples, key=lambda s: s.chosen) if s.chosen}

    def preference(k: int) -> tuple[float, bool, bool, float]:
        cut, when = samples[k].cut_out, samples[k].when or 0
        since = when if when > chosen.get(samples[k].character, inf) else -1
        return (
            samples[k].chosen if k in insisted else since,
            not cut,
            k not in copies.outdone,
            -cut.flaw if cut else 0,
        )

    sound = (k for k in range(len(samples)) if k in insisted or not (k in faults or k in foreign))
    ranked, own = sorted(sound, key=preference), defaultdict(list)
    for k in reversed(ranked):
        own[samples[k].character].append(k)
    glyphs = {character: own[character][0] for character in sorted(own)}
    alternates = {
        c: [] if k in insisted and not samples[k].cut_out else _alternates(own[c], samples, judged)
        for c, k in glyphs.items()
    }
    used = {*glyphs.values(), *(k for places in alternates.values() for k in places)}
    notes = list(_notes_on_hands([samples[k] for k in sorted(foreign)], copies.other_hands))
    for k, sample in enumerate(samples):
        if sample.cut_out or k in foreign or k in used:
            continue
        winner = glyphs.get(sample.character, -1)
        if k in faults and k not in insisted:
            notes.append(note_on_sample(sample, *faults[k]))
        else:
            reason = "not-chosen" if winner in insisted and winner < k else "replaced"
            notes.append(note_on_sample(sample, reason, samples[winner].source))
    good = [k for k in ranked if k in used or not samples[k].cut_out]
    refused = {k for k in faults if samples[k].cut_out and k not in insisted}
    reasons = {k: reason for k, (reason, _) in faults.items() if k not in insisted}
    return Choice(
        good, glyphs, alternates, refused, notes, reasons | dict.fromkeys(foreign, "other-writer")
    )


def _alternates(
    ranked: Sequence[int], samples: Sequence[Sample], judged: Sequence[Verdict]
) -> list[int]:
    """The best of a character's samples after the first, down to any that a rewrite replaced."""
    kept = [ranked[0]]
    for above, k in pairwise(ranked):
        if samples[above].rewrite or len(kept) > ALTERNATES:
            break
        if not judged[k].looks_like and not any(_is_copy(samples[k], samples[j]) for j in kept):
            kept.append(k)
    return kept[1:]


def _is_copy(one: Sample, other: Sample) -> bool:
    """Whether two samples show the same writing, as two photos of one page do."""
    side_by_side = one.cut_out and one.source == other.source
    return not side_by_side and ink_gap(one.ink, other.ink) < SAME_INK


def _notes_on_hands(foreign: Sequence[Sample], copies: dict[str, str]) -> Iterator[Note]:
    for source, count in Counter(sample.source for sample in foreign).items():
        if source in copies:
            yield note_on(source, "other-hand", copies[source])
        else:
            yield note_on(source, "other-writer", f"{count:,}")
