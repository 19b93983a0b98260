import numpy as np
import pytest

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Ink
from fontgen.methods.structure.contacts import Contacts
from fontgen.methods.structure.knots import KNOTS, knots_of
from fontgen.methods.structure.stroke_assignment import assign_strokes

from helpers.inks import structure_of


def lines(*ends):
    return np.array([np.linspace(start, end, KNOTS) for start, end in ends])


def test_contacts_of_known_lines():
    bar, post, beside = range(3)
    contacts = Contacts.of(
        lines(
            (0, 1), (0.3 - 0.1j, 0.3 + 0.6j), (0.5 + 0.2j, 0.9 + 0.2j), (0.6 + 0.01j, 0.8 + 0.01j)
        )
    )
    assert contacts.lengths == pytest.approx([1, 0.7, 0.4, 0.2])
    assert contacts.depths[bar, post] == pytest.approx(0.1)
    assert contacts.depths[bar, beside] == pytest.approx(-0.2)
    assert contacts.offsets[post, bar] == pytest.approx([-0.1j, 0.6j])


@pytest.mark.parametrize(("character", "rivals"), [("己", "已巳"), ("人", "入八"), ("天", "夫")])
def test_rivals_are_found_among_the_guides(character, rivals):
    assert set(rivals) <= {rival.character for rival in structure_of(character).rivals}


@pytest.mark.parametrize(("character", "rival"), ["己已", "未末", "土士"])
def test_strokes_lean_to_a_rival_from_under_halfway(character, rival):
    own, other = structure_of(character), structure_of(rival).knots
    assert not own.leans_to_rival(0.8 * own.knots + 0.2 * other)
    assert own.leans_to_rival(0.5 * own.knots + 0.5 * other)


def test_water_stays_plain_only_where_speech_would_make_a_character():
    assert [structure_of(c).plain for c in "清洋涌液河请一"] == [3, 3, 3, 0, 0, 0, 0]


def test_an_assignment_finds_each_stroke_where_it_is():
    structure = structure_of("鼻")
    assignment = assign_strokes(unit_guide("鼻"), unit_guide("鼻"))
    assert np.abs(assignment.knots - structure.knots).max() < 0.04


@pytest.mark.parametrize("seed", range(6))
def test_strokes_are_found_in_one_slanted_line(seed):
    random = np.random.default_rng(seed)
    character = random.choice(list("额鬼栽穷醉蝶"))
    guide = unit_guide(character)
    guide = guide.moved_to(guide.xy @ (np.eye(2) + random.uniform(-0.3, 0.3, (2, 2)))).placed()
    found = assign_strokes(unit_guide(character), Ink.of([guide.resampled(0.02).points])).knots
    assert np.mean(abs(found - knots_of(guide)).mean(1) < 0.1) >= 0.85
