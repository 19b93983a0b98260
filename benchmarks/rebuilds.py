"""Time builds beside an earlier release: `python benchmarks/rebuilds.py --data CASIA EARLIER`.

EARLIER is a checkout of release 0.2.0. Each side starts with no compiled kernels, and gets the
list's first 300 characters, then one more, then fifty more, and then a hundred more.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from fontTools.ttLib import TTFont
from quality import judge, table, to_write

from fontgen.core import resources
from fontgen.core.command import run_stage

STEPS = {
    "first": slice(300),
    "one more": slice(300, 301),
    "fifty more": slice(301, 351),
    "past a milestone": slice(351, 451),
}
FORK = "import multiprocessing; multiprocessing.set_start_method('fork')"  # as it did in its day


def build(code: Path, folder: Path, *settings: str) -> float:
    """Returns when it began."""
    own = {
        "PYTHONPATH": os.pathsep.join(map(str, [code, folder])),
        "NUMBA_CACHE_DIR": str(folder / "kernels"),
    }
    workflow = f"--snakefile={code}/Snakefile", f"--workflow-profile={code}/profiles/default"
    command = [sys.executable, "-m", "snakemake", *workflow, "--cores=2", *settings]
    start = time.time()
    subprocess.run(command, cwd=folder, env=os.environ | own, check=True, capture_output=True)
    return start


def glyphs(folder: Path) -> dict[int, bytes]:
    font = TTFont(folder / "output/w/w.ttf")
    records = font["glyf"].glyphs
    return {code: getattr(records[name], "data", b"") for code, name in font.getBestCmap().items()}


def timed(code: Path, scratch: Path, inks: list[Path], *settings: str) -> list[tuple[float, float]]:
    """The seconds of each step, and the share of glyphs that it left as they were."""
    shutil.rmtree(folder := scratch / "build", ignore_errors=True)
    (folder / "samples/w").mkdir(parents=True)
    if code != resources.ROOT:
        (folder / "sitecustomize.py").write_text(FORK)
    steps, before = [], dict[int, bytes]()
    for ink in inks:
        shutil.copy(ink, folder / "samples/w")
        start = build(code, folder, *settings)
        seconds, after = time.time() - start, glyphs(folder)
        steps.append((seconds, len(before.items() & after.items()) / len(after)))
        before = after
    return steps


def ink_of(writer: str, step: str, data: Path, scratch: Path) -> Path:
    (listed := scratch / "list.txt").write_text(to_write(500, None)[STEPS[step]], "utf-8")
    ink = scratch / f"{writer}-{[*STEPS].index(step)}.pot"
    judge(["samples", writer, listed, ink, f"--data={data}"])
    return ink


def main(
    earlier: Annotated[Path, typer.Argument(exists=True, file_okay=False, resolve_path=True)],
    data: Annotated[Path, typer.Option(exists=True, file_okay=False, help="POT files.")],
    writer: str = "1031",
    charset: Annotated[str, typer.Option(help="Each side's default, if none is given.")] = "",
    steps: Annotated[int, typer.Option(min=1, max=len(STEPS))] = len(STEPS),
    pupils: Annotated[str, typer.Option(help="More writers, to time as a class too.")] = "",
) -> None:
    settings = ["--config", f"charset={charset}"] if charset else []
    with TemporaryDirectory() as temporary:
        scratch, names = Path(temporary), [*STEPS][:steps]
        inks = [ink_of(writer, step, data, scratch) for step in names]
        now, then = (timed(code, scratch, inks, *settings) for code in (resources.ROOT, earlier))
        rows = {
            name: {"seconds": ours, "earlier": theirs, "ratio": ours / theirs, "unchanged": same}
            for name, (ours, same), (theirs, _) in zip(names, now, then, strict=True)
        }
        print(table(rows), flush=True)
        if pupils:
            for number, pupil in enumerate([writer, *pupils.split(",")]):
                (own := scratch / f"class/samples/w{number}").mkdir(parents=True)
                shutil.copy(ink_of(pupil, "first", data, scratch), own)
            start = build(resources.ROOT, scratch / "class", *settings)
            ends = sorted(f.stat().st_mtime - start for f in scratch.glob("class/output/*/*.ttf"))
            print("The class's fonts were ready after", ", ".join(f"{end:.0f} s" for end in ends))


if __name__ == "__main__":
    run_stage(main)
