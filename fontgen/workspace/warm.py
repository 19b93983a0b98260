"""python -m fontgen.workspace.warm

Compiles the later stages' kernels into numba's cache, by running each once. Compiling takes one
core, so a first build does this beside matching and training. Nothing depends on the outcome.
"""

from fontgen.characters.guides import unit_guide
from fontgen.core.choices import Weight
from fontgen.core.pen import Pen
from fontgen.generation.donors import donor_of
from fontgen.generation.draft import Draft
from fontgen.generation.neatness import Tidying
from fontgen.generation.placing import scaled_onto
from fontgen.generation.runs import find_runs
from fontgen.methods.structure.contacts import Contacts
from fontgen.methods.structure.stroke_assignment import assignment_of_guide
from fontgen.outlines.glyph import outline
from fontgen.outlines.pen_line import pen_line

CHARACTER = "永"

if __name__ == "__main__":
    guide, tidying = unit_guide(CHARACTER), Tidying.at(0.5, 1)
    donor = donor_of(guide, assignment_of_guide(guide), tidying.choosiness)
    find_runs(donor.strokes, donor.strokes, donor.handicaps)
    Contacts.of(scaled_onto(donor.knots, donor.knots))
    piece = donor.piece(range(len(guide)), tidying, last=True)
    Draft.laid([piece], donor.knots, tidying.leeway)
    outline(guide)
    pen_line(guide, Pen(), wanted=Weight.BOLD)
