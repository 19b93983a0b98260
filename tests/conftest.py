from functools import cache

import pytest
from hypothesis import settings

from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.methods.skeletons.song_templates import template_of

from helpers.folders import read_folder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def template():
    """The template of a character, from the embedded Song font."""
    return cache(lambda character: template_of(character, SongFont(resources.SONG_FONT)).ink)


@pytest.fixture(scope="session")
def demo():
    """The demo writer's ink by character, in the order of the writing list."""
    return {sample.character: sample.ink for sample in read_folder(resources.DEMO_SAMPLES)[0]}
