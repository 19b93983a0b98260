"""Two stages beside compiled libraries, on one thread: `python benchmarks/peers.py`.

Needs the `bench` extra. Times are CPU times, and errors are in thousandths of an em.
"""

import random
import re
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import cv2
import numpy as np
import rustcpd
import shapely
import vtracer
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from threadpoolctl import threadpool_limits

from fontgen.characters.charset import gb2312
from fontgen.characters.guides import unit_guide
from fontgen.core.flow import flow
from fontgen.core.ink import BASELINE, Array, Ink
from fontgen.core.outline import UNITS_PER_EM
from fontgen.core.pen import DEFAULT_PEN
from fontgen.core.pen_widths import widths
from fontgen.methods.registration.rpm import Annealing, register
from fontgen.outlines.glyph import outline

POINTS = 200
TUNING, TESTING = 24, 80  # characters; settings are chosen on the first, and reported on the rest
NOISE = 0.004  # ems, on each target point
CLOSE = 1.1  # times the least error: as good, for one who would rather have speed
SURELY = 0.85  # of a peer's error in tuning, so that ours is no greater on other characters too
PIXELS = 256  # to the em


class Case(NamedTuple):
    source: Array
    target: Array
    truth: Array


class Result(NamedTuple):
    ms: float
    error: float


def _timed(work: Callable[[Any], Any], items: Sequence[Any]) -> tuple[list[Any], float]:
    """The results, and milliseconds for each."""
    work(items[0])  # loads the kernels
    start = time.process_time()
    results = [work(item) for item in items]
    return results, (time.process_time() - start) / len(items) * 1e3


def _case(character: str) -> Case:
    """Points along a guide, and others along it under a warp that is in neither method's family."""
    rng, dense = np.random.default_rng(ord(character)), unit_guide(character).resampled(0.002).xy
    linear, waves = np.eye(2) + rng.normal(0, 0.07, (2, 2)), rng.normal(0, 3, (2, 4))
    phases, heights = rng.uniform(0, 2 * np.pi, 4), rng.normal(0, 0.015, (4, 2))
    warped = (dense - 0.5) @ linear + 0.5 + np.sin(dense @ waves + phases) @ heights
    own, other = (
        ((np.arange(POINTS) + shift) * len(dense) / POINTS).astype(int)
        for shift in (0.5, rng.random(POINTS))
    )
    target = rng.permutation(warped[other]) + rng.normal(0, NOISE, (POINTS, 2))
    return Case(dense[own], target, warped[own])


def _rpm(case: Case, **settings: Any) -> Array:
    """With positions alone, as rustcpd has them; the product also uses directions."""
    prior = np.zeros((POINTS, POINTS), np.float32)
    return register(case.source, case.target, prior, Annealing(**settings))


def _cpd(case: Case, **settings: Any) -> Array:
    return rustcpd.register_deformable(case.target, case.source, parallel=False, **settings).points


def _score(method: partial, cases: list[Case]) -> Result:
    found, ms = _timed(method, cases)
    misses = np.array(found) - [case.truth for case in cases]
    return Result(ms, float(np.linalg.norm(misses, axis=2).mean()) * UNITS_PER_EM)


def _tuned(method: partial, cases: list[Case], **grid: Sequence[Any]) -> dict[partial, Result]:
    choices = (dict(zip(grid, values, strict=True)) for values in product(*grid.values()))
    return {(tried := partial(method, **c)): _score(tried, cases) for c in choices}


def _quickest(tried: dict[partial, Result], most: float) -> partial:
    """Of the settings with at most that error."""
    return min((m for m in tried if tried[m].error <= most), key=lambda m: tried[m].ms)


def registration(characters: list[str]) -> None:
    """rustcpd as it comes and tuned, beside our quickest settings that err no more."""
    cases = [_case(character) for character in characters]
    tuning, testing = cases[:TUNING], cases[TUNING:]
    ours = _tuned(
        partial(_rpm),
        tuning,
        first_reach=(0.05, 0.07, 0.1, 0.2),
        last_reach=(0.008, 0.015, 0.03),
        stiffness=(0.3, 1.0, 3.0),
        steps=(3, 4, 5, 6, 7, 10),
    )
    plain = partial(_cpd, max_iterations=50, tolerance=0.0)
    quick = partial(plain, low_rank_method="pivoted_cholesky", single_precision=True)
    theirs = _tuned(
        quick,
        tuning,
        alpha=(50, 200, 1000),
        beta=(0.25, 0.5, 1),
        low_rank=(12, 24),
        sigma2=(0.001, 0.004),
        max_iterations=(4, 7, 12, 25),
    )
    least = min(result.error for result in theirs.values())
    rivals = {
        "50 iterations, otherwise its defaults": plain,
        "tuned for least error": _quickest(theirs, least),
        "tuned for speed, within a tenth of that error": _quickest(theirs, CLOSE * least),
    }
    for name, rival in rivals.items():
        own = _quickest(ours, SURELY * _score(rival, tuning).error)
        print(f"rustcpd, {name}: {rival.keywords}\nTPS-RPM: {own.keywords}")
        _compare(_score(own, testing), _score(rival, testing))


def _compare(own: Result, peer: Result) -> None:
    print(
        f"  ours {own.ms:.2f} ms, error {own.error:.2f}; "
        f"theirs {peer.ms:.2f} ms, error {peer.error:.2f}: {peer.ms / own.ms:.1f} times the speed"
    )


class _Flattener(BasePen):
    def __init__(self) -> None:
        super().__init__()
        self.rings: list[list[Any]] = []

    def _moveTo(self, point: Any) -> None:
        self.rings.append([point])

    def _lineTo(self, point: Any) -> None:
        self.rings[-1].append(point)

    def _curveToOne(self, *points: Any) -> None:
        t = np.linspace(0, 1, 13)[1:, None]
        basis = (1, 3, 3, 1) * t ** np.arange(4) * (1 - t) ** np.arange(3, -1, -1)
        self.rings[-1].extend(basis @ [self.rings[-1][-1], *points])

    def edge(self) -> shapely.Geometry:
        return shapely.MultiLineString([np.array([*ring, ring[0]]) for ring in self.rings])


def _true_shape(ink: Ink) -> shapely.Geometry:
    """In ems: all that the round pen covers on its way from each point to the next."""
    line = flow(ink)
    discs = shapely.buffer(shapely.points(line.xy), widths(line, DEFAULT_PEN) / 2, quad_segs=12)
    pairs = shapely.geometrycollections(np.column_stack([discs, discs[line.neighbours(1)]]))
    return shapely.union_all(shapely.convex_hull(pairs))


def _error(edge: shapely.Geometry, shape: shapely.Geometry) -> float:
    """The mean distance from each edge to the other."""
    means = []
    for a, b in ((edge, shape.boundary), (shape.boundary, edge)):
        points = shapely.line_interpolate_point(a, np.linspace(0, a.length, 300))
        means.append(shapely.distance(points, b).mean())
    return float(np.mean(means)) * UNITS_PER_EM


def _draw(ink: Ink) -> Array:
    """The cheapest drawing of the line, with one width to a stroke. It is timed, but not traced."""
    line, picture = flow(ink), np.full((PIXELS, PIXELS), 255, np.uint8)
    across = widths(line, DEFAULT_PEN)[line.offsets[:-1]] * PIXELS
    for stroke, width in zip(line.strokes, across.tolist(), strict=True):
        cv2.polylines(picture, [(stroke[:, :2] * PIXELS).astype(np.int32)], False, 0, round(width))
    return picture


def _exact_picture(shape: shapely.Geometry) -> bytes:
    y, x = (np.mgrid[:PIXELS, :PIXELS] + 0.5) / PIXELS
    picture = np.where(shapely.contains_xy(shape, x, y), 0, 255).astype(np.uint8)
    return cv2.imencode(".bmp", picture)[1].tobytes()


def _traced_edge(svg: str) -> shapely.Geometry:
    pen = _Flattener()
    for path, x, y in re.findall(r'<path d="([^"]*)"[^>]*translate\((.*?),(.*?)\)', svg):
        parse_path(path, TransformPen(pen, np.array([1, 0, 0, 1, float(x), float(y)]) / PIXELS))
    return pen.edge()


def _fitted_edge(ink: Ink) -> shapely.Geometry:
    pen, unit = _Flattener(), 1 / UNITS_PER_EM
    outline(ink).draw(TransformPen(pen, (unit, 0, 0, -unit, 0, BASELINE)))
    return pen.edge()


def outlines(characters: list[str]) -> None:
    """vtracer is charged for the cheapest drawing, and is given an exact one."""
    inks = [unit_guide(character).placed(0.85) for character in characters]
    shapes = [_true_shape(ink) for ink in inks]

    def trace(picture: bytes) -> str:
        return vtracer.convert_raw_image_to_svg(picture, "bmp", "binary")  # keywords crash it

    svgs, tracing = _timed(trace, [_exact_picture(shape) for shape in shapes])
    drawing, fitting = _timed(_draw, inks)[1], _timed(outline, inks)[1]
    own, peer = (
        float(np.mean(list(map(_error, edges, shapes, strict=True))))
        for edges in (map(_fitted_edge, inks), map(_traced_edge, svgs))
    )
    print(f"Drawing at {PIXELS} px ({drawing:.2f} ms) and vtracer ({tracing:.2f} ms)")
    _compare(Result(fitting, own), Result(drawing + tracing, peer))


if __name__ == "__main__":
    chosen = random.Random(0).sample(list(gb2312()), TUNING + TESTING)
    cv2.setNumThreads(1)
    with threadpool_limits(1):
        registration(chosen)
        outlines(chosen[TUNING:])
