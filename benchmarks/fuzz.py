"""Fuzz our own parsers, guided by coverage. Needs `pip install atheris`.

    python benchmarks/fuzz.py FOLDER [TARGET ...] [--seconds 600] [--jobs 2]
    python benchmarks/fuzz.py FOLDER --report

Each target starts from benchmarks/seeds/ and keeps its corpus, tally and findings in FOLDER, so
the same command resumes a run. A finding is an input, with its traceback beside it.
"""

import argparse
import hashlib
import json
import os
import random
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import traceback
import warnings
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import psutil

from fontgen.core.atomic import write_atomically
from fontgen.core.errors import InputError

SEEDS = Path(__file__).parent / "seeds"
SLOW = 2  # CPU seconds for one input; not the wall clock, so that a run can be paused
MEMORY = 2**30  # bytes, beyond what the imports take
LONGEST = 8192  # bytes of an input
CRASHES = 20  # of the whole process, after which a target is given up
NUMBER = re.compile(rb"-?[0-9][0-9.e]*")
VALUE = re.compile(rb'(?<==")[^"]*|(?<=>)[^<]+')  # of an XML attribute or element
WORD = b'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
WORD_PARTS = ("document", "numbering", "styles")
EXTREMES = b"0 -0 -1 1 .5 1e-9 1e-17 1e-160 5e-324 1e9 1e18 -1e18 1e308 NaN 99999999999".split()


def _folder(name: str, folder: Path, data: bytes) -> None:
    """Read `data` as a build does, as the file `name` of a writer."""
    from fontgen.core.sample import is_character
    from fontgen.samples.folder import read_contents

    (folder / name).write_bytes(data)
    with suppress(InputError):
        contents = read_contents(folder)
        for sample in contents.samples:
            assert is_character(sample.character)
            assert len(sample.ink) and (np.diff(sample.ink.offsets) > 0).all()
            assert np.isfinite(sample.ink.points).all() and np.isfinite(sample.ink.length)
            assert sample.em is None or 0 < sample.em < np.inf
        for note in contents.left_out:
            note.model_dump_json()


def _review(folder: Path, data: bytes) -> None:
    if not (beside := folder / "day 2").exists():
        shutil.copytree(SEEDS / "json", beside)
        (beside / "scan.pdf").touch()
    _folder("review.txt", folder, b"ignore: day 2/scan.pdf\n" + data)  # pictures are too slow


def _code(_: Path, data: bytes) -> None:
    """As payloads, and as the body of sound ones, since no mutation would guess the checksum."""
    from fontgen.samples.sheets import code
    from fontgen.samples.sheets.faults import Unreadable

    body = data[: code.BODY.size].ljust(code.BODY.size, b"\0")
    sealed = [
        code.HEAD.pack(code.MAGIC, 1, k, zlib.crc32(body)) + body[k * code.SHARE :][: code.SHARE]
        for k in range(3)
    ]
    for payloads in (data.split(b"\n\n"), sealed):
        with suppress(Unreadable):
            if sheet := code.decode(payloads):
                assert code.decode(code.encode(sheet)[1:]) == sheet
                assert np.isfinite([sheet.cell(k) for k in range(len(sheet.characters))]).all()


def _stored(folder: Path, data: bytes) -> None:
    """As both of the pad's files of decisions, beside the samples that they speak of."""
    from fontgen.samples.own_style import read_style

    if not (folder / "a.json").exists():
        shutil.copy(SEEDS / "json" / "a.json", folder)
    _folder("fontgen-choices.json", folder, data)
    (folder / "fontgen-style.json").write_bytes(data)
    with suppress(InputError):
        read_style(folder)


def _document(name: str, _: Path | None, data: bytes) -> None:
    from fontgen.apps.typesetting.documents.read import from_stream

    with suppress(InputError):
        assert from_stream(BytesIO(data), name).text.strip()


def _word(_: Path, data: bytes) -> None:
    """As the markup of a sound file, since no mutation would guess the checksums."""
    parts = {
        f"word/{root}.xml": b"<w:%s %s>%s</w:%s>" % (tag, WORD, markup, tag)
        for root, markup in zip(WORD_PARTS, data.split(b"\0"), strict=False)
        if (tag := root.encode())
    }
    with ZipFile(packed := BytesIO(), "w") as file:
        for name, content in (_blank_word() | parts).items():
            file.writestr(name, content)
    _document("a.docx", None, packed.getvalue())


@cache
def _blank_word() -> dict[str, bytes]:
    """Its long parts are emptied, for speed."""
    import docx

    docx.Document().save(packed := BytesIO())
    with ZipFile(packed) as file:
        parts = {name: file.read(name) for name in file.namelist()}
    return {
        name: part if len(part) < 4000 else b"<w:styles %s/>" % WORD for name, part in parts.items()
    }


TARGETS: dict[str, Callable[[Path, bytes], None]] = {
    "svg": partial(_folder, "永.svg"),
    "inkml": partial(_folder, "永.inkml"),
    "json": partial(_folder, "a.json"),
    "tomoe": partial(_folder, "a.xml"),
    "pot": partial(_folder, "a.pot"),
    "review": _review,
    "code": _code,
    "zip": partial(_folder, "a.zip"),
    "stored": _stored,
    "markdown": partial(_document, "a.md"),
    "word": _word,
}


class Slow(BaseException):
    """Not an Exception, so that no parser catches it."""


def _stop(*_: object) -> None:
    raise Slow


def tally_of(home: Path) -> tuple[float, int]:
    """CPU seconds and executions so far."""
    path = home / "tally.json"
    seconds, executions = json.loads(path.read_text()) if path.exists() else (0, 0)
    return seconds, executions


def _save(home: Path, data: bytes, error: BaseException) -> None:
    """One finding for each kind of error and place in our code."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if "site-pack" not in f.filename]
    place = hashlib.sha256(f"{frames[-1].filename}{frames[-1].lineno}".encode()).hexdigest()[:8]
    if not (path := home / "findings" / f"{type(error).__name__}-{place}").exists():
        path.write_bytes(data)
        path.with_suffix(".txt").write_text(
            "".join(traceback.format_exception(error)), "utf-8", "replace"
        )


def _mutate(data: bytes, longest: int, seed: int) -> bytes:
    """Often within one number or value, since most other changes only break the syntax."""
    import atheris

    chance = random.Random(seed)
    pattern = chance.choice([NUMBER, VALUE, None])
    if not (places := list(pattern.finditer(data)) if pattern else []):
        return atheris.Mutate(data, longest)
    place = chance.choice(places)
    old = place[0] or b" "
    new = chance.choice(EXTREMES) if pattern is NUMBER else atheris.Mutate(old, len(old) + 32)
    return (data[: place.start()] + new + data[place.end() :])[:longest]


def fuzz(home: Path, seconds: float) -> None:
    """Ends the process once the target named by `home` has had `seconds` in all."""
    import atheris

    with atheris.instrument_imports(include=["fontgen"]):
        import fontgen.apps.typesetting.documents.markdown
        import fontgen.apps.typesetting.documents.word
        import fontgen.samples.folder
        import fontgen.samples.sheets.code  # noqa: F401

    scratch = Path(tempfile.mkdtemp())
    (spent, executions), start, saved = tally_of(home), time.process_time(), 0.0

    def one(data: bytes) -> None:
        nonlocal executions, saved
        try:
            signal.setitimer(signal.ITIMER_PROF, SLOW)
            TARGETS[home.name](scratch, data)
        except (Exception, Slow) as error:
            _save(home, data, error)
        signal.setitimer(signal.ITIMER_PROF, 0)
        executions += 1
        if (now := spent + time.process_time() - start) >= min(saved + 1, seconds):
            write_atomically(home / "tally.json", json.dumps([saved := now, executions]).encode())
        if now >= seconds:
            shutil.rmtree(scratch)
            os._exit(0)  # libFuzzer has no call that ends its loop

    warnings.simplefilter("error", RuntimeWarning)  # an overflow, which a user would be shown
    signal.signal(signal.SIGPROF, _stop)
    cap = psutil.Process().memory_info().vms + MEMORY
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    options = [
        "-timeout=1000000",  # by the wall clock; 0 would not switch it off, but mean a second
        "-report_slow_units=1000000",
        "-verbosity=0",
        f"-max_len={LONGEST}",
        f"-artifact_prefix={home}/findings/",
    ]
    corpora = [str(home / "corpus"), str(SEEDS / home.name)]
    atheris.Setup([sys.argv[0], *corpora, *options], one, custom_mutator=_mutate)
    atheris.Fuzz()


def supervise(home: Path, seconds: float) -> None:
    """In a process of its own, which starts again if it crashes."""
    for name in ("corpus", "findings"):
        (home / name).mkdir(parents=True, exist_ok=True)
    command = [sys.executable, __file__, str(home), "--child", f"--seconds={seconds}"]
    for _ in range(CRASHES):
        if tally_of(home)[0] < seconds:
            with (home / "log.txt").open("a") as log:
                subprocess.run(command, stdout=log, stderr=log, check=False)


def report(homes: list[Path]) -> None:
    print("| Target | CPU seconds | Executions | Findings |\n|---|---|---|---|")
    for home in homes:
        seconds, executions = tally_of(home)
        findings = sorted(path.name for path in home.glob("findings/*") if not path.suffix)
        print(f"| {home.name} | {seconds:.0f} | {executions:,} | {', '.join(findings) or 0} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("targets", nargs="*", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=600, help="of CPU, for each target")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--report", action="store_true", help="only show the tally")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if unknown := set(given.targets) - TARGETS.keys():
        parser.error(f"no such target: {min(unknown)}")
    if given.child:
        fuzz(given.folder, given.seconds)
    homes = [given.folder / name for name in given.targets or TARGETS]
    if not given.report:
        with ThreadPoolExecutor(given.jobs) as pool:
            list(pool.map(partial(supervise, seconds=given.seconds), homes))
    report(homes)


if __name__ == "__main__":
    main()
