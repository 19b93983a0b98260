import random

import numpy as np
import pytest
from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from fontgen.characters.charset import gb2312
from fontgen.characters.guides import guide_of
from fontgen.characters.song import PIXELS, Raster, SongFont
from fontgen.core import resources
from fontgen.core.errors import InputError
from fontgen.core.ink import Ink
from fontgen.methods.deriving.song_forms import song_forms
from fontgen.methods.skeletons.agreement import agreement
from fontgen.methods.skeletons.normalize import normalize
from fontgen.methods.skeletons.skeleton import skeleton_of

SONG = SongFont(resources.SONG_FONT)


def headings(ink):
    """Which way each stroke ends up from its start."""
    moves = [(stroke[-1, :2] - stroke[0, :2]) @ (1, 1j) for stroke in ink.strokes]
    return "".join("→↘↓↙←↖↑↗"[round(np.angle(move) / (np.pi / 4)) % 8] for move in moves)


def drawn(*boxes):
    mask = np.zeros((PIXELS, PIXELS), bool)
    for top, bottom, left, right in boxes:
        mask[top:bottom, left:right] = True
    return skeleton_of(Raster(mask, np.zeros(2)))


def test_every_hanzi_of_gb2312_has_a_guide_and_a_song_glyph():
    assert len(set(gb2312())) == 6763
    assert all(guide_of(c) for c in gb2312())
    assert set(map(ord, gb2312())) <= set(TTFont(resources.SONG_FONT, fontNumber=0).getBestCmap())


def test_a_short_spur_is_a_serif_and_a_long_branch_is_not():
    skeleton = drawn((60, 63, 10, 120), (53, 60, 40, 43), (20, 60, 80, 83))
    spur = np.abs(skeleton.pixels[:, 0] * PIXELS - 41) < 2
    above = skeleton.pixels[:, 1] * PIXELS < 58
    assert (spur & above).any()
    assert not skeleton.body[spur & above].any()
    assert skeleton.body[~spur & above].all()


def test_a_ring_with_no_fork_is_traced():
    skeleton = drawn((20, 23, 20, 100), (97, 100, 20, 100), (20, 100, 20, 23), (20, 100, 97, 100))
    assert skeleton.lengths.sum() * PIXELS == pytest.approx(4 * 77, abs=8)


@pytest.mark.parametrize(
    ("character", "expected"),
    [("小", "↓↙↘"), ("心", "↓↘↘↘"), ("国", "↓↘→→↓→↘→"), ("我", "←→↓→↘↙↘")],
)
def test_strokes_keep_their_order_and_direction(template, character, expected):
    assert headings(template(character)) == expected


def test_stacked_horizontals_do_not_slip(template):
    bars = [s[:, 1].mean() for s in template("鼻").strokes if np.ptp(s[:, 1]) < 0.03]
    assert len(bars) == 6
    assert np.diff(bars).min() > 0.05


def test_a_vertical_has_no_serif(template):
    assert np.ptp(template("十").strokes[1][:, 0]) < 0.015


def test_random_templates_agree_with_their_skeletons():
    characters = random.Random(1).sample(gb2312(), 200)
    templates = {c: normalize(guide_of(c), skeleton_of(SONG.rasterize(c))) for c in characters}
    assert sum(made.agreement.sound for made in templates.values()) >= 197
    assert all(len(templates[c].ink) == len(guide_of(c)) for c in characters)


def test_the_check_sees_a_missing_stroke_and_a_stray_one(template):
    skeleton, strokes = skeleton_of(SONG.rasterize("国")), template("国").strokes
    assert agreement(Ink.of(strokes[:3] + strokes[4:]), skeleton).skeleton_drawn < 0.95
    stray = Ink.of([*strokes, [(0.2, 0.2), (0.8, 0.8)]])
    assert agreement(stray, skeleton).strokes_on_skeleton < 0.95


def test_a_collection_gives_its_simplified_face(tmp_path):
    collection = TTCollection()
    for name, text in (("Test JP", "日"), ("Test SC", "日月")):
        font, subsetter = TTFont(resources.SONG_FONT, fontNumber=0), subset.Subsetter()
        subsetter.populate(text=text)
        subsetter.subset(font)
        font["name"].setName(name, 16, 3, 1, 0x409)
        collection.fonts.append(font)
    collection.save(path := tmp_path / "song.ttc")
    assert list(song_forms("日月水", SongFont(path), 1)) == ["日", "月"]
    assert list(song_forms("日月水", SongFont(path, 0), 1)) == ["日"]
    with pytest.raises(InputError, match=r"song\.ttc: has no face 2"):
        SongFont(path, 2).rasterize("日")


def test_a_file_that_is_no_font_is_named(tmp_path):
    (path := tmp_path / "song.ttf").write_text("not a font")
    with pytest.raises(InputError, match=r"song\.ttf: is not a TTF"):
        SongFont(path).rasterize("日")
