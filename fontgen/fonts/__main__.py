from pathlib import Path
from typing import Annotated

import typer

from fontgen.characters.natural_spacing import gap_of
from fontgen.core.choices import Advances, Region, Weight
from fontgen.core.command import run_stage
from fontgen.core.outline import load_outlines
from fontgen.core.output_files import Format
from fontgen.core.report import Facts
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
    region: Region = Region.CN,
    facts: Annotated[Path | None, typer.Option(help="Gives the version, and the gaps.")] = None,
    spacing: Advances = Advances.EVEN,
) -> None:
    """Assemble outlines into one font file. An empty name means the default."""
    names = font_names(writer, family, family_zh, weight, region)
    origin = terms(_name_of(song, face, region) if song else "")
    known = Facts.model_validate_json(facts.read_bytes()) if facts else None
    samples, gap = known.samples if known else 0, gap_of(known.spacing if known else None)
    out.write_bytes(assemble(load_outlines(outlines), format, names, origin, samples, spacing, gap))


def _name_of(song: Path, face: int | None, region: Region) -> str:
    from fontgen.characters.song import SongFont  # only a user's own font is worth loading FreeType

    return SongFont(song, face, region).name


if __name__ == "__main__":
    run_stage(main)
