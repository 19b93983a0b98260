"""python -m fontgen.workspace.warm

Compiles the later stages' kernels into numba's cache, by running each once. Compiling takes one
core, so a first build does this while it makes the templates. Nothing depends on the outcome.
"""

from fontgen.characters.guides import unit_guide
from fontgen.generation.donors import donor_of
from fontgen.generation.draft import Draft
from fontgen.generation.neatness import Tidying
from fontgen.generation.placing import scaled_onto
from fontgen.generation.runs import find_runs
from fontgen.methods.reader.direction_maps import direction_maps
from fontgen.methods.structure.contacts import Contacts
from fontgen.methods.structure.stroke_assignment import assign_strokes
from fontgen.outlines.glyph import outline

CHARACTER = "永"

if __name__ == "__main__":
    guide, tidying = unit_guide(CHARACTER), Tidying.at(0.5, 1)
    donor = donor_of(guide, assign_strokes(guide, guide), tidying.choosiness)
    direction_maps([guide], [True])
    find_runs(donor.strokes, donor.strokes, donor.handicaps)
    Contacts.of(scaled_onto(donor.knots, donor.knots))
    piece = donor.piece(range(len(guide)), tidying, last=True)
    drawn = outline(Draft.laid([piece], donor.knots, tidying.leeway).ink(set()))
