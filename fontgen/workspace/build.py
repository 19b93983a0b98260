"""One build: its writers, its settings, and each stage's arguments."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from fontgen.characters.charset import resolve
from fontgen.core import digests, resources
from fontgen.core.choices import Weight
from fontgen.core.output_files import STYLES, TRY_AGAIN
from fontgen.samples import listing
from fontgen.workspace.config import Config, load_config
from fontgen.workspace.job import escape
from fontgen.workspace.writers import cache_of, find_writers


@cache
def _last_want_of_models(writer: str) -> bytes:
    """As it was when this build began, so that the next one tries the pages again."""
    path = cache_of(writer).with_name(TRY_AGAIN)
    return path.read_bytes() if path.exists() else b""


@cache
def _digest_of_samples(folder: Path) -> str:
    try:
        return listing.digest(folder)
    except OSError as error:  # the writer's own job will say so, and the others go on
        return str(error)


@dataclass(frozen=True)
class Build:
    writers: dict[str, Path]
    config: Config
    characters: str

    @classmethod
    def here(cls, overrides: Mapping[str, Any]) -> "Build":
        """The build that the current folder asks for."""
        writers = find_writers()
        config = load_config(overrides, list(writers))
        return cls(writers, config, resolve(config.charset))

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
        song = digests.of_files([self.config.song_font, resources.GUIDES, resources.RECIPES])
        tables = digests.of_files(
            [resources.CHARACTER_TABLE, resources.WRITING_LIST, resources.READER]
        )
        read = {
            "templates": [song, self.characters],
            "matching": [
                song,
                tables,
                _digest_of_samples(self.writers[writer]) if writer in self.writers else None,
                _last_want_of_models(writer),
            ],
            "network": [song],
            "generation": [
                self.characters,
                song,
                tables,
            ],
        }.get(stage, [])
        if stage == "outlines":
            read = [digests.of_code(resources.PACKAGE / "outlines" / "centre_lines.py")]
        if stage == "publish":
            others = [other for other in self._settings(writer) if other != stage]
            read = [(self.options(other, writer), self.depends(other, writer)) for other in others]
        return digests.of_text(digests.of_stage(stage), read)

    def _settings(self, writer: str) -> dict[str, dict[str, object]]:
        config = self.config
        own_song = config.song_font if config.song_font != resources.SONG_FONT else None
        song = {"song": own_song, "face": config.song_face}
        family, family_zh = config.families(writer)
        return {
            "templates": {"charset": config.charset, **song},
            "matching": {"samples": self.writers.get(writer), "cache": cache_of(writer), **song},
            "network": {"method": config.method, "points": config.points, "seed": config.seed},
            "generation": {
                "charset": config.charset,
                "method": config.method,
                "neatness": config.neatness,
                "seed": config.seed,
            },
            "outlines": {"pen": config.pen, "pen-style": config.pen_style},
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
