"""The readers, through `read_folder`."""

import json
import struct
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.ink import UNMEASURED
from fontgen.samples.strokes.widths import NARROWEST, WIDEST

from helpers.folders import read_folder
from helpers.picture_files import FIXTURES

CROSS = [[[10, 48], [90, 45]], [[50, 10], [50, 92]]]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def as_json(samples):
    entries = [{"character": label, "strokes": strokes} for label, strokes in samples]
    return json.dumps({"version": 1, "samples": entries}).encode()


def as_pot(samples):
    data = b""
    for label, strokes in samples:
        points = [point for stroke in strokes for point in [*stroke, (-1, 0)]] + [(-1, -1)]
        header = struct.pack("<H4sH", 8 + 4 * len(points), label.encode("gbk")[::-1], len(strokes))
        data += header + np.array(points, "<i2").tobytes()
    return data


def as_xml(samples):
    text = ""
    for label, strokes in samples:
        text += f"<character><utf8>{''.join(f'&#{ord(c)};' for c in label)}</utf8><strokes>"
        for stroke in strokes:
            points = "".join(f'<point x="{x}" y="{y}"/>' for x, y in stroke)
            text += f"<stroke>{points}</stroke>"
        text += "</strokes></character>"
    return f"<character-collection><set>{text}</set></character-collection>".encode()


WRITERS = {"a.json": as_json, "a.pot": as_pot, "a.xml": as_xml, "a.CHARCOL": as_xml}
each_format = pytest.mark.parametrize("name", WRITERS)


def read(name, data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(data)
        found = read_folder(Path(folder))
        assert path.read_bytes() == data
        return found


def contents(samples):
    return [(s.character, [stroke[:, :2].tolist() for stroke in s.ink.strokes]) for s in samples]


def widths(*strokes):
    """Of one file with a sample for each stroke."""
    samples, _ = read("a.json", as_json(("一", [stroke]) for stroke in strokes))
    return [sample.ink.points[:, 2] for sample in samples]


def line(time=None, pressure=None):
    return [[x, 0, time and time(x), pressure and pressure(x)] for x in range(101)]


def test_version_1_still_opens():
    samples, left_out = read("a.json", (FIXTURES / "version-1.json").read_bytes())
    assert [(s.character, s.em) for s in samples] == [("十", 100), ("人", 100), ("一", 100)]
    assert contents(samples)[0] == ("十", CROSS)
    assert [bool(s.ink.points[:, 2].all()) for s in samples] == [False, True, True]
    assert not left_out


def test_the_example_in_the_docs_is_the_fixture():
    page = (FIXTURES.parents[1] / "docs" / "formats.md").read_text("utf-8")
    assert (FIXTURES / "version-1.json").read_text("utf-8") in page


def test_tegaki_gives_its_canvas_and_pressure():
    (cross, one), _ = read("a.xml", (FIXTURES / "tegaki.xml").read_bytes())
    assert contents([cross]) == [("十", CROSS)]
    assert (cross.em, one.em) == (None, 100)
    assert (np.diff(one.ink.points[:, 2]) > 0).all()


@pytest.mark.parametrize("name", ["version-1.json", "tegaki.xml"])
def test_a_bom_and_crlf_make_no_difference(name):
    data = (FIXTURES / name).read_bytes()
    windows = b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")
    assert contents(read(name.upper(), windows)[0]) == contents(read(name, data)[0])


@pytest.mark.parametrize("tag", [b"A\0\0\0", b"\0A\0\0"])
def test_an_ascii_tag_is_padded_on_either_side(tag):
    data = as_pot([("A", CROSS)])
    assert contents(read("a.pot", data[:2] + tag + data[6:])[0]) == [("A", CROSS)]


points = st.lists(st.integers(0, 32767), min_size=2, max_size=2)
inks = st.lists(st.lists(points, min_size=1, max_size=5), min_size=1, max_size=4)
files = st.lists(st.tuples(st.sampled_from("永啊A<&。"), inks), min_size=1, max_size=3)


@each_format
@seeded
@given(written=files)
def test_what_is_written_is_read(name, written):
    samples, left_out = read(name, WRITERS[name](written))
    moved = [
        (label, strokes)
        for label, strokes in written
        if not label.isalnum() or any(point != own[0] for own in strokes for point in own)
    ]
    assert contents(samples) == moved
    assert [note.reason for note in left_out] == ["only-points"] * (len(written) - len(moved))
    assert all((sample.ink.points[:, 2] == UNMEASURED).all() for sample in samples)


@each_format
@seeded
@given(place=st.integers(0, 10_000), cut=st.integers(0, 8), junk=st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused_by_name(name, place, cut, junk):
    data = WRITERS[name]([("十", CROSS), ("A", CROSS)])
    place %= len(data)
    try:
        samples, left_out = read(name, data[:place] + junk + data[place + cut :])
    except InputError as error:
        assert name in str(error) and str(error).isprintable()
    else:
        assert samples or left_out
        assert all(np.isfinite(s.ink.points).all() and len(s.ink) for s in samples)


@each_format
def test_a_file_cut_off_anywhere_is_refused(name):
    data = WRITERS[name]([("十", CROSS)])
    for end in range(len(data)):
        with pytest.raises(InputError, match=f"{name}: is (empty|cut off|not text)"):
            read(name, data[:end])


@pytest.mark.parametrize("name", ["a.json", "a.pot", "a.xml"])
def test_a_mislabelled_file_is_refused(name):
    for write in {as_json, as_pot, as_xml} - {WRITERS[name]}:
        with pytest.raises(InputError, match=f"{name}: .*is not"):
            read(name, write([("十", CROSS)] * 400))


@each_format
def test_an_unusable_sample_is_left_out_alone(name):
    written = [("一", []), ("二", [[]]), ("ab", CROSS), ("\x7f", CROSS), ("", CROSS)]
    samples, left_out = read(name, WRITERS[name]([*written, ("十", [[], *CROSS, []])]))
    assert contents(samples) == [("十", CROSS)]
    assert [(item.character, item.reason) for item in left_out] == [
        ("一", "no-strokes"),
        ("二", "no-strokes"),
        ("ab", "bad-label"),
        ("\\x7f", "bad-label"),
        ("\ufffd", "no-label"),
    ]
    assert "3" in left_out[2].en and "第 3 个" in left_out[2].zh


REFUSED = [
    ("a.json", as_json([("一", [[[0, float("nan")]]])]), r"samples\[0\].strokes\[0\]\[0\].*finite"),
    ("a.json", as_json([("一", [[[0, 1e300]]])]), "out of range"),
    ("a.json", as_json([("一", [[[0, True]]])]), "finite number"),
    ("a.json", as_json([("一", [[0, 0], [1, 1]])]), r"a point is \[x, y\]"),
    ("a.json", as_json([]), "no samples"),
    ("a.json", b'{"version": 2, "pages": []}', "has version 2"),
    ("a.json", b'{"version": 1, "samples": [], "samples": []}', "'samples' twice"),
    ("a.json", b'{"version": 1, "samples": [], "em": 0}', "em: is out of range"),
    ("a.json", b'{"version": 1, "samples": [], "size": 9}', "size: "),
    ("a.json", b"[1]", 'no "version"'),
    ("a.json", b"[" * 100_000, "nested too deeply"),
    ("a.xml", as_xml([("一", [[[0, "NaN"]]])]), "line 1: a point's y is 'NaN'"),
    ("a.xml", b"<svg/>", "starts with <svg>"),
    ("a.xml", b"<character><point/></character>", "not directly inside <stroke>"),
    ("a.xml", b"<character>" + b"<a>" * 99, "levels of nesting"),
    ("a.xml", b'<!DOCTYPE a [<!ENTITY e "x">]><character>&e;</character>', "entities"),
    ("a.xml", b"<character>\x81\xff</character>", "save it again as UTF-8"),
    ("a.pot", bytes(64), "byte 0 has no end mark"),
    ("a.pot", as_pot([("一", [[[1, 1], [-1, 0], [2, 2]]])]), "the 1 strokes"),
    ("a.pot", as_pot([("一", [[[1, 1]]] * 201)]), "more than 200 strokes in sample 1"),
    ("a.json", as_json([("一", [[[1, 1]] * 20_001])]), "more than 20,000 points"),
]


@pytest.mark.parametrize(("name", "data", "cause"), REFUSED, ids=[row[2] for row in REFUSED])
def test_a_bad_file_is_refused_with_its_name_and_the_cause(name, data, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read(name, data)


@each_format
@pytest.mark.parametrize("limit", ["FILE_BYTES", "FILE_POINTS", "FILE_SAMPLES"])
def test_a_file_past_a_limit_is_refused(name, limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 5)
    with pytest.raises(InputError, match="more than 5 "):
        read(name, WRITERS[name]([("十", CROSS)] * 6))


def test_pressure_comes_before_speed_and_its_unit_does_not_matter():
    [light] = widths(line(lambda x: x**0.5, lambda x: 0.2 + x / 200))
    [heavy] = widths(line(None, lambda x: 1024 * (0.2 + x / 200)))
    assert light == pytest.approx(heavy)
    assert (np.diff(light) >= 0).all() and light[0] < 0.8 and light[-1] > 1.2
    assert np.median(light) == pytest.approx(1, abs=0.02)


def test_a_sample_that_was_pressed_harder_is_wider():
    soft, hard = widths(*(line(None, lambda x, p=p: p + x / 1000) for p in (0.3, 0.6)))
    assert hard.min() > soft.max()


def test_noise_in_pressure_is_smoothed():
    [width] = widths(line(None, lambda x: 0.3 + 0.4 * (x % 3 == 0)))
    assert np.ptp(width) < 0.15


def test_a_mouse_has_speed_and_no_pressure():
    def button(x):
        return 0.5 if x < 100 else 0

    [width] = widths(line(lambda x: 1.8e12 + (x if x < 50 else 5 * x - 200), button))
    assert width[20] < 0.8 * width[80]
    assert (widths(line(None, button))[0] == UNMEASURED).all()
    assert (widths(line(lambda x: 7, button))[0] == UNMEASURED).all()


def test_a_coarse_clock_does_not_ripple_a_steady_line():
    [width] = widths(line(lambda x: x // 8 * 16))
    assert np.ptp(width[10:-10]) < 0.1


numbers = st.floats(-limits.MAGNITUDE, limits.MAGNITUDE) | st.integers(0, 3)
timed_strokes = st.lists(st.tuples(*[numbers] * 4), min_size=1, max_size=6)


@pytest.mark.filterwarnings("error")
@seeded
@given(st.lists(timed_strokes, min_size=1, max_size=3))
def test_any_record_gives_bounded_widths(strokes):
    for width in widths(*strokes):
        assert (width == UNMEASURED).all() or ((width >= NARROWEST) & (width <= WIDEST)).all()
