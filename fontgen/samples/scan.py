"""Read pictures, PDFs and fonts on all cores: first each page, then each character found."""

import hashlib
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import cv2
from PIL import Image

from fontgen.errors import InputError
from fontgen.ink import Array
from fontgen.parallel import spread
from fontgen.pictures import decode, pdf
from fontgen.pictures.capped import capped
from fontgen.pictures.names import Name
from fontgen.samples import limits
from fontgen.samples.cache import Readings
from fontgen.samples.files import Drawing
from fontgen.samples.limits import check_limit
from fontgen.samples.listing import naming
from fontgen.samples.look import Sight, look_at_font, look_at_picture
from fontgen.samples.reading import Reading, Traced
from fontgen.tracing.trace import trace

TRACES = 4  # sent to a worker at once: small, so that one page keeps every core busy
ROUNDS = 32  # of pictures sent to each worker, at the least, if there are so many
PLAIN = (b"\x89PNG", b"\xff\xd8")  # PNG and JPEG, whose size in pixels bounds their memory


@dataclass(frozen=True)
class _Part:
    file: Drawing
    page: int | None
    """Its index, in a file that has pages."""


def scan(
    files: Sequence[Drawing], earlier: Readings, cores: int
) -> tuple[Readings, InputError | None]:
    """Those of `files` that are sound, and the error of the first that is not."""
    known = {page.pixels: page for pages in earlier.values() for page in pages if page.pixels}
    parts: list[_Part] = []
    pages = 0
    for file in files:
        parts += (added := _parts(file))
        pages += sum(part.page is not None for part in added)
        with naming(file.path):
            check_limit(pages, limits.FOLDER_PAGES, "pages together with the files before it")
    cv2.setNumThreads(cores if len(parts) == 1 else 1)
    chunk = max(len(parts) // (ROUNDS * cores), 1)
    looked = spread(partial(_look, set(known), {}), parts, cores, "Reading pictures", chunk)
    cv2.setNumThreads(1)  # its threads would not survive a fork
    sights = [sight for sight in looked if isinstance(sight, Sight)]
    traced = iter(_trace_all([cover for sight in sights for cover in sight.covers], cores))
    readings: dict[str, tuple[Reading, ...]] = {}
    errors: dict[str, InputError] = {}
    for part, sight in zip(parts, looked, strict=True):
        if isinstance(sight, InputError):
            errors.setdefault(part.file.key, sight)
            continue
        own = {"traced": tuple(islice(traced, len(sight.covers)))}
        reading = known.get(sight.reading.pixels) or sight.reading.model_copy(update=own)
        readings[part.file.key] = (*readings.get(part.file.key, ()), reading)
    sound = {key: pages for key, pages in readings.items() if key not in errors}
    return sound, next(iter(errors.values()), None)


def _parts(file: Drawing) -> list[_Part]:
    """Only headers are read, so that a file past a limit is refused before any long work."""
    if file.is_font:
        return [_Part(file, None)]
    with naming(file.path):
        is_pdf = pdf.is_pdf(data := file.read())
        pages = capped(pdf.count_pages, data) if is_pdf else decode.count_frames(data)
        check_limit(pages, limits.PAGES, "pages")
    return [_Part(file, page if is_pdf or pages > 1 else None) for page in range(pages)]


def _look(known: Container[str], failed: dict[str, InputError], part: _Part) -> Sight | InputError:
    """An error is returned, so that what was read of the other files can be kept.

    `failed` spares this process the remaining pages of a file that it has refused.
    """
    if part.file.key in failed:
        return failed[part.file.key]
    try:
        with naming(part.file.path):
            data = part.file.read()
            if part.file.is_font:
                return capped(look_at_font, data)
            picture = _picture(data, part.page or 0)
            if part.page is None:
                return look_at_picture(picture, part.file.name)
    except InputError as error:
        return failed.setdefault(part.file.key, error)
    pixels = f"{picture.size}{hashlib.sha256(picture.tobytes()).hexdigest()}"
    sight = Sight(Reading()) if pixels in known else look_at_picture(picture, Name())
    return replace(sight, reading=sight.reading.model_copy(update={"pixels": pixels}))


def _picture(data: bytes, page: int) -> Image.Image:
    if data.startswith(PLAIN):
        return decode.decode(data)
    return capped(pdf.render if pdf.is_pdf(data) else decode.decode, data, page)


def _trace_all(covers: Sequence[tuple[str, Array]], cores: int) -> list[Traced]:
    if cores > 1 and len(covers) > TRACES:
        # Workers inherit the kernels that are loaded here. A hanzi, which sorts late, needs most.
        _trace(max(covers, key=lambda cover: ("一" <= cover[0] <= "龥", cover[0])))
    return spread(_trace, covers, cores, "Tracing strokes", TRACES)


def _trace(case: tuple[str, Array]) -> Traced:
    character, cover = case
    return Traced.of(character, *trace(character, cover))
