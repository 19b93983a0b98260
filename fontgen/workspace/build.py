"""One build: its writers, its settings, and each stage's arguments."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from fontgen.characters.charset import resolve
from fontgen.core import digests, resources
from fontgen.core.choices import Weight
from fontgen.core.errors import InputError
from fontgen.core.output_files import STYLES, TRY_AGAIN
from fontgen.samples import listing
from fontgen.samples.own_style import read_style
from fontgen.workspace.config import Config, load_config
from fontgen.workspace.config_file import config_file, read_settings
from fontgen.workspace.job import escape
from fontgen.workspace.writers import cache_of, find_writers


@cache
def _last_want_of_models(writer: str) -> bytes:
    """As it was when this build began, so that the next one tries the pages again."""
    path = cache_of(writer) / TRY_AGAIN
    return path.read_bytes() if path.exists() else b""


@cache
def _digest_of_samples(folder: Path) -> str:
    try:
        return listing.digest(folder)
    except OSError as error:  # the writer's own job will say so, and the others go on
        return str(error)


_characters_of = cache(resolve)


def made_from(folder: Path, samples: str) -> str:
    """A digest of all that a writer gives: their `samples`, their style, and config.yaml."""
    style = listing.content_of(folder / listing.STYLE)
    return digests.of_text(samples, style, read_settings(config_file()))


@dataclass(frozen=True)
class Build:
    writers: dict[str, Path]
    config: Config
    """Its charset is that of all the writers together."""
    own: dict[str, Config]
    """Each writer's, unless their style cannot be read. Their matching then says so."""

    @classmethod
    def here(cls, overrides: Mapping[str, Any]) -> Build:
        """The build that the current folder asks for."""
        writers, own = find_writers(), {}
        config = load_config(overrides, list(writers))
        for writer, folder in writers.items():
            with suppress(InputError, OSError):
                own[writer] = config.styled(read_style(folder), overrides)
        charset = tuple(dict.fromkeys(c for w in writers for c in own.get(w, config).charset))
        _characters_of(charset)  # a list that cannot be read stops the build before any job
        return cls(writers, config.model_copy(update={"charset": charset}), own)

    @property
    def characters(self) -> str:
        return _characters_of(self.config.charset)

    def made_from(self, writer: str) -> str:
        return made_from(self.writers[writer], _digest_of_samples(self.writers[writer]))

    @property
    def formats(self) -> list[str]:
        return list(dict.fromkeys(self.config.formats))

    @property
    def styles(self) -> list[str]:
        """What the file names of each weight end in. Regular is first, and is always built."""
        asked = {Weight.REGULAR, *self.config.weights}
        return [style for weight, style in STYLES.items() if weight in asked]

    def options(self, stage: str, writer: str = "") -> list[str]:
        """The settings that a stage takes, as options of its command, escaped for any shell."""
        return [
            escape(f"--{name}={item}")
            for name, value in self._settings(writer)[stage].items()
            for item in (value if isinstance(value, tuple) else [value])
            if item is not None
        ]

    def depends(self, stage: str, writer: str = "") -> str:
        """A digest of all that a stage reads beside its options and the outputs of other stages.

        That of `publish` covers everything: Snakemake does not look behind a finished file for an
        earlier one that a failed job removed.
        """
        song = digests.of_files([self.config.song_font, *resources.GUIDE_DATA])
        tables = digests.of_files([*resources.WRITING_LISTS.values(), resources.READER])
        characters = _characters_of(self.own.get(writer, self.config).charset)
        read = {
            "templates": [song, self.characters],
            "matching": [
                song,
                tables,
                _digest_of_samples(self.writers[writer]) if writer in self.writers else None,
                _last_want_of_models(writer),
                characters,
                writer in self.own,
            ],
            "generation": [characters, song, tables],
        }.get(stage, [])
        if stage == "publish":
            others = [other for other in self._settings(writer) if other != stage]
            read = [(self.options(other, writer), self.depends(other, writer)) for other in others]
        return digests.of_text(digests.of_stage(stage), read)

    def _settings(self, writer: str) -> dict[str, dict[str, object]]:
        config = self.own.get(writer, self.config)
        own_song = config.song_font if config.song_font != resources.SONG_FONT else None
        song = {"song": own_song, "face": config.song_face, "region": config.region}
        family, family_zh = config.families(writer)
        return {
            "templates": {"charset": self.config.charset, "method": config.method, **song},
            "matching": {
                "samples": self.writers.get(writer),
                "cache": cache_of(writer),
                "charset": config.charset,
                "method": config.method,
                **song,
            },
            "network": {
                "method": config.method,
                "cache": cache_of(writer),
                "points": config.points,
                "seed": config.seed,
            },
            "generation": {
                "charset": config.charset,
                "method": config.method,
                "cache": cache_of(writer),
                "neatness": config.neatness,
                "seed": config.seed,
            },
            "outlines": {
                "pen": config.pen,
                "pen-style": config.pen_style,
                "cache": cache_of(writer),
            },
            "fonts": {
                "writer": writer,
                "family": family,
                "family-zh": family_zh,
                "spacing": config.spacing,
                **song,
            },
            "proof": {"writer": writer},
            "publish": {},
        }
