"""python -m fontgen.workspace.warm

Compiles the later stages' kernels into numba's cache, by making one glyph. Compiling takes one
core, so a first build does this while it makes the templates. Nothing depends on the outcome.
"""

from fontgen.characters.guides import unit_guide
from fontgen.generation.compose import Composer
from fontgen.generation.donors import donor_of
from fontgen.generation.neatness import Tidying
from fontgen.methods.reader.direction_maps import direction_maps
from fontgen.methods.structure.stroke_assignment import assign_strokes
from fontgen.outlines.glyph import outline

CHARACTER = "永"

if __name__ == "__main__":
    guide, tidying = unit_guide(CHARACTER), Tidying.at(0.5, 1)
    donor = donor_of(CHARACTER, assign_strokes(CHARACTER, guide), tidying)
    direction_maps([guide], [True])
    outline(Composer.learn({CHARACTER: donor}, tidying, 0).glyph(CHARACTER, guide).ink)
