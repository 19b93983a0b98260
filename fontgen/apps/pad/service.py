"""One writer's samples and builds: what the page asks of them, with nothing of HTTP in it."""

import threading
import time
from collections.abc import Container
from contextlib import suppress
from dataclasses import asdict

from fontgen.apps.pad import catalogue, uploads
from fontgen.apps.pad.background import Helpers
from fontgen.apps.pad.building import Builder
from fontgen.apps.pad.claims import Claims
from fontgen.apps.pad.inventory import Held
from fontgen.apps.pad.lessons import lessons, suggested
from fontgen.apps.pad.messages import Decision, Json, Place, Search, Written
from fontgen.apps.pad.output import Output
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.sample_store import TICK, Entry, SampleStore
from fontgen.apps.pad.script import region
from fontgen.apps.pad.stamps import stamps
from fontgen.apps.pad.stock import Stock, Verdict
from fontgen.core import digests
from fontgen.core.errors import InputError
from fontgen.core.sample import is_character
from fontgen.generation.writing_list import NEXT_BATCH
from fontgen.samples.choices import SampleChoice, read_choices
from fontgen.samples.listing import CHOICES, STYLE
from fontgen.samples.own_style import OwnStyle, read_style
from fontgen.samples.pages.model_files import NO_MODELS
from fontgen.workspace.config import Config, load_config
from fontgen.workspace.writers import SAMPLES, find_writers


class PadService:
    def __init__(self, writer: str, helpers: Helpers, build_turn: threading.Lock) -> None:
        self.writer, self.folder, self.helpers = writer, SAMPLES / writer, helpers
        self.store, self.output = SampleStore(self.folder), Output(writer)
        self.builder = Builder(self.output, build_turn)
        self.stock, self._claims = Stock(writer, helpers.reader), Claims()

    def config(self, style: OwnStyle | None = None) -> Config:
        return load_config({}, list(find_writers())).styled(style or read_style(self.folder))

    def samples(self) -> list[Held]:
        return self.stock.samples(self.store.known, self._decided())

    def written(self, samples: list[Held]) -> set[str]:
        """Until the folder has been read, the last build's report stands in for its other files."""
        earlier = "" if self.stock.inventory.of else self.output.report().written
        return catalogue.written(samples) | {*earlier}

    def to_write(self, count: int) -> str:
        samples = self.samples()
        again, report = catalogue.rejected(samples), self.output.report()
        return suggested(self.written(samples), again, report, count, region())

    def state(self) -> Json:
        """All that the page shows. It looks at the folder, and has any change read meanwhile."""
        files = self.output.sample_files()
        self.store.entries()
        self.stock.refresh(files)
        fault, font = self.stock.inventory.fault, None
        try:
            self.builder.forget_failure(self.output.inputs(files))
        except InputError as error:
            fault = error.words
        news = self.news()  # first, so that "done" never comes with the font before
        with suppress(InputError):
            font = self.output.font(files)
        return news | {
            "writer": self.writer,
            "lessons": lessons(region()),
            "suggested": self.to_write(NEXT_BATCH),
            "font": font,
            "fault": fault,
        }

    def place(self, place: Place) -> Json:
        return self.news() | {"taken": self._claims.claim(place.device, place.wanted)}

    def news(self) -> Json:
        """The part of the state that is cheap enough to ask for all the time."""
        is_reading, build, inventory = (
            self.stock.is_reading,
            self.builder.status(),
            self.stock.inventory,
        )
        samples, decided = self.samples(), stamps(self.folder / name for name in (CHOICES, STYLE))
        changes = len(samples), len(self.stock.verdicts), inventory.of, build.state, decided
        return {
            "written": "".join(sorted(self.written(samples))),
            "rejected": [
                held.model_dump(exclude={"ink"}) for held in catalogue.rejected(samples).values()
            ],
            "reading": is_reading,
            "build": asdict(build),
            "revision": digests.of_text(changes, is_reading)[:16],
        }

    def save(self, written: Written) -> None:
        """Dates a sample after all others of its character, whatever the clock says."""
        if written.writer not in (None, self.writer):
            raise Refusal("other-writer", written.writer)
        dates = [
            page.printed or 0
            for page in self.output.report().pages
            if any(cell.character == written.character for cell in page.cells)
        ]
        self.store.save(written, max([*dates, self._last_date(written.character)]))

    def latest(self, character: str) -> Entry:
        if not (entry := self.store.latest(character)):
            raise Refusal("no-sample")
        return entry

    def verdict(self, character: str) -> Verdict:
        entry = self.latest(character)
        if not (verdict := self.stock.verdicts.get(entry.source)):
            verdict = self.helpers.judge.answer("judging.verdict", entry.path)
            self.stock.note_verdict(entry.source, verdict)
        return verdict

    def catalogue(self, search: Search) -> Json:
        notes = [note.model_dump() for note in self.stock.inventory.notes if not note.character]
        found = catalogue.by_character(self.samples(), search.text, search.start, self.folder)
        return found | {"files": notes[: catalogue.PAGE]}

    def versions(self, character: str) -> list[Json]:
        return catalogue.versions(self.samples(), character, self.folder)

    def decide(self, decision: Decision) -> None:
        """Drops, relabels or chooses a sample, or a whole page. Its file stays as it is."""
        samples, source = self.samples(), decision.source
        sources = {held.source for held in samples} | {n.source for n in self.stock.inventory.notes}
        whole = source in sources or any(uploads.is_from(other, source) for other in sources)
        if not (decision.key in (held.key for held in samples) if decision.character else whole):
            raise Refusal("no-sample")
        self._record(decision)

    def read_upload(self, source: str, strangers: Container[str] = ()) -> Json:
        """Says what an upload gives. One that gives nothing at all is not kept.

        Sheets with one of the marks in `strangers` are dropped. So is a file that leaves the folder
        unreadable, since it would stop every build. To upload it again is to restore it.
        """
        was_sound = not self.stock.inventory.fault
        if (source, "", 0) in (choice.key for choice in read_choices(self.folder).samples):
            self._record(Decision(source=source, action="restore"))
        self.stock.refresh(self.output.sample_files(), wait=True)
        inventory = self.stock.inventory
        if inventory.fault:
            if was_sound:
                self._record(Decision(source=source, action="drop"))
            raise Refusal("files", inventory.fault)
        pages = [page for page in inventory.marks if uploads.is_from(page, source)]
        foreign = [p for p in pages if inventory.marks[p] in strangers]
        for page in foreign:
            self._record(Decision(source=page, action="drop"))
        own = [held for held in self.samples() if uploads.is_from(held.source, source)]
        outcome = uploads.outcome(source, own, inventory)
        waits = {note["reason"] for note in outcome["notes"]} & {NO_MODELS, "ignored"}
        if not (own or waits or outcome["dropped"]):
            self.store.take_back(source)
        return outcome | {"foreign": foreign, "kept": (self.folder / source).exists()}

    def add(self, text: str) -> tuple[str, str]:
        """Asks for extra characters. Returns those that a build can generate, and the rest."""
        self.require_writing()
        wanted = "".join(dict.fromkeys(filter(is_character, text)))
        added = self.helpers.judge.answer("judging.makeable", wanted)
        self.store.ask_for(added)
        return added, "".join(c for c in wanted if c not in added)

    def build(self) -> None:
        self.require_writing()
        self.builder.start(self.config())

    def require_writing(self) -> None:
        if not self.folder.is_dir():
            raise Refusal("no-writing")

    def _record(self, decision: Decision) -> None:
        last = self._last_date(decision.label or decision.character)
        when = max(round(time.time(), 3), last + TICK)
        new = [] if decision.action == "restore" else [SampleChoice(**dict(decision), when=when)]
        self.store.choose(
            lambda old: {"samples": (*(c for c in old.samples if c.key != decision.key), *new)}
        )

    def _last_date(self, character: str) -> float:
        """When a sample of it was last written, printed or chosen."""
        dates = [held.when or 0 for held in self.stock.inventory.samples if held.label == character]
        dates += [entry.when for entry in self.store.known if entry.character == character]
        dates += [c.when for c in self._decided() if character == (c.label or c.character)]
        return max(dates, default=0)

    def _decided(self) -> tuple[SampleChoice, ...]:
        with suppress(InputError):  # the inventory says what is wrong with the file
            return read_choices(self.folder).samples
        return ()
