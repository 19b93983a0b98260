"""What is known of a writer's samples at once: the last inventory, and what was saved since."""

import json
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from fontgen.apps.pad.background import Background
from fontgen.apps.pad.catalogue import as_chosen
from fontgen.apps.pad.inventory import Held, Inventory, State
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.sample_store import Entry
from fontgen.apps.pad.stamps import stamps
from fontgen.core import digests, limits
from fontgen.core.atomic import write_atomically
from fontgen.core.errors import InputError, as_input_error
from fontgen.core.output_files import OUTPUT
from fontgen.core.worker import WorkerEnded
from fontgen.samples.choices import SampleChoice, read_choices
from fontgen.samples.listing import CHOICES, STYLE
from fontgen.samples.pages.model_files import NO_MODELS
from fontgen.workspace.writers import SAMPLES, WORK

Verdict = tuple[bool, str]
"""Whether a sample is believed, and what else it looks like."""
VERDICTS = TypeAdapter(dict[str, Verdict])


class Stock:
    """It is kept among the work files, so that a restart forgets nothing."""

    def __init__(self, writer: str, reader: Background) -> None:
        self._writer, self._reader = writer, reader
        self._file, self._verdicts_file = (
            WORK / writer / f"pad-{name}.json" for name in ("inventory", "verdicts")
        )
        self._lock, self._writing = threading.Lock(), threading.Lock()
        self._taking: threading.Event | None = None
        self.inventory, self.verdicts = Inventory(), dict[str, Verdict]()
        with suppress(OSError, ValidationError):
            self.inventory = Inventory.model_validate_json(self._file.read_bytes())
        with suppress(OSError, ValidationError):
            self.verdicts = VERDICTS.validate_json(self._verdicts_file.read_bytes())

    @property
    def is_reading(self) -> bool:
        return bool(self._taking and not self._taking.is_set())

    def refresh(self, files: Sequence[Path], wait: bool = False) -> None:
        """Has the folder read again if its `files` have changed, or at any rate with `wait`."""
        watched = [path for path in files if path.name not in (STYLE, CHOICES)]
        if any(note.reason == NO_MODELS for note in self.inventory.notes):
            watched.append(OUTPUT / self._writer / "report.json")  # a build may have fetched them
        of = digests.of_text(stamps(watched), self._decided())
        with self._lock:
            if not files:
                self.inventory = Inventory(of=of)
            if not wait and (of == self.inventory.of or self.is_reading):
                return
            self._taking = taken = threading.Event()
            asked = self._reader.ask("stocktaking.inventory", SAMPLES / self._writer)
        asked.add_done_callback(lambda answer: self._keep(answer, of, taken))
        if wait:
            taken.wait()

    def note_verdict(self, source: str, verdict: Verdict) -> None:
        self.verdicts = self.verdicts | {source: verdict}
        self._store(self._verdicts_file, json.dumps(self.verdicts))

    def samples(self, entries: Iterable[Entry], choices: Sequence[SampleChoice]) -> list[Held]:
        """Those of the inventory, and then the newer of `entries`, which have no ink yet."""
        listed = self.inventory.samples
        covered = {held.source for held in listed} | {n.source for n in self.inventory.notes}
        newer = sorted((e for e in entries if e.source not in covered), key=lambda e: e.when)
        unlisted = (
            _unlisted(entry, *self.verdicts.get(entry.source, (True, ""))) for entry in newer
        )
        return as_chosen([*listed, *unlisted], choices)

    def _decided(self) -> object:
        """The part of the writer's choices that bears on samples."""
        try:
            return read_choices(SAMPLES / self._writer).samples
        except InputError as error:
            return error

    def _keep(self, answer: Future[Inventory], of: str, taken: threading.Event) -> None:
        """If it could not be taken, the last one stays, with the cause."""
        fault: dict[str, str] | None = Refusal("unexpected").words
        try:
            self.inventory, fault = answer.result().model_copy(update={"of": of}), None
            self._store(self._file, self.inventory.model_dump_json())
        except (InputError, OSError) as error:
            fault = as_input_error(error).words
        except WorkerEnded, CancelledError:
            fault = Refusal("no-worker").words
        finally:
            self.inventory = self.inventory.model_copy(update={"of": of, "fault": fault})
            taken.set()

    def _store(self, path: Path, text: str) -> None:
        with self._writing, suppress(OSError):  # it can all be worked out again
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text.encode())


@lru_cache(limits.FOLDER_FILES)
def _unlisted(entry: Entry, believed: bool, looks_like: str) -> Held:
    return Held.model_construct(
        source=entry.source,
        character=entry.character,
        label=entry.character,
        state=State.GLYPH if believed else State.LEFT_OUT,
        reason="" if believed else "wrong-label" if looks_like else "poor-match",
        looks_like=looks_like,
        when=entry.when,
        ink="",
    )
