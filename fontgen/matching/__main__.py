"""python -m fontgen.matching TEMPLATES.npz HAND.npz --samples FOLDER"""

from pathlib import Path
from typing import Annotated

import typer

from fontgen.characters.charset import within
from fontgen.characters.song import SongFont
from fontgen.characters.song_form import load_forms
from fontgen.core import resources
from fontgen.core.choices import Method, Region
from fontgen.core.command import run_stage
from fontgen.core.report import SHOWN_PAGES
from fontgen.matching.hand import save_hand
from fontgen.matching.read_writer import read_writer


def main(
    templates: Path,
    out: Path,
    samples: Annotated[Path, typer.Option()],
    song: Path = resources.SONG_FONT,
    face: int | None = None,
    region: Region = Region.CN,
    charset: list[str] | None = None,
    method: Method = Method.FULL,
    cores: int = 1,
    pages: Annotated[Path | None, typer.Option(help="Where to write the proof's pages.")] = None,
    cache: Annotated[Path | None, typer.Option(help="Keeps what was read and matched.")] = None,
) -> None:
    """Read a writer's folder, and match each sample to its template."""
    shared, font = within(load_forms(templates), charset), SongFont(song, face, region)
    hand, shown = read_writer(
        samples, shared, font, cores, cache=cache, templates=method is Method.NETWORK
    )
    save_hand(out, hand)
    if pages:
        pages.write_bytes(SHOWN_PAGES.dump_json(shown))


if __name__ == "__main__":
    run_stage(main)
