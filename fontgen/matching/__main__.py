"""python -m fontgen.matching TEMPLATES.npz HAND.npz --samples FOLDER"""

from pathlib import Path
from typing import Annotated

import typer

from fontgen import resources
from fontgen.command import run_stage
from fontgen.matching.hand import save_hand
from fontgen.matching.load import read_hand
from fontgen.store import load_inks
from fontgen.templates.song import SongFont


def main(
    templates: Path,
    out: Path,
    samples: Annotated[Path, typer.Option()],
    song: Path = resources.SONG_FONT,
    face: int | None = None,
    cores: int = 1,
) -> None:
    """Read a writer's folder, and match each sample to its template."""
    save_hand(out, read_hand(samples, load_inks(templates), SongFont(song, face), cores))


if __name__ == "__main__":
    run_stage(main)
