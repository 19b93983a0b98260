from pathlib import Path
from typing import Annotated

import typer

from fontgen.command import run_stage
from fontgen.fonts.assemble import Format, assemble
from fontgen.fonts.atomic import write_atomically
from fontgen.fonts.names import font_names, terms
from fontgen.outlines.outline import load_outlines


def main(
    outlines: Path,
    out: Path,
    writer: Annotated[str, typer.Option(help="The name of the writer's folder.")],
    format: Format = Format.TTF,
    family: str = "",
    family_zh: str = "",
    song: str = "",
) -> None:
    """Assemble outlines into one font file. An empty name means the default."""
    names = font_names(writer, family, family_zh)
    write_atomically(out, assemble(load_outlines(outlines), format, names, terms(song)))


if __name__ == "__main__":
    run_stage(main)
