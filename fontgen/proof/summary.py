"""report.json: the facts of a build, and the fonts that came of it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fontgen.core.output_files import weight_of
from fontgen.core.report import Facts, FontFile, Page
from fontgen.fonts.names import Names
from fontgen.proof.built import BuiltFont

FORMAT_VERSION = 1  # goes up when a key is removed or changes its meaning


class Summary(Facts, frozen=True):
    format_version: int = FORMAT_VERSION
    writer: str
    names: Names
    font_version: str
    characters: int
    """How many the font has, spaces included."""
    fonts: tuple[FontFile, ...]
    pages: tuple[Page, ...]
    """Written without their pictures."""


def summarize(
    facts: Facts, writer: str, font: BuiltFont, paths: Sequence[Path], pages: Sequence[Page]
) -> Summary:
    return Summary(
        **dict(facts),
        writer=writer,
        pages=tuple(pages),
        names=replace(font.names, region=facts.region),
        font_version=font.version,
        characters=len(font.characters),
        fonts=tuple(
            FontFile(
                file=path.name,
                format=path.suffix[1:],
                bytes=path.stat().st_size,
                weight=weight_of(path, writer),
            )
            for path in paths
        ),
    )
