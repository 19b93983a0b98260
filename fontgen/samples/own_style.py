"""The settings that a writer chose on the pad. For them, these replace those of config.yaml."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from fontgen.core.choices import Advances
from fontgen.core.pen import FINEST_PEN, WIDEST_PEN, PenStyle
from fontgen.samples.listing import STYLE
from fontgen.samples.stored_json import Versioned, read_stored

Standard = Literal["gb2312", "names", "tgh", "gb18030", "big5", "hkscs"]


class OwnStyle(Versioned, frozen=True):
    """Each is as in `Config`. None leaves the setting alone."""

    neatness: Annotated[float, Field(ge=0, le=1)] | None = None
    pen: Annotated[float, Field(ge=FINEST_PEN, le=WIDEST_PEN)] | None = None
    pen_style: PenStyle | None = None
    spacing: Advances | None = None
    charset: Annotated[tuple[Standard, ...], Field(min_length=1, max_length=3)] | None = None
    family: str | None = None
    family_zh: str | None = None

    @property
    def settings(self) -> dict[str, object]:
        return self.model_dump(exclude={"version"}, exclude_none=True)


def read_style(folder: Path) -> OwnStyle:
    return read_stored(OwnStyle, folder / STYLE)
