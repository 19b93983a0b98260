"""What people really bring, in every format, as far as the samples."""

import json
import os
import shutil
import struct
import sys
import time
import zlib
from functools import cache
from pathlib import Path

import fuzz
import numpy as np
import pytest
from PIL import Image, ImageDraw

from fontgen.apps.pad.sample_store import SampleStore
from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limited_process import run_limited
from fontgen.samples.extra_characters import read_extra
from fontgen.samples.listing import digest
from fontgen.samples.pictures import pdf
from fontgen.workspace import config

from helpers.folders import read_folder, read_hand
from helpers.picture_files import FIXTURES, blank_pdf, claiming, font_of, saved

LITTER = (".DS_Store", "Thumbs.db", "README.md", "._一.png", "一.png:Zone.Identifier")
STRANGE = "我的 {x} $(y)" + (os.fsdecode(b"\xff") if sys.platform == "linux" else "")
BAR = Image.new("L", (96, 96), "white")
ImageDraw.Draw(BAR).line([(15, 50), (80, 46)], 0, 6)


def svg(points, side=100):
    line = f'<polyline points="{points}" fill="none" stroke="black"/>'
    return f'<svg viewBox="0 0 {side} {side}">\n{line}\n</svg>'.encode()


def inkml(points, side=100):
    axes = "".join(f'<channel name="{axis}" max="{side}"/>' for axis in "XY")
    return f"<ink>\n<traceFormat>{axes}</traceFormat>\n<trace>{points}</trace></ink>".encode()


def native(character, strokes):
    samples = [{"character": character, "strokes": strokes}]
    return json.dumps({"version": 1, "samples": samples}).encode()


def tomoe(x):
    stroke = f'<stroke><point x="{x}" y="5"/></stroke>'
    return f"<character><utf8>十</utf8><strokes>{stroke}</strokes></character>".encode()


@cache
def files():
    """One of each format. The PDF and the HEIC are no sheets, and are listed as such."""
    pictures = ("png", "jpeg", "webp", "tiff", "bmp", "gif", "avif")
    return {
        "a.json": (FIXTURES / "version-1.json").read_bytes(),
        "a.xml": (FIXTURES / "tegaki.xml").read_bytes(),
        "a.pot": (fuzz.SEEDS / "pot/a.pot").read_bytes()[:36],
        "丿.svg": svg("60 10,50 60,20 90"),
        "丿.inkml": inkml("60 10,50 60,20 90"),
        "a.ttf": font_of({"-": 250}),
        "a.woff": font_of({"-": 350}, "woff"),
        "a.heic": (FIXTURES / "turned.heic").read_bytes(),
        "a.pdf": blank_pdf(invariant=True),
    } | {f"-.{kind}": saved(BAR, kind) for kind in pictures}


def read(folder, contents):
    """All that a build goes on with, less the files' names."""
    for name, data in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    samples, notes = read_folder(folder)
    inks = [(s.character, s.ink.points.tobytes(), len(s.ink), s.em, s.pen) for s in samples]
    return inks, [note.reason for note in notes], read_extra(folder)


def test_an_untidy_folder_of_every_format_gives_the_same_samples(tmp_path):
    lists = {"extra-characters.txt": "們\n龘".encode(), "review.txt": "ignore: 人\n".encode()}
    clean = {f"a/{name}": data for name, data in files().items()} | lists
    untidy = {f"{place}{name}": b"\0" for name in LITTER for place in ("", f"{STRANGE}/")}
    for name, data in clean.items():
        path = Path(name.replace("a/", f"{STRANGE}/").replace("/a.", f"/a{STRANGE}."))
        if path.suffix in (".json", ".xml", ".svg", ".inkml", ".txt"):
            data = b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n") + b"\r\n"
        untidy[path.with_suffix(path.suffix.upper())] = data
    inks, reasons, extra = read(tmp_path / "ann", clean)
    assert "".join(ink[0] for ink in inks).count("-") == 9 and extra == "們龘"
    assert sorted(reasons) == ["ignored", "not-a-sheet", "not-a-sheet"]
    assert read(tmp_path / "张三", untidy) == (inks, reasons, extra)


@pytest.mark.parametrize("name", files())
def test_an_empty_cut_off_or_mislabelled_file_is_named(tmp_path, name):
    data = files()[name]
    other = files()["-.png" if name.endswith((".json", ".svg", ".pot", ".ttf")) else "a.json"]
    for bad in (b"", data[:9], data[: len(data) // 2], data[: len(data) * 3 // 4], other):
        with pytest.raises(InputError, match=f"{name}: .*(empty|cut off|is not|damaged)"):
            read(tmp_path, {name: bad})


@pytest.mark.parametrize("x", ["NaN", "Infinity", "1e999"])
def test_a_coordinate_that_is_no_number_is_named(tmp_path, x):
    for name, data in {
        "a.json": native("十", [[[1, 2], [777, 2]]]).replace(b"777", x.encode()),
        "a.xml": tomoe(x),
        "十.svg": svg(f"1 2,{x} 2"),
        "十.inkml": inkml(f"1 2,{x} 2"),
    }.items():
        with pytest.raises(InputError, match=f"{name}: .*(number|point)"):
            read(tmp_path / name, {name: data})


def test_one_point_strokes_and_too_few_samples_name_the_file_and_the_cause(tmp_path):
    points = {
        "a.json": native("十", [[[1, 2]], [[5, 9], [5, 9]]]),
        "a.xml": tomoe(1),
        "十.svg": svg("5 5"),
        "十.inkml": inkml("5 5"),
    }
    inks, reasons, _ = read(tmp_path, points | {"b.json": native("：", [[[1, 2]], [[1, 9]]])})
    assert [ink[0] for ink in inks] == ["："] and reasons == ["only-points"] * 4
    with pytest.raises(InputError, match=f"{tmp_path}: has 0 usable hanzi.* at least 5") as error:
        read_hand(tmp_path)
    assert "a.json" in str(error.value) and "single point" in str(error.value)
    assert read(tmp_path, {"review.txt": "use: a.json 十".encode()})[1] == ["only-points"] * 3


@pytest.mark.parametrize("form", [svg, inkml])
def test_a_page_is_not_the_cell_of_a_mark(tmp_path, form):
    for side, em in ((100, 100), (2000, None)):
        [ink], _, _ = read(tmp_path, {f"！.{form.__name__}": form("50 10,48 70", side)})
        assert ink[3] == em


@pytest.mark.parametrize(
    ("limit", "what"),
    [
        ("FOLDER_FILES", "files"),
        ("FOLDER_BYTES", "bytes"),
        ("FOLDER_SAMPLES", "samples"),
        ("FOLDER_POINTS", "points"),
        ("NESTING", "levels of folders"),
    ],
)
def test_a_folder_past_a_limit_is_refused_when_read_and_not_when_planned(
    tmp_path, monkeypatch, limit, what
):
    read(tmp_path, {f"{'a/' * k}b.json": native("一", [[[1, 2], [9, 2]]]) for k in range(4)})
    monkeypatch.setattr(limits, limit, 2)
    assert digest(tmp_path)
    with pytest.raises(InputError, match=f"{tmp_path}: has more than 2 {what}"):
        read_folder(tmp_path)


def test_too_many_pages_are_refused_before_any_is_drawn(tmp_path, monkeypatch):
    monkeypatch.delattr(pdf, "render")
    with pytest.raises(InputError, match=r"5\.pdf: has more than 1,000 pages together"):
        read(tmp_path, {f"{k}.pdf": blank_pdf(200 - k) for k in range(6)})


def deflated_zeros(megabytes):
    """A zlib stream, made of one block over and over so that making it takes no time."""
    packer, zeros = zlib.compressobj(), bytes(10**6)
    first, block = (packer.compress(zeros) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    checksum = struct.pack(">HH", megabytes * 10**6 % 65521, 1)
    return first + block * (megabytes - 1) + b"\x03\0" + checksum


def pdf_of(streams, pages=1):
    """Each page shows the first stream. Any stream can draw the next as /F."""
    shows = b"/Resources<</XObject<</F %d 0 R>>>>"
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, b"3 0 R " * pages),
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R%s>>" % (shows % 5),
    ]
    for number, stream in enumerate(streams, 5):
        head = b"/Subtype/Form/BBox[0 0 99 99]/Filter/FlateDecode" + shows % number
        objects.append(b"<<%s/Length %d>>stream\n%s\nendstream" % (head, len(stream), stream))
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % entry for entry in enumerate(objects, 1))
    return b"%PDF-1.7\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF\n"


def png_with_a_long_comment():
    data, chunk = files()["-.png"], b"zTXtComment\0\0" + deflated_zeros(900)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return data[:33] + framed + data[33:]


def woff_with_a_vast_table():
    stream, size = deflated_zeros(900), 900 * 10**6
    head = struct.pack(">4sIIHHI24x", b"wOFF", 0x10000, 64 + len(stream), 1, 0, 28 + size)
    return head + struct.pack(">4sIIII", b"glyf", 64, len(stream), size, 0) + stream


def heic_that_claims(side):
    data = files()["a.heic"]
    at = data.index(b"ispe") + 8
    return data[:at] + struct.pack(">II", side, side) + data[at + 8 :]


BOMBS = {
    "pixels.png": lambda: claiming(60_000, 60_000),
    "comment.png": png_with_a_long_comment,
    "stream.pdf": lambda: pdf_of([deflated_zeros(900)], pages=100),
    "forms.pdf": lambda: pdf_of([zlib.compress(b"/F Do " * 20)] * 12),
    "table.woff": woff_with_a_vast_table,
    "pixels.heic": lambda: heic_that_claims(30_000),
}


@pytest.fixture
def low_caps(monkeypatch):
    monkeypatch.setattr(limits, "DECODING_BYTES", 300_000_000)
    monkeypatch.setattr(limits, "DECODING_SECONDS", 1)


@pytest.mark.parametrize("name", BOMBS)
def test_a_decompression_bomb_is_refused_quickly(tmp_path, low_caps, name):
    before = sum(os.times()[:4])  # CPU seconds, with those of child processes
    with pytest.raises(InputError, match=f"{name}: .*(limit|too large|damaged)"):
        read(tmp_path, {name: BOMBS[name]()})
    assert sum(os.times()[:4]) - before < 4


def hoard():
    kept = b"x" * 400_000_000
    time.sleep(5)
    return len(kept)


def test_the_caps_stop_idle_hoarding_and_admit_a_plain_page(low_caps):
    with pytest.raises(InputError, match="more than 300 MB"):
        run_limited(hoard)
    page = run_limited(
        pdf.render, pdf_of([zlib.compress(b"/F Do"), zlib.compress(b"0 0 9 9 re f")]), 0
    )
    assert page.getpixel((9, page.height - 9)) == (0, 0, 0)


ALIASES = "".join(f"  - &a{k + 1} [{f'*a{k}, ' * 9}]\n" for k in range(12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * 200_000, "more than 100,000 bytes"),
        ("seed: " + "[" * 600, "nested too deeply"),
        (f"seed:\n  - &a0 x\n{ALIASES}", "seed: .{,500} cannot be used"),
    ],
    ids=["long", "deep", "aliases"],
)
def test_a_vast_config_is_refused(tmp_path, monkeypatch, text, cause):
    monkeypatch.chdir(tmp_path)
    Path("config.yaml").write_text(text)
    with pytest.raises(InputError, match=f"config.yaml: .*{cause}"):
        config.load_config({}, ["ann"])


@pytest.mark.parametrize(("name", "root"), [("a.xml", "character"), ("十.svg", "svg")])
def test_declared_entities_are_not_expanded(tmp_path, name, root):
    text = f'<!DOCTYPE {root} [<!ENTITY a "十">]><{root}>&a;</{root}>'
    with pytest.raises(InputError, match=f"{name}: declares XML entities"):
        read(tmp_path, {name: text.encode()})


def test_a_pad_sample_of_version_1_still_opens(tmp_path):
    (tmp_path / "pad").mkdir()
    shutil.copy(FIXTURES / "pad-1.json", tmp_path / "pad/00001-0123456789ab.json")
    [sample], notes = read_folder(tmp_path)
    assert (sample.character, sample.em, sample.rewrite, notes) == ("十", 100, True, [])
    assert np.array_equal(sample.ink.xy, [[10, 50], [50, 49], [90, 48], [50, 10], [50, 90]])
    assert SampleStore(tmp_path).latest("十").when == sample.when


@pytest.mark.parametrize("seed", sorted(fuzz.SEEDS.glob("*/*")), ids=lambda path: path.name)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_each_seed_and_past_finding_of_the_fuzzer_is_read_or_refused(tmp_path, seed):
    fuzz.TARGETS[seed.parent.name](tmp_path, seed.read_bytes())  # which asserts
