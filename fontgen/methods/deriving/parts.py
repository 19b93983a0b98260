"""A glyph's strokes in order, as components that guided templates have. Costs are in nats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

import numpy as np

from fontgen.characters.guides import OWN, POINT, drawn_guide
from fontgen.characters.song import Raster
from fontgen.core.ink import Array, Ink
from fontgen.methods.deriving.components import Component, find_components
from fontgen.methods.deriving.deriver import Deriver
from fontgen.methods.deriving.order import writing_order
from fontgen.methods.deriving.precedents import fitted
from fontgen.methods.deriving.strokes import Count, Option, choose_options, likely_paths
from fontgen.methods.deriving.turns import Turns
from fontgen.methods.skeletons.normalize import Template
from fontgen.methods.skeletons.route_strokes import smooth, stroke_along
from fontgen.methods.skeletons.skeleton import Skeleton
from fontgen.methods.structure.knots import knots_of
from fontgen.methods.structure.stroke_table import Strokes

SPARE = 9  # paths that components may take, beside those that the junctions alone would choose
MOST = 62  # paths in all: each is a bit of one word
COMPONENT = 4.0  # for each component, so that few and large ones are chosen
DOUBT = 0.5  # the share of a path's own cost that still counts within a component
SHARED = 0.06  # ems of skeleton that two strokes of one character have in common at most
UNPRECEDENTED = 0.7  # for a stroke that is taken as Song has it, and not from any guide
OWN_ROUTE = 3.0  # and more if only the doubted guide says that it is one stroke
SPUR = 0.11  # ems: in a glyph with a stroke too many, a branch this short is a large serif
TRIMMED = 3  # strokes that may be given up at either end of a run that a guide has right


@dataclass(frozen=True)
class Part:
    """A component of a glyph, and the run of a guide's strokes that it is."""

    ink: Ink
    source: int
    """As in a recipe."""
    first: int
    kai: Ink
    """The run in the source's guide,"""
    song: Ink
    """and on the source's Song glyph."""
    is_late: bool = False
    """Whether the source writes it in its second half."""


@dataclass(frozen=True)
class Doubted:
    """A guide that is partly wrong for a glyph."""

    guide: Ink
    template: Template
    sound: Array
    """(strokes,) bool."""

    def runs(self) -> list[range]:
        """The runs of sound strokes, whole and trimmed."""
        found = []
        for sound, group in groupby(range(len(self.sound)), self.sound.__getitem__):
            numbers = list(group) if sound else []
            firsts, lasts = numbers[: TRIMMED + 1], numbers[-TRIMMED - 1 :]
            found += [range(a, b + 1) for a in firsts for b in lasts if a <= b]
        return found

    def option(self, run: range) -> Option:
        return Option(COMPONENT, [arc for k in run for arc in self.template.paths[k]], len(run))

    def part(self, run: range) -> Part:
        song = _run(self.template.ink, run)
        return Part(song, OWN, run.start, _run(self.guide, run), song)


def possible_strokes(
    deriver: Deriver, raster: Raster, skeleton: Skeleton, count: Count
) -> tuple[list[Option], Ink]:
    """Paths that may be strokes, and the ink of those that the junctions alone would choose."""
    turns = Turns.of(raster, skeleton)
    paths = likely_paths(turns, deriver.network.odds(turns))
    alone = [paths[k] for k in choose_options(paths, skeleton, count)]
    if len(alone) > count.strokes > 0:
        paths = [path for path in paths if not _is_spur(path, skeleton)]
        alone = [path for path in alone if path in paths]
    spare = [path for path in paths if path not in alone][:SPARE]
    return (alone + spare)[:MOST], _along(alone, skeleton)


def parts_of(
    deriver: Deriver, paths: list[Option], skeleton: Skeleton, count: Count, doubted: Doubted | None
) -> list[Part]:
    """Splits a glyph into components, in writing order. What a guide has right is kept."""
    ink = _along(paths, skeleton)
    found = find_components(Strokes.of(ink), deriver.bank, _clashes(paths, skeleton))
    options = [
        Option(
            COMPONENT + component.cost + DOUBT * sum(paths[k].cost for k in component.strokes),
            [arc for k in component.strokes for arc in paths[k].arcs],
            len(component.strokes),
        )
        for component in found
    ]
    makers = [partial(_borrowed, deriver, ink, component) for component in found]
    lone = [(DOUBT * path.cost, path.arcs, _run(ink, [k])) for k, path in enumerate(paths)]
    if doubted:
        options += map(doubted.option, runs := doubted.runs())
        makers += (partial(doubted.part, run) for run in runs)
        routes, laid = doubted.template.paths, doubted.template.ink
        lone += [(OWN_ROUTE, arcs, _run(laid, [k])) for k, arcs in enumerate(routes) if arcs]
    options += (Option(COMPONENT + UNPRECEDENTED + cost, arcs, 1) for cost, arcs, _ in lone)
    makers += (partial(Part, stroke, POINT, 0, stroke, stroke) for _, _, stroke in lone)
    parts = [makers[k]() for k in choose_options(options, skeleton, count)]
    return _as_guide_orders(parts, doubted) if doubted else _in_writing_order(parts)


def _is_spur(path: Option, skeleton: Skeleton) -> bool:
    """Short, and running to the right from a fork to a free end, as Song's shoulders do."""
    ends = skeleton.edges.ravel()[[path.arcs[0], path.arcs[-1] ^ 1]]
    first, last = (len(skeleton.leaving[node]) for node in ends)
    (dx, dy), length = (
        np.diff(skeleton.nodes[ends], axis=0)[0],
        skeleton.lengths[np.array(path.arcs) >> 1].sum(),
    )
    return bool(first > 2 and last == 1 and length < SPUR and dx > 1.5 * abs(dy))


def _along(paths: list[Option], skeleton: Skeleton) -> Ink:
    lines = Ink.of(stroke_along(path.arcs, skeleton) for path in paths)
    return smooth(lines) if lines else lines


def _borrowed(deriver: Deriver, ink: Ink, component: Component) -> Part:
    source, first = deriver.origins[component.start]
    run, kai = range(first, first + len(component.strokes)), drawn_guide(source)
    assert kai, source
    song, is_late = deriver.templates[source], run.start + run.stop > len(kai)
    own = _run(ink, component.strokes)
    return Part(own, ord(source), first, _run(kai, run), _run(song, run), is_late)


def _run(ink: Ink, numbers: Sequence[int]) -> Ink:
    strokes = ink.strokes
    return Ink.of(strokes[k] for k in numbers)


def _in_writing_order(parts: list[Part]) -> list[Part]:
    boxes, late = np.array([part.ink.box for part in parts]), [part.is_late for part in parts]
    return [parts[k] for k in writing_order(boxes, late)]


def _as_guide_orders(parts: list[Part], doubted: Doubted) -> list[Part]:
    """Puts each new part where the guide had the nearest strokes that it gave up."""
    knots = fitted(doubted.guide, doubted.template.ink)
    used = {part.first + k for part in parts if part.source == OWN for k in range(len(part.ink))}
    given_up = np.array([k for k in range(len(knots)) if k not in used] or sorted(used))

    def place(part: Part) -> float:
        if part.source == OWN:
            return part.first
        apart = abs(knots_of(part.ink)[:, None] - knots[given_up]).mean(2)
        return float(np.median(given_up[apart.argmin(1)])) + 0.5

    groups = groupby(sorted(parts, key=place), lambda part: part.source == OWN)
    return [p for own, some in groups for p in (some if own else _in_writing_order([*some]))]


def _clashes(paths: list[Option], skeleton: Skeleton) -> Array:
    """For each path, a bit for each that draws the same ink, itself included."""
    edges = len(skeleton.edges)
    draws = np.array([np.bincount(np.array(path.arcs) >> 1, minlength=edges) for path in paths])
    shared = (draws * skeleton.lengths) @ draws.T
    return (shared > np.minimum(SHARED, shared.diagonal() / 2)) @ (1 << np.arange(len(paths)))
