"""Reading the cells of a page that is already flat."""

import cv2
import numpy as np
import pypdfium2
import pytest

from fontgen.apps.printing.sheets_pdf import print_sheets
from fontgen.characters.guides import guide_of
from fontgen.core.paper import Paper
from fontgen.samples.sheets import layout
from fontgen.samples.sheets.cells import MARGIN, read_cells
from fontgen.samples.sheets.layout import CELL, PIXELS_PER_MM, Sheet
from fontgen.samples.sheets.locate import Located

TEXT = "永国三鼻露藏警义海我的。，.、aX1中十川小"
SHEET = Sheet(layout.VERSION, Paper("a4"), TEXT, 0, 1, 1)
ROWS = 950  # pixels of the page that hold these cells
BLACK, BLUE, RED, PENCIL = (30, 30, 30), (40, 60, 170), (215, 50, 60), (135, 135, 135)


@pytest.fixture(scope="module")
def printed():
    with pypdfium2.PdfDocument(print_sheets(TEXT, "a4", 0)) as document:
        picture = document[0].render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil()
    return np.array(picture.convert("RGB"))[:ROWS]


def strokes_of(character, size=0.75, centre=(0.5, 0.5)):
    return [stroke[:, :2] for stroke in guide_of(character).placed(size, centre).strokes]


def ink_of(character, strokes, pen=5):
    """The page's mask of strokes that are given in shares of the character's cell."""
    corner = np.array(SHEET.cell(TEXT.index(character))[:2])
    lines = [np.int32((corner + np.array(s) * CELL) * PIXELS_PER_MM) for s in strokes]
    return cv2.polylines(np.zeros((ROWS, 2100), np.uint8), lines, False, 1, pen - 1) > 0


def filled(printed, inks, colour=BLACK):
    page = printed[:, :2100].copy()
    for ink in inks.values():
        page[ink] = colour
    return page


def photographed(page):
    y, x = np.ogrid[: page.shape[0], : page.shape[1]]
    light = cv2.blur(np.where(abs(x - 900) + y < 1000, 0.4, 0.85), (13, 13))[..., None]
    noise = np.random.default_rng(0).normal(0, 3, light.shape)
    return np.uint8(np.clip(cv2.GaussianBlur(page, (0, 0), 0.9) * light + noise, 0, 255))


def one_bit(page, threshold):
    grey = cv2.GaussianBlur(page[..., 1], (0, 0), 0.6)
    noise = np.random.default_rng(0).normal(0, 4, grey.shape)
    return np.dstack([np.uint8(grey + noise > threshold) * 255] * 3)


def read(page, seen=None):
    seen = np.ones(page.shape[:2], bool) if seen is None else seen
    return {cell.character: cell for cell in read_cells(Located(SHEET, page, seen))}


def assert_holds(cells, inks, shift=0):
    """Each cell has its own ink to within 0.2 mm but for 0.1 mm², and the others are blank."""
    assert {c: cell.state for c, cell in cells.items()} == {
        c: "written" if c in inks else "blank" for c in TEXT
    }
    for character, ink in inks.items():
        left, top, right, bottom = cells[character].box
        margin = round(MARGIN * PIXELS_PER_MM)
        put = np.roll(ink, (shift, shift), (0, 1))
        put = np.uint8(put[top - margin : bottom + margin, left - margin : right + margin])
        found = np.uint8(cells[character].ink_map >= 128)
        for one, other in ((put, found), (found, put)):
            assert (one > cv2.dilate(other, np.ones((5, 5)))).sum() <= 10, character


@pytest.fixture(scope="module")
def inks():
    ring = 0.3 + 0.08 * np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 6.3, 20)])
    strokes = {character: strokes_of(character) for character in "永鼻露藏警义"} | {
        "国": strokes_of("国", 1.0),  # along the border
        "三": strokes_of("三", 0.8, (0.5, 0.7)),
        "海": strokes_of("海", 0.95, (0.65, 0.5)),  # over it, toward a blank cell
        "中": strokes_of("中", 1.15, (0.5, 0.65)),  # down between the labels
        "。": [ring],
        "，": [[(0.3, 0.7), (0.31, 0.76), (0.27, 0.82)]],
        ".": [[(0.3, 0.7), (0.31, 0.7)]],
        "X": [[(0.1, 0.1), (0.9, 0.9)], [(0.9, 0.1), (0.1, 0.9)]],
        "1": [[(0.5, 0.2), (0.5, 0.7)]],
    }
    return {character: ink_of(character, lines) for character, lines in strokes.items()}


@pytest.mark.parametrize("colour", [BLACK, BLUE, RED, PENCIL])
def test_any_pen_under_a_hard_shadow(printed, inks, colour):
    assert_holds(read(photographed(filled(printed, inks, colour))), inks)


@pytest.mark.parametrize("threshold", [110, 180, 215], ids=["gone", "dotted", "black"])
def test_borders_in_a_one_bit_scan(printed, inks, threshold):
    assert_holds(read(one_bit(filled(printed, inks), threshold)), inks)


@pytest.mark.parametrize("shift", [-4, 4])
def test_black_borders_off_their_place(printed, inks, shift):
    page = np.roll(one_bit(filled(printed, inks), 215), (shift, shift), (0, 1))
    assert_holds(read(page), inks, shift)


def test_show_through_is_blank(printed, inks):
    assert_holds(read(photographed(filled(printed, inks, (228, 228, 228)))), {})


def test_the_smaller_of_two_dots_is_no_speck(printed, inks):
    x, y = np.int32(SHEET.cell(TEXT.index(".")).corners.mean(0) * PIXELS_PER_MM)
    dots = np.zeros((ROWS, 2100), bool)
    dots[y : y + 4, x : x + 4] = dots[y - 30 : y - 27, x : x + 3] = True
    found = read(filled(printed, {**inks, ".": dots}))["."].ink_map
    assert cv2.connectedComponents(np.uint8(found >= 128))[0] - 1 == 2


def test_a_tail_in_the_next_cell_is_not_that_cell_s(printed):
    inks = {"十": ink_of("十", [[(0.1, 0.5), (1.32, 0.5)], [(0.5, 0.1), (0.5, 0.9)]])}
    assert_holds(read(filled(printed, inks)), inks)


def test_characters_that_touch_are_parted(printed):
    inks = {
        "十": ink_of("十", [[(0.1, 0.5), (1.4, 0.5)], [(0.5, 0.1), (0.5, 0.9)]]),
        "川": ink_of("川", [[(x, 0.1), (x, 0.9)] for x in (0.15, 0.5, 0.85)]),
    }
    cells = read(filled(printed, inks))
    for character in inks:
        _, _, width, _ = cv2.boundingRect(np.uint8(cells[character].ink_map >= 128))
        assert 0.9 < width / (CELL * PIXELS_PER_MM) < 1.1


@pytest.mark.parametrize("pen", [4, 8])
def test_scribbles_but_not_dense_characters(printed, pen):
    turns = np.linspace(0, 60, 400)
    over = {
        "永": [[(0.1 + 0.8 * (k % 2), 0.1 + k / 18) for k in range(15)]],
        "国": [np.column_stack([0.3 + turns / 150 + 0.2 * np.cos(turns), 0.5 + np.sin(turns) / 3])],
        "我": [[(0.1 + 0.8 * (k % 2), 0.1 + k / 100) for k in range(80)]],
        "海": [[(0.05, 0.05), (0.95, 0.95)], [(0.95, 0.05), (0.05, 0.95)]],
    }
    inks = {c: ink_of(c, strokes_of(c) + over.get(c, []), pen) for c in [*over, *"鼻露藏警义的中"]}
    cells = read(photographed(filled(printed, inks)))
    assert {c: cells[c].state for c in inks} == {
        c: "scribbled" if c in over else "written" for c in inks
    }
    assert all(cells[c].ink_map is None for c in over)


def test_cells_cut_off_or_covered_are_unseen(printed, inks):
    page = filled(printed, inks)
    seen = np.ones(page.shape[:2], bool)
    seen[:600, :150] = False  # a part of the first cell
    left, top, _, _ = read(page)["露"].box
    page[top - 15 : top + 60, left - 15 : left + 60] = 255  # a scrap of paper
    assert {c for c, cell in read(page, seen).items() if cell.state == "unseen"} == {"永", "露"}
    assert {cell.state for cell in read(page, seen & False).values()} == {"unseen"}
