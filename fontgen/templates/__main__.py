"""python -m fontgen.templates TEMPLATES.npz --charset gb2312"""

from pathlib import Path
from typing import Annotated

import typer

from fontgen.characters.charset import resolve
from fontgen.characters.song import SongFont
from fontgen.characters.song_form import save_forms
from fontgen.core import resources
from fontgen.core.choices import Method, Region
from fontgen.core.command import run_stage
from fontgen.core.errors import InputError
from fontgen.methods.deriving.song_forms import song_forms


def main(
    out: Path,
    charset: Annotated[list[str], typer.Option()],
    song: Path = resources.SONG_FONT,
    face: int | None = None,
    region: Region = Region.CN,
    method: Annotated[Method | None, typer.Option(help="Make only what this one needs.")] = None,
    cores: int = 1,
) -> None:
    """Hold each character's stroke guide against its Song glyph, and lay it along the skeleton."""
    font = SongFont(song, face, region)
    if not (forms := song_forms(resolve(charset), font, cores, method is not Method.FULL)):
        raise InputError(
            f"{song}: has none of the hanzi of the charset ({', '.join(charset)})",
            "这个字体里没有字符集中的任何汉字，请换一个中文宋体",
        )
    save_forms(out, forms)


if __name__ == "__main__":
    run_stage(main)
