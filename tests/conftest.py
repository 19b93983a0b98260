from functools import cache

import pytest
from hypothesis import settings

from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.methods.deriving.song_forms import song_form

from helpers.folders import read_folder
from helpers.page_models import lay_out_models

pytest_plugins = ["helpers.pad_client", "helpers.pad_fixtures", "helpers.writing"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def form():
    """A character's guide and template, from the embedded Song font."""
    return cache(lambda character: song_form(character, SongFont()))


@pytest.fixture(scope="session")
def template(form):
    return lambda character: form(character).template


@pytest.fixture(scope="session")
def demo():
    """The demo writer's ink by character, in the order of the writing list."""
    return {sample.character: sample.ink for sample in read_folder(resources.DEMO_SAMPLES)[0]}


@pytest.fixture(scope="session", autouse=True)
def page_models(tmp_path_factory):
    """Any stray picture is read as a page, and no test may download the models for that."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "FONTGEN_MODELS", str(folder := lay_out_models(tmp_path_factory.mktemp("models")))
        )
        yield folder
