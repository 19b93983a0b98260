import numpy as np
import pytest

from fontgen.characters.guides import unit_guide
from fontgen.methods.structure.check import GuideStructure
from fontgen.methods.structure.contacts import Contacts
from fontgen.methods.structure.knots import KNOTS
from fontgen.methods.structure.stroke_assignment import assign_strokes


def lines(*ends):
    return np.array([np.linspace(start, end, KNOTS) for start, end in ends])


def test_contacts_of_known_lines():
    bar, post, beside, on_bar = range(4)
    contacts = Contacts.of(
        lines(
            (0, 1), (0.3 - 0.1j, 0.3 + 0.6j), (0.5 + 0.2j, 0.9 + 0.2j), (0.6 + 0.01j, 0.8 + 0.01j)
        )
    )
    assert contacts.lengths == pytest.approx([1, 0.7, 0.4, 0.2])
    assert contacts.depths[bar, post] == pytest.approx(0.1)
    assert contacts.depths[bar, beside] == pytest.approx(-0.2)
    assert contacts.hidden[on_bar, bar] == 1
    assert contacts.offsets[post, bar] == pytest.approx([-0.1j, 0.6j])


@pytest.mark.parametrize(("character", "rivals"), [("己", "已巳"), ("人", "入八"), ("天", "夫")])
def test_rivals_are_found_among_the_guides(character, rivals):
    assert set(rivals) <= {rival.character for rival in GuideStructure.of(character).rivals}


def test_a_crossing_that_is_lost_names_both_strokes():
    structure = GuideStructure.of("街")
    first, second = np.argwhere(structure.contacts.depths > 0.08)[0]
    knots = structure.knots.copy()
    assert not structure.faults(knots).any()
    knots[first] += 0.6j
    assert structure.faults(knots)[first, second]


def test_a_reading_finds_each_stroke_where_it_is():
    structure = GuideStructure.of("鼻")
    assignment = assign_strokes("鼻", unit_guide("鼻"))
    assert np.abs(assignment.knots - structure.knots).max() < 0.04
    assert structure.passes(assignment)
