"""Time every feature as users call it: `python benchmarks/speed.py [GROUP...] [--samples FOLDER]`.

The groups share one folder, with its own cache of compiled kernels, and each can run alone. Times
are by the wall clock. Memory is that of the largest process, read on Linux's scale.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from fontgen.core import resources
from fontgen.core.command import run_stage
from fontgen.core.errors import InputError
from fontgen.core.output_files import OUTPUT
from fontgen.workspace.writers import SAMPLES, WORK

HERE = Path(__file__).resolve().parent
FONTGEN = Path(sys.executable).with_name("fontgen")
SNAKEMAKE = (
    FONTGEN.with_name("snakemake"),
    f"--snakefile={resources.SNAKEFILE}",
    f"--workflow-profile={resources.PROFILE}",
)
WRITER = "writer"
NEW_SAMPLE = {"character": "丁", "strokes": [[[1, 2], [9, 2]], [[5, 2], [5, 9], [4, 8]]]}
TEXTS = (20, 5000)  # characters: a line, and about ten pages
LISTED = 3000  # characters in a long list
PAD_SAMPLES = (30, 3000)  # that are saved already


class Group(StrEnum):
    BUILDS = "builds"
    COMMANDS = "commands"
    PAPER = "paper"
    PAD = "pad"


@dataclass(frozen=True)
class Bench:
    folder: Path
    charset: str
    cores: int

    @property
    def samples(self) -> Path:
        return self.folder / SAMPLES / WRITER

    @property
    def output(self) -> Path:
        return self.folder / OUTPUT / WRITER

    def run(self, name: str, *command: object) -> str:
        """What the command printed. Its figures are shown if it has a name."""
        log = self.folder / "log"
        environment = os.environ | {"NUMBA_CACHE_DIR": str(self.folder / "kernels")}
        with log.open("w") as file:
            start, words = time.perf_counter(), list(map(str, command))
            job = subprocess.Popen(
                words, cwd=self.folder, env=environment, stdout=file, stderr=file
            )
            _, status, usage = os.wait4(job.pid, 0)
            seconds, job.returncode = time.perf_counter() - start, status
        if status:
            sys.exit(f"{' '.join(words)}\n{log.read_text('utf-8')}")
        if name:
            cpu, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
            print(f"{name:44}{seconds:7.2f} s {cpu:7.2f} s of CPU {megabytes:5.0f} MB", flush=True)
        return log.read_text("utf-8")

    def build(self, name: str = "", by: tuple[object, ...] = (FONTGEN, "build")) -> None:
        """With a name, also the second at which each file of the build was finished."""
        start = time.time()
        self.run(name, *by, f"--cores={self.cores}", "--config", f"charset={self.charset}")
        work = self.folder / WORK
        made = [*work.parent.glob("*.npz"), *(work / WRITER).iterdir()]
        ends = sorted((path.stat().st_mtime - start, path.name) for path in made)
        if name and (line := [f"{file} {end:.1f}" for end, file in ends if end > 0]):
            print("    " + ", ".join(line), flush=True)


def builds(bench: Bench) -> None:
    bench.build("First build, with kernels")
    new = json.dumps({"version": 1, "samples": [NEW_SAMPLE]})
    (bench.samples / "new.json").write_text(new)
    bench.build("New sample")
    bench.build("Nothing to do")
    bench.build("Nothing to do, by snakemake", SNAKEMAKE)
    for file in sorted(bench.output.iterdir()):
        print(f"{file.name:44}{file.stat().st_size / 1e6:7.2f} MB")


def commands(bench: Bench) -> None:
    bench.build()

    def timed(*words: object) -> None:
        bench.run(" ".join(map(str, words)), FONTGEN, *words)

    timed("--help")
    for own in (), ("--writer", WRITER):
        for command in "list", "sheets":
            timed(command, *own)
            timed(command, *own, "-n", LISTED)
    report = json.loads((bench.output / "report.json").read_bytes())
    characters = report["written"] + report["generated"]
    for count in TEXTS:
        text = bench.folder / f"{count}.txt"
        text.write_text((characters * (count // len(characters) + 1))[:count], "utf-8")
        for suffix in "pdf", "png", "svg":
            timed("write", WRITER, "--file", text.name, "--out", f"{count}.{suffix}")
    timed("evaluate", WRITER, "--cores", bench.cores)


def paper(bench: Bench) -> None:
    """The pages are simulated 12 MP photos in the demo hand."""
    bench.build()
    photos = bench.folder / "photos"
    bench.run("", sys.executable, HERE / "paper.py", "--writer", photos)
    first, second, third, *_ = sorted(photos.iterdir())
    shutil.move(first, bench.samples)
    bench.build("A first page: build")
    shutil.move(second, bench.samples)
    bench.build("One more page: build")
    shutil.move(third, bench.samples)
    for name in "One more page", "No new page":
        bench.run(f"{name}: list --writer", FONTGEN, "list", "--writer", WRITER)


def pad(bench: Bench) -> None:
    for saved in PAD_SAMPLES:
        print(bench.run("", sys.executable, HERE / "pad.py", "saving", "--saved", saved), end="")


def main(
    groups: Annotated[list[Group] | None, typer.Argument(help="All, if none is named.")] = None,
    samples: Annotated[
        Path, typer.Option(exists=True, file_okay=False, help="One writer's folder.")
    ] = resources.DEMO_SAMPLES,
    charset: Annotated[str, typer.Option(help="As in a build's settings.")] = "gb2312",
    cores: Annotated[int, typer.Option(min=1)] = 2,
    keep: Annotated[Path | None, typer.Option(help="A new folder to work in, and leave.")] = None,
) -> None:
    if keep and keep.exists():
        raise InputError(f"{keep}: exists, and a first build needs a new folder")
    if Path(charset).is_file():
        charset = str(Path(charset).resolve())
    with ExitStack() as stack:
        folder = keep or Path(stack.enter_context(TemporaryDirectory()))
        bench = Bench(folder.resolve(), charset, cores)
        shutil.copytree(samples, bench.samples)
        for group, timing in zip(Group, (builds, commands, paper, pad), strict=True):
            if not groups or group in groups:
                print(f"\n{group}", flush=True)
                timing(bench)


if __name__ == "__main__":
    run_stage(main)
