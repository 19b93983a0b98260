"""All the writers of one pad, and what they share."""

import threading
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from fontgen.apps.pad import stacks, uploads
from fontgen.apps.pad.background import Helpers
from fontgen.apps.pad.messages import Json, OwnUpload
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.service import PadService
from fontgen.apps.pad.tokens import TOKEN, token_at
from fontgen.core.errors import InputError
from fontgen.core.user_files import printable
from fontgen.samples.listing import PASSED_OVER
from fontgen.samples.sheets.code import mark_of
from fontgen.workspace.writers import SAMPLES, WORK, find_writers, name_fault


def check_name(writer: str) -> None:
    """Refuses a name under which a build would not find the writing."""
    fault = name_fault(writer)
    if not writer or writer != writer.strip() or set(writer) & set("/\\"):
        fault = InputError(
            "it is empty, or has a slash, or a space at one end; give a short name, such as ann",
            "名字不能为空，不能含斜杠，两端也不能有空格；请只写简短的名字，例如 张三",
        )
    elif PASSED_OVER.fullmatch(writer):
        fault = InputError(
            "builds pass over a folder of this name; choose another",
            "生成字体时会跳过这个名字的文件夹，请换一个名字",
        )
    if fault:
        raise fault.about(f"pad: '{printable(writer)}'")
    find_writers()  # what would stop every build is better said before half an hour of writing


class Roster:
    def __init__(self) -> None:
        self.helpers = Helpers.new()
        self._lock, self._build_turn = threading.Lock(), threading.Lock()
        self._services: dict[str, PadService] = {}

    def close(self) -> None:
        for service in list(self._services.values()):
            service.builder.stop()
        for helper in self.helpers:
            helper.close()

    def names(self) -> list[str]:
        """A writer who has written nothing has no folder, which would fail builds, but a token."""
        folders = [path for path in SAMPLES.glob("*") if path.is_dir()]
        folders += [path.parent for path in WORK.glob(f"*/{TOKEN}")]
        names = {folder.name for folder in folders}
        return sorted(n for n in names if not (PASSED_OVER.fullmatch(n) or name_fault(n)))

    def start(self, name: str) -> str:
        """Returns the writer's name, which is an earlier one's if only its case differs."""
        check_name(name)
        with self._lock:
            known = self.names()
            if name not in known:
                name = next((other for other in known if other.casefold() == name.casefold()), name)
            token_at(WORK / name / TOKEN)
        return self.service(name).writer

    def remove(self, name: str) -> None:
        """Takes a mistyped name off the list."""
        if self.service(name).folder.exists():
            raise Refusal("has-writing")
        with self._lock:
            (WORK / name / TOKEN).unlink()
            del self._services[name]

    def service(self, name: str) -> PadService:
        with self._lock:
            if name not in self._services:
                if name not in self.names():
                    raise Refusal("no-writer")
                self._services[name] = PadService(name, self.helpers, self._build_turn)
            return self._services[name]

    def overview(self) -> list[Json]:
        found = []
        for service in map(self.service, self.names()):
            has_folder = service.folder.is_dir()
            if has_folder and not service.stock.inventory.of:
                with suppress(InputError):
                    service.stock.refresh(service.output.sample_files())
            found.append(
                {
                    "name": service.writer,
                    "written": len(service.written(service.samples())) * has_folder,
                    "built": (service.output.folder / "report.json").exists(),
                    "empty": not has_folder,
                }
            )
        return found

    def upload(self, pad: PadService, upload: OwnUpload, data: bytes) -> Json:
        """Another writer's sheet among them is not used."""
        strangers = set(map(mark_of, self.names())) - {mark_of(pad.writer)}
        return pad.read_upload(
            pad.store.add_upload(upload.name, data), () if upload.mine else strangers
        )

    def sort(self, name: str, data: bytes) -> list[Json]:
        """Gives each sheet in an upload to the writer whose mark it has. No other page is kept."""
        owners = defaultdict(list)
        for writer in self.names():
            owners[mark_of(writer)].append(writer)
        with TemporaryDirectory(prefix="fontgen-") as scratch:
            (stack := Path(scratch, "stack")).mkdir()
            (file := stack / f"stack{uploads.suffix_of(name)}").write_bytes(data)
            found = []
            for page in self.helpers.reader.answer("sorting.loose_pages", stack, Path(scratch)):
                said: Json = {"part": page.source.removeprefix(file.name).strip("/ ")}
                found.append(said | self._file(page, owners[page.mark]))
        return found

    def _file(self, page: stacks.LoosePage, owners: list[str]) -> Json:
        if not page.file or len(owners) != 1:
            return {
                "fault": (page.fault or (stacks.UNKNOWN if page.mark else stacks.UNNAMED)).words
            }
        try:
            store = self.service(owners[0]).store
            return {
                "writer": owners[0],
                "source": store.add_upload(page.file.name, page.file.read_bytes()),
            }
        except Refusal as refusal:
            return {"fault": refusal.words}
