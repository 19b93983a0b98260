"""Finding the text file beside each picture that says what it reads."""

from collections.abc import Collection
from pathlib import Path

from fontgen.samples.listing import PICTURES


def transcripts_among(paths: Collection[Path]) -> dict[Path, Path]:
    """For letter.jpg, it is letter.txt. Where Windows hides extensions, people add one too many."""
    texts = {(path.parent, path.name.casefold()): path for path in paths}
    found = {}
    for path in (path for path in paths if path.suffix.lower() in PICTURES):
        for name in f"{path.stem}.txt.txt", f"{path.name}.txt", f"{path.stem}.txt":
            if text := texts.get((path.parent, name.casefold())):
                found[path] = text
    return found
