"""From a glyph's components in Song shapes to a guide in Kai shapes."""

import numpy as np
import shapely

from fontgen.characters.guides import POINT, UNITS
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_pairs
from fontgen.methods.deriving.parts import Part
from fontgen.methods.deriving.precedents import strangeness
from fontgen.methods.structure.contacts import MEETING, Contacts
from fontgen.methods.structure.knots import knots_of

FLAT = 0.002  # added to variances, so that a straight stroke is not scaled across itself
KAI = (0.7, 0.35, 0.0)  # how far components sit as their guides have them, and not as Song does
HARMLESS = 0.04  # ems by which components may cross before they are moved toward Song's places
NEARBY = 0.3  # ems within which the other strokes say how Kai would move and tilt one of Song's
STRAIGHT = 0.008  # ems by which such a stroke may stray from the points that are kept of it


def recipe_of(parts: list[Part], precedents: Array, limit: float) -> Array:
    """(rows, 7), as `guide_from_recipe` takes it.

    A stroke keeps its Song shape if no guide has it, or if the one that it got is stranger
    than `limit`.
    """
    song = Ink.joined([part.ink for part in parts])
    owners = np.repeat(np.arange(len(parts)), [len(part.ink) for part in parts])
    apart = (Contacts.of(knots_of(song)).depths < MEETING) & (owners[:, None] != owners)

    def collisions(moves: list[Array]) -> float:
        depths = Contacts.of(knots_of(_assembled(parts, moves))).depths
        return float((depths[apart] - HARMLESS).clip(0).sum())

    moves = min(([_move(part, share) for part in parts] for share in KAI), key=collisions)
    kai = _assembled(parts, moves)
    is_lent = np.array([part.source != POINT for part in parts])[owners]
    is_lent &= strangeness(kai, song, precedents) < limit
    rows: list[list[int]] = []
    for k, owner in enumerate(owners.tolist()):
        part, move = parts[owner], np.rint(UNITS * moves[owner]).astype(int).tolist()
        if not is_lent[k]:
            points = np.rint(UNITS * _in_kai(k, song, kai, is_lent)).astype(int).tolist()
            rows += ([POINT, number, 0, 0, 0, *xy] for number, xy in enumerate(points))
        elif k and is_lent[k - 1] and owners[k - 1] == owner:
            rows[-1][2] += 1
        else:
            rows.append([part.source, part.first + k - int(owners.searchsorted(owner)), 1, *move])
    return np.array(rows)


def _assembled(parts: list[Part], moves: list[Array]) -> Ink:
    runs = zip((part.kai for part in parts), moves, strict=True)
    return Ink.joined([run.moved_to(run.xy * move[:2] + move[2:]) for run, move in runs])


def _in_kai(stroke: int, song: Ink, kai: Ink, is_lent: Array) -> Array:
    """(n, 2) the corners of a Song stroke, moved and tilted as its neighbours were."""
    line = shapely.LineString(song.strokes[stroke][:, :2])
    corners = shapely.get_coordinates(line.simplify(STRAIGHT, preserve_topology=False))
    own, aims = (as_pairs(knots_of(ink)[is_lent].ravel()) for ink in (song, kai))
    centre = corners.mean(0)
    basis, wanted = (np.column_stack([xy - centre, np.ones(len(xy))]) for xy in (own, corners))
    weighted = basis.T * np.exp(-((own - centre) ** 2).sum(1) / NEARBY**2)
    return corners + wanted @ np.linalg.solve(
        weighted @ basis + 0.1 * np.eye(3), weighted @ (aims - own)
    )


def _move(part: Part, share: float) -> Array:
    return share * _onto(part.song, part.ink) + (1 - share) * _onto(part.kai, part.ink)


def _onto(ink: Ink, wanted: Ink) -> Array:
    """The scale of each axis, and the shift, that give `ink` the place and spread of `wanted`."""
    own, aim = (as_pairs(knots_of(side).ravel()) for side in (ink, wanted))
    scale = np.sqrt((aim.var(0) + FLAT) / (own.var(0) + FLAT))
    return np.append(scale, aim.mean(0) - scale * own.mean(0))
