"""A glyph's strokes in order, as components that guided templates have. Costs are in nats."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np

from fontgen.apps.deriving.components import find_components
from fontgen.apps.deriving.order import writing_order
from fontgen.apps.deriving.strokes import Option, choose_options, likely_paths
from fontgen.apps.deriving.turns import TurnNetwork, Turns, learn_turns
from fontgen.characters.frequency import unihan_stroke_counts
from fontgen.characters.song import SongFont
from fontgen.core.ink import Array, Ink
from fontgen.core.parallel import parallel_map
from fontgen.generation.runs import Strokes
from fontgen.methods.skeletons.route_strokes import smooth, stroke_along
from fontgen.methods.skeletons.skeleton import Skeleton, skeleton_of
from fontgen.methods.skeletons.song_templates import template_of

SPARE = 9  # paths that components may take, beside those that the junctions alone would choose
MOST = 62  # paths in all: each is a bit of one word
COMPONENT = 4.0  # for each component, so that few and large ones are chosen
DOUBT = 0.5  # the share of a path's own cost that still counts within a component
SHARED = 0.06  # ems of skeleton that two strokes of one character have in common at most


@dataclass(frozen=True)
class Part:
    """A component of a glyph, and the run of a guided character's strokes that it is."""

    ink: Ink
    source: str
    first: int


@dataclass(frozen=True)
class Deriver:
    song: SongFont
    network: TurnNetwork
    templates: dict[str, Ink]
    bank: Strokes
    origins: list[tuple[str, int]]
    """The character and stroke number of each stroke in the bank."""

    @classmethod
    def learn(cls, guided: Iterable[str], song: SongFont, cores: int) -> "Deriver":
        """Learns from the `guided` characters whose templates agree with their skeletons."""
        lessons = parallel_map(partial(_lesson, song), list(guided), cores, "Making templates")
        characters, inks, turns, taken = zip(*filter(None, lessons), strict=True)
        templates = dict(zip(characters, inks, strict=True))
        bank = Strokes.joined([Strokes.of(ink) for ink in inks])
        origins = [(c, k) for c in templates for k in range(len(templates[c]))]
        return cls(song, learn_turns(turns, taken), templates, bank, origins)

    def parts(self, character: str) -> list[Part]:
        """Splits a glyph into components, in writing order. Empty if the Song font lacks it."""
        if not (raster := self.song.rasterize(character)):
            return []
        skeleton, count = skeleton_of(raster), unihan_stroke_counts().get(character, 0)
        turns = Turns.of(raster, skeleton)
        paths = likely_paths(turns, self.network.odds(turns))
        alone = [paths[k] for k in choose_options(paths, skeleton, count)]
        paths = (alone + [path for path in paths if path not in alone][:SPARE])[:MOST]
        ink = smooth(Ink.of(stroke_along(path.arcs, skeleton) for path in paths))
        found = find_components(Strokes.of(ink), self.bank, _clashes(paths, skeleton))
        options = [
            Option(
                COMPONENT + component.cost + DOUBT * sum(paths[k].cost for k in component.strokes),
                [arc for k in component.strokes for arc in paths[k].arcs],
                len(component.strokes),
            )
            for component in found
        ]
        parts = [
            Part(Ink.of(ink.strokes[s] for s in found[k].strokes), *self.origins[found[k].start])
            for k in choose_options(options, skeleton, count)
        ]
        late = [2 * part.first + len(part.ink) > len(self.templates[part.source]) for part in parts]
        return [parts[k] for k in writing_order(np.array([p.ink.box for p in parts]), late)]


def _lesson(song: SongFont, character: str) -> tuple[str, Ink, Turns, Array] | None:
    raster, template = song.rasterize(character), template_of(character, song)
    if not (raster and template and template.agreement.sound and all(template.paths)):
        return None
    turns = Turns.of(raster, skeleton_of(raster))
    return character, template.ink, turns, turns.taken(template.paths)


def _clashes(paths: list[Option], skeleton: Skeleton) -> Array:
    """For each path, a bit for each that draws the same ink, itself included."""
    edges = len(skeleton.edges)
    draws = np.array([np.bincount(np.array(path.arcs) >> 1, minlength=edges) for path in paths])
    shared = (draws * skeleton.lengths) @ draws.T
    return (shared > np.minimum(SHARED, shared.diagonal() / 2)) @ (1 << np.arange(len(paths)))
