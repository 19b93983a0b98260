import random
import runpy
from dataclasses import replace

import numpy as np
import pytest
from damage import GROUPS, caught, passes
from glyphs import STILL, glyphs_of, moved, rewritten

from fontgen.characters.charset import gb2312
from fontgen.characters.frequency import writing_list
from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Ink
from fontgen.core.report import Method, Note, Step
from fontgen.core.sample import Sample
from fontgen.generation.glyphs import make_glyphs
from fontgen.generation.run_choice import Run, choose_runs
from fontgen.generation.runs import LONGEST, Strokes, find_runs
from fontgen.generation.sizes import Body
from fontgen.generation.writing_list import write_next
from fontgen.matching.select_samples import select_samples
from fontgen.methods.structure.check import GuideStructure
from fontgen.methods.structure.stroke_assignment import assign_strokes

CHARACTERS = random.Random(3).sample(gb2312(), 150) + list("".join(GROUPS))


@pytest.fixture(scope="module")
def samples(demo):
    return [Sample(c, ink, "demo") for c, ink in demo.items()]


@pytest.fixture(scope="module")
def templates(template, demo):
    return {c: template(c) for c in [*CHARACTERS, *demo]}


@pytest.fixture(scope="module")
def glyphs(samples, templates):
    return glyphs_of(samples, templates)


def made(inks, wanted, template, neatness=0.5, insisted=""):
    """With the templates themselves as layouts."""
    templates = {c: template(c) for c in [*inks, *wanted]}
    hand = select_samples(
        [Sample(c, inks[c], "a") for c in inks], [], templates, 1, range(len(inks))
    )
    layouts = {c: ink.placed() for c, ink in templates.items()}
    hand = replace(hand, kept=insisted)
    return make_glyphs(hand, templates, layouts, Method.FULL, neatness, 0, 1)


def joined(ink):
    return Ink.of([ink.points])


def test_radicals_fall_out_of_the_cover():
    bank = Strokes.joined([Strokes.of(unit_guide(c)) for c in "江请"])
    costs, starts = find_runs(Strokes.of(unit_guide("清")), bank, np.zeros((16, LONGEST)))
    runs = choose_runs(costs, GuideStructure.of("清").contacts.depths)
    found = [(r.first, r.strokes, starts[r.first, r.strokes - 1, r.slot]) for r in runs]
    assert found == [(0, 3, 0), (3, 8, 8)]


def test_standard_strokes_fill_in_where_no_run_fits():
    costs, _ = find_runs(
        Strokes.of(unit_guide("十")), Strokes.of(unit_guide("一")), np.zeros((1, LONGEST))
    )
    assert choose_runs(costs, GuideStructure.of("十").contacts.depths)[1] == Run(1, 1, None)


def test_a_writers_joins_carry_over_and_neatness_takes_them_out(template):
    apart = {c: unit_guide(c) for c in "江请河情"}
    cursive = {c: joined(ink) for c, ink in apart.items()}
    assert len(made(apart, "清", template)["清"].ink) == 11
    scrawled, tidy = (len(made(cursive, "清", template, n)["清"].ink) for n in (0, 1))
    assert scrawled <= 3 < tidy


def test_written_characters_are_exact_by_default_or_when_insisted_on(template, demo):
    inks = {c: demo[c] for c in list(demo)[:10]}
    first, second = list(inks)[:2]
    for character, glyph in made(inks, "", template).items():
        assert glyph.ink.placed().xy == pytest.approx(inks[character].placed().xy)
    tidied = made(inks, "", template, 1, insisted=first)
    assert tidied[first].ink.placed().xy == pytest.approx(inks[first].placed().xy)
    assert moved(tidied[second].ink.placed(), inks[second].placed()) > 0.01


@pytest.mark.parametrize(("lost", "step"), [(7, Step.REBUILT), (6, Step.TIGHTENED)])
def test_at_a_raised_neatness_a_sample_that_lacks_a_stroke_is_mended_and_named(
    template, demo, lost, step
):
    strokes = unit_guide("国").strokes
    inks = {c: demo[c] for c in list(demo)[:30]} | {
        "国": Ink.of(strokes[:lost] + strokes[lost + 1 :])
    }
    glyph = made(inks, "", template, 0.51)["国"]
    assert glyph.step is step
    assert passes("国", glyph.ink)


def test_the_check_catches_damage_and_passes_the_rest(glyphs):
    shares = caught({c: glyphs[c].ink for c in CHARACTERS})
    assert shares["stroke removed"] >= 0.95
    assert shares["stroke added"] >= 0.95
    assert shares["swapped"] == 1
    assert shares["undamaged"] < 0.1


def test_frequent_characters_have_alternates_that_differ_and_stay_sound(template, demo):
    glyphs = made(dict(list(demo.items())[:40]) | {"的": demo["的"]}, "谢慢魑", template)
    assert [len(glyphs[c].alternates) for c in "的谢慢魑"] == [2, 1, 1, 0]
    for character in "的谢慢":
        first, *others = [glyphs[character].ink, *glyphs[character].alternates]
        for other in others:
            apart = abs(
                assign_strokes(character, other).knots - assign_strokes(character, first).knots
            )
            assert 0.01 < np.nanmean(apart) < 0.08
            assert passes(character, other)


def test_few_glyphs_lose_the_writers_ink(glyphs):
    assert np.mean([glyph.step is Step.LAYOUT for glyph in glyphs.values()]) < 0.02


def test_written_and_generated_glyphs_are_of_one_size_and_inside_the_em(glyphs, demo):
    middling = [c for c in glyphs if 7 <= len(unit_guide(c)) <= 11]
    written, generated = (
        np.mean([Body.of(glyphs[c].ink).bulk for c in middling if (c in demo) is own])
        for own in (True, False)
    )
    assert written == pytest.approx(generated, rel=0.03)
    assert max(np.abs(glyph.ink.xy - 0.5).max() for glyph in glyphs.values()) < 0.475


def test_rewriting_one_character_leaves_the_rest_still(glyphs, samples, templates):
    after = glyphs_of([*samples[:150], rewritten(samples[150]), *samples[151:]], templates)
    assert np.mean([moved(glyphs[c].ink, after[c].ink) < STILL for c in CHARACTERS]) >= 0.9


def test_the_list_has_all_of_gb2312_once_and_starts_in_level_1(demo):
    assert sorted(writing_list()) == sorted(gb2312())
    assert set(writing_list()[:300]) <= set(gb2312(range(0xB0, 0xD8)))
    assert "".join(demo) == writing_list()[:300]


def test_failed_samples_come_first_in_what_to_write_next():
    listed = writing_list()
    failed = [Note(source="a", character=listed[k], reason="", en="", zh="") for k in (0, 900)]
    assert write_next(listed[:2], failed, 3) == listed[900] + listed[2:4]


def test_warming_the_kernels_makes_a_glyph():
    made = runpy.run_module("fontgen.workspace.warm", run_name="__main__")
    assert made["donor"].structure.passes(made["donor"].assignment)
