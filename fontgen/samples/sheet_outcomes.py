"""What became of each cell of each page, and what is worth saying about it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from fontgen.core.report import SUPERSEDED, Note, Page, PageCell, ShownPage
from fontgen.core.sample import Sample

UNREAD = ("scribbled", "unseen")
REPEATED = (
    "This is the same page as {others}, from which {count} of its characters are taken instead.",
    "这一页与 {others} 是同一页，其中 {count} 个字改从那里取用。",
)
RELABELLED = (
    "{count} characters were written beside their cells, and are given their own labels: {moved}",
    "有 {count} 个字写错了格子，已按实际写的字采用：{moved}",
)


def by_date(samples: Sequence[Sample]) -> list[Sample]:
    """Reorders each character's dated samples among themselves, so that the latest is last.

    From the first that `supersedes`, they also go behind the character's undated ones.
    """
    dated, turns = defaultdict(list), defaultdict(list)
    since: dict[str, float] = {}
    for sample in sorted((s for s in samples if s.when is not None), key=lambda s: s.when or 0):
        dated[sample.character].append(sample)
        if sample.supersedes:
            since.setdefault(sample.character, sample.when or 0)

    def late(sample: Sample) -> bool:
        return sample.when is not None and sample.when >= since.get(sample.character, math.inf)

    traded = [s if s.when is None else dated[s.character].pop(0) for s in samples]
    for sample in sorted(traded, key=late):
        turns[sample.character].append(sample)
    return [turns[sample.character].pop(0) for sample in samples]


def without_supplied(notes: Iterable[Note], pages: Sequence[Page]) -> list[Note]:
    """Drops the notes on cells whose character another photo or a later sheet supplies."""
    by_source = {page.source: page for page in pages}
    written = defaultdict(list)
    for page in pages:
        for cell in page.cells:
            if cell.state == "used":
                written[cell.written].append(page.printed or 0)

    def supplied(note: Note) -> bool:
        printed = by_source[note.source].printed or 0
        return any(other >= printed for other in written[note.character])

    return [note for note in notes if note.reason not in UNREAD or not supplied(note)]


def judged(pages: Sequence[ShownPage], notes: Iterable[Note]) -> list[ShownPage]:
    """Marks each cell whose sample was left out, with the reason."""
    waiting = defaultdict(list)
    for note in notes:
        waiting[note.source, note.character].append(note)

    def verdict(source: str, cell: PageCell) -> PageCell:
        whole = [note for note in waiting[source, ""] if note.reason == "other-hand"]
        if cell.state != "used" or not (own := waiting[source, cell.written] or whole):
            return cell
        reason = own.pop(0).reason
        state = "replaced" if reason in SUPERSEDED else "left-out"
        return cell.model_copy(update={"state": state, "reason": reason})

    return [
        page.model_copy(update={"cells": tuple(verdict(page.source, c) for c in page.cells)})
        for page in pages
    ]


def without_repeats(notes: Iterable[Note], pages: Sequence[Page]) -> list[Note]:
    """Gives a page that is there twice one note, in place of one for each of its cells."""
    by_source = {page.source: page for page in pages}
    used = {c.written: page for page in pages for c in page.cells if c.state == "used"}
    kept, repeats = [], defaultdict(list)
    for note in notes:
        page, winner = by_source.get(note.source), used.get(note.character)
        twice = page and winner and page is not winner and page.identity == winner.identity
        if winner and twice and note.reason in SUPERSEDED:
            repeats[note.source].append(winner.source)
        else:
            kept.append(note)
    for source, winners in repeats.items():
        others = ", ".join(dict.fromkeys(winners))
        en, zh = (text.format(others=others, count=len(winners)) for text in REPEATED)
        kept.append(Note(source=source, character="", reason="repeated-page", en=en, zh=zh))
    return kept


def relabelled(pages: Sequence[Page]) -> list[Note]:
    """A note for each page on which cells that are used hold their neighbours' characters."""
    notes = []
    for page in pages:
        if moved := "".join(cell.holds for cell in page.cells if cell.state == "used"):
            en, zh = (text.format(count=len(moved), moved=moved) for text in RELABELLED)
            notes.append(Note(source=page.source, character="", reason="relabelled", en=en, zh=zh))
    return notes
