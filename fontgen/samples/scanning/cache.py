"""What was read of a writer's pictures, kept so that the next build reads only the new ones."""

import gzip
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from fontgen.core import digests
from fontgen.core.atomic import write_atomically
from fontgen.samples.scanning.page_scan import PageScan

FileScans = Mapping[str, tuple[PageScan, ...]]
"""Those of each file's pages, by the file's key."""


class _Cache(BaseModel):
    code: str
    files: FileScans


def load_cache(path: Path) -> FileScans:
    """Nothing, if the file is missing or damaged, or was made by other code."""
    with suppress(OSError, EOFError, ValueError, zlib.error):
        cache = _Cache.model_validate_json(gzip.decompress(path.read_bytes()))
        if cache.code == digests.of_scanning():
            return cache.files
    return {}


def save_cache(path: Path, files: FileScans) -> None:
    """Replace all that was kept."""
    text = _Cache(code=digests.of_scanning(), files=files).model_dump_json()
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, gzip.compress(text.encode(), 0, mtime=0))  # gzip for its checksum
