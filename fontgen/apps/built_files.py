"""What was built for a writer, for the commands that use it."""

import difflib
from collections.abc import Sequence
from pathlib import Path

from fontgen.core.errors import InputError
from fontgen.core.output_files import OUTPUT
from fontgen.workspace.writers import SAMPLES

NAMED = 30  # characters that a message lists


def output_of(writer: str) -> Path:
    built = sorted(path.name for path in OUTPUT.glob("*") if path.is_dir())
    if writer in built:
        return OUTPUT / writer
    near = [] if (SAMPLES / writer).is_dir() else difflib.get_close_matches(writer, built, 1)
    en, zh = "run `fontgen build` first", "还没有这个字体，请先运行 fontgen build"
    if near:
        en, zh = f"did you mean {near[0]!r}?", f"没有这个字体，是不是 {near[0]}？"
    raise InputError(f"{OUTPUT}: has no font of {writer!r}; {en}", zh)


def named(characters: Sequence[str]) -> str:
    """The first few, each with its code point."""
    shown = ", ".join(f"{c * c.isprintable()} U+{ord(c):04X}".strip() for c in characters[:NAMED])
    return shown + (f" (+{len(characters) - NAMED:,})" if len(characters) > NAMED else "")
