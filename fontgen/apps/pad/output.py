"""A writer's last build: their fonts, what its report says, and whether it is up to date."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.stamps import Stamp, stamps
from fontgen.core import digests
from fontgen.core.choices import Weight
from fontgen.core.output_files import OUTPUT, STYLES, Format, font_names_of
from fontgen.core.report import LastReport
from fontgen.samples import listing
from fontgen.workspace.build import made_from
from fontgen.workspace.writers import SAMPLES, WORK

INSTALLABLE = (Format.TTF, Format.OTF)


class Output:
    def __init__(self, writer: str) -> None:
        self.writer, self.folder = writer, OUTPUT / writer
        self._contents: dict[Stamp, bytes] = {}
        self._last: tuple[tuple[Stamp, ...], str] = (), ""

    def sample_files(self) -> list[Path]:
        folder = SAMPLES / self.writer
        return listing.sample_files(folder) if folder.is_dir() else []

    def report(self) -> LastReport:
        found = stamps([self.folder / "report.json"])
        return _report(*found) if found else LastReport()

    def file(
        self, formats: Sequence[Format] = INSTALLABLE, weight: Weight = Weight.REGULAR
    ) -> Path:
        """The font in the first of those formats that was built."""
        for path in (self.folder / f"{self.writer}{STYLES[weight]}.{end}" for end in formats):
            if path.is_file():
                return path
        raise Refusal("no-font")

    def shaper(self) -> hb.Font:
        return _font(*stamps([self.file()]))

    def font(self, files: list[Path]) -> dict[str, Any] | None:
        """Describes the font for the page, with whether it is stale beside the writer's `files`."""
        with suppress(Refusal, OSError):
            if (face := self.shaper().face).glyph_count:
                built = [
                    name for name in font_names_of(self.writer) if (self.folder / name).is_file()
                ]
                return {
                    "version": digests.of_text(stamps([self.file()]))[:16],
                    "characters": "".join(map(chr, face.unicodes)),
                    "written": self.report().written,
                    "stale": self.is_stale(files),
                    "files": [name.removeprefix(self.writer) for name in built],
                }
        return None

    def is_stale(self, files: list[Path]) -> bool:
        """Any build leaves a digest of what it was made from, whoever started it."""
        with suppress(OSError):
            return (WORK / self.writer / "published").read_text("ascii") != self.inputs(files)
        return True

    def inputs(self, files: list[Path]) -> str:
        """That digest as it is now. Only the files whose stamps have changed are read."""
        folder = SAMPLES / self.writer
        if (now := stamps(files)) != self._last[0] or not now:
            known = self._contents
            self._contents = {s: known.get(s) or listing.content_of(Path(s[0])) for s in now}
            by_name = {name: content for (name, _, _), content in self._contents.items()}
            self._last = now, listing.digest_of(files, folder, lambda p: by_name.get(str(p), b""))
        return made_from(folder, self._last[1])


@lru_cache(64)
def _report(stamp: Stamp) -> LastReport:
    return LastReport.read(Path(stamp[0]))


@lru_cache(4)
def _font(stamp: Stamp) -> hb.Font:
    return hb.Font(hb.Face(Path(stamp[0]).read_bytes()))  # Windows cannot replace an open file
