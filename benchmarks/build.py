"""Time whole builds through `fontgen build`: `python benchmarks/build.py [SAMPLES] [--cores N]`.

SAMPLES is one writer's folder, the demo writer's by default. Memory is read on Linux's scale.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from fontgen import resources

NEW_SAMPLE = {"character": "丁", "strokes": [[[1, 2], [9, 2]], [[5, 2], [5, 9], [4, 8]]]}


def timed(name: str, folder: Path, cores: int) -> None:
    """The folder has its own cache of compiled kernels, so its first build compiles them."""
    command = [Path(sys.executable).with_name("fontgen"), "build", "--cores", str(cores)]
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / "kernels")}
    with (folder / "log").open("w") as log:
        start = time.perf_counter()
        build = subprocess.Popen(list(map(str, command)), cwd=folder, env=environment, stderr=log)
        _, status, usage = os.wait4(build.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        sys.exit((folder / "log").read_text())
    print(
        f"{name:16}{seconds:6.1f} s, {usage.ru_utime + usage.ru_stime:6.1f} s of CPU, "
        f"largest process {usage.ru_maxrss / 1024:4.0f} MB"
    )


def main(
    samples: Annotated[Path, typer.Argument()] = resources.DEMO_SAMPLES, cores: int = 2
) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        writer = Path(shutil.copytree(samples, folder / "samples" / "writer"))
        timed("First build", folder, cores)
        (writer / "new.json").write_text(json.dumps({"version": 1, "samples": [NEW_SAMPLE]}))
        timed("New sample", folder, cores)
        timed("Nothing to do", folder, cores)
        for font in sorted(folder.glob("output/writer/writer.*")):
            print(f"{font.suffix:16}{font.stat().st_size / 1e6:6.2f} MB")


if __name__ == "__main__":
    typer.run(main)
