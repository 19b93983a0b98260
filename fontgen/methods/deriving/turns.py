"""What a pen does at each node of a skeleton, as learnt from the templates that have guides.

A turn is a way through a node: in by one arc and out by another. NONE in place of the first starts
a stroke, and in place of the second ends it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch
from scipy.ndimage import uniform_filter
from torch import Tensor, nn

from fontgen.characters.song import PIXELS, Raster
from fontgen.core.ink import Array
from fontgen.core.plane import as_complex
from fontgen.core.progress import progress
from fontgen.methods.skeletons.skeleton import Skeleton

NONE = -1
VIEWS = ((13, 1), (15, 3), (11, 9))  # of the glyph around a node: cells to a side, and their pixels
SIGHTS = (0.03, 0.07, 0.15, 0.3)  # ems along an arc's line at which its place is looked up
ARC = 2 * len(SIGHTS) + 7  # features
HIDDEN = 192
EPOCHS, BATCH, LEARNING_RATE = 5, 8, 0.003  # a batch is so many characters


@dataclass(frozen=True)
class Turns:
    """All the turns of one skeleton, and what can be seen of them."""

    ways: Array
    """(t, 3) the node, the arc in and the arc out."""
    views: Array
    """(nodes, cells) uint8."""
    arcs: Array
    """(arcs + 1, ARC) the last is for NONE."""

    @classmethod
    def of(cls, raster: Raster, skeleton: Skeleton) -> Turns:
        leaving = skeleton.leaving
        ways = [
            (node, NONE if back == NONE else back ^ 1, out)
            for node, arcs in enumerate(leaving)
            for back in (NONE, *arcs)
            for out in (NONE, *arcs)
            if back != out
        ]
        return cls(np.array(ways), _views(raster, skeleton.nodes), _arcs(skeleton))

    def taken(self, paths: Sequence[list[int]]) -> Array:
        """(t,) bool."""
        taken = {turn for path in paths for turn in pairwise([NONE, *path, NONE])}
        return np.array([(a, b) in taken for _, a, b in self.ways.tolist()])


class TurnNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        cells = sum(side**2 for side, _ in VIEWS)
        self.see = nn.Sequential(nn.Linear(cells, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HIDDEN))
        self.arrive, self.leave = nn.Linear(ARC, HIDDEN), nn.Linear(ARC, HIDDEN)
        self.judge = nn.Sequential(nn.ReLU(), nn.Linear(HIDDEN, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, glyphs: Sequence[Turns]) -> Tensor:
        """The log odds that each turn is taken, glyph after glyph."""
        firsts = np.cumsum([0, *(len(glyph.views) for glyph in glyphs)])
        nodes = np.concatenate([g.ways[:, 0] + k for g, k in zip(glyphs, firsts, strict=False)])
        back = [g.arcs[np.where(g.ways[:, 1] == NONE, NONE, g.ways[:, 1] ^ 1)] for g in glyphs]
        out = [g.arcs[g.ways[:, 2]] for g in glyphs]
        seen = self.see(_tensor([g.views for g in glyphs]) / 128 - 0.3)
        seen = seen.index_select(0, torch.from_numpy(nodes))
        return self.judge(seen + self.arrive(_tensor(back)) + self.leave(_tensor(out)))[:, 0]

    def odds(self, glyph: Turns) -> Array:
        with torch.inference_mode():
            return self([glyph]).numpy().astype(float)


def learn_turns(glyphs: Sequence[Turns], taken: Sequence[Array]) -> TurnNetwork:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    network, random = TurnNetwork(), np.random.default_rng(0)
    order = np.concatenate([random.permutation(len(glyphs)) for _ in range(EPOCHS)])
    batches = np.array_split(order, max(len(order) // BATCH, 1))
    optimizer = torch.optim.AdamW(network.parameters(), fused=True)
    for step, batch in enumerate(progress(batches, len(batches), "Learning junctions")):
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - step / len(batches))
        optimizer.zero_grad()
        odds, wanted = network([glyphs[k] for k in batch]), _tensor([taken[k] for k in batch])
        nn.functional.binary_cross_entropy_with_logits(odds, wanted).backward()
        optimizer.step()
    return network


def _tensor(parts: Sequence[Array]) -> Tensor:
    return torch.from_numpy(np.concatenate(parts, dtype=np.float32))


def _views(raster: Raster, nodes: Array) -> Array:
    margin = max(side * step for side, step in VIEWS)
    picture = np.pad(raster.mask, margin) * np.uint8(255)
    x, y = np.rint((nodes - raster.origin) * PIXELS).astype(np.int64).T[:, :, None, None] + margin
    views = []
    for side, step in VIEWS:
        cells = step * (np.arange(side) - side // 2)
        views.append(uniform_filter(picture, step)[y + cells[:, None], x + cells])
    return np.hstack([view.reshape(len(nodes), -1) for view in views])


def _arcs(skeleton: Skeleton) -> Array:
    """Each arc's heading, length and kind, and where the line that it starts goes, straight on."""
    at = as_complex(skeleton.nodes)[skeleton.edges.ravel()]
    arcs, tails = np.arange(len(at)), skeleton.edges.ravel()
    chords = at[arcs ^ 1] - at
    lengths, headings = abs(chords), chords / abs(chords)
    follows = (tails[arcs ^ 1, None] == tails) & (arcs[:, None] ^ 1 != arcs)
    cosines = np.where(follows, (headings.conj()[:, None] * headings).real, -2)
    ahead = np.where(follows.any(1), cosines.argmax(1), NONE)
    sighted = []
    for sight in SIGHTS:
        arc, left = arcs, np.full(len(arcs), sight)
        while (going := (left > lengths[arc]) & (ahead[arc] != NONE)).any():
            arc, left = np.where(going, ahead[arc], arc), left - going * lengths[arc]
        sighted.append((at[arc] + headings[arc] * np.minimum(left, lengths[arc]) - at) / sight)
    kinds = [np.ones(len(arcs)), np.log(lengths / 0.05), skeleton.serifs[arcs >> 1]]
    kinds += [follows.sum(1) == 0, follows.sum(1) > 1]
    features = np.column_stack([np.column_stack([headings, *sighted]).view(float), *kinds])
    return np.vstack([2 * features, np.zeros(ARC)]).astype(np.float32)
