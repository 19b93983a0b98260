"""Reading a writer's folder as a build does, with no cache."""

from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.core.errors import InputError
from fontgen.matching.read_writer import FEWEST, read_writer
from fontgen.samples.folder import read_contents


def read_folder(folder):
    """Raises the cause of the first file that cannot be read, which a build only notes."""
    contents = read_contents(folder)
    for note in contents.left_out:
        if note.reason == "unreadable-file":
            raise InputError(f"{note.source}: {note.en.partition('(')[2].rpartition(')')[0]}")
    return contents.samples, contents.left_out


def read_hand(folder, templates=None, fewest=FEWEST):
    return read_writer(folder, templates or {}, SongFont(resources.SONG_FONT), 1, fewest)[0]


def notes(left_out):
    return [(note.source, note.character, note.reason) for note in left_out]
