"""What a build has to say about a writer's samples and glyphs, as stages hand it to the proof."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from fontgen.core.choices import Method, Region, Weight

LISTED = 10  # files that a message names; the proof has them all
SUPERSEDED = ("replaced", "not-chosen")  # the reasons that find no fault with a sample


class Step(StrEnum):
    """How a glyph that the reader doubted was made instead, from mildest to safest."""

    TIGHTENED = "tightened"
    """Its strokes were pulled closer to the layout, or guide strokes replaced one piece."""
    REBUILT = "rebuilt"
    """The writer's sample gave way to strokes from their other samples."""
    LAYOUT = "layout"
    """Guide strokes were drawn on the layout."""


class Note(BaseModel, frozen=True):
    """What is said of a file or a sample: why the font does not use it, or what was mended."""

    source: str
    """The file, relative to the writer's folder."""
    character: str
    """Empty where the whole file is meant."""
    reason: str
    """A stable word for scripts, such as `poor-match`."""
    en: str
    zh: str
    """The cause and the remedy for people, in English and in Chinese."""
    ink: str = ""
    """For the proof alone: the sample as an SVG path, in a square of 100."""


class Cause(BaseModel, frozen=True):
    """Why something is left out, in the words of `Note`."""

    reason: str
    en: str
    zh: str


class Stored(BaseModel, frozen=True):
    """A record whose JSON holds bytes."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class PageCell(BaseModel, frozen=True):
    character: str
    """Its printed label."""
    holds: str = ""
    """The label of another cell, if that is what was written here."""
    state: str
    """used, blank, scribbled, unseen, replaced or left-out."""
    reason: str = ""
    """For the last two, that of its `Note`."""
    box: tuple[float, float, float, float]
    """Left, top, width and height, as shares of the page."""

    @property
    def written(self) -> str:
        return self.holds or self.character


class Dropped(StrEnum):
    """Why characters that were read on a page of running handwriting are not taken."""

    PRINTED = "printed"
    RED = "red"
    DOUBTFUL = "doubtful"


class Taken(BaseModel, frozen=True):
    """A character that was cut out of a page of running handwriting."""

    character: str
    """Its label as it was read, by which review.txt names it."""
    number: int
    state: str
    """glyph, alternate or left-out."""
    relabelled: str = ""
    """The label that review.txt gives it instead."""
    ink: str = ""
    """As in `Note`."""


class Spacing(BaseModel, frozen=True):
    """How hanzi stand beside each other on a page. Lengths are in the size of a usual one."""

    columns: bool
    gaps: int
    """How many were measured."""
    gap: float
    """The median, between the centre lines of two neighbours' strokes."""
    gap_deviation: float
    size_deviation: float
    wander: float
    """The deviation of their middles from a straight line."""


class Page(BaseModel, frozen=True):
    """A photo or a scan of a sheet, or of running handwriting."""

    source: str
    fault: Cause | None = None
    """Why it cannot be read. It then has none of the rest."""
    printed: int | None = None
    """Seconds since the epoch."""
    page: int | None = None
    """Its number among those printed together."""
    cells: tuple[PageCell, ...] = ()

    # The rest is for running handwriting.
    taken: tuple[Taken, ...] = ()
    """In the order of code points, and never that of the text."""
    dropped: dict[Dropped, int] = {}
    spacing: Spacing | None = None

    @property
    def identity(self) -> tuple[object, ...]:
        """The same for two photos of one page."""
        return self.printed, self.page, "".join(cell.character for cell in self.cells)


class ShownPage(Page, Stored, frozen=True):
    jpeg: bytes
    """Its cells and their labels alone. Empty if it cannot be read."""
    sharpness: float = 0
    mark: str = ""
    """Of the writer for whom the sheet was printed."""


SHOWN_PAGES = TypeAdapter(list[ShownPage])


class Facts(BaseModel, frozen=True):
    """Where each glyph of a font came from."""

    method: Method
    region: Region = Region.CN
    samples: int
    """How many samples were read."""
    used: int
    """How many of them are glyphs."""
    taught: int
    """How many of them teach: they lend strokes, and train the network."""
    written: str
    """Characters whose glyph is the writer's own sample."""
    generated: str
    """Hanzi made from other samples and their templates."""
    marks: str
    """Letters, digits and punctuation drawn from the built-in designs."""
    missing: str
    """Characters that were asked for, but have no template and were not written."""
    left_out: tuple[Note, ...]
    mended: tuple[Note, ...]
    """Samples that are used, but under another label or without some of their ink."""
    doubts: dict[str, float]
    """How near each written character came to being left out, which is at 0; the nearest first."""
    doubtful: dict[str, float]
    """The reader's doubt of generated characters. Those most often misread in text come first."""
    fell_back: dict[Step, str]
    """The characters whose loose drafts the reader doubted, by what was done about it."""
    write_next: str
    spacing: Spacing | None = None
    """The writer's own, if their pages show it."""


class FontFile(BaseModel, frozen=True):
    file: str
    """Its name, in the folder of report.json."""
    format: str
    bytes: int
    weight: Weight


class LastReport(BaseModel, frozen=True):
    """What the pad and the commands use of report.json. It is empty before the first build."""

    region: Region = Region.CN
    written: str = ""
    left_out: tuple[Note, ...] = ()
    pages: tuple[Page, ...] = ()
    doubtful: dict[str, float] = {}
    write_next: str = ""
    spacing: Spacing | None = None
    fonts: tuple[FontFile, ...] = ()

    @classmethod
    def read(cls, path: Path) -> LastReport:
        with suppress(OSError, ValidationError):
            return cls.model_validate_json(path.read_bytes())
        return cls()


def listed(notes: Sequence[Mapping[str, str]], *languages: str) -> list[str]:
    """Returns lines with the file of each of the first notes, and its cause in those languages."""
    lines = [
        f"  {note['source']}: " + "\n    ".join(note[language] for language in languages)
        for note in notes[:LISTED]
    ]
    if (count := len(notes) - LISTED) > 0:
        more = {"en": f"And {count:,} more.", "zh": f"另有 {count:,} 处。"}
        lines.append("  " + " ".join(more[language] for language in languages))
    return lines
