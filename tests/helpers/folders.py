"""Reading a writer's folder as a build does, with no cache."""

from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.matching.read_writer import FEWEST, read_writer
from fontgen.samples.folder import read_contents


def read_folder(folder):
    contents = read_contents(folder)
    return contents.samples, contents.left_out


def read_hand(folder, templates=None, fewest=FEWEST):
    return read_writer(folder, templates or {}, SongFont(resources.SONG_FONT), 1, fewest)[0]
