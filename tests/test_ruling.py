"""Taking ruling out of single pictures and SVGs."""

import numpy as np
import pytest
from camera import SCALE
from PIL import Image

from fontgen.samples.file_names import Name
from fontgen.samples.pictures.ruling import Ruling, without_ruling
from fontgen.samples.pictures.separate import Blobs, grown
from fontgen.samples.pictures.single import single
from fontgen.samples.scanning.unruled import unruled
from fontgen.samples.strokes.svg import read_svg

from helpers.drawing import lone
from helpers.letters import MARGIN, PITCH, Letter


@pytest.mark.parametrize("seed", range(10))
def test_a_rule_goes_and_the_strokes_that_cross_it_stay_whole(seed):
    rng, (y, x) = np.random.default_rng(seed), np.mgrid[:240, :1200]
    middle = 120 + rng.uniform(-0.06, 0.06) * (x - 600) + rng.uniform(-8, 8) * (x / 600 - 1) ** 2
    rule = (abs(y - middle) < rng.uniform(1, 2.5)) & (x % 10 < rng.choice([5, 10]))
    ink = np.zeros_like(rule)
    for place in range(100, 1200, 200):
        ink |= (abs(x - place - rng.uniform(-0.8, 0.8) * (y - middle)) < 3.5) & (
            abs(y - middle) < 40
        )
    dark = np.maximum(0.8 * ink, rng.uniform(0.3, 0.8) * rule).astype(np.float32)
    left = without_ruling(dark, 0.8, Ruling(80, 800, 0.5)) > 0.3
    assert not (left & ~grown(ink, 5)).any()
    assert len(Blobs.of(left).areas) == len(Blobs.of(ink).areas)


@pytest.mark.parametrize("paper", ["squared", "practice", "dotted"])
@pytest.mark.parametrize("place", [100, 101, 102])
def test_a_character_cut_from_ruled_paper_has_only_its_own_ink(demo, paper, place):
    character, masks = list(demo)[place], []
    cell = slice(round((MARGIN + PITCH - 0.8) * SCALE), round((MARGIN + 2 * PITCH + 0.8) * SCALE))
    for kind in "plain", paper:
        letter = Letter(kind, (70, 70))
        letter.draw(demo[character].placed(8.5, [MARGIN + 1.5 * PITCH] * 2), (20, 20, 20))
        rgba = np.array(Image.fromarray(letter.page[cell, cell]).convert("RGBA"))
        masks.append(unruled(rgba, character).mask)
    plain, ruled = masks
    assert (ruled & ~grown(plain, 3)).sum() + (plain & ~grown(ruled, 3)).sum() < 0.04 * plain.sum()


@pytest.mark.parametrize("character", "田国十一三王")
def test_a_cropped_character_keeps_its_straight_strokes(template, character):
    rgba = np.array(lone(template(character), 118).convert("RGBA"))
    assert (unruled(rgba, character).mask == single(rgba).mask).all()


@pytest.mark.parametrize(
    ("ruling", "strokes"),
    [
        ('<path stroke="#4af" d="M0 20H100M0 50H100"/><path stroke="red" d="M10 0V100"/>', 2),
        ('<path stroke="black" stroke-width="0.5" d="M0 80H100"/>', 2),
        (f'<path stroke="black" d="{"".join(f"M0 {y}H100" for y in range(5, 100, 10))}"/>', 2),
        ('<path stroke="black" d="M0 80H100"/>', 3),
    ],
)
def test_a_note_apps_ruling_is_not_ink_but_a_long_stroke_is(ruling, strokes):
    ink = '<path stroke="black" d="M30 45L70 42"/><path stroke="black" d="M50 20L51 80"/>'
    data = f'<svg viewBox="0 0 100 100" fill="none" stroke-width="3">{ruling}{ink}</svg>'
    [record] = read_svg(data.encode(), Name("十"))
    assert len(record.ink) == strokes
