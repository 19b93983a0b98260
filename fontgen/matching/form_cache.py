"""The templates of a writer's own characters, kept so that the next build makes only new ones."""

from collections.abc import Sequence
from pathlib import Path

from fontgen.characters.song import SongFont
from fontgen.characters.song_form import SongForm, pack_forms, unpack_forms
from fontgen.core import digests, resources
from fontgen.core.cache import Cache, Storage
from fontgen.methods.deriving.song_forms import song_forms


def cached_forms(
    characters: Sequence[str], song: SongFont, cores: int, folder: Path | None, templates: bool
) -> dict[str, SongForm]:
    """As `song_forms`."""
    if song.is_embedded and not templates:  # there is nothing to work out
        return song_forms(characters, song, cores, templates)

    def made_by() -> str:
        code = digests.of_code(resources.PACKAGE / "methods" / "deriving" / "song_forms.py")
        data = digests.of_files([song.path, *resources.GUIDE_DATA])
        return digests.of_text(code, data, song.face, song.region)

    with Cache(folder, Storage("forms.npz", pack_forms, unpack_forms, made_by)) as cache:
        cache.update(song_forms([c for c in characters if c not in cache], song, cores))
        return {c: cache[c] for c in characters if c in cache}
