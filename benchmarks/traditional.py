"""How legible Big5 is from simplified samples: `python benchmarks/traditional.py --data CASIA`.

Each writer gives the first 300 of the mainland's list. The Song font's own glyphs are read too.
"""

import random
from pathlib import Path
from typing import Annotated

import typer
from fontTools.ttLib import TTFont
from quality import FONT, FONTGEN, GIVEN_LIST, SAMPLES, WRITERS, judge, run, table, to_write

from fontgen.characters.charset import BIG5_COMMON, big5_hanzi
from fontgen.core import resources
from fontgen.core.choices import Region
from fontgen.core.command import run_stage
from fontgen.core.machine import usable_cores
from fontgen.core.parallel import parallel_map

READ_LIST, SONG = "read.txt", "song.otf"


def main(
    data: Annotated[Path, typer.Option(exists=True, file_okay=False, help="POT files.")],
    writers: Annotated[str, typer.Option(help="Their numbers, with commas between.")] = WRITERS,
    count: Annotated[int, typer.Option(help="How many of the common hanzi, at random.")] = 5401,
    region: Region = Region.TW,
    folder: Annotated[Path, typer.Option(help="Kept between runs.")] = Path("output/traditional"),
    cores: Annotated[int, typer.Option(min=1)] = usable_cores(),
) -> None:
    folder, names = folder.resolve(), writers.split(",")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / GIVEN_LIST).write_text(to_write(300, None), "utf-8")
    read = random.Random(0).sample(big5_hanzi(BIG5_COMMON), count)
    (folder / READ_LIST).write_text("".join(read), "utf-8")
    face = list(Region).index(region)
    TTFont(resources.SONG_FONT, fontNumber=face, recalcBBoxes=False).save(folder / SONG)
    for name in names:
        ink = folder / SAMPLES.format(writer=name)
        judge(["samples", name, folder / GIVEN_LIST, ink, f"--data={data}"])
    config = [f"charset={READ_LIST}", f"region={region}", "formats=ttf"]
    run([FONTGEN, "build", "--cores", cores, "--config", *config], folder)

    fonts = {name: FONT.format(writer=name) for name in names} | {"Song": SONG}
    jobs = [["legible", folder / READ_LIST, folder / f, "--threads=1"] for f in fonts.values()]
    readings = dict(zip(fonts, parallel_map(judge, jobs, cores, "Judging", 1, None), strict=True))
    misread = (f"{name}: {reading['misread']}\n" for name, reading in readings.items())
    (folder / "misread.txt").write_text("".join(misread), "utf-8")
    song = readings.pop("Song")["legible"]
    print(table({w: {"legible": r["legible"], "Song": song} for w, r in readings.items()}))


if __name__ == "__main__":
    run_stage(main)
