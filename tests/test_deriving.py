"""Guides that are held against Song glyphs, amended, derived and put in order."""

import random
import shutil
import subprocess
import sys

import numpy as np
import pytest
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont
from unguided import compare

from fontgen.apps.stroke_orders import in_standard_order
from fontgen.characters.charset import ZHUYIN, gb2312, resolve
from fontgen.characters.footprint import Footprint
from fontgen.characters.frequency import unihan_stroke_counts, writing_list
from fontgen.characters.guides import (
    POINT,
    drawn_guide,
    guide_from_recipe,
    guide_of,
    stroke_counts,
    unit_guide,
)
from fontgen.characters.song import SongFont
from fontgen.characters.song_form import load_forms, save_forms
from fontgen.core import resources
from fontgen.core.choices import Region
from fontgen.core.ink import Ink
from fontgen.methods.deriving.deriver import Deriver, embedded_deriver
from fontgen.methods.deriving.hold import MAINLAND, hold
from fontgen.methods.deriving.order import writing_order
from fontgen.methods.deriving.precedents import strangeness
from fontgen.methods.deriving.song_forms import song_form, song_forms
from fontgen.methods.structure.contacts import Contacts
from fontgen.methods.structure.knots import knots_of


def kinds(ink):
    """Roughly: 横, 竖, 撇, 捺 or 折 for each stroke."""
    knots = knots_of(ink)
    chords = knots[:, -1] - knots[:, 0]
    bent = abs(chords) < 0.85 * abs(np.diff(knots)).sum(1)
    ways = np.digitize(np.degrees(np.angle(chords)), [-90, 15, 70, 103])
    return "".join("z" if b else "phnsp"[way] for b, way in zip(bent, ways, strict=True))


def test_hidden_guides_are_found_again_from_a_few_others():
    deriver = Deriver.learn(writing_list()[:350], set(gb2312()), 1)
    counts = [compare(deriver, character) for character in writing_list()[400:430]]
    right_count, _, matched, found = np.sum(counts, 0)
    assert right_count >= 0.8 * len(counts)
    assert matched >= 0.8 * found


@pytest.mark.parametrize(
    ("character", "strokes"), [*zip("為偽啟戶內說", (9, 11, 11, 4, 4, 14), strict=True)]
)
def test_a_guide_of_another_form_is_replaced_as_the_embedded_data_has_it(character, strokes):
    held = hold(embedded_deriver(), SongFont(), character, drawn_guide(character))
    assert held.recipe is not None and len(held.guide) == len(guide_of(character)) == strokes
    assert (
        strangeness(guide_of(character), held.template, embedded_deriver().precedents).max()
        < MAINLAND
    )


def test_right_guides_stand():
    characters = [*random.Random(5).sample(gb2312(), 60), *"内户己已"]
    held = [hold(embedded_deriver(), SongFont(), c, drawn_guide(c)) for c in characters]
    assert sum(one.recipe is not None for one in held[:60]) <= 2
    assert all(one.recipe is None for one in held[60:])


@pytest.mark.parametrize(("character", "other"), ["太大", "鸟乌", "今令"])
def test_the_guide_of_a_look_alike_does_not_stand(character, other):
    held = hold(embedded_deriver(), SongFont(), character, drawn_guide(other))
    assert held.recipe is not None and len(held.guide) == len(drawn_guide(character))


def test_each_region_has_its_own_forms():
    assert [len(guide_of("骨", region)) for region in Region] == [9, 10, 10]
    assert [len(guide_of("過", region)) for region in Region] == [11, 12, 12]
    assert [len(guide_of("草", region)) for region in Region] == [9, 10, 10]
    crossings = [
        (Contacts.of(knots_of(unit_guide("角", r))).depths > 0.08).sum() // 2 for r in Region
    ]
    assert crossings[0] == crossings[1] + 1
    assert np.array_equal(guide_of("们", Region.TW).points, guide_of("们").points)


def test_any_hanzi_of_another_song_font_is_derived(tmp_path):
    font, subsetter = TTFont(resources.SONG_FONT, fontNumber=0), subset.Subsetter()
    subsetter.populate(text="吉明永")
    subsetter.subset(font)
    names = font.getBestCmap()
    moved = {0x20BB7: names[ord("吉")], 0x31350: names[ord("明")], ord("あ"): names[ord("永")]}
    FontBuilder(font=font).setupCharacterMap(moved | {ord("永"): names[ord("永")]})
    font.save(path := tmp_path / "song.otf")
    forms = song_forms("\U00020bb7\U00031350あ永水ㄅ", SongFont(path), 1, templates=False)
    assert {c: len(form.guide) for c, form in forms.items()} == {
        "\U00020bb7": 6,
        "\U00031350": 8,
        "永": 5,
        "ㄅ": 1,
    }
    assert kinds(forms["\U00020bb7"].guide) == "hshszh"
    save_forms(tmp_path / "forms.npz", forms)
    for before, after in zip(
        forms.values(), load_forms(tmp_path / "forms.npz").values(), strict=True
    ):
        assert before.footprint == after.footprint
        assert np.array_equal(before.template.points, after.template.points)


def test_deriving_on_two_cores_ends(tmp_path):
    """torch is loaded after the threads were limited, and its pool does not survive a fork."""
    shutil.copy(resources.SONG_FONT, tmp_path / "song.ttc")
    (tmp_path / "list.txt").write_text("".join(chr(0x3400 + k) for k in range(60)), "utf-8")
    words = "-m fontgen.templates out.npz --charset list.txt --song song.ttc --cores 2"
    subprocess.run([sys.executable, *words.split()], cwd=tmp_path, timeout=600, check=True)
    assert len(load_forms(tmp_path / "out.npz")) == 60


def test_the_embedded_font_needs_no_template_for_a_glyphs_size():
    for character in "一口永鬱":
        brief, whole = song_form(character, SongFont(), False), song_form(character, SongFont())
        assert not brief.template and brief.footprint == whole.footprint
        assert whole.footprint == pytest.approx(Footprint.of(whole.template), rel=0.05, abs=0.01)


def test_a_recipe_may_spell_a_stroke_out():
    points = [[POINT, k, 0, 0, 0, x, 512] for k, x in enumerate((0, 512, 1024))]
    guide = guide_from_recipe(np.array([*points, [ord("十"), 1, 1, 1024, 1024, 0, 0]]))
    assert guide.strokes[0][:, :2].tolist() == [[0, 0.5], [0.5, 0.5], [1, 0.5]]
    assert np.array_equal(guide.strokes[1], drawn_guide("十").strokes[1])


def test_a_muddled_guide_is_put_in_order_and_a_dictionarys_slip_is_not_believed():
    guides = {c: drawn_guide(c) for c in writing_list()[:1200]} | {
        c: drawn_guide(c) for c in "沐娱妞"
    }
    spellings = {c: kinds(guide) for c, guide in guides.items()}
    right = guides["沐"].strokes
    guides["沐"] = Ink.of([*right[:3], right[4], right[3], *right[5:]])
    spellings["妞"] = spellings["妞"][0] + spellings["妞"][2:0:-1] + spellings["妞"][3:]
    changed = in_standard_order(guides, spellings)
    assert "妞" not in changed and "娱" not in changed
    assert np.array_equal(changed["沐"].points, drawn_guide("沐").points)


@pytest.mark.parametrize(
    ("character", "start", "expected"),
    [("盖", 2, "hhsh"), ("冉", 2, "shh"), ("媾", 10, "shh"), ("翰", 8, "pnz"), ("衙", 5, "zhsz")],
)
def test_the_embedded_guides_are_in_standard_order(character, start, expected):
    assert kinds(guide_of(character))[start:].startswith(expected)


def test_components_are_written_left_to_right_and_top_down():
    left, top, bottom = [(0, 0), (0.3, 1)], [(0.4, 0), (1, 0.4)], [(0.4, 0.5), (1, 1)]
    assert writing_order(np.array([bottom, left, top]), [False] * 3) == [1, 2, 0]


@pytest.mark.parametrize(("late", "order"), [(False, [1, 0]), (True, [0, 1])])
def test_what_encloses_comes_first_unless_its_source_writes_it_last(late, order):
    inner, outer = [(0.3, 0.2), (0.9, 0.8)], [(0, 0), (1, 1)]
    assert writing_order(np.array([inner, outer]), [False, late]) == order


def test_the_standards_have_their_sizes_and_guides():
    sizes = {
        "gb2312": 6763,
        "names": 400,
        "tgh": 8105,
        "gb18030": 27533,
        "big5": 13097,
        "hkscs": 17611,
        "zhuyin": 37,
    }
    assert {name: len(resolve([name])) for name in sizes} == sizes
    assert set("啰瞭喆堃玥昇珺") < set(resolve(["names"])) and set(ZHUYIN) < set(resolve(["big5"]))
    assert all(song_form(c, SongFont(), False) for c in resolve(sizes)[::7])


def test_embedded_recipes_have_the_standard_count():
    unguided = sorted(set(resolve(["gb18030", "tgh"])) - stroke_counts().keys())
    counted = [len(guide_of(c)) == unihan_stroke_counts()[c] for c in unguided[::20]]
    assert np.mean(counted) > 0.9


def test_the_embedded_data_is_small_and_carries_its_notices():
    folder = resources.GUIDES.parent
    assert sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) < 30e6
    for path in folder.glob("*.npz"):
        with np.load(path) as arrays:
            assert "Arphic Public License" in arrays["notice"].item()
    assert "WITHOUT ANY WARRANTY" in (resources.DEMO_SAMPLES / "tomoe.xml").read_text()[:1000]
