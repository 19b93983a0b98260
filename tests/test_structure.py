import numpy as np
import pytest

from fontgen.structure.check import Standard
from fontgen.structure.contacts import Contacts
from fontgen.structure.knots import KNOTS
from fontgen.structure.reading import read
from fontgen.templates.guides import model_of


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
    assert set(rivals) <= {rival.character for rival in Standard.of(character).rivals}


def test_a_crossing_that_is_lost_names_both_strokes():
    standard = Standard.of("街")
    first, second = np.argwhere(standard.contacts.depths > 0.08)[0]
    knots = standard.knots.copy()
    assert not standard.faults(knots).any()
    knots[first] += 0.6j
    assert standard.faults(knots)[first, second]


def test_a_reading_finds_each_stroke_where_it_is():
    standard = Standard.of("鼻")
    reading = read("鼻", model_of("鼻"))
    assert np.abs(reading.knots - standard.knots).max() < 0.04
    assert standard.passes(reading)
