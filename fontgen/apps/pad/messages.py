"""What the page may send."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, FailFast, Field, StrictBool, field_validator

from fontgen.core import limits
from fontgen.core.sample import is_character
from fontgen.samples.strokes.native import Number, Point

BODY_BYTES = 100 * limits.SAMPLE_POINTS  # a point of four numbers at full precision is under 100
MOST_ADDED = 2_000  # characters in one request: a long text has fewer that are rare
SMALLEST_EM = 1e-6  # in any unit: positions are divided by it


def one_character(text: str) -> str:
    if not is_character(text):
        raise ValueError("must be exactly one visible character")
    return text


class Named(BaseModel):
    character: Annotated[str, AfterValidator(one_character)]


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
