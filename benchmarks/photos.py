"""Our sheets, filled in and brought back in each of the ways that people bring them. Simulated.

for file in bring_back("shadow-hard", demo_hand(), folder):
    file.path        # the photo, scan or PDF
    file.pages[0]    # the truth: .marks has each cell's character, state and ink
"""

import string
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
import shapely
from camera import CORNERS, DESK, LAMP, SCALE, Camera, Scanner, photograph, scan
from filling import PENS, Hand, Mark, Writing, inked, rendered, write
from numpy.random import Generator
from saving import save_annotated, save_picture, save_scans

from fontgen.apps.printing.sheets_pdf import print_sheets
from fontgen.characters.marks.designs import marks
from fontgen.core import resources
from fontgen.core.ink import Array, Ink
from fontgen.core.paper import Paper
from fontgen.samples.folder import read_contents
from fontgen.samples.sheets import layout
from fontgen.samples.sheets.code import paginate

PRINTED = 1_800_000_000  # seconds since the epoch: any moment will do
CUT = (50, 72)  # mm of each edge that go with a corner: its code, and at times part of a cell
MARKS = (
    "，。、：；？！“”‘’（）《》—…·" + string.digits + string.ascii_letters + ",.:;?!()'-_#@%&*+=/"
)
SCRIBBLES = ("zigzag", "loops", "hatch", "blot")


@dataclass(frozen=True)
class Way:
    device: Camera | Scanner | None = field(default_factory=Camera)
    """None for a tablet, which annotates the PDF itself."""
    writing: Writing = field(default_factory=Writing)
    suffix: str = ".jpg"
    orientation: int = 1
    """EXIF's."""
    quality: int = 90
    """JPEG's."""
    shrunk: int | None = None
    """The longer side in pixels after a chat app has sent it."""
    paper: str = "a4"
    printed_at: float = 1.0
    toner: float = 1.0
    """Above 1, greys are printed darker, as by a heavy laser printer or a copier."""
    cut: tuple[str, str] | None = None
    """A corner, and whether it is `torn`, `folded` or `out` of the frame."""
    pages: tuple[int, ...] = (0,)
    """Counted from 0, in the order in which they are brought."""


@dataclass(frozen=True, eq=False)
class Page:
    number: int
    marks: list[Mark]
    shown: list[bool]
    """For each cell, whether the picture shows all of its square and its ink."""


@dataclass(frozen=True, eq=False)
class File:
    path: Path
    pages: list[Page]


WAYS = {
    "jpeg": Way(),
    "png": Way(Scanner(), suffix=".png"),
    "heic": Way(Camera(turn=-4), suffix=".HEIC", orientation=6),
    "letter": Way(Camera(table=DESK), paper="letter"),
    "scanner-pdf": Way(Scanner(dpi=200), suffix=".pdf", pages=(2, 0, 1, 0)),
    "tablet-pdf": Way(None, Writing("blue", crossing=0.2), ".pdf", pages=(0, 1)),
    **{f"turned-{turn}": Way(Camera(turn=turn)) for turn in (37, 90, 183, 262)},
    **{f"exif-{n}": Way(orientation=n) for n in range(2, 9)},
    "perspective": Way(Camera(tilt=(28, 6))),
    "perspective-side": Way(Camera(tilt=(-12, 24), turn=-8)),
    "curl": Way(Camera(curl=16, tilt=(10, 5))),
    "crease": Way(Camera(curl=5, crease=7, tilt=(12, -4))),
    "shadow-soft": Way(Camera(shadow="soft")),
    "shadow-hard": Way(Camera(shadow="hard")),
    "dim-lamp": Way(Camera(light=(0.5, 0.41, 0.3), noise=6, blur=1.3)),
    "1-bit-borders-lost": Way(Scanner(threshold=128), suffix=".png"),
    "1-bit-borders-black": Way(Scanner(threshold=185), suffix=".png", toner=2.5),
    "1-bit-pdf": Way(Scanner(200, 180.5, 160), suffix=".pdf", pages=(1, 0)),
    **{pen: Way(writing=Writing(pen)) for pen in ("blue", "red", "pencil", "felt")},
    **{
        f"{how}-{corner}": Way(Camera(turn=24 if how == "out" else 2), cut=(corner, how))
        for corner, lost in zip(CORNERS, ("torn", "folded") * 2, strict=True)
        for how in (lost, "out")
    },
    "printed-at-90": Way(printed_at=0.9),
    "half-filled": Way(writing=Writing(blank=0.5)),
    "empty": Way(Camera(shadow="hard"), Writing(blank=3)),
    "crossing": Way(writing=Writing(crossing=0.6)),
    "crossing-far": Way(writing=Writing(crossing=0.25, overrun=(1.5, 3), blank=0.1)),
    "scribbled": Way(writing=Writing(scribbles=SCRIBBLES)),
    "crossed-out": Way(writing=Writing(scribbles=("cross",))),
    "marks": Way(writing=Writing(marks=True)),
    "marks-in-1-bit": Way(Scanner(threshold=185), Writing(marks=True), ".png", toner=2.5),
    "chat-app": Way(shrunk=1706, quality=70),
    "chat-app-small": Way(shrunk=1280, quality=70),
    "pencil-in-shadow": Way(Camera(shadow="hard", light=LAMP), Writing("pencil", blank=0.2)),
    "crossing-in-1-bit": Way(
        Scanner(threshold=185), Writing(crossing=0.6, blank=0.2), ".png", toner=2.5
    ),
    "kitchen-table": Way(
        Camera(turn=97, tilt=(16, -9), curl=9, light=LAMP, shadow="hard"),
        Writing("blue", blank=0.2, crossing=0.2, scribbles=SCRIBBLES),
        orientation=6,
        printed_at=0.9,
        cut=("bottom-right", "folded"),
    ),
    "sent-from-school": Way(
        Camera(turn=-6, tilt=(14, 8), curl=6, crease=4, shadow="soft", table=DESK),
        Writing("red", blank=0.1, crossing=0.2, scribbles=SCRIBBLES),
        shrunk=1920,
        quality=75,
        paper="letter",
    ),
}


def bring_back(
    name: str,
    hand: Hand,
    folder: Path,
    *,
    way: Way | None = None,
    characters: str | None = None,
    printed: int = PRINTED,
    seed: int = 0,
    grounds: Sequence[Array] = (),
) -> list[File]:
    """Print the hand's characters, or the given ones, and save files named for the way.

    `way` stands in for the table's. `grounds` are RGB pictures of real blank paper in real light,
    one of which lies under each photographed page.
    """
    way = way or WAYS[name]
    rng = np.random.default_rng([zlib.crc32(name.encode()), seed])
    if way.writing.marks:
        designs = marks()
        characters, hand = MARKS, {character: designs[character] for character in MARKS}
    characters = characters or "".join(hand)
    pdf, pen = _printed(characters, way.paper, printed), PENS[way.writing.pen]
    written = {
        number: write(*cells_of(characters, way.paper, number), hand, way.writing, rng)
        for number in sorted(set(way.pages))
    }
    path = folder / f"{name}{way.suffix}"
    if way.device is None:
        save_annotated(path, pdf, list(written.items()), pen)
        every = range(len(paginate(characters)))
        empty = {n: write(*cells_of(characters, way.paper, n), {}, Writing(), rng) for n in every}
        filled = (empty | written).items()
        return [File(path, [Page(n, cells, [True] * len(cells)) for n, cells in filled])]
    pictures, pages = [], []
    for number in way.pages:
        page = rendered(pdf, number)
        if way.toner != 1:
            page = cv2.LUT(page, (255 * np.linspace(0, 1, 256) ** way.toner).astype(np.uint8))
        picture, visible = _captured(inked(page, written[number], pen, rng), way, grounds, rng)
        squares = cells_of(characters, way.paper, number)[1]
        shown = [_shows(visible, *cell) for cell in zip(squares, written[number], strict=True)]
        pictures.append(picture)
        pages.append(Page(number, written[number], shown))
    if isinstance(way.device, Scanner) and way.suffix == ".pdf":
        save_scans(path, pictures, way.device.dpi)
        return [File(path, pages)]
    files = [File(path.with_stem(f"{name}_{n}"), [page]) for n, page in enumerate(pages, 1)]
    for file, picture in zip(files, pictures, strict=True):
        save_picture(file.path, picture, way.orientation, way.quality)
    return files


def demo_hand() -> dict[str, Ink]:
    return {
        sample.character: sample.ink for sample in read_contents(resources.DEMO_SAMPLES).samples
    }


def at_size(way: Way, pixels: int) -> Way:
    """The same way, with a camera whose photos are that long."""
    if not isinstance(way.device, Camera):
        return way
    blur = way.device.blur * pixels / way.device.pixels
    return replace(way, device=replace(way.device, pixels=pixels, blur=blur))


def cells_of(characters: str, paper: str, number: int) -> tuple[str, Array]:
    """A page's characters, and (n, 3): each cell's left, top and side in mm."""
    text = paginate(characters)[number]
    sheet = layout.Sheet(layout.VERSION, Paper(paper), text, PRINTED, 1, 1)
    return text, np.array([(*sheet.cell(index)[:2], layout.CELL) for index in range(len(text))])


@lru_cache(maxsize=4)
def _printed(characters: str, paper: str, printed: int) -> bytes:
    return print_sheets(characters, paper, printed)


def _captured(
    page: Array, way: Way, grounds: Sequence[Array], rng: Generator
) -> tuple[Array, shapely.Geometry]:
    """The picture, and the part of the layout, in mm, that it shows."""
    size = page.shape[1::-1]
    paper = np.array(size) / SCALE
    if way.printed_at != 1:
        matrix = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), 0, way.printed_at)
        page = cv2.warpAffine(page, matrix, size, borderValue=(255, 255, 255))
    whole = np.full(page.shape[:2], 255, np.uint8)
    visible, beyond = shapely.box(0, 0, *paper), None
    if way.cut:
        shares = np.array(CORNERS[way.cut[0]])
        corner, inward = shares * paper, (1 - 2 * shares) * rng.uniform(*CUT, 2)
        if way.cut[1] == "out":
            beyond = corner + 0.5 * inward
        else:
            visible -= _cut(page, whole, corner, inward, way.cut[1], rng)
    if isinstance(way.device, Camera):
        camera = way.device
        if grounds:
            ground = cv2.resize(grounds[int(rng.integers(len(grounds)))], size)
            page = cv2.multiply(page, ground, scale=1 / 255)
            if camera.light == Camera.light:
                camera = replace(camera, light=(1, 1, 1))
            else:  # a lamp dims the real light no further than it would dim white paper
                dimming = np.minimum(np.array(camera.light) * 255 / cv2.mean(ground)[:3], 1)
                camera = replace(camera, light=tuple(dimming))
        picture, frame = photograph(page, whole, camera, rng, beyond)
        visible &= shapely.make_valid(shapely.Polygon(frame))
    else:
        assert way.device
        picture = scan(page, whole, way.device, rng)
    if way.shrunk:
        zoom = way.shrunk / max(picture.shape)
        picture = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    return picture, shapely.transform(
        visible, lambda xy: (xy - paper / 2) / way.printed_at + paper / 2
    )


def _cut(
    page: Array, whole: Array, corner: Array, inward: Array, how: str, rng: Generator
) -> shapely.Geometry:
    """Tear or fold a corner off `page` and `whole`, in place, and give what that hides."""
    first, last = corner + inward * (1, 0), corner + inward * (0, 1)
    edge = np.linspace(first, last, 25)
    if how == "torn":
        edge[1:-1] += rng.normal(0, 0.6, (23, 2))
    gone = np.array([corner, *edge])
    cv2.fillPoly(whole, [np.rint(gone * SCALE).astype(np.int32)], 0)
    hidden = shapely.make_valid(shapely.Polygon(gone))
    if how == "folded":
        along = (last - first) / np.hypot(*(last - first))
        foot = first + along * ((corner - first) @ along)
        flap = np.array([first, 2 * foot - corner, last])
        outline = [np.rint(flap * SCALE).astype(np.int32)]
        cv2.polylines(page, outline, True, (175, 175, 175), 6, cv2.LINE_AA)  # the flap's shadow
        cv2.fillPoly(page, outline, (246, 246, 246), cv2.LINE_AA)
        hidden |= shapely.Polygon(flap)
    return hidden


def _shows(visible: shapely.Geometry, square: Array, mark: Mark) -> bool:
    x, y, width, height = cv2.boundingRect(mark.ink_map)
    needed = shapely.box(*square[:2], *square[:2] + square[2])
    if width:
        low = (mark.corner + np.array([x, y])) / SCALE
        needed |= shapely.box(*low, *low + np.array([width, height]) / SCALE)
    return bool(visible.contains(needed))
