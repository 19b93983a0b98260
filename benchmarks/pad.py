"""The pad through its real HTTP API: `python benchmarks/pad.py saving`, or `replay POT FOLDER`."""

import json
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import typer

from fontgen.core import resources
from fontgen.core.command import plain_errors
from fontgen.core.errors import InputError
from fontgen.core.ink import Ink
from fontgen.samples.folder import read_contents
from fontgen.samples.strokes.pot import read_pot

FONTGEN = Path(sys.executable).with_name("fontgen")
CELL = 400  # CSS pixels, as on a tablet
FILL = 0.7  # of the cell, by a character of the usual size
TICK, LIFT = 10, 150  # ms between a tablet's points, and between strokes
POINTS = 600  # in a timed sample: five seconds of a 120 Hz pen
TIMED = 200

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@contextmanager
def running(folder: Path, writer: str) -> Iterator[HTTPConnection]:
    command = [str(FONTGEN), "pad", writer, "--port=0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout
            if not (port := re.search(r":([0-9]+)/", server.stdout.readline())):
                raise InputError("`fontgen pad` did not start")
            with closing(HTTPConnection("127.0.0.1", int(port[1]))) as connection:
                yield connection
        finally:
            server.terminate()


def ask(pad: HTTPConnection, path: str, body: object = None) -> float:
    """The seconds until the whole answer has come."""
    data = None if body is None else json.dumps(body).encode()
    start = time.perf_counter()
    pad.request("POST" if data else "GET", path, data, {"Content-Type": "application/json"})
    answer = pad.getresponse()
    text = answer.read()
    if answer.status != 200:
        raise InputError(f"{path}: {json.loads(text)['en']}")
    return time.perf_counter() - start


def as_written(samples: Sequence[tuple[str, Ink]]) -> Iterator[dict[str, Any]]:
    """In the middle of a cell, all at one scale, with a point at each tick of a clock."""
    scale = FILL * CELL / median(ink.size for _, ink in samples)
    for character, ink in samples:
        xy = ink.placed(ink.size * scale, (CELL / 2, CELL / 2)).xy.round(2)
        times = TICK * np.arange(len(xy)) + LIFT * ink.owners
        strokes = np.split(np.column_stack([xy, times]), ink.offsets[1:-1])
        points = [[[*point, None] for point in stroke.tolist()] for stroke in strokes]
        yield {"id": secrets.token_hex(16), "character": character, "em": CELL, "strokes": points}


@app.command()
def saving(saved: int = 3000) -> None:
    """Time starting and saving, in a folder that has many samples already."""
    demo = read_contents(resources.DEMO_SAMPLES).samples
    dense = [(s.character, s.ink.resampled(s.ink.length / POINTS)) for s in demo]
    samples = as_written(list(islice(cycle(dense), saved + TIMED)))
    with TemporaryDirectory() as folder:
        with running(Path(folder), "ann") as pad:
            for sample in islice(samples, saved):
                ask(pad, "/api/samples", sample)
        start = time.perf_counter()
        with running(Path(folder), "ann") as pad:
            print(f"Starting with {saved:,} saved: {time.perf_counter() - start:.2f} s")
            print(f"The page's state: {ask(pad, '/api/state') * 1000:.0f} ms")
            ms = [ask(pad, "/api/samples", sample) * 1000 for sample in samples]
    middle, high, most = np.percentile(ms, [50, 99, 100])
    print(f"Saving: median {middle:.1f} ms, 99% within {high:.1f} ms, slowest {most:.1f} ms")


@app.command()
def replay(pot: Path, folder: Path, writer: str = "replayed") -> None:
    """Write a POT file's samples on the pad, into FOLDER/samples/WRITER."""
    samples = [(trace.label, trace.ink) for trace in read_pot(pot.read_bytes())]
    folder.mkdir(parents=True, exist_ok=True)
    with running(folder, writer) as pad:
        for sample in as_written(samples):
            ask(pad, "/api/samples", sample)
    print(f"{folder / 'samples' / writer}: {len(samples)} samples")


if __name__ == "__main__":
    with plain_errors():
        app()
