"""A rebuild remakes few glyphs, and still gives a clean build's."""

import random
import shutil
from dataclasses import replace

import pytest
from glyphs import rewritten

from fontgen.characters.charset import gb2312
from fontgen.characters.song import SongFont
from fontgen.core import digests
from fontgen.core.archives import RoundedInk
from fontgen.core.cache import Cache
from fontgen.core.choices import Method, Weight
from fontgen.core.pen import Pen, PenStyle
from fontgen.core.sample import Sample
from fontgen.generation.donor_cache import DONORS
from fontgen.generation.glyph_cache import cached_glyphs
from fontgen.generation.glyphs import GlyphMaker
from fontgen.generation.marks.mark_cache import cached_marks
from fontgen.matching.select_samples import select_samples
from fontgen.methods.deriving.song_forms import song_forms
from fontgen.network.of_writer import network_of
from fontgen.outlines import drawn

from helpers.inks import kai, slanted

CHARACTERS = [*random.Random(1).sample(gb2312(), 240), *"鬱龜麵龘活话"]
MILESTONE = 70


@pytest.fixture(scope="module")
def samples(demo):
    return [Sample(c, ink, "demo") for c, ink in demo.items()][: MILESTONE + 12]


@pytest.fixture(scope="module")
def generate(samples):
    """Gives a digest of each glyph and mark, and the characters that were made afresh."""
    forms = song_forms([*CHARACTERS, *(s.character for s in samples)], SongFont(), 1, False)

    def run(samples, folder, neatness=0.5, **decided):
        hand, made = replace(select_samples(samples, [], forms, 1, cache=folder), **decided), []
        network, make = network_of(hand, Method.FULL, 5, 0, folder), GlyphMaker.glyph
        with pytest.MonkeyPatch.context() as patch, Cache(folder, DONORS) as donors:
            patch.setattr(GlyphMaker, "glyph", lambda *a: made.append(a[1]) or make(*a))
            maker = GlyphMaker.learn(hand, forms, network, Method.FULL, neatness, 0, 1, donors)
            glyphs = cached_glyphs(maker, donors, folder, 1)
        marks = cached_marks(hand, {}, 0, 0.05, folder)
        results = {c: (g.takes, g.doubt, g.step) for c, g in glyphs.items()}
        results |= {c: (takes, c in marks.own) for c, takes in marks.takes.items()}
        return {c: digests.of_value(result) for c, result in results.items()}, made

    return run


@pytest.fixture(scope="module")
def first(generate, samples, tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    return folder, *generate(samples[:-6], folder)


@pytest.fixture
def folder(first, tmp_path):
    return shutil.copytree(first[0], tmp_path / "cache")


def test_samples_that_come_and_go_remake_few_glyphs_and_give_a_clean_builds(
    generate, samples, folder, first
):
    own, last = samples[:-6], first[1]
    comma = Sample("，", kai("丶"), "marks")
    for change in (
        {"samples": [*own, samples[-6]]},
        {"samples": [*own, *samples[-6:-3]]},
        {"samples": [*own, *samples[-5:-3], rewritten(own[20]), comma]},
        {"samples": own, "barred": own[3].character, "locked": {"龜": slanted(kai("龜"))}},
        {"samples": own},
    ):
        glyphs, made = generate(folder=folder, **change)
        assert glyphs == generate(folder=None, **change)[0] != last
        assert 0 < len(made) < 0.6 * len(first[2])
        last = glyphs
    assert generate(own, folder) == (first[1], [])


def test_a_setting_remakes_every_glyph(generate, samples, folder, first):
    assert generate(samples[:-6], folder, neatness=0.6)[1] == first[2]


def test_damaged_caches_are_made_again(generate, samples, folder, first):
    files = sorted(folder.iterdir())
    assert len(files) == 6
    for file in files:
        data = bytearray(file.read_bytes())
        data[len(data) // 2] ^= 1
        file.write_bytes(data)
    assert generate(samples[:-6], folder) == first[1:]


def test_glyphs_are_not_believed_beside_another_builds_donors(generate, samples, folder, first):
    """As when a build is killed between saving the one and the other."""
    generate(samples, folder)
    shutil.copy(first[0] / DONORS.file, folder)
    assert generate(samples[:-6], folder) == first[1:]


def test_between_milestones_the_network_is_not_trained(generate, samples, folder, monkeypatch):
    monkeypatch.setattr("fontgen.network.train.train", None)
    generate(samples, folder)
    generate([*samples, replace(rewritten(samples[2]), when=None, source="again")], folder)
    with pytest.raises(TypeError):
        generate(samples[: MILESTONE - 1], folder)


def test_only_new_strokes_are_outlined_and_as_in_any_company(tmp_path, monkeypatch):
    def draw(inks, folder, pen=0.05):
        lines.clear()
        drawn.draw_all(inks, Pen(pen), PenStyle.GEL, Weight.REGULAR, folder, 1)
        count = len(lines)
        kept = drawn.draw_all(inks, Pen(pen), PenStyle.GEL, Weight.REGULAR, folder, 1)
        return digests.of_value(kept), count

    inks, lines, pen_line = (
        [RoundedInk.of(slanted(kai(c))) for c in CHARACTERS[:60]],
        [],
        drawn.pen_line,
    )
    monkeypatch.setattr(drawn, "pen_line", lambda *a: lines.append(a) or pen_line(*a))
    draw(inks[:50], tmp_path)
    assert draw(inks[::-1], tmp_path) == (draw(inks[::-1], tmp_path / "clean")[0], 10)
    assert draw(inks, tmp_path, 0.06)[1] == 60
