"""Strokes are read from an SVG where Chromium draws them."""

from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from scipy.spatial import KDTree

from fontgen.samples.file_names import Name
from fontgen.samples.strokes.svg import read_svg

from helpers.programs import chromium

BENT = '<path d="M30 30h30v20" {}/>'
CROSS = '<path d="M10 50h80"/><path d="M50 10v80"/>'
ERASER = '<path d="M65 30v40" stroke-width="14" stroke="{}"/>'
STYLES = [
    "transform: translateX(20px) translateY(-10%)",
    "transform: rotate(.1turn); transform-origin: center",
    "transform: scaleX(-1) skew(10deg, .2rad); transform-origin: 40px top",
    "transform: rotate(90deg) translate(50%); transform-origin: top right; transform-box: fill-box",
    "transform: translate3d(5px, 9px, 0) scaleY(120%); rotate: 20deg; translate: 20px -9px",
]
DRAWINGS = [
    *(BENT.format(f'style="{style}"') for style in STYLES),
    BENT.format('transform="rotate(30)" transform-origin="50 50"'),
    '<path d="M10 10A0 9 0 0 1 50 30a9 0 0 0 0 9 40A20 20 0 0 1 20 70"/>',
    CROSS + ERASER.format("white"),
    CROSS + ERASER.format("#FEFEFE") + '<path d="M60 40l12 22"/>',
    ERASER.format("rgb(255 255 255)") + CROSS,
    CROSS + '<circle cx="50" cy="85" r="15" fill="#fff" stroke="none"/>',
    f'<rect width="100" height="100" fill="#ffc" stroke="none"/>{CROSS}' + ERASER.format("#ffc"),
    '<mask id="E"><rect width="100" height="100" fill="white"/>'
    + ERASER.format("black")
    + f'</mask><g mask="url(#E)">{CROSS}</g><path d="M60 60h20"/>',
]


def svg(body, stroke="black"):
    size = 'width="100" height="100" viewBox="0 0 100 100"'
    pen = f'fill="none" stroke="{stroke}" stroke-width="2"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {pen}>{body}</svg>'.encode()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("chromium")) as page:
        yield page


@pytest.mark.parametrize("body", DRAWINGS, ids=range(len(DRAWINGS)))
def test_the_strokes_lie_on_the_browsers_ink_and_cover_it(browser, tmp_path, body):
    (path := tmp_path / "a.html").write_bytes(b'<body style="margin: 0">' + svg(body))
    browser.open(path)
    shot = Image.open(BytesIO(b64decode(browser.call("Page.captureScreenshot")["data"])))
    drawn = np.argwhere(np.asarray(shot.convert("L"))[:100, :100].T < 140) + 0.5
    [record] = read_svg(svg(body), Name("十"))
    read = record.ink.resampled(0.5).xy
    assert KDTree(drawn).query(read)[0].max() < 2 > KDTree(read).query(drawn)[0].max()


def test_white_is_ink_on_a_dark_page_or_alone():
    for page in '<rect width="100" height="100" fill="#222" stroke="none"/>', "":
        assert len(read_svg(svg(page + CROSS, "white"), Name("十"))[0].ink) == 2
