"""How many cells are recovered from simulated photos: `python benchmarks/paper.py`.

README.md, beside this file, says what the options take and what each column means.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import cv2
import numpy as np
import typer
from filling import Hand
from photos import WAYS, at_size, bring_back, demo_hand
from PIL import Image, ImageOps
from quality import to_write
from recovery import Tally, cells_in, read_back

from fontgen.core.command import run_stage
from fontgen.core.errors import InputError
from fontgen.core.ink import Array
from fontgen.samples.sheets.code import paginate
from fontgen.samples.sheets.faults import Unreadable

SAMPLES = 300
EDGE = 0.12  # the share of a real photo, on each side, that may show something else than paper
GROUND = (1260, 1782)  # pixels of lifted paper: 6 to the millimetre keeps its grain
WIDEST_MARK = 61  # of those pixels: all that is dark and narrower was printed or written
MARKED = 0.9  # of the paper's brightness: what is darker is a mark, not grain or show-through
WRITER_WAYS = ("shadow-soft", "perspective", "curl")  # for the pages of --writer, in turn
ROW = "{:<22}{:>8}{:>11}{:>8}{:>14}{:>15}{:>9}"


def scanned_hand(folder: Path, characters: str) -> Hand:
    paths = {character: folder / f"U+{ord(character):04X}.png" for character in characters}
    hand = {c: np.asarray(Image.open(p).convert("L")) for c, p in paths.items() if p.is_file()}
    if not hand:
        raise InputError(f"{folder}: has no scans with names such as U+6C38.png")
    return hand


def lifted_paper(path: Path) -> Array:
    """The light, tone and grain of the middle of a photographed page, without what is on it."""
    image = ImageOps.exif_transpose(Image.open(path)).convert("RGB")
    width, height = image.size
    middle = (EDGE * width, EDGE * height, (1 - EDGE) * width, (1 - EDGE) * height)
    photo = np.asarray(image.resize(GROUND, Image.Resampling.BOX, middle))
    grey = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((WIDEST_MARK,) * 2, np.uint8))
    marks = cv2.dilate((grey < MARKED * paper).astype(np.uint8), np.ones((11, 11), np.uint8))
    clear, window = (1 - marks).astype(np.float32), (5 * WIDEST_MARK,) * 2
    around = cv2.blur(photo * clear[..., None], window) / cv2.blur(clear, window)[..., None]
    return np.where(marks[..., None], np.rint(around), photo).astype(np.uint8)


def write_writer(
    folder: Path, hand: Hand, characters: str, grounds: Sequence[Array], pixels: int
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(len(paginate(characters))):
        way = replace(
            at_size(WAYS[WRITER_WAYS[number % len(WRITER_WAYS)]], pixels), pages=(number,)
        )
        bring_back(
            f"page{number + 1}", hand, folder, way=way, characters=characters, grounds=grounds
        )


def row(name: str, tally: Tally) -> str:
    share = f"{tally.recovered / tally.written:.1%}" if tally.written else "-"
    counts = (tally.written, tally.recovered, share, tally.wrong_labels, tally.false_samples)
    return ROW.format(name, *counts, f"{tally.seconds / tally.pages:.2f}")


def main(
    ink: Annotated[Path | None, typer.Option(help="Scans of single characters.")] = None,
    photos: Annotated[Path | None, typer.Option(help="JPEG photos of other pages.")] = None,
    ways: Annotated[str, typer.Option(help="Names, with commas between.")] = ",".join(WAYS),
    pixels: Annotated[int, typer.Option(help="A photo's longer side.")] = 4032,
    seed: int = 0,
    keep: Annotated[Path | None, typer.Option(help="A folder for the simulated files.")] = None,
    faults: Annotated[bool, typer.Option(help="List the cells that failed.")] = False,
    writer: Annotated[Path | None, typer.Option(help="Only fill this folder with photos.")] = None,
) -> None:
    if unknown := [name for name in ways.split(",") if name not in WAYS]:
        raise InputError(f"--ways: {unknown[0]} is not one of {', '.join(WAYS)}")
    cv2.setNumThreads(1)
    characters = to_write(SAMPLES, None)
    hand = scanned_hand(ink, characters) if ink else demo_hand()
    foreign = sorted(photos.glob("*.jpg")) if photos else []
    grounds = [lifted_paper(path) for path in foreign]
    if writer:
        write_writer(writer, hand, characters, grounds, pixels)
        return
    print(ROW.format("way", "written", "recovered", "share", "wrong labels", "false samples", "s"))
    total = Tally()
    with TemporaryDirectory() as scratch:
        (folder := keep or Path(scratch)).mkdir(parents=True, exist_ok=True)
        for name in ways.split(","):
            way = at_size(WAYS[name], pixels)
            turn = (list(WAYS).index(name) + seed) * SAMPLES // 3 % SAMPLES
            order = characters[turn:] + characters[:turn]  # so that all come on a first page
            files = bring_back(
                name, hand, folder, way=way, characters=order, seed=seed, grounds=grounds
            )
            tally = read_back(files)
            total += tally
            print(row(name, tally), *(tally.faults if faults else ()), sep="\n    ", flush=True)
    print(row("all", total))
    for path in foreign:
        for result in cells_in(path):
            print(f"{path.name}:", result if isinstance(result, Unreadable) else "READ AS A SHEET")


if __name__ == "__main__":
    run_stage(main)
