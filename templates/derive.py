"""Make recipes.npz again, for all hanzi that have no guide: `python templates/derive.py`."""

import os
from functools import partial

from fontgen import resources
from fontgen.deriving.derive import Deriver
from fontgen.deriving.recipe import recipe_of, write_recipes
from fontgen.frequency import frequencies
from fontgen.parallel import spread
from fontgen.templates.guides import stroke_counts
from fontgen.templates.song import SongFont

if __name__ == "__main__":
    cores, guided = os.cpu_count() or 1, stroke_counts()
    deriver = Deriver.learn(guided, SongFont(resources.SONG_FONT), cores)
    wanted = sorted(frequencies().keys() - guided)
    recipes = spread(partial(recipe_of, deriver), wanted, cores, "Deriving strokes")
    write_recipes(resources.RECIPES, dict(zip(wanted, recipes, strict=True)))
