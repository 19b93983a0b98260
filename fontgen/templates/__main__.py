"""python -m fontgen.templates TEMPLATES.npz --charset gb2312"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fontgen.characters.charset import resolve
from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.core.archives import save_inks
from fontgen.core.command import run_stage
from fontgen.core.errors import InputError
from fontgen.methods.skeletons.song_templates import build_templates


def main(
    out: Path,
    charset: Annotated[list[str], typer.Option()],
    song: Path = resources.SONG_FONT,
    face: int | None = None,
    cores: int = 1,
) -> None:
    """Normalize each character's stroke guide onto the skeleton of its Song glyph."""
    templates = build_templates(resolve(charset), SongFont(song, face), cores)
    if not templates:
        raise InputError(
            f"{song}: has none of the hanzi of the charset ({', '.join(charset)})",
            "这个字体里没有字符集中的任何汉字，请换一个中文宋体",
        )
    sound = sum(template.agreement.sound for template in templates.values())
    print(f"{sound} of {len(templates)} templates agree with their skeletons", file=sys.stderr)
    save_inks(out, {character: template.ink for character, template in templates.items()})


if __name__ == "__main__":
    run_stage(main)
