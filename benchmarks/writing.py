"""Time a page against Handright's: `python benchmarks/writing.py WRITER PYTHON`.

Run it where the writer's font was built. PYTHON is an interpreter that has Handright, whose old
Pillow cannot share our environment. Each side is a whole command that saves one A4 PNG at 300 dpi.
"""

import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from fontgen.characters.charset import gb2312
from fontgen.characters.frequency import frequencies
from fontgen.core.command import run_stage
from fontgen.core.output_files import OUTPUT

CHARACTERS, SIZE, ROUNDS = 600, 5.8, 5  # the size is millimetres, at which they fill one page
HANDRIGHT = """
import sys
from handright import Template, handwrite
from PIL import Image, ImageFont

font, text, out, mode = sys.argv[1:]
margins = dict.fromkeys(["left_margin", "top_margin", "right_margin", "bottom_margin"], 236)
paper = Image.new(mode, (2480, 3508), "white")
template = Template(paper, ImageFont.truetype(font, 68), line_spacing=102, **margins)
(page,) = handwrite(text, template, seed=0)
page.save(out)
"""


def seconds(command: Sequence[object]) -> float:
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main(writer: str, python: Path) -> None:
    shares = np.array([frequencies()[character] for character in gb2312()])
    text = "".join(
        np.random.default_rng(0).choice([*gb2312()], CHARACTERS, p=shares / shares.sum())
    )
    font = OUTPUT / writer / f"{writer}.ttf"
    with TemporaryDirectory() as folder:
        out = Path(folder, "page.png")
        ours = [sys.executable, "-m", "fontgen", "write", writer, text, "--force", f"--size={SIZE}"]
        for mode, options in ("L", []), ("RGB", ["--ink=blue", "--paper=ruled"]):
            pair = (
                [*ours, f"--out={out}", *options],
                [python, "-c", HANDRIGHT, font, text, out, mode],
            )
            times = [[seconds(command) for command in pair] for _ in range(ROUNDS)]
            own, theirs = map(median, zip(*times, strict=True))
            print(f"{mode:4}fontgen {own:.2f} s, Handright {theirs:.2f} s: {own / theirs:.2f}")


if __name__ == "__main__":
    run_stage(main)
