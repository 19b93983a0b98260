"""The list in a writer's folder of characters to generate for them, beyond the charset."""

from pathlib import Path

from fontgen.characters.charset import read_list
from fontgen.core.report import Note
from fontgen.samples.listing import EXTRA

NAME = "extra-characters.txt"


def read_extra(folder: Path) -> str:
    """Each character once, in Unicode order."""
    lists = sorted(p for p in folder.glob("*") if EXTRA.fullmatch(p.name) and p.is_file())
    return "".join(sorted(set().union(*map(read_list, lists))))


def unmade(character: str) -> Note:
    return Note(
        source=NAME,
        character=character,
        reason="no-template",
        en="There is no template to generate it from. Write it yourself.",
        zh="没有可用来生成这个字的模板。请亲手写这个字。",
    )
