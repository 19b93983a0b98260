"""What a writer's pictures, PDFs and fonts hold, from the cache where it knows them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median

from fontgen.samples.file_names import names_of
from fontgen.samples.files import PictureFile
from fontgen.samples.scanning.cache import FileScans, load_cache, save_cache
from fontgen.samples.scanning.page_scan import Frame, PageScan

SAME_SHAPE = 0.08  # the share by which the proportions of cells differ when they are cut by eye


def read_picture_files(
    paths: Sequence[Path], cores: int, cache: Path | None
) -> dict[Path, tuple[PageScan, ...]]:
    """The reading of each page of each file. `cache` is left holding these and no others."""
    if not paths:
        if cache:
            cache.unlink(missing_ok=True)
        return {}
    files = list(map(PictureFile.at, paths, names_of(paths)))
    earlier = load_cache(cache) if cache else {}
    kept = {file.key: earlier[file.key] for file in files if file.key in earlier}
    fresh: FileScans = {}
    error = None
    if new := {file.key: file for file in files if file.key not in kept}:
        from fontgen.samples.scanning.scan import (
            scan_files,  # slow to import, and pen samples do without it
        )

        fresh, error = scan_files(list(new.values()), earlier, cores)
    scans = {**(earlier if error else kept), **fresh}
    if cache and scans.keys() != earlier.keys():
        save_cache(cache, scans)
    if error:
        raise error
    return {file.path: scans[file.key] for file in files}


def framed(scans: Mapping[Path, Sequence[PageScan]]) -> set[Path]:
    """The pictures of one character whose frame is a cell, and so says how large it was written.

    A folder decides as a whole: a large character may fill its cell, and a crop may have a margin.
    """
    folders: dict[Path, dict[Path, Frame]] = defaultdict(dict)
    for path, (page_scan, *_) in scans.items():
        if page_scan.frame:
            folders[path.parent][path] = page_scan.frame
    found: set[Path] = set()
    for frames in folders.values():
        usual = median(frame.aspect for frame in frames.values())
        alike = {p: f for p, f in frames.items() if abs(f.aspect / usual - 1) <= SAME_SHAPE}
        if 2 * sum(not frame.tight for frame in alike.values()) > len(frames):
            found |= alike.keys()
    return found
