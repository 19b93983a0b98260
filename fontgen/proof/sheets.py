"""The pages of the proof that show the writer's sheets."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fontgen.core.report import LeftOut, ShownPage

STATES = {
    "used": ("已采用", "Used"),
    "left-out": ("未采用", "Left out"),
    "scribbled": ("已涂掉", "Scribbled out"),
    "unseen": ("未拍到", "Cut off or hidden"),
    "replaced": ("已被取代", "Replaced"),
    "blank": ("空白", "Blank"),
}
MOST_PHOTOS = 24  # unreadable ones that are pictured: a folder of misnamed pictures has thousands


@dataclass(frozen=True)
class Figure:
    page: ShownPage
    base64: str
    """Of its JPEG. Empty where it is not pictured."""
    characters: dict[str, str]
    """Those of its cells, by their state."""
    notes: list[LeftOut]
    """On the page as a whole, and on the cells that are `left-out`."""


def figures(pages: Sequence[ShownPage], left_out: Iterable[LeftOut]) -> list[Figure]:
    """Pages that cannot be read come first."""
    notes = defaultdict(list)
    for note in left_out:
        notes[note.source].append(note)
    found = []
    for index, page in enumerate(sorted(pages, key=lambda page: not page.fault)):
        pictured = not page.fault or index < MOST_PHOTOS
        cells = {s: "".join(c.character for c in page.cells if c.state == s) for s in STATES}
        reasons = {(c.character, c.reason) for c in page.cells if c.state == "left-out"}
        own = [
            n for n in notes[page.source] if not n.character or (n.character, n.reason) in reasons
        ]
        found.append(Figure(page, b64encode(page.jpeg).decode() if pictured else "", cells, own))
    return found
