"""InkML and stroke SVG."""

import random
import re
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fontgen.core.errors import InputError
from fontgen.samples.file_names import Name
from fontgen.samples.strokes.inkml import read_inkml
from fontgen.samples.strokes.svg import Filled, read_svg
from fontgen.samples.strokes.widths import with_widths

from helpers.folders import read_folder

seeded = settings(derandomize=True, deadline=None, max_examples=60)
spots = st.tuples(st.integers(-999, 999), st.integers(-999, 999))
inks = st.lists(st.lists(spots, min_size=3, max_size=8, unique=True), min_size=1, max_size=4)
XY = '<channel name="X"/><channel name="Y"/>'
TRACE = "<trace>0 0,40 50</trace>"
LINE = '<path d="M10 10L50 60"/>'
PEN = 'fill="none" stroke="black"'


def inkml(body):
    return f'<ink xmlns="http://www.w3.org/2003/InkML">{body}</ink>'.encode()


def svg(body, style=PEN):
    return f'<svg viewBox="0 0 100 100" {style}>{body}</svg>'.encode()


def truth(label):
    return f'<annotation type="truth">{label}</annotation>'


def lines(trace):
    return [stroke[:, :2].round(6).tolist() for stroke in trace.ink.strokes]


def read(data, name=""):
    return (read_svg if b"<svg" in data else read_inkml)(data, Name(name))


def encoded(stroke, rng):
    """In a random order for each value, with no prefix, space or number that can be left out."""
    orders, points = [0, 0], []
    for index in range(len(stroke)):
        text = ""
        for axis, values in enumerate(np.transpose(stroke)):
            order = rng.randint(0, min(index, 2))
            *before, value = np.diff(values[: index + 1], order)
            word = "*" if before[-1:] == [value] else str(value)
            gap = " " * word[0].isdigit()
            text += (gap if order == orders[axis] else "!'\""[order]) + word
            orders[axis] = order
        points.append(text)
    return f"<trace>{','.join(points)}</trace>"


@seeded
@given(inks, st.integers(0, 999))
def test_every_encoding_gives_the_ink_back(ink, seed):
    rng = random.Random(seed)
    paths = [f'<path d="M{" ".join(f"{x},{y}" for x, y in s)}"/>' for s in ink]
    moves = [np.diff(s, axis=0, prepend=0).ravel() for s in ink]
    relative = [f'<path d="m{"".join(f"{n:+}" for n in move)}"/>' for move in moves]
    polylines = [f'<polyline points="{" ".join(map(str, np.ravel(s)))}"/>' for s in ink]
    files = [svg("".join(shapes)) for shapes in (paths, relative, polylines)]
    for data in [inkml("".join(encoded(stroke, rng) for stroke in ink)), *files]:
        assert lines(read(data)[0]) == [[list(spot) for spot in stroke] for stroke in ink]


def context(second, source="pen"):
    properties = "".join(
        f'<channelProperty channel="{name}" name="resolution" value="{value}" units="1/mm"/>'
        for name, value in (("X", 1), ("Y", 2))
    )
    return (
        f'<definitions><inkSource xml:id="{source}"><traceFormat><channel name="X"/>{second}'
        f"</traceFormat><channelProperties>{properties}</channelProperties></inkSource>"
        f'<context xml:id="a" inkSourceRef="#{source}"/><context xml:id="b" contextRef="#a"/>'
        '</definitions><traceGroup contextRef="#b"><trace>4 4,8 8</trace></traceGroup>'
    )


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (inkml("<trace>0.5.25,#A-#F,</trace>"), [[[0.5, 0.25], [10, -15]]]),
        (inkml("<trace>0 0,'2'3,**,\"1*,**</trace>"), [[[0, 0], [2, 3], [4, 6], [7, 9], [11, 12]]]),
        (inkml(context('<channel name="Y" orientation="-ve"/>')), [[[4, -2], [8, -4]]]),
        (inkml(context('<channel name="Y"/>', "inkSrc0")), [[[4, 4], [8, 8]]]),
        (inkml('<trace type="penUp">1 1</trace><trace>2 2</trace>'), [[[2, 2]]]),
        (
            inkml(
                '<trace id="a" continuation="begin">1 1,\'1\'1</trace>'
                '<trace continuation="end" priorRef="#a">5 5</trace>'
            ),
            [[[1, 1], [2, 2], [5, 5]]],
        ),
        (
            inkml(
                f'<definitions>{TRACE}<traceGroup xml:id="g"><trace>1 1,2 2</trace>'
                "<trace>3 3,4 4</trace></traceGroup></definitions>"
                '<traceView traceDataRef="#g" from="1:2" to="2:1"/>'
            ),
            [[[2, 2]], [[3, 3]]],
        ),
        (svg('<path d="M010 10h20v20M50 50z"/>'), [[[10, 10], [30, 10], [30, 30]], [[50, 50]]]),
        (svg('<polygon points="0,0 9,0 9,9"/>'), [[[0, 0], [9, 0], [9, 9], [0, 0]]]),
        (
            svg('<g transform="translate(5) scale(2)"><line x2="9" transform="rotate(90)"/></g>'),
            [[[5, 0], [5, 18]]],
        ),
        (
            svg(
                "<style>@import 'a.css'; svg .a{fill:none;stroke:red} svg > .a{opacity:0}"
                "g > [class=b]{display:none!important}"
                '</style><rect width="100%" height="100%"/><text>1</text>'
                '<defs><path id="p" class="a" fill="red" d="M0 0h9v9"/></defs>'
                '<g><use href="#p" y="1"/><path class="b" style="display:inline" d="M0 0h5v5"/>'
                '<path opacity="0" d="M0 0h5v5"/></g><circle cx="7" cy="8" r="2" fill="red"/>',
                style="",
            ),
            [[[0, 1], [9, 1], [9, 10]], [[7, 8]]],
        ),
    ],
)
def test_geometry(data, expected):
    assert lines(read(data)[0]) == expected


def test_time_force_and_intermittent_channels():
    extra = '<intermittentChannels><channel name="B1"/><channel name="F"/></intermittentChannels>'
    form = f'<context><traceFormat><channel name="T"/>{XY}{extra}</traceFormat></context>'
    [trace] = read(inkml(form + "<trace>0 1 1T5,8 2 2,9 3 3F?,12 4 4*7</trace>"))
    assert (trace.time.tolist(), trace.pressure.tolist()) == ([0, 8, 9, 12], [5, 5, 5, 7])


def test_labels_by_annotation_then_name_then_recognition():
    views = f'<traceGroup>{truth("一")}<traceView traceDataRef="0"/></traceGroup>'
    body = f'{truth("一二")}<trace id="0">1 1</trace>{views}<traceGroup>{truth("二")}{TRACE * 2}'
    traces = read(inkml(f"{body}</traceGroup>{TRACE}"), "永")
    assert [(t.label, len(t.ink)) for t in traces] == [("一", 1), ("二", 2), ("", 1)]
    emma = "<emma><one-of><literal>水</literal><literal>木</literal></one-of></emma>"
    data = inkml(f"<traceGroup><annotationXML>{emma}</annotationXML>{TRACE}</traceGroup>")
    assert [read(data, name)[0].label for name in ("", "永")] == ["水", "永"]


def test_arcs_stay_on_their_circle():
    [trace] = read(svg('<path d="M10 50a40 40 0 1180 0"/>'))
    middles = (trace.ink.xy[1:] + trace.ink.xy[:-1]) / 2
    assert np.hypot(*(middles - 50).T) == pytest.approx(40, abs=0.1)


def test_short_curves_chain_with_their_widths():
    curve = '<path d="M{},50c3,0 6,0 10,0" stroke-width="{}"/>'
    traces = read(svg("".join(curve.format(10 * n, 4 + n / 2) for n in range(1, 7))))
    [ink] = with_widths(traces)
    assert len(ink) == 1
    assert ink.points[-1, 2] / ink.points[0, 2] == pytest.approx(7 / 4.5, rel=0.05)


@pytest.mark.parametrize(
    "body",
    [
        '<path d="M9 9h50v9h-40v40h-10z"/>',
        '<path d="M9 9h50v9h-40v40h-10z" stroke="black"/>',
        f'<rect x="9" y="9" width="50" height="5"/><g {PEN}>{LINE}</g>',
        '<circle cx="50" cy="50" r="30"/>',
        '<image href="ink.png" width="100" height="100"/>',
    ],
)
def test_filled_shapes_are_not_strokes(body):
    with pytest.raises(Filled):
        read(svg(body, style=""))


def test_a_folder(tmp_path):
    doctype = b'<!DOCTYPE svg [<!ATTLIST g xmlns:kvg CDATA #FIXED "urn:kvg">]>'
    files = {
        "06c34.svg": svg(LINE),
        "aa.svg": doctype + svg(f'<g id="kvg:06728" kvg:element="木">{LINE}</g>'),
        "bb.svg": svg(LINE),
        "cc.svg": svg('<path d="M9 9h50v9z"/>', style=""),
        "人 (2).XML": b"\xef\xbb\xbf" + inkml(TRACE),
        "口.svg": svg('<path d="M1 1L99 99"/>'),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    samples, notes = read_folder(tmp_path)
    assert {s.character: s.em for s in samples} == {"水": 100, "木": 100, "人": None, "口": None}
    assert [note.reason for note in notes] == ["no-label", "filled-shapes"]
    assert "file name" in notes[0].en and "PNG" in notes[1].zh


def doubling(group, reference):
    return "".join(f'<{group} id="n{n + 1}">{reference.format(n) * 4}</{group}>' for n in range(11))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (inkml('<traceGroup id="a"><traceView traceDataRef="#a"/></traceGroup>'), "itself"),
        (inkml('<context id="a" contextRef="#a"/>'), "itself"),
        (inkml('<traceView traceDataRef="other.inkml#a"/>'), "other.inkml"),
        (inkml("<trace>'1 1</trace>"), "difference"),
        (inkml("<trace>1 1,2</trace>"), "channels"),
        (
            inkml('<trace id="n0"/>' + doubling("traceGroup", '<traceView traceDataRef="#n{}"/>')),
            "limit",
        ),
        (svg('<g id="n0"/>' + doubling("g", '<use href="#n{}"/>')), "limit"),
        (svg('<g id="a"><use href="#a"/></g>'), "itself"),
        (svg('<use href="other.svg#a"/>'), "not in this file"),
        (svg('<path d="M1 1LNaN 2"/>'), "cannot be read"),
        (b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(LINE), "entities"),
    ],
)
def test_refusals(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "data",
    [
        inkml(
            context('<channel name="Y" min="0" max="9"/>')
            + '<trace id="t">1 2,\'3\'4,"5*</trace><traceView traceDataRef="#t" from="1" to="2"/>'
        ),
        svg(
            '<style>.a{stroke-width:2}</style><g transform="rotate(9 1 2) scale(2)" class="a">'
            '<path id="p" d="M1 2c1 2 3 4 5 6s1 2 3 4q1 2 3 4t5 6a5 6 7 0 1 8 9zh4"/></g>'
            '<svg width="9" height="9" viewBox="0 0 5 5"><use href="#p" x="3"/></svg>'
            '<circle r="2" fill="red"/><polyline points="1 2 3 4"/>'
        ),
    ],
)
def test_damage_is_refused_or_read(data):
    rng = random.Random(0)
    junk = [*b"- 0 1e999 1e-320 1e17 nan z M a * ? # , : ( % ' < . -1".split(), b"", b"\xff"]
    for _ in range(500):
        words = re.split(rb"([0-9]+)", data)
        for _ in range(rng.randint(1, 3)):
            words[rng.randrange(1, len(words), 2)] = rng.choice(junk)
        at = rng.randrange(len(damaged := b"".join(words)))
        with suppress(InputError, Filled):
            for ink in with_widths(read(damaged[:at] + damaged[at + rng.randint(0, 1) :])):
                assert np.isfinite(ink.points).all()
