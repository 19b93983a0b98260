"""The pages of the proof that show the writer's sheets and letters."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fontgen.core.report import Dropped, Note, ShownPage

STATES = {
    "used": ("已采用", "Used"),
    "left-out": ("未采用", "Left out"),
    "scribbled": ("已涂掉", "Scribbled out"),
    "unseen": ("未拍到", "Cut off or hidden"),
    "replaced": ("已被取代", "Replaced"),
    "blank": ("空白", "Blank"),
}
USES = {
    "glyph": ("用作字形", "In the font"),
    "alternate": ("用作变体", "Alternates"),
    "left-out": ("核对未通过", "Failed the check"),
}
DROPPED = {
    Dropped.DOUBTFUL: ("没有把握", "Doubtful"),
    Dropped.PRINTED: ("印刷体", "Printed"),
    Dropped.RED: ("红笔或绿笔", "In red or green"),
}


@dataclass(frozen=True)
class Figure:
    page: ShownPage
    base64: str
    """Of its JPEG. Empty if it cannot be read."""
    characters: dict[str, str]
    """Those of its cells, by their state."""
    notes: list[Note]
    """On the page as a whole."""


def figures(pages: Sequence[ShownPage], left_out: Iterable[Note]) -> list[Figure]:
    """Pages that cannot be read come first."""
    notes = defaultdict(list)
    for note in left_out:
        notes[note.source].append(note)
    found = []
    for page in sorted(pages, key=lambda page: not page.fault):
        cells = {s: "".join(c.written for c in page.cells if c.state == s) for s in STATES}
        own = [note for note in notes[page.source] if not note.character]
        found.append(Figure(page, b64encode(page.jpeg).decode(), cells, own))
    return found
