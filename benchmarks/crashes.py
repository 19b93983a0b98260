"""Kill a small build at random, fill its disk, and run two at once; then see that it recovers.

Each trial starts from a finished build whose samples have since changed, or from nothing. After the
blow, every file in output/ must be a whole old or new one. After the same command again, output/
must equal that of an undisturbed build, with the old fonts set aside, and the samples
must be untouched.
"""

import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from fontgen.characters.charset import gb2312
from fontgen.core import resources
from fontgen.core.command import run_stage
from fontgen.core.errors import InputError
from fontgen.core.output_files import OUTDATED, Format

FONTGEN = Path(sys.executable).with_name("fontgen")
CHARACTERS = 60  # enough for the stages to use several processes
PATIENCE = 600  # seconds after which a build counts as hung
SMALL_DISK = 256 * 2**20  # bytes: a larger one is surely not meant to be filled
ROOM = (0, 5_000, 60_000, 400_000)  # bytes that may still be written: each stops another step

Process = subprocess.Popen[str]


def start(folder: Path, *arguments: str, largest_file: int | None = None) -> Process:
    """A build, in a process group of its own."""

    def limit() -> None:
        if largest_file is not None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

    return subprocess.Popen(
        [str(FONTGEN), "build", *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
        preexec_fn=limit,
    )


def ended(process: Process) -> tuple[int, str]:
    """Its status and what it said, once its jobs have ended too."""
    said = process.communicate(timeout=PATIENCE)[0]
    return process.returncode, said


def litter(folder: Path) -> list[Path]:
    return list((folder / "output").rglob(".*"))


def files(folder: Path) -> dict[Path, bytes]:
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("[!.]*") if p.is_file()}


def kill(folder: Path, chance: random.Random, longest: float, group: bool) -> list[Process]:
    """At a random moment of the build. One that ends first is put back and started again."""
    with tempfile.TemporaryDirectory() as kept:
        shutil.copytree(folder, kept, dirs_exist_ok=True)
        while True:
            process, longest = start(folder), chance.uniform(0, longest)
            try:
                process.wait(longest)
            except subprocess.TimeoutExpired:
                break
            ended(process)
            shutil.rmtree(folder)
            shutil.copytree(kept, folder)
    (os.killpg if group else os.kill)(process.pid, signal.SIGKILL)
    process.wait()
    print(f"At {longest:.1f} s: ", end="")
    return [process]


def limit_files(folder: Path, room: int) -> list[Process]:
    ended(start(folder, largest_file=room))
    return []


def fill_disk(folder: Path, room: int) -> list[Process]:
    ballast = folder.with_name("ballast")
    with suppress(OSError):
        ballast.write_bytes(bytes(max(0, shutil.disk_usage(folder).free - room)))
    ended(start(folder))
    ballast.unlink()
    return []


def main(
    kills: int = 20,
    seed: int = 0,
    disk: Annotated[
        Path | None, typer.Option(help="A small file system to fill. Else file size is limited.")
    ] = None,
) -> None:
    """Print a line for each trial, and fail if any did."""
    if disk and shutil.disk_usage(disk).total > SMALL_DISK:
        raise InputError(f"{disk}: is too large to fill; give a tmpfs of 128 MB")
    with tempfile.TemporaryDirectory(dir=disk) as scratch:
        old, new, folder = (Path(scratch, name) for name in ("old", "new", "trial"))
        seconds = _prepare(old, new)
        blows: dict[str, Callable[[Path], list[Process]]] = {}
        chance = random.Random(seed)
        for trial in range(kills):
            group = trial % 2 == 0
            name = f"kill {trial + 1}, {'the group' if group else 'Snakemake'}"
            blows[name] = partial(kill, chance=chance, longest=seconds, group=group)
        for room in ROOM:
            blows[f"room for {room} bytes"] = partial(fill_disk if disk else limit_files, room=room)
        blows["two at once"] = lambda folder: [start(folder)]
        failures = 0
        for index, (name, blow) in enumerate(blows.items()):
            shutil.rmtree(folder, ignore_errors=True)
            first = index % 3 == 2
            unbuilt = shutil.ignore_patterns(".snakemake", "output") if first else None
            shutil.copytree(old, folder, ignore=unbuilt)
            fault = _try(blow, folder, files(old / "output"), files(new / "output"))
            print(f"{name}, {'first build' if first else 'rebuild'}: {fault or 'ok'}", flush=True)
            failures += bool(fault)
    sys.exit(f"{failures} of {len(blows)} trials failed" if failures else 0)


def _prepare(old: Path, new: Path) -> float:
    """Builds both, and leaves `old` with the samples of `new`. Gives the seconds of a build."""
    for folder, extra in (old, "永"), (new, "鼻"):
        shutil.copytree(resources.DEMO_SAMPLES, folder / "samples/ann")
        (folder / "samples/ann/extra-characters.txt").write_text(extra + "囊", "utf-8")
        (folder / "characters.txt").write_text(gb2312()[:CHARACTERS], "utf-8")
        (folder / "config.yaml").write_text("charset: characters.txt\n")
        began = time.monotonic()
        status, said = ended(start(folder))
        if status:
            sys.exit(said)
    shutil.copytree(new / "samples", old / "samples", dirs_exist_ok=True)
    return time.monotonic() - began


def _try(
    blow: Callable[[Path], list[Process]],
    folder: Path,
    old: dict[Path, bytes],
    new: dict[Path, bytes],
) -> str:
    samples, had = files(folder / "samples"), files(folder / "output")
    left_running = blow(folder)
    found = files(folder / "output")
    whole = {*old.values(), *new.values()}
    broken = [str(name) for name, data in found.items() if data not in whole]
    status, said = ended(start(folder))
    others = [ended(process)[0] for process in left_running]
    after = files(folder / "output")
    aside = {name: after.pop(name) for name in [*after] if OUTDATED in name.parts}
    fonts = {data for name, data in had.items() if name.suffix[1:] in list(Format)}
    faults = {
        f"half-written: {broken}": broken,
        "a file of the last build was lost": had.keys() - found.keys(),
        f"the next build failed:\n{said}": status,
        "the other build failed": any(other > 0 for other in others),
        "output differs from a clean build's": after != new,
        "the previous fonts were not kept": set(aside.values()) != fonts,
        "litter in output/": litter(folder),
        "samples changed": files(folder / "samples") != samples,
    }
    return "; ".join(fault for fault, occurred in faults.items() if occurred)


if __name__ == "__main__":
    run_stage(main)
