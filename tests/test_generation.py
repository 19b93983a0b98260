import random
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from damage import GROUPS, caught, passes
from glyphs import glyphs_of, rewritten, same
from scipy.spatial.distance import cdist

from fontgen.characters.charset import gb2312
from fontgen.characters.footprint import Footprint
from fontgen.characters.frequency import writing_list
from fontgen.characters.guides import unit_guide
from fontgen.core.choices import Method, Region
from fontgen.core.ink import Ink
from fontgen.core.report import Note, Step
from fontgen.core.sample import Sample
from fontgen.generation.compose import Composition
from fontgen.generation.donors import DonorBank, donor_of
from fontgen.generation.draft import Draft
from fontgen.generation.glyphs import GlyphMaker
from fontgen.generation.habits import Habits
from fontgen.generation.misleading import without_misleading_runs
from fontgen.generation.neatness import Tidying
from fontgen.generation.proofreading import proofread
from fontgen.generation.run_choice import Covers, Run
from fontgen.generation.runs import LONGEST, _extend, find_runs
from fontgen.generation.sizes import ROOM
from fontgen.generation.variation import afresh
from fontgen.generation.writing_list import most_misread, write_next
from fontgen.matching.select_samples import select_samples
from fontgen.methods.structure.stroke_assignment import assign_strokes
from fontgen.methods.structure.stroke_table import Strokes
from fontgen.outlines.fit import _fit_rings
from fontgen.workspace.rehearsals import rehearsal_of

from helpers.inks import copying_network, structure_of

CHARACTERS = random.Random(3).sample(gb2312(), 150) + list("".join(GROUPS))


@pytest.fixture(scope="module")
def samples(demo):
    return [Sample(c, ink, "demo") for c, ink in demo.items()]


@pytest.fixture(scope="module")
def forms(form, demo):
    return {c: form(c) for c in [*CHARACTERS, *demo]}


@pytest.fixture(scope="module")
def glyphs(samples, forms):
    return glyphs_of(samples, forms)


def made(inks, wanted, form, neatness=0.5, insisted=""):
    """With the guides themselves as layouts."""
    forms = {c: form(c) for c in [*inks, *wanted]}
    hand = select_samples([Sample(c, inks[c], "a") for c in inks], [], forms, 1, range(len(inks)))
    hand = replace(hand, kept=insisted)
    maker = GlyphMaker.learn(hand, forms, copying_network(), Method.FULL, neatness, 0, 1)
    return maker.make(maker.characters, 1)


def joined(ink):
    return Ink.of([ink.points])


def moved(before, after):
    """The farthest that any ink of one lies from the other."""
    apart = cdist(before.resampled(0.004).xy, after.resampled(0.004).xy)
    return max(apart.min(0).max(), apart.min(1).max())


def test_radicals_fall_out_of_the_cover():
    bank = Strokes.joined([Strokes.of(unit_guide(c)) for c in "江请"])
    costs, starts = find_runs(Strokes.of(unit_guide("清")), bank, np.zeros((16, LONGEST)))
    runs = next(Covers(costs, structure_of("清").contacts.depths).drawn(""))
    found = [(r.first, r.strokes, starts[r.first, r.strokes - 1, r.slot]) for r in runs]
    assert found == [(0, 3, 0), (3, 8, 8)]


@pytest.mark.parametrize("character", CHARACTERS[:8])
def test_covers_differ_and_each_has_every_stroke_once(character, demo):
    bank = Strokes.joined([Strokes.of(unit_guide(c)) for c in list(demo)[:40]])
    wanted = Strokes.of(unit_guide(character))
    costs, _ = find_runs(wanted, bank, np.zeros((len(bank.room), LONGEST)))
    found = list(islice(Covers(costs, structure_of(character).contacts.depths).drawn("a"), 6))
    assert len(set(found)) == len(found) > 1
    for runs in found:
        assert [r.first + k for r in runs for k in range(r.strokes)] == list(
            range(len(wanted.room))
        )


def test_a_component_with_a_stroke_left_out_is_lent_whole():
    strokes = unit_guide("眼").strokes
    donor = donor_of(
        unit_guide("眼"), assign_strokes(unit_guide("眼"), Ink.of(strokes[:3] + strokes[4:])), 1
    )
    [lost] = np.flatnonzero(np.isnan(donor.assignment.places[:, 0]))
    assert donor.handicaps[lost, 0] == np.inf
    assert donor.handicaps[0, 4] < min(donor.handicaps[0, lost - 1], donor.handicaps[0, lost])
    piece = donor.piece(range(5), Tidying.at(0.5, 300), last=False)
    ink = Draft.laid([piece], structure_of("睛").knots[:5], 0.07).ink(set())
    assert len(ink) == 4 and np.isfinite(ink.points).all()


def test_a_radical_that_reads_as_another_is_lent_to_no_glyph(samples, forms):
    habits = Habits.learn(select_samples(samples[:30], [], forms, 1), Tidying.at(0.5, 300))
    water, speech = unit_guide("海").strokes, unit_guide("诲").strokes
    dot, bent = Ink.of(speech[:1]), Ink.of(speech[1:2]).resampled(0.02).points
    donors = [
        donor_of(unit_guide("海"), assign_strokes(unit_guide("海"), Ink.of(strokes)), 0)
        for strokes in (water, [dot.points, bent, *water[3:]])
    ]
    plain, misleading = proofread(without_misleading_runs(donor, habits) for donor in donors)
    assert plain.handicaps[0, 2] < 0.5
    assert np.isfinite(donors[1].handicaps[0, 2]) and misleading.handicaps[0, 2] == np.inf
    assert np.isfinite(misleading.handicaps[3, 6])


def test_the_one_run_at_fault_gives_way_to_guide_strokes(samples, forms):
    habits = Habits.learn(select_samples(samples[:30], [], forms, 1), Tidying.at(0.5, 300))
    habits = replace(habits, tidying=replace(habits.tidying, most_care=0))  # or 棈 loses its joins
    ink = joined(unit_guide("请"))
    donors = {
        c: donor_of(unit_guide(c), assign_strokes(unit_guide(c), i), 0)
        for c, i in (("请", ink), ("柿", unit_guide("柿")))
    }
    search = Composition.on(
        "棈", unit_guide("棈"), unit_guide("棈"), habits, DonorBank(donors), 0
    ).from_donors()
    _, draft = next(search)
    with pytest.raises(StopIteration) as end:
        while True:  # a reader that is content only once the joined-up 青 is gone
            _, draft = search.send(-5.0 if len(draft) > 9 else 2.0)
    glyph = end.value.value
    assert (glyph.step, glyph.doubt) == (Step.TIGHTENED, -5.0)


def test_each_search_gets_the_doubts_of_its_own_drafts():
    def search(character, drafts):
        doubts = []
        for drawn in drafts:
            doubts.append((yield character, unit_guide(drawn)))
        return [doubt < 0 for doubt in doubts]

    cases = [(c, (c + "鼻" + c)[: k % 4]) for k, c in enumerate(writing_list()[:150])]
    assert proofread(search(*case) for case in cases) == [
        [drawn == c for drawn in drafts] for c, drafts in cases
    ]


def test_standard_strokes_fill_in_where_no_run_fits():
    costs, _ = find_runs(
        Strokes.of(unit_guide("十")), Strokes.of(unit_guide("一")), np.zeros((1, LONGEST))
    )
    assert next(Covers(costs, structure_of("十").contacts.depths).drawn(""))[1] == Run(1, 1, None)


def test_a_writers_joins_carry_over_and_neatness_takes_them_out(form):
    apart = {c: unit_guide(c) for c in "江请河情"}
    cursive = {c: joined(ink) for c, ink in apart.items()}
    assert len(made(apart, "清", form)["清"].ink) == 11
    scrawled, tidy = (len(made(cursive, "清", form, n)["清"].ink) for n in (0, 1))
    assert scrawled == 4 < tidy  # the 氵 of 清 is always three strokes


def test_written_characters_are_exact_by_default_or_when_insisted_on(form, demo):
    inks = {c: demo[c] for c in list(demo)[:10]}
    first, second = list(inks)[:2]
    for character, glyph in made(inks, "", form).items():
        assert glyph.ink.placed().xy == pytest.approx(inks[character].placed().xy)
    tidied = made(inks, "", form, 1, insisted=first)
    assert tidied[first].ink.placed().xy == pytest.approx(inks[first].placed().xy)
    assert moved(tidied[second].ink.placed(), inks[second].placed()) > 0.01


def test_at_a_raised_neatness_a_sample_that_misreads_is_rebuilt_and_named(form, demo):
    inks = {c: demo[c] for c in list(demo)[:30]} | {"国": unit_guide("围")}
    glyph = made(inks, "", form, 0.51)["国"]
    assert glyph.step is Step.REBUILT
    assert passes("国", glyph.ink)


def test_glyphs_read_as_themselves_and_not_as_their_rivals(glyphs):
    shares = caught({c: glyphs[c].ink for c in CHARACTERS})
    assert shares["swapped"] == 1
    assert shares["undamaged"] < 0.03


def test_neatness_sets_how_sure_the_reader_is(form, demo):
    shakes = np.random.default_rng(0)
    inks = {
        c: Ink.of(stroke[:, :2] + shakes.normal(0, 0.04, 2) for stroke in ink.placed().strokes)
        for c, ink in list(demo.items())[:60]
    }
    loose, tidy = (
        np.mean([g.doubt for g in made(inks, CHARACTERS[:40], form, n).values() if g.doubt])
        for n in (0, 1)
    )
    assert tidy < loose - 0.3


def test_frequent_characters_have_alternates_that_differ_and_stay_sound(form, demo):
    glyphs = made(dict(list(demo.items())[:40]) | {"的": demo["的"]}, "谢慢婷魑", form)
    assert [len(glyphs[c].alternates) for c in "的谢慢婷魑"] == [2, 1, 1, 1, 0]
    for character in "的谢慢婷":
        first, *others = [glyphs[character].ink, *glyphs[character].alternates]
        for other in others:
            apart = abs(
                assign_strokes(unit_guide(character), other).knots
                - assign_strokes(unit_guide(character), first).knots
            )
            assert 0.01 < np.nanmean(apart) < 0.08
            assert passes(character, other)


@pytest.mark.parametrize("character", CHARACTERS[:20])
def test_writing_afresh_moves_every_stroke_a_little_in_any_unit(character):
    ink = unit_guide(character).placed().resampled(0.02)
    for one in ink, ink.placed(70, (9, 500)):
        assert 0.01 < np.hypot(*(afresh(one, "a").xy - one.xy).T).mean() / one.size < 0.06
    assert not np.allclose(afresh(ink, "a").xy, afresh(ink, "b").xy, atol=0.01)


def test_few_glyphs_lose_the_writers_ink(glyphs):
    assert np.mean([glyph.step is Step.LAYOUT for glyph in glyphs.values()]) < 0.02


def test_written_and_generated_glyphs_are_of_one_size_and_inside_the_em(glyphs, demo):
    middling = [c for c in glyphs if 7 <= len(unit_guide(c)) <= 11]
    written, generated = (
        np.mean([Footprint.of(glyphs[c].ink).bulk for c in middling if (c in demo) is own])
        for own in (True, False)
    )
    assert written == pytest.approx(generated, rel=0.03)
    assert all((np.abs(glyph.ink.xy - 0.5) <= ROOM / 2 + 1e-9).all() for glyph in glyphs.values())
    assert np.median([glyphs[c].ink.extent[0] for c in middling]) > 0.76


def test_between_milestones_a_sample_changes_only_the_glyphs_that_it_lends_to(
    glyphs, samples, forms
):
    for others in ([*samples, rewritten(samples[50])], samples[:-1]):
        after = glyphs_of(others, forms)
        assert 0.9 <= np.mean([same(glyphs[c].ink, after[c].ink) for c in after]) < 1


def test_a_glyph_does_not_depend_on_the_charset(glyphs, samples, forms, demo):
    few = glyphs_of(samples, {c: forms[c] for c in [*CHARACTERS[:20], *demo]})
    assert all(same(few[c].ink, glyphs[c].ink) for c in few)


def test_the_list_has_all_of_gb2312_once_and_starts_in_level_1(demo):
    assert sorted(writing_list()) == sorted(gb2312())
    assert set(writing_list()[:300]) <= set(gb2312(range(0xB0, 0xD8)))
    assert "".join(demo) == writing_list()[:300]


def test_failed_samples_come_first_in_what_to_write_next():
    listed = writing_list()
    failed = [Note(source="a", character=listed[k], reason="", en="", zh="") for k in (0, 900)]
    assert write_next(listed[:2], failed, "的", 3) == listed[900] + listed[2:4]


def test_after_the_first_hundred_the_most_misread_glyphs_are_next():
    doubtful = most_misread({"的": -8.0, "魑": 3.0, "谢": 0.04, "慢": -5.0}, Region.CN)
    assert list(doubtful.items())[:2] == [("谢", 0.0), ("的", -8.0)]
    listed = writing_list()
    assert write_next(listed[:100] + "的", [], doubtful, 4) == "谢慢魑" + listed[101]


def test_rehearsals_compile_the_kernels_of_the_later_stages():
    for stage in "generation", "outlines":
        rehearsal_of(stage, first_build=True)()
    assert _extend.signatures and _fit_rings.signatures
