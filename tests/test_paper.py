"""Our own PDF, filled with the demo writer's ink and brought back as simulated photos and scans."""

from dataclasses import fields, replace
from functools import cache, reduce

import cv2
import numpy as np
import pytest
from camera import Camera, Scanner, photograph
from filling import PENS, Writing, inked, write
from photos import PRINTED, WAYS, Way, bring_back
from recovery import Tally, difference, read_back
from saving import HEIC_ENCODER, save_picture

from helpers.folders import read_folder
from helpers.programs import program

# A page takes a second to read, so ways that have nothing to do with each other share one.
CASES = [
    "heic blue",
    "png printed-at-90 crossed-out",
    "tablet-pdf",
    "turned-90 exif-2 torn-top-left red",
    "turned-183 exif-3 folded-top-right shadow-soft",
    "turned-262 exif-4 torn-bottom-right felt",
    "turned-37 exif-5 folded-bottom-left half-filled",
    "out-top-right exif-7 scribbled",
    "out-bottom-left exif-8 crossing",
    "perspective letter",
    "curl pencil",
    "crease shadow-hard",
    "1-bit-borders-lost",
    "crossing-in-1-bit",
    "marks-in-1-bit",
    "chat-app",
    "empty",
    "kitchen-table",
]


def merged(first, second):
    """The first record, with whatever the second does not leave at its default."""
    if type(first) is not type(second) or not isinstance(first, Way | Camera | Writing):
        return second
    plain = type(second)()
    changes = {
        name: merged(getattr(first, name), getattr(second, name))
        for name in (field.name for field in fields(second))
        if getattr(second, name) != getattr(plain, name)
    }
    return replace(first, **changes)


@pytest.fixture(scope="module")
def tally_of(demo, tmp_path_factory):
    @cache
    def tally_of(case):
        way = reduce(merged, (WAYS[name] for name in case.split()))
        if way.suffix == ".HEIC":
            program(HEIC_ENCODER)
        start = CASES.index(case) % 3 * 90  # so that between them they use all of the demo's ink
        characters = "".join(demo)[start : start + 120]
        folder = tmp_path_factory.mktemp("paper")
        return read_back(bring_back(case, demo, folder, way=way, characters=characters))

    return tally_of


@pytest.mark.parametrize("case", CASES)
def test_each_way_gives_the_ink_of_each_cell_and_nothing_else(tally_of, case):
    tally = tally_of(case)
    assert tally.written >= 40 or case == "empty"
    assert (tally.wrong_labels, tally.false_samples) == (0, 0), tally.faults
    assert tally.recovered >= tally.written - 1, tally.faults
    assert len(tally.faults) <= 1, tally.faults


def test_99_in_100_cells_are_recovered(tally_of):
    total = sum((tally_of(case) for case in CASES if "heic" not in case), Tally())
    assert total.recovered >= 0.99 * total.written, total.faults


def test_a_label_stays_out_of_a_stroke_that_runs_into_it(demo, tmp_path):
    apart = "".join(demo)[100:220]  # of these, no two touch in the gutter
    tally = read_back(bring_back("crossing-far", demo, tmp_path, characters=apart))
    assert (tally.wrong_labels, tally.false_samples) == (0, 0), tally.faults
    assert not [fault for fault in tally.faults if "added" in fault]
    assert tally.recovered >= 0.9 * tally.written  # ink that lies on a label may go with it


@pytest.fixture(scope="module")
def mark(demo):
    squares, rng = np.array([[20.0, 20.0, 14.0]]), np.random.default_rng(0)
    return write("们", squares, demo, Writing(), rng)[0]


def test_a_cover_agrees_with_itself_wherever_it_lies(mark):
    assert difference(mark.ink_map, np.pad(mark.ink_map, ((30, 0), (0, 9)))) is None


@pytest.mark.parametrize("harm", ["dot lost", "speck", "border", "mirrored", "bold"])
def test_a_cover_with_anything_lost_or_added_is_not_recovered(mark, harm):
    ink_map = mark.ink_map.copy()
    if harm == "dot lost":
        _, parts, stats, _ = cv2.connectedComponentsWithStats(ink_map)
        ink_map[parts == np.argmin(stats[:, cv2.CC_STAT_AREA])] = 0
    elif harm == "speck":
        cv2.circle(ink_map, (40, 40), 2, 255, -1)
    elif harm == "border":
        ink_map[60:80, 60] = 255
    elif harm == "mirrored":
        ink_map = cv2.flip(ink_map, 1)
    else:
        ink_map = cv2.dilate(ink_map, np.ones((5, 5), np.uint8))
    assert difference(mark.ink_map, ink_map)


def test_pages_come_in_any_order_or_twice_and_a_later_sheet_replaces_an_earlier(demo, tmp_path):
    characters = "".join(demo)[:120]
    few = characters[:6] + characters[-6:]
    hand = {character: demo[character] for character in few}
    scans = Way(Scanner(dpi=200), suffix=".pdf", pages=(1, 0, 1))
    bring_back("old", hand, tmp_path, way=scans, characters=characters)
    # Its name sorts first, so only the date in its codes can say that it is the later one.
    again = Way(writing=Writing(scribbles=("blot",)))
    bring_back("new", hand, tmp_path, way=again, characters=few[:4], printed=PRINTED + 3600)

    samples, left_out = read_folder(tmp_path)

    last = {sample.character: sample for sample in samples}
    assert set(last) == set(few)
    assert {c for c in few if last[c].source.startswith("new")} == {few[0], few[1], few[3]}
    assert [(note.character, note.reason) for note in left_out] == [(few[2], "scribbled")]
    for sample in samples:
        traced, written = (
            ink.placed().resampled(0.01).xy for ink in (sample.ink, demo[sample.character])
        )
        distances = np.linalg.norm(traced[:, None] - written, axis=2)
        assert max(distances.min(0).max(), distances.min(1).max()) < 0.1, sample.character


def test_a_photo_of_other_paper_is_named_with_cause_and_remedy(mark, tmp_path):
    rng = np.random.default_rng(0)
    page = np.full((2100, 1480, 3), 255, np.uint8)
    page[200::150] = page[:, 200::150] = 60
    page = inked(page, [mark], PENS["black"], rng)
    photo, _ = photograph(page, np.full(page.shape[:2], 255, np.uint8), Camera(pixels=1600), rng)
    save_picture(tmp_path / "IMG_0001.jpg", photo, 1, 90)

    samples, [note] = read_folder(tmp_path)

    assert (samples, note.reason) == ([], "not-a-sheet")
    assert note.source.startswith("IMG_0001.jpg")
    assert "Photograph each page" in note.en
    assert "逐页" in note.zh
