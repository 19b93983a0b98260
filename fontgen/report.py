"""What a build has to say about a writer's samples and glyphs, as stages hand it to the proof."""

from enum import StrEnum

from pydantic import BaseModel


class Method(StrEnum):
    FULL = "full"
    NETWORK = "network"
    """The paper's method alone."""


class Step(StrEnum):
    """How a glyph that failed the structural check was made instead, from mildest to safest."""

    TIGHTENED = "tightened"
    """The strokes at fault were pulled closer to the layout."""
    REBUILT = "rebuilt"
    """The writer's sample gave way to strokes from their other samples."""
    LAYOUT = "layout"
    """Standard strokes were drawn on the layout."""


class LeftOut(BaseModel, frozen=True):
    """A file or a sample that the font does not use."""

    source: str
    """The file, relative to the writer's folder."""
    character: str
    """Empty where the whole file is meant."""
    reason: str
    """A stable word for scripts, such as `poor-match`."""
    en: str
    zh: str
    """The cause and the remedy for people, in English and in Chinese."""


class Facts(BaseModel, frozen=True):
    """Where each glyph of a font came from."""

    method: Method
    samples: int
    """How many samples were read."""
    taught: int
    """How many of them trained the network."""
    written: str
    """Characters whose glyph is the writer's own sample."""
    generated: str
    """Hanzi made from other samples and their templates."""
    marks: str
    """Letters, digits and punctuation drawn from the built-in designs."""
    missing: str
    """Characters that were asked for, but have no template and were not written."""
    left_out: tuple[LeftOut, ...]
    fell_back: dict[Step, str]
    """The characters that failed the structural check, by what was done about it."""
    write_next: str
