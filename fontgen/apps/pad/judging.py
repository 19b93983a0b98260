"""The pad's slow questions. They are answered in another process, which `worker` starts."""

from dataclasses import replace
from pathlib import Path

from fontgen.characters.marks.designs import marks
from fontgen.characters.song import SongFont
from fontgen.core.sample import Sample, is_only_points
from fontgen.matching.labels import verdicts
from fontgen.matching.stray_points import without_specks
from fontgen.methods.skeletons.song_templates import template_of
from fontgen.samples.files import read_bytes
from fontgen.samples.folder import read_contents
from fontgen.samples.listing import errors_about
from fontgen.samples.strokes.native import read_native
from fontgen.workspace.config import load_config
from fontgen.workspace.writers import cache_of, find_writers


def survey(folder: Path) -> list[tuple[str, str, float | None]]:
    """The source, character and date of each of a writer's samples."""
    samples = read_contents(folder, 1, cache_of(folder.name)).samples
    return [(sample.source, sample.character, sample.when) for sample in samples]


def verdict(path: Path) -> tuple[bool, str]:
    """Whether a build will believe the label of a pad sample, and what else it looks like."""
    with errors_about(path):
        [trace] = read_native(read_bytes(path))
    if is_only_points(trace.label, trace.ink):
        return False, ""
    sample = Sample(trace.label, trace.ink, path.name)
    if not (template := template_of(trace.label, _song())):
        return True, ""
    clean = replace(sample, ink=without_specks(sample.ink))
    [found] = verdicts([clean], {trace.label: template.ink}, 1)
    return found.believed, found.looks_like


def makeable(characters: str) -> str:
    """Those that a build can draw without a sample."""
    song = _song()
    return "".join(c for c in characters if c in marks() or template_of(c, song))


def _song() -> SongFont:
    config = load_config({}, list(find_writers()))
    return SongFont(config.song_font, config.song_face)
