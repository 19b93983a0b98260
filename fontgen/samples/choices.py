"""What a writer decided on the pad, of their samples and glyphs. docs/formats.md has the format."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from fontgen.core import limits
from fontgen.core.ink import Ink
from fontgen.core.sample import is_character
from fontgen.samples.listing import CHOICES
from fontgen.samples.stored_json import Versioned, read_stored

STROKE_POINTS = 2_000  # a generated stroke has some dozens


def _one_character(text: str) -> str:
    if not is_character(text):
        raise ValueError("must be exactly one visible character")
    return text


Character = Annotated[str, AfterValidator(_one_character)]
Place = Annotated[float, Field(ge=-0.5, le=1.5)]
Point = tuple[Place, Place, Annotated[float, Field(ge=0, le=100)]]
GlyphStrokes = Annotated[
    list[Annotated[list[Point], Field(min_length=1, max_length=STROKE_POINTS)]],
    Field(min_length=1, max_length=limits.SAMPLE_STROKES),
]
"""As `Ink` has them: x and y in the em, and the width in pens."""


class SampleName(BaseModel, frozen=True, extra="forbid"):
    source: Annotated[str, Field(min_length=1)]
    character: Character | Literal[""] = ""
    """Its label in the file, or empty for all of the file or page."""
    number: Annotated[int, Field(ge=0)] = 0
    """Which of that character on a page of running handwriting."""

    @property
    def key(self) -> tuple[str, str, int]:
        return self.source, self.character, self.number


class SampleChoice(SampleName, frozen=True):
    action: Literal["drop", "use"]
    label: Character | Literal[""] = ""
    """The character that it is used as, if that is another."""
    when: Annotated[float, Field(gt=0, allow_inf_nan=False)]
    """Seconds since the epoch. A sample that is dated later wins over one that was chosen."""


class Choices(Versioned, frozen=True):
    samples: tuple[SampleChoice, ...] = ()
    glyphs: dict[Character, GlyphStrokes] = Field(default_factory=dict)
    """Generated glyphs that stay as they are until the character is written."""
    barred_donors: str = ""
    """Written characters that lend no strokes to others."""

    @property
    def locked(self) -> dict[str, Ink]:
        return {character: Ink.of(strokes) for character, strokes in self.glyphs.items()}


def read_choices(folder: Path) -> Choices:
    return read_stored(Choices, folder / CHOICES)
