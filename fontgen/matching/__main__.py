"""python -m fontgen.matching TEMPLATES.npz HAND.npz --samples FOLDER"""

from pathlib import Path
from typing import Annotated

import typer

from fontgen import resources
from fontgen.command import run_stage
from fontgen.errors import InputError
from fontgen.matching.hand import save_hand
from fontgen.matching.sift import sift
from fontgen.samples.folder import read_folder
from fontgen.store import load_inks
from fontgen.templates.build import build_templates
from fontgen.templates.song import SongFont

FEWEST = 5  # usable hanzi: fewer say nothing of a hand


def main(
    templates: Path,
    out: Path,
    samples: Annotated[Path, typer.Option()],
    song: Path = resources.SONG_FONT,
    face: int | None = None,
    cores: int = 1,
) -> None:
    """Read a writer's folder, and match each sample to its template."""
    found, left_out = read_folder(samples)
    shared, written = load_inks(templates), sorted({sample.character for sample in found})
    beyond_charset = build_templates(
        (character for character in written if character not in shared), SongFont(song, face), cores
    )
    own = {c: shared[c] for c in written if c in shared}
    own |= {character: template.ink for character, template in beyond_charset.items()}
    hand = sift(found, left_out, own, cores)
    if len(hand.pairs) < FEWEST:
        causes = "".join(f"\n  {note.source}: {note.en}" for note in hand.left_out[:FEWEST])
        raise InputError(
            f"{samples}: has {len(hand.pairs)} usable hanzi, but a font needs at least {FEWEST}, "
            f"and is best with 300{causes}"
        )
    save_hand(out, hand)


if __name__ == "__main__":
    run_stage(main)
