"""What the drawn guides teach about Song glyphs, and the file that keeps it."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

import numpy as np
import torch

from fontgen.characters.guides import NOTICE, drawn_guide
from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.core.ink import Array, Ink
from fontgen.core.parallel import parallel_map
from fontgen.methods.deriving.precedents import comparisons, fitted, learn_precedents, strangeness
from fontgen.methods.deriving.turns import TurnNetwork, Turns, learn_turns
from fontgen.methods.skeletons.normalize import Template, normalize
from fontgen.methods.skeletons.skeleton import skeleton_of
from fontgen.methods.structure.knots import knots_of
from fontgen.methods.structure.stroke_table import Strokes

SUSPECT = 0.09  # the strangeness from which a guide is no model for others
GRID = 400  # steps to the em, in the file


@dataclass(frozen=True)
class Deriver:
    network: TurnNetwork
    templates: dict[str, Ink]
    """Of the characters that components are sought in. Their drawn guides are beyond suspicion."""
    precedents: Array

    @cached_property
    def bank(self) -> Strokes:
        return Strokes.of_each([*self.templates.values()])

    @cached_property
    def origins(self) -> list[tuple[str, int]]:
        """The character and stroke number of each stroke in the bank."""
        return [(c, k) for c, ink in self.templates.items() for k in range(len(ink))]

    @classmethod
    def learn(cls, drawn: Iterable[str], trusted: Container[str], cores: int) -> Deriver:
        """Learns from characters with `drawn` guides. The `trusted` ones set the precedents."""
        made = parallel_map(partial(_lesson, SongFont()), list(drawn), cores, "Making templates")
        lessons = [lesson for lesson in made if lesson]
        usual = [
            comparisons(fitted(guide, template.ink), knots_of(template.ink))
            for c, guide, template, _ in lessons
            if c in trusted
        ]
        precedents = learn_precedents(usual)
        sound = [
            (c, template.ink, turns, turns.taken(template.paths))
            for c, guide, template, turns in lessons
            if strangeness(guide, template.ink, precedents).max() < SUSPECT
        ]
        characters, inks, turns, taken = zip(*sound, strict=True)
        return cls(learn_turns(turns, taken), dict(zip(characters, inks, strict=True)), precedents)

    def save(self, path: Path) -> None:
        """Points are kept as steps from one to the next, which compress well."""
        every = Ink.joined([*self.templates.values()])
        steps = np.diff(np.rint(every.xy * GRID), axis=0, prepend=0).T
        np.savez_compressed(
            path,
            allow_pickle=False,
            notice=np.array(NOTICE),
            characters=np.array([*self.templates]),
            strokes=np.array([*map(len, self.templates.values())], np.uint8),
            points=np.diff(every.offsets).astype(np.uint8),
            steps=steps.astype(np.int16, order="C"),
            precedents=self.precedents.astype(np.float16),
            **{name: value.half().numpy() for name, value in self.network.state_dict().items()},
        )


@cache
def embedded_deriver() -> Deriver:
    torch.set_num_threads(1)  # a worker that is forked after torch has used several would hang
    network = TurnNetwork()
    with np.load(resources.DERIVER) as file:
        network.load_state_dict({k: torch.from_numpy(file[k]) for k in network.state_dict()})
        xy = file["steps"].T.cumsum(0) / GRID
        strokes = np.split(xy, file["points"].cumsum(dtype=np.int64)[:-1])
        ends, counts = file["strokes"].cumsum(dtype=np.int64).tolist(), file["strokes"].tolist()
        inks = (Ink.of(strokes[end - n : end]) for end, n in zip(ends, counts, strict=True))
        templates = dict(zip(file["characters"].tolist(), inks, strict=True))
        return Deriver(network, templates, file["precedents"].astype(np.float32))


def _lesson(song: SongFont, character: str) -> tuple[str, Ink, Template, Turns] | None:
    raster, guide = song.rasterize(character), drawn_guide(character)
    if not (raster and guide):
        return None
    template = normalize(guide, skeleton := skeleton_of(raster))
    if not (template.agreement.sound and all(template.paths)):
        return None
    return character, guide, template, Turns.of(raster, skeleton)
