"""Build a font from each real page, and measure it: `python benchmarks/pages.py PAGES TEXT`.

README.md, beside this file, says what the folder holds and what each column means.
"""

import json
import shutil
from pathlib import Path
from typing import Annotated

import typer
from quality import FONTGEN, judge, run, table

from fontgen.core.command import run_stage
from fontgen.core.errors import InputError
from fontgen.methods.reader.read import is_hanzi
from fontgen.samples.listing import PICTURES

TEXT = "page-text.txt"  # in the work folder


def hanzi_of(text: str) -> set[str]:
    return set(filter(is_hanzi, text))


def main(
    pages: Annotated[Path, typer.Argument(exists=True, file_okay=False)],
    text: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="To be read back.")],
    folder: Annotated[Path, typer.Option(help="Kept between runs.")] = Path("output/pages"),
) -> None:
    """Print how much of each page becomes glyphs, and how legible its font is."""
    if any(folder.glob("*")) and not (folder / TEXT).exists():
        raise InputError(f"{folder}: holds other files; give --folder a new or an empty one")
    photos = sorted(path for path in pages.iterdir() if path.suffix.lower() in PICTURES)
    for photo in photos:
        (own := folder / "samples" / photo.stem).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(photo, own / photo.name)
    shutil.copyfile(text, folder / TEXT)
    run([FONTGEN, "build", "--config", f"charset=[{TEXT}]", "formats=ttf"], folder)
    rows = {}
    for photo in photos:
        if (truth := photo.with_suffix(".truth")).exists():
            built, wanted = folder / "output" / photo.stem, hanzi_of(truth.read_text("utf-8"))
            written = hanzi_of(json.loads((built / "report.json").read_bytes())["written"])
            rows[photo.stem] = {
                "glyphs": len(written),
                "of the page": len(written & wanted) / len(wanted),
                "not on it": len(written - wanted),
                "legible": judge(["legible", text, built / f"{photo.stem}.ttf"])["legible"],
            }
    print(table(rows))


if __name__ == "__main__":
    run_stage(main)
