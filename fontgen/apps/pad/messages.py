"""What the page may send."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, FailFast, Field, StrictBool, field_validator

from fontgen.core import limits
from fontgen.core.choices import Region, Weight
from fontgen.core.paper import Paper
from fontgen.samples.choices import Character, GlyphStrokes, SampleName
from fontgen.samples.own_style import OwnStyle
from fontgen.samples.strokes.native import Number, Point

BODY_BYTES = 100 * limits.SAMPLE_POINTS  # a point of four numbers at full precision is under 100
MOST_ADDED = 2_000  # characters in one request: a long text has fewer that are rare
SPECIMEN = 60  # characters
SMALLEST_EM = 1e-6  # in any unit: positions are divided by it

Json = dict[str, Any]
"""An answer to the page."""


class Named(BaseModel):
    character: Character


class Written(Named, extra="forbid"):
    id: Annotated[str, Field(pattern="^[0-9a-fA-F]{32}$")]
    em: Annotated[Number, Field(ge=SMALLEST_EM)]
    strokes: Annotated[
        list[Annotated[list[Point], Field(min_length=1), FailFast()]],
        Field(min_length=1, max_length=limits.SAMPLE_STROKES),
        FailFast(),
    ]
    rewrite: StrictBool = False
    writer: str | None = None
    """Whose it is: the pad may have been restarted for someone else while a page stayed open."""

    @field_validator("strokes")
    @classmethod
    def _within_limit(cls, strokes: list[list[Point]]) -> list[list[Point]]:
        if sum(map(len, strokes)) > limits.SAMPLE_POINTS:
            raise ValueError(f"more than {limits.SAMPLE_POINTS:,} points, which is the limit")
        return strokes


class Wanted(BaseModel, extra="forbid"):
    characters: Annotated[str, Field(max_length=MOST_ADDED)]


class Place(BaseModel, extra="forbid"):
    device: Annotated[str, Field(max_length=32)]
    wanted: Annotated[str, Field(max_length=8)] = ""
    """The character in its cell, and those that it will ask for next."""


class Search(BaseModel):
    text: str = ""
    start: Annotated[int, Field(ge=0)] = 0


class Decision(SampleName, frozen=True):
    action: Literal["drop", "use", "restore"]
    """The last takes back an earlier decision."""
    label: Character | Literal[""] = ""


class Lock(Named, extra="forbid"):
    strokes: GlyphStrokes | None
    """None lets the glyph be generated again."""


class Bar(Named, extra="forbid"):
    barred: StrictBool


class Text(BaseModel, extra="forbid"):
    text: str


class Specimen(BaseModel, extra="forbid"):
    text: Annotated[str, Field(max_length=SPECIMEN)]
    style: OwnStyle = OwnStyle()


class Upload(BaseModel):
    name: Annotated[str, Field(max_length=1000)]


class ChosenRegion(BaseModel):
    region: Region


class OwnUpload(Upload):
    mine: bool = False
    """Whether to use even a sheet that has another writer's name."""


class Download(BaseModel):
    format: Literal["", "ttf", "otf", "woff2", "mobileconfig"] = ""
    """By default the TTF, or else the OTF."""
    weight: Weight = Weight.REGULAR


class SheetOptions(BaseModel):
    paper: Paper = Paper.A4
    count: Annotated[int, Field(ge=1, le=1000)] = 300
    marks: bool = True


class PageOptions(Upload):
    format: Literal["pdf", "png", "svg"] = "pdf"
    paper: Paper = Paper.A4
    ruling: Literal["plain", "ruled", "squared"] = "plain"
    ink: Annotated[str, Field(max_length=20)] = "black"
    size: Annotated[float, Field(ge=4, le=40)] = 8
    vertical: bool = False
    seed: Annotated[int, Field(ge=0)] = 0
