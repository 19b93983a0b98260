from pathlib import Path
from typing import Annotated

import typer

from fontgen.core.command import run_stage
from fontgen.core.outline import load_outlines
from fontgen.core.output_files import Format
from fontgen.core.report import Facts, Weight
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import font_names, terms


def main(
    outlines: Path,
    out: Path,
    writer: Annotated[str, typer.Option(help="The name of the writer's folder.")],
    format: Format = Format.TTF,
    weight: Weight = Weight.REGULAR,
    family: str = "",
    family_zh: str = "",
    song: Path | None = None,
    face: int | None = None,
    facts: Annotated[Path | None, typer.Option(help="Gives the font its version.")] = None,
) -> None:
    """Assemble outlines into one font file. An empty name means the default."""
    names = font_names(writer, family, family_zh, weight)
    origin = terms(_name_of(song, face) if song else "")
    samples = Facts.model_validate_json(facts.read_bytes()).samples if facts else 0
    out.write_bytes(assemble(load_outlines(outlines), format, names, origin, samples))


def _name_of(song: Path, face: int | None) -> str:
    from fontgen.characters.song import SongFont  # only a user's own font is worth loading FreeType

    return SongFont(song, face).name


if __name__ == "__main__":
    run_stage(main)
