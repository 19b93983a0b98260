"""What a writer's pictures, PDFs and fonts hold, from the cache where it knows them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median

from pydantic import TypeAdapter

from fontgen.core import digests, resources
from fontgen.core.cache import Cache, json_storage
from fontgen.core.errors import InputError
from fontgen.samples.file_names import names_of
from fontgen.samples.files import Advice, PictureFile
from fontgen.samples.pages.model_files import NO_MODELS
from fontgen.samples.scanning.page_scan import Frame, PageScan

SAME_SHAPE = 0.08  # the share by which the proportions of cells differ when they are cut by eye


def scanner_digest() -> str:
    """A digest of all the code and data that turn a picture into strokes."""
    code = digests.of_code(Path(__file__).with_name("scan.py"))
    data = [*resources.GUIDE_DATA, *resources.WRITING_LISTS.values()]
    return digests.of_text(code, digests.of_files([*data, resources.READER, resources.SONG_FONT]))


SCANS = json_storage("scans.npz", TypeAdapter(list[tuple[PageScan, ...]]), scanner_digest)


def read_picture_files(
    paths: Mapping[Path, Advice], cores: int, cache_folder: Path | None
) -> tuple[dict[Path, tuple[PageScan, ...]], dict[Path, InputError]]:
    """Scans each page of each file, unless the cache has it. The cache is left with no others.

    Returns the scans, and why each other file cannot be read.
    """
    files, faults = [], {}
    for path, name in zip(paths, names_of([*paths]), strict=True):
        try:
            files.append(PictureFile.at(path, name, paths[path]))
        except InputError as error:
            faults[path] = error
    cache = Cache(cache_folder, SCANS)
    fresh: Mapping[str, tuple[PageScan, ...]] = {}
    if new := {file.key: file for file in files if file.key not in cache}:
        # Slow to import, and pen samples do without it.
        from fontgen.samples.scanning.scan import scan_files

        fresh, errors = scan_files(list(new.values()), cache.earlier, cores)
        cache.update({key: own for key, own in fresh.items() if not any(map(lacked_models, own))})
        faults |= {file.path: errors[file.key] for file in files if file.key in errors}
    scans = {
        f.path: fresh.get(f.key) or cache[f.key] for f in files if f.key in fresh or f.key in cache
    }
    cache.save()
    return scans, faults


def lacked_models(page_scan: PageScan) -> bool:
    return bool(page_scan.fault and page_scan.fault.reason == NO_MODELS)


def framed(scans: Mapping[Path, Sequence[PageScan]]) -> set[Path]:
    """Finds the pictures of one character whose frame is a cell, and so says how large it is.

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
