"""Telling a character's ink from the rest of its picture."""

import cv2
import numpy as np
import pytest

from fontgen.characters.guides import guide_of
from fontgen.samples.pictures.single import single

WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def drawn(character, side=224, pen=7):
    """The character's guide as shares of ink from 0 to 1."""
    large = np.zeros((4 * side, 4 * side), np.uint8)
    strokes = guide_of(character).placed(0.65).strokes
    cv2.polylines(large, [np.int32(s[:, :2] * 4 * side) for s in strokes], False, 255, 4 * pen)
    return cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA) / 255


def cropped(ink):
    x, y, width, height = cv2.boundingRect(np.uint8(ink > 0.5))
    return ink[y : y + height, x : x + width]


def picture(ink, colour=BLACK, paper=WHITE, light=1.0, noise=0.0):
    rgb = (ink[..., None] * colour + (1 - ink[..., None]) * paper) * np.atleast_3d(light)
    rgb = np.uint8(np.clip(rgb + np.random.default_rng(0).normal(0, noise, rgb.shape), 0, 255))
    if noise:
        rgb = cv2.imdecode(cv2.imencode(".jpg", rgb, [cv2.IMWRITE_JPEG_QUALITY, 60])[1], 1)
    return cv2.cvtColor(rgb, cv2.COLOR_RGB2RGBA)


def overlap(found, ink):
    truth = cv2.resize(ink, found.ink_map.shape[::-1], interpolation=cv2.INTER_LINEAR) > 0.5
    mask = found.ink_map >= 128
    return (mask & truth).sum() / (mask | truth).sum()


def shadow(side=224):
    y, x = np.mgrid[:side, :side] / side
    return cv2.blur(np.where(x + 0.4 * y > 0.7, 0.45, 1.0), (5, 5)) * (1 - 0.2 * y)


@pytest.mark.parametrize("light", [1.0, shadow()], ids=["even", "shadow"])
@pytest.mark.parametrize(
    ("colour", "paper"),
    [
        (BLACK, WHITE),
        (WHITE, BLACK),
        ((235, 235, 225), (40, 80, 60)),
        ((30, 50, 170), (240, 235, 220)),
        ((220, 40, 40), WHITE),
        ((250, 230, 0), WHITE),
        ((160, 160, 160), (235, 235, 235)),
        (BLACK, (200, 30, 30)),
    ],
)
def test_any_ink_on_any_paper(colour, paper, light):
    ink = drawn("海")
    found = single(picture(ink, colour, paper, light, noise=3))
    assert overlap(found, ink) > 0.8
    assert not found.tight


@pytest.mark.parametrize("colour", [BLACK, WHITE, (200, 0, 0)])
@pytest.mark.parametrize("ink", [drawn("永"), cropped(drawn("一")), cropped(drawn("国", pen=20))])
def test_ink_on_transparency(colour, ink):
    rgba = np.uint8(np.dstack([np.full((*ink.shape, 3), colour), ink * 255]))
    assert overlap(single(rgba), ink) > 0.95


@pytest.mark.parametrize(("colour", "paper"), [(BLACK, WHITE), (WHITE, BLACK)])
def test_a_card_in_a_transparent_margin(colour, paper):
    ink = drawn("永")
    rgba = np.pad(picture(ink, colour, paper), ((40, 40), (40, 40), (0, 0)))
    assert overlap(single(rgba), np.pad(ink, 40)) > 0.9


@pytest.mark.parametrize(
    ("colour", "paper", "pen"),
    [(BLACK, WHITE, 4), (BLACK, WHITE, 18), (WHITE, BLACK, 4), (WHITE, BLACK, 10)],
)
@pytest.mark.parametrize("character", "一丨口国二三小主川心")
def test_a_tight_crop_keeps_every_stroke(character, colour, paper, pen):
    ink = cropped(drawn(character, pen=pen))
    found = single(picture(ink, colour, paper))
    assert found.tight
    assert overlap(found, ink) > 0.85


def test_ruled_shapes_that_fill_the_frame():
    box = np.pad(np.zeros((80, 80)), 10, constant_values=1)
    dot = cv2.circle(np.zeros((41, 41)), (20, 20), 20, 1, -1)
    for ink in (box, dot, np.ones((12, 150))):
        assert overlap(single(picture(ink)), ink) > 0.9


@pytest.mark.parametrize(("side", "pen"), [(24, 2), (1200, 30)])
def test_any_size(side, pen):
    ink = drawn("永", side, pen)
    assert overlap(single(picture(ink)), ink) > 0.8


def test_blank_pictures():
    nothing = np.zeros((224, 224))
    for rgba in (
        picture(nothing),
        picture(nothing, paper=BLACK),
        picture(nothing, paper=(230, 230, 230), light=shadow(), noise=5),
        picture(nothing[:1, :1]),
        np.zeros((50, 50, 4), np.uint8),
        np.pad(picture(nothing), ((20, 20), (20, 20), (0, 0))),
    ):
        assert single(rgba).ink_map is None


def test_box_neighbour_and_dirt_go_but_dots_stay():
    ink = drawn("点")
    dirty = cv2.rectangle(ink.copy(), (3, 3), (220, 220), 1, 2)
    for x, y in np.random.default_rng(1).integers(10, 210, (25, 2)):
        dirty[y : y + 2, x : x + 2] = 1
    neighbour = cv2.line(ink.copy(), (60, 0), (62, 16), 1, 7)
    for marked in (dirty, neighbour):
        found = single(picture(marked))
        assert not found.tight
        counts = [
            cv2.connectedComponents(np.uint8(m))[0] for m in (found.ink_map >= 128, ink > 0.5)
        ]
        assert counts[0] == counts[1]


def test_a_light_stroke_keeps_its_width():
    ink = drawn("三")
    faded = ink * np.where(np.arange(224) < 90, 0.55, 1)[:, None]
    assert overlap(single(picture(faded)), ink) > 0.93
