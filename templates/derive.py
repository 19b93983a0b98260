"""Make recipes.npz again, for all hanzi that have no guide: `python templates/derive.py`."""

import os
from functools import partial

from fontgen.apps.deriving.derive import Deriver
from fontgen.apps.deriving.recipe import recipe_of, write_recipes
from fontgen.characters.frequency import frequencies
from fontgen.characters.guides import stroke_counts
from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.core.parallel import parallel_map

if __name__ == "__main__":
    cores, guided = os.cpu_count() or 1, stroke_counts()
    deriver = Deriver.learn(guided, SongFont(resources.SONG_FONT), cores)
    wanted = sorted(frequencies().keys() - guided)
    recipes = parallel_map(partial(recipe_of, deriver), wanted, cores, "Deriving strokes")
    write_recipes(resources.RECIPES, dict(zip(wanted, recipes, strict=True)))
