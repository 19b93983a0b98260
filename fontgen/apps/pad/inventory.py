"""What a writer's folder holds, and what a build would make of each sample."""

from enum import StrEnum

from pydantic import BaseModel

from fontgen.core.report import Dropped, Note
from fontgen.samples.choices import SampleName


class State(StrEnum):
    GLYPH = "glyph"
    ALTERNATE = "alternate"
    UNUSED = "unused"
    """It is sound, but others are preferred."""
    LEFT_OUT = "left-out"
    DROPPED = "dropped"
    """By the writer."""


class Held(SampleName, frozen=True):
    label: str
    """The character that it counts as, which differs from `character` if it was relabelled."""
    state: State
    reason: str = ""
    """Why it is left out."""
    looks_like: str = ""
    doubt: float | None = None
    """These two are as in `Verdict`, unless the writer has vouched for it."""
    when: float | None = None
    chosen: float = 0
    """These two are as in `Sample`."""
    ink: str
    """An SVG path, in a square of 100."""


class Inventory(BaseModel, frozen=True):
    of: str = ""
    """A digest of the stamps of the files that it was taken from. Empty if none was taken yet."""
    samples: tuple[Held, ...] = ()
    """A character's are in the order of their dates, after those that are dropped."""
    notes: tuple[Note, ...] = ()
    """On files, pages and cells that gave no sample."""
    marks: dict[str, str] = {}
    """Of the writers for whom its sheets were printed, by source."""
    dropped: dict[str, dict[Dropped, int]] = {}
    """What was not taken from pages of running handwriting."""
    fault: dict[str, str] | None = None
    """Why the folder cannot be read, in both languages."""
