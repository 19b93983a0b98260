"""python -m fontgen.plan.warm

Compiles the later stages' kernels into numba's cache, by making one glyph. Compiling takes one
core, so a first build does this while it makes the templates. Nothing depends on the outcome.
"""

from fontgen.generation.compose import Composer
from fontgen.generation.donors import donor_of
from fontgen.generation.neatness import Tidying
from fontgen.outlines.glyph import outline
from fontgen.structure.reading import read
from fontgen.templates.guides import model_of

CHARACTER = "永"

if __name__ == "__main__":
    model, tidying = model_of(CHARACTER), Tidying.at(0.5, 1)
    donor = donor_of(CHARACTER, read(CHARACTER, model), tidying)
    outline(Composer.learn({CHARACTER: donor}, tidying, 0).glyph(CHARACTER, model).ink)
