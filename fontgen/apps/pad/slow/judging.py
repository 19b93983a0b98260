"""Whether one new sample will be believed, and whether a character needs a sample at all."""

from contextlib import suppress
from pathlib import Path

from fontgen.characters.marks.designs import marks
from fontgen.core.errors import InputError
from fontgen.core.sample import Sample
from fontgen.matching.labels import check_samples
from fontgen.methods.deriving.song_forms import song_form
from fontgen.samples.stroke_files import read_stroke_file
from fontgen.workspace.config import load_config
from fontgen.workspace.writers import find_writers

COMPARED = 60  # of the latest samples, which show how well this hand usually reads


def verdict(path: Path) -> tuple[bool, str]:
    """Whether a build will believe a pad sample, and what else it looks like."""
    if not (own := read_stroke_file(path)):
        return False, ""
    found = check_samples([*own, *latest_samples(path)])[1][0]
    return not found.fault, found.looks_like


def latest_samples(beside: Path) -> list[Sample]:
    """Those of the pad's last few files, other than this one."""
    samples = []
    for other in sorted(set(beside.parent.glob("*.json")) - {beside})[-COMPARED:]:
        with suppress(InputError):
            samples += read_stroke_file(other)
    return samples


def makeable(characters: str) -> str:
    """Returns those of the characters that a build can draw without a sample."""
    song = load_config({}, list(find_writers())).song
    return "".join(c for c in characters if c in marks() or song_form(c, song, template=False))
