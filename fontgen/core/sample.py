"""One character as the writer wrote it."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from fontgen.core.ink import Ink

ALTERNATES = 2  # samples of a character that are used beside its glyph
INVISIBLE = ("Cc", "Cf", "Cs")  # Unicode's controls, format characters and surrogates
NOT_CHARACTERS = "\N{REPLACEMENT CHARACTER}\ufffe\uffff"


class CutOut(NamedTuple):
    """What is known of a sample that was cut out of a page of running handwriting."""

    number: int
    """Which of that character on the page, from 1, in reading order."""
    line: int
    em: float
    """The size of that line's writing, in the ink's unit."""
    flaw: float
    """The less, the clearer it reads and the cleaner it was cut."""
    vouched: bool = False
    """Whether review.txt says that all of its page is in the writer's hand."""


@dataclass(frozen=True, eq=False)
class Sample:
    character: str
    """Exactly one visible character."""
    ink: Ink
    """At least one point, all finite, in the file's own unit and position."""
    source: str
    """The file, relative to the writer's folder, in a form that is safe to print."""
    em: float | None = None
    """The side of the cell that it was written in, in the ink's unit, where the file says."""
    frame: str = ""
    """Names the kind of cell, such as a sheet's. Samples of one frame share one scale."""
    pen: float | None = None
    """The width that the ink's widths are multiples of, in its unit, where a picture shows it."""
    when: float | None = None
    """Seconds since the epoch, where the file says: for a sheet, when it was printed."""
    supersedes: bool = False
    """Whether it, and any dated later, follows the undated samples whatever the files' names."""
    rewrite: bool = False
    """Whether it was written to take a glyph's place, and so must be the glyph as it is."""
    cut_out: CutOut | None = None
    chosen: float = 0
    """When the writer chose it on the pad, if they did, in seconds since the epoch."""

    @property
    def number(self) -> int:
        """As review.txt names it among the same character's on a page, or 0."""
        return self.cut_out.number if self.cut_out else 0


def is_only_points(label: str, ink: Ink) -> bool:
    """Whether the pen never moved, which only a mark such as a colon can do without."""
    return label.isalnum() and not ink.length


def is_character(label: str) -> bool:
    """Whether `label` is exactly one visible character."""
    if len(label) != 1 or label.isspace():
        return False
    return label not in NOT_CHARACTERS and unicodedata.category(label) not in INVISIBLE
