"""Printing sheets, and finding them again."""

import itertools
import struct
import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pypdfium2
import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from typer.testing import CliRunner

from fontgen.apps.cli import app
from fontgen.apps.printing.choose import choose_characters
from fontgen.apps.printing.lettering import can_draw
from fontgen.apps.printing.sheets_pdf import print_sheets
from fontgen.characters.frequency import writing_list
from fontgen.characters.marks.forms import SAME
from fontgen.core.errors import InputError
from fontgen.core.paper import Paper
from fontgen.core.report import Note
from fontgen.generation.writing_list import listed_marks
from fontgen.samples.sheets import code, layout
from fontgen.samples.sheets.cells import read_cells
from fontgen.samples.sheets.faults import Unreadable
from fontgen.samples.sheets.layout import PIXELS_PER_MM, Sheet
from fontgen.samples.sheets.locate import locate
from fontgen.samples.sheets.wording import HINTS, INSTRUCTIONS, TITLE

from helpers.picture_files import FIXTURES

ON_FIXTURES = (
    "付舍源缓宪柿萌拘讼速锁隐𠮷，Ag7住妖地了吨政来戏的是疼着一不要恨鸦筑别股大有煤"
    "人驱斩福我方开在扁们部上殆子出得建国家个和里他表自犯到为真这时以热说后领爸决每你"
    "分能中联米动可下成辛者民发么维西就之生会破闽学天多"
)
MARKS = listed_marks()
SHEET = Sheet(1, Paper.A4, MARKS + "𠮷éあ" + writing_list()[:22], 1_800_000_000, 1, 1)
SCALE = 6  # pixels to the mm, as in a scan at 150 dpi


@cache
def printed(sheet=SHEET, scale=SCALE):
    pdf = pypdfium2.PdfDocument(print_sheets(sheet.characters, sheet.paper, sheet.printed))
    return np.array(pdf[0].render(scale=scale * 25.4 / 72).to_pil().convert("RGB"))


def pixels(box, scale=SCALE):
    left, top, right, bottom = (round(side * scale) for side in box)
    return np.s_[top:bottom, left:right]


def covered(*boxes):
    picture = printed().copy()
    for box in boxes:
        picture[pixels(box)] = 255
    return picture


def qr(payload):
    barcode = zxingcpp.create_barcode(payload, zxingcpp.QRCode)
    return np.dstack([np.array(zxingcpp.write_barcode_to_image(barcode, scale=6))] * 3)


def border_error(located):
    """The furthest in mm that the darkest line near a cell's side is from that side."""
    misses = []
    for index in range(len(located.sheet.characters)):
        patch = located.flat[pixels(located.sheet.cell(index).grown(1), PIXELS_PER_MM)][..., 1]
        for profile in patch[30:-30].mean(0), patch[:, 30:-30].mean(1):
            misses += [abs(end[:20].argmin() - 9.5) for end in (profile, profile[::-1])]
    return max(misses) / PIXELS_PER_MM


@pytest.mark.parametrize("paper", Paper)
def test_sheets_of_version_1_stay_readable(paper):
    located = locate(np.array(Image.open(FIXTURES / f"sheet-1-{paper}.png").convert("RGB")))
    assert located.sheet == Sheet(1, paper, ON_FIXTURES, 1_798_761_600, 1, 2)
    states = [cell.state for cell in read_cells(located)]
    assert states == ["written"] * 5 + ["blank"] * 100


def test_sheets_of_version_2_stay_readable():
    located = locate(np.array(Image.open(FIXTURES / "sheet-2-a4.png").convert("RGB")))
    assert located.sheet == Sheet(2, Paper.A4, "一我\U00020bb7", 1_700_000_000, 1, 1, "1d841b")
    assert code.mark_of("张三") == "1d841b"


@pytest.mark.parametrize("paper", Paper)
def test_all_print_is_where_the_layout_says_and_clear_of_cells_and_edges(paper):
    sheet = replace(SHEET, paper=paper)
    ink = printed(sheet, 10).min(2) < 200
    assert not (ink[:80].any() or ink[-80:].any() or ink[:, :80].any() or ink[:, -80:].any())
    for index in range(len(sheet.characters)):
        assert ink[pixels(sheet.label(index), 10)].any()
        assert not ink[pixels(sheet.cell(index).grown(-0.3), 10)].any()
    for box in [*sheet.furniture(), *map(sheet.cell, range(len(sheet.characters)))]:
        ink[pixels(box.grown(0.25), 10)] = False
    assert not ink.any()


def test_every_word_can_be_drawn():
    words = itertools.chain([TITLE, MARKS], HINTS, *HINTS.values(), *INSTRUCTIONS)
    assert all(map(can_draw, "".join(words)))


def test_the_pdf_is_the_same_each_time():
    assert print_sheets("永a", Paper.A4, 5) == print_sheets("永a", Paper.A4, 5)


@given(st.text(st.characters().filter(code.is_writable), min_size=1, max_size=250))
def test_any_three_codes_give_any_characters_back(text):
    pages = code.paginate(text)
    assert "".join(pages) == text
    sheet = replace(SHEET, characters=pages[0])
    for three in itertools.combinations(code.encode(sheet), 3):
        assert code.decode(three[::-1]) == sheet
        assert code.decode(three[:2]) is None


def test_no_damaged_byte_gives_another_sheet():
    first, *others = code.encode(SHEET)[:3]
    for at in range(len(first)):
        damaged = first[:at] + bytes([first[at] ^ 1]) + first[at + 1 :]
        try:
            assert code.decode([damaged, *others]) is None
        except Unreadable as error:
            assert error.reason == "several-sheets"
        assert code.decode([first[:at], *others]) is None


@pytest.mark.parametrize(
    ("paper", "page", "length", "text"),
    [
        (2, 1, 2, b"\0a"),
        (0, 2, 2, b"\0a"),
        (0, 1, 0, b""),
        (0, 1, 3, b"\0a\0"),
        (0, 1, 254, b"\0a" * 106),
        (0, 1, 2, b"\0\n"),
        (0, 1, 2, b"\xd8\0"),
    ],
)
def test_nonsense_with_a_right_checksum_is_refused(paper, page, length, text):
    body = struct.pack(">BIHHB212s", paper, 0, page, 1, length, text)
    heads = [b"FG\xa7\1" + struct.pack(">BI", corner, zlib.crc32(body)) for corner in range(3)]
    assert code.decode(head + body[74 * n : 74 * n + 74] for n, head in enumerate(heads)) is None


def test_a_curled_page_in_perspective_is_flattened():
    y, x = np.mgrid[-150:1950, -150:1400].astype(np.float32)
    depth = 1 + (y - 900) / 9000
    across = (x - 630) * depth + 630 + 25 * np.sin(y / 500) + 12 * np.sin(x / 250)
    down = y + 30 * ((x - 630) / 630) ** 2
    located = locate(np.rot90(cv2.remap(printed(), across, down, cv2.INTER_LINEAR)))
    assert located.sheet == SHEET
    assert border_error(located) < 0.3


def test_a_mirrored_page_is_turned_back():
    located = locate(printed()[:, ::-1])
    assert located.sheet == SHEET
    assert border_error(located) < 0.2


@pytest.mark.parametrize("corner", range(4))
def test_any_corner_may_be_missing(corner):
    located = locate(covered(layout.codes(Paper.A4)[corner].grown(10)))
    assert located.sheet == SHEET


def test_covered_cells_are_unseen_and_not_blank():
    seen = locate(covered(SHEET.cell(49).grown(16))).seen
    assert not seen[pixels(SHEET.cell(49), PIXELS_PER_MM)].any()
    assert seen[pixels(SHEET.cell(0), PIXELS_PER_MM)].all()


def foreign_markers():
    markers = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_250)
    board = cv2.aruco.GridBoard((12, 16), 60, 30, markers)
    return np.dstack([board.generateImage((1150, 1510), marginSize=50)] * 3)


@pytest.mark.parametrize(
    ("reason", "picture"),
    [
        ("not-a-sheet", lambda: printed()[:1, :1]),
        ("not-a-sheet", foreign_markers),
        ("not-a-sheet", lambda: qr("another tool's page")),
        ("newer-sheet", lambda: qr(b"FG\xa7\3 and anything")),
        ("blurred", lambda: cv2.GaussianBlur(printed(), (0, 0), 3)),
        ("blurred", lambda: cv2.resize(printed(), (460, 650), interpolation=cv2.INTER_AREA)),
        ("cut-off", lambda: printed()[:1200]),
        ("code-unreadable", lambda: covered(*layout.codes(Paper.A4)[:2])),
        ("bent", lambda: covered(layout.Box(0, 44, 210, 250))),
        ("several-sheets", lambda: np.hstack([printed(), printed()])),
        (
            "several-sheets",
            lambda: np.vstack([printed()[:900], printed(replace(SHEET, characters="永"))[900:]]),
        ),
    ],
)
def test_each_fault_is_named(reason, picture):
    with pytest.raises(Unreadable) as fault:
        locate(picture())
    assert fault.value.reason == reason


def test_the_default_is_the_list_and_then_marks_that_are_not_derived():
    assert choose_characters(None, None, None, None) == writing_list()[:300] + MARKS
    assert not set(MARKS) & set(SAME)


def test_a_text_gives_each_character_once_in_order(tmp_path):
    file = tmp_path / "poem.txt"
    file.write_text("永和 永\r\ne\u0301\u200b\u22ef", "utf-8-sig")
    assert choose_characters(file, "九和", None, None) == "永和é…九"
    assert choose_characters(file, None, 2, None) == "永和"
    file.write_text("永和九年", "gbk")
    assert choose_characters(file, None, None, None) == "永和九年"
    with pytest.raises(InputError, match="no characters"):
        choose_characters(None, " ", None, None)
    with pytest.raises(InputError, match="looks like a file"):
        choose_characters(None, "poem.txt", None, None)


def test_a_writer_is_offered_what_failed_and_what_is_unwritten():
    hanzi = writing_list()
    failed = [Note(source="", character=c, reason="", en="", zh="") for c in (hanzi[99], "あ")]
    hand = SimpleNamespace(written={hanzi[0], *MARKS[1:]}, left_out=failed)
    assert choose_characters(None, None, 2, hand) == hanzi[99] + hanzi[1] + "あ" + MARKS[0]
    assert choose_characters(None, hanzi[:2], None, hand) == hanzi[1]


def test_the_command_replaces_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sheets.pdf").write_bytes(b"written on")
    result = CliRunner().invoke(app, ["sheets", "--text", "永あ", "--paper", "Letter"])
    assert "sheets-2.pdf: 2 characters on 1 Letter page" in result.output
    assert "U+3042" in result.output
    assert pypdfium2.PdfDocument("sheets-2.pdf")[0].get_size() == pytest.approx((612, 792))
    result = CliRunner().invoke(app, ["sheets", "--out", "sheets.pdf"])
    assert isinstance(result.exception, InputError)
    assert Path("sheets.pdf").read_bytes() == b"written on"
