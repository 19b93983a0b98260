"""One writer's pad: all that the page can ask, with nothing of HTTP in it."""

import threading
from concurrent.futures import CancelledError, Future, wait
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fontgen.apps.pad.background import Background
from fontgen.apps.pad.building import Builder
from fontgen.apps.pad.lessons import lessons
from fontgen.apps.pad.messages import Written
from fontgen.apps.pad.output import Output, Stamp, stamps
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.sample_store import Entry, SampleStore
from fontgen.core.report import SUPERSEDED
from fontgen.core.sample import is_character
from fontgen.core.worker import WorkerEnded
from fontgen.generation.writing_list import NEXT_BATCH, write_next
from fontgen.samples import extra_characters
from fontgen.workspace.writers import SAMPLES

PATIENCE = 8.0  # seconds that a page waits to learn what other files hold; new photos take longer

Surveyed = list[tuple[str, str, float | None]]


class PadService:
    def __init__(self, writer: str) -> None:
        self.store, self.output = SampleStore(SAMPLES / writer), Output(writer)
        self.builder = Builder(self.output)
        self._background = Background()
        self._lock = threading.Lock()
        self._others: tuple[Stamp, ...] = ()
        self._survey: Future[Surveyed] | None = None
        self._verdicts: dict[str, tuple[bool, str]] = {}

    def close(self) -> None:
        self.builder.stop()
        self._background.close()

    def state(self) -> dict[str, Any]:
        build = self.builder.status()  # first, so that "done" never comes with the font before
        files, entries = self.output.sample_files(), self.store.entries()
        self._look_at_others(files, entries)
        report = self.output.report()
        rejected = {(n.source, n.character) for n in report.left_out if n.reason not in SUPERSEDED}
        doubted = {source for source, (believed, _) in list(self._verdicts.items()) if not believed}
        known = {(entry.source, entry.character) for entry in entries}
        known |= {(source, character) for source, character, _ in self._surveyed()}
        written = {c for source, c in known - rejected if source not in doubted}
        # What the last build used counts while its sample is there, or may be in an unread file.
        present, unread = {c for _, c in known}, self._others and not self._surveyed()
        written |= {c for c in report.written if c in present or unread}
        again = dict.fromkeys(c for _, c in sorted(known) if c not in written)
        useful = write_next(written, report.left_out, report.doubtful, NEXT_BATCH)
        suggested = again | dict.fromkeys(useful)
        return {
            "writer": self.output.writer,
            "lessons": lessons(),
            "written": "".join(sorted(written)),
            "suggested": "".join(suggested)[:NEXT_BATCH],
            "font": self.output.font(files),
            "build": asdict(build),
        }

    def save(self, written: Written) -> None:
        """Saves a sample, dated after any sheet that has its character, whatever the clock says."""
        if written.writer not in (None, self.output.writer):
            raise Refusal("other-writer", written.writer)
        dates = [when for _, c, when in self._surveyed() if c == written.character]
        dates += [
            page.printed
            for page in self.output.report().pages
            if any(cell.character == written.character for cell in page.cells)
        ]
        self.store.save(written, max(filter(None, dates), default=0))

    def latest(self, character: str) -> Entry:
        if not (entry := self.store.latest(character)):
            raise Refusal("no-sample")
        return entry

    def verdict(self, character: str) -> tuple[bool, str]:
        entry = self.latest(character)
        if entry.source not in self._verdicts:
            self._verdicts[entry.source] = self._answer("verdict", entry.path)
        return self._verdicts[entry.source]

    def add(self, text: str) -> tuple[str, str]:
        """Asks for extra characters. Returns those that a build can generate, and the rest."""
        self._require_writing()
        wanted = "".join(dict.fromkeys(filter(is_character, text)))
        added = self._answer("makeable", wanted)
        self.store.ask_for(added)
        return added, "".join(c for c in wanted if c not in added)

    def build(self) -> None:
        self._require_writing()
        self.builder.start()

    def _require_writing(self) -> None:
        if not self.store.folder.is_dir():
            raise Refusal("no-writing")

    def _answer(self, question: str, *arguments: object) -> Any:
        try:
            return self._background.ask(question, *arguments).result()
        except (WorkerEnded, CancelledError):
            raise Refusal("no-judge") from None

    def _look_at_others(self, files: list[Path], entries: list[Entry]) -> None:
        """Has the files that the pad did not write read again, if they have changed."""
        own = {self.store.folder / extra_characters.NAME, *(entry.path for entry in entries)}
        others = stamps(path for path in files if path not in own)
        with self._lock:
            if others == self._others:
                return
            self._others = others
            self._survey = self._background.ask("survey", self.store.folder) if others else None
            if self._survey:
                wait([self._survey], PATIENCE)

    def _surveyed(self) -> Surveyed:
        """What the other files hold. Empty until they are read, or if they cannot be."""
        survey = self._survey
        read = survey and survey.done() and not survey.cancelled() and not survey.exception()
        return survey.result() if survey and read else []
