"""From a writer's folder to their hand."""

from collections.abc import Mapping
from pathlib import Path

from fontgen.errors import InputError
from fontgen.ink import Ink
from fontgen.matching.hand import Hand
from fontgen.matching.sift import sift
from fontgen.samples.folder import read_folder
from fontgen.samples.review import read_review
from fontgen.templates.build import build_templates
from fontgen.templates.song import SongFont

FEWEST = 5  # usable hanzi: fewer say nothing of a hand


def read_hand(
    folder: Path, shared: Mapping[str, Ink], song: SongFont, cores: int, fewest: int = FEWEST
) -> Hand:
    """Samples teach whatever the charset, so templates that `shared` lacks are made here."""
    samples, left_out = read_folder(folder)
    written = sorted({sample.character for sample in samples})
    made = build_templates((c for c in written if c not in shared), song, cores)
    templates = {c: shared[c] for c in written if c in shared} | {c: made[c].ink for c in made}
    review = read_review(folder)
    insisted = {k for k, s in enumerate(samples) if review.uses(s.source, s.character)}
    hand = sift(samples, left_out, templates, cores, insisted)
    if len(hand.pairs) < fewest:
        causes = "".join(f"\n  {note.source}: {note.en}" for note in hand.left_out[:FEWEST])
        raise InputError(
            f"{folder}: has {len(hand.pairs)} usable hanzi, but a font needs at least {FEWEST}, "
            f"and is best with 300{causes}"
        )
    return hand
