"""Files that come from a browser: where they are kept, and what is said of them."""

import hashlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from fontgen.apps.pad.inventory import Held, Inventory, State
from fontgen.apps.pad.refusal import Refusal
from fontgen.samples.file_names import name_of
from fontgen.samples.listing import PICTURES, file_of

FOLDER = "uploads"
TYPES = (*PICTURES, ".zip", ".json", ".inkml", ".svg", ".xml", ".pot")
MOST_FILES, MOST_BYTES = 1_000, 2_000_000_000  # of one writer: 500 photos from a phone
DIGITS = 15  # of a digest, in decimal: after a character's code, a name may hold only numbers
SHOWN = 400  # samples of one upload


def suffix_of(name: str) -> str:
    if (suffix := PurePosixPath(name).suffix.lower()) not in TYPES:
        raise Refusal("bad-type")
    return suffix


def place_for(name: str, data: bytes, folder: Path) -> Path:
    """A path within `folder`, which keeps of the sender's name only its type and its label.

    The same file gets the same place again, and later ones sort later.
    """
    digest = f"{int(hashlib.sha256(data).hexdigest(), 16) % 10**DIGITS:0{DIGITS}}"
    label = name_of(PurePosixPath(name).stem)
    start = (
        f"U+{ord(label.character):04X}-" if label.character and not label.doubtful else "upload-"
    )
    end, earlier = f"-{digest}{suffix_of(name)}", list((folder / FOLDER).glob("[!.]*"))
    for path in earlier:
        if path.name.startswith(start) and path.name.endswith(end):
            return Path(FOLDER, path.name)
    room = MOST_BYTES - sum(path.stat().st_size for path in earlier)
    if len(earlier) >= MOST_FILES or len(data) > room:
        raise Refusal("too-many")
    return Path(FOLDER, f"{start}{len(earlier) + 1:04}{end}")


def is_from(source: str, upload: str) -> bool:
    """Whether a source is that file, a page of it, or a file in that zip."""
    return file_of(source) == upload or source.startswith(f"{upload}/")


def outcome(upload: str, samples: Iterable[Held], inventory: Inventory) -> dict[str, Any]:
    """What was taken from an upload, and why anything else was not."""
    own = [held for held in samples if is_from(held.source, upload)]
    failed = (State.LEFT_OUT, State.DROPPED)
    taken = {held.label: held for held in own if held.state not in failed}
    taken |= {held.label: held for held in own if held.state is State.GLYPH}
    left_out = [held for held in own if held.state is State.LEFT_OUT and held.label not in taken]
    dropped: dict[str, int] = {}
    for source, counts in inventory.dropped.items():
        for why, count in counts.items() if is_from(source, upload) else ():
            dropped[why] = dropped.get(why, 0) + count
    notes = [
        note.model_dump(exclude={"ink"}) | {"part": note.source.removeprefix(upload).strip("/ ")}
        for note in inventory.notes
        if is_from(note.source, upload)
    ]
    return {
        "source": upload,
        "count": len(taken),
        "taken": [held.model_dump() for held in [*taken.values()][:SHOWN]],
        "left_out": [held.model_dump() for held in left_out[:SHOWN]],
        "notes": notes[:SHOWN],
        "dropped": dropped,
    }
