"""A writer's last build: their font, what its report says, and whether it is up to date."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from fontgen.core import digests
from fontgen.core.atomic import write_atomically
from fontgen.core.errors import InputError
from fontgen.core.output_files import OUTDATED, font_names_of
from fontgen.core.report import LastReport
from fontgen.proof.built import read_font
from fontgen.samples.listing import sample_files
from fontgen.workspace.config_file import config_file
from fontgen.workspace.writers import SAMPLES, WORK

SET_ASIDE = (
    "The pad builds the regular TTF alone, so the older {names} is now in {folder}. "
    "`fontgen build` makes every format and weight again.\n"
    "书写板只生成常规字重的 TTF，旧的 {names} 已移到 {folder}。"
    "运行 fontgen build 可重新生成所有格式和字重。"
)

Stamp = tuple[str, int, int]


def stamps(paths: Iterable[Path]) -> tuple[Stamp, ...]:
    """The name, date and size of each file that exists: quicker than a digest of thousands."""
    found = []
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            found.append((str(path), status.st_mtime_ns, status.st_size))
    return tuple(found)


@dataclass(frozen=True)
class Output:
    writer: str

    @property
    def ttf(self) -> Path:
        return Path("output", self.writer, f"{self.writer}.ttf")

    def sample_files(self) -> list[Path]:
        folder = SAMPLES / self.writer
        return sample_files(folder) if folder.is_dir() else []

    def report(self) -> LastReport:
        found = stamps([self.ttf.with_name("report.json")])
        return _report(*found) if found else LastReport()

    def font(self, files: list[Path]) -> dict[str, Any] | None:
        """Describes the font for the page, with whether it is stale beside the writer's `files`."""
        if not (found := stamps([self.ttf])) or not (font := _font(*found)):
            return None
        inputs = stamps([*files, config_file()])
        record = self._record.read_text("ascii") if self._record.exists() else ""
        built, _, source = record.partition(" ")
        if built == digests.of_text(found):
            stale = source != digests.of_text(inputs)
        else:  # built outside the pad
            stale = any(date > found[0][1] for _, date, _ in inputs)
        return {**font, "written": self.report().written, "stale": stale}

    def expect_build(self) -> Callable[[], str]:
        """Notes what a build starts from. Gives what to call, for a message, if it succeeds."""
        inputs = stamps([*self.sample_files(), config_file()])
        before = [name for name in font_names_of(self.writer) if self.ttf.with_name(name).exists()]

        def finish() -> str:
            record = f"{digests.of_text(stamps([self.ttf]))} {digests.of_text(inputs)}"
            self._record.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._record, record.encode())
            names = ", ".join(name for name in before if not self.ttf.with_name(name).exists())
            return names and SET_ASIDE.format(names=names, folder=self.ttf.with_name(OUTDATED))

        return finish

    @property
    def _record(self) -> Path:
        return WORK / self.writer / "pad-built"


@lru_cache(1)
def _report(stamp: Stamp) -> LastReport:
    return LastReport.read(Path(stamp[0]))


@lru_cache(1)
def _font(stamp: Stamp) -> dict[str, str] | None:
    with suppress(OSError, InputError):
        font = read_font(Path(stamp[0]))
        version = hashlib.sha256(font.data).hexdigest()[:16]
        return {"version": version, "characters": font.characters}
    return None
