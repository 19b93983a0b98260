"""A writer's hand: their usable samples, each beside its template, and the file that keeps it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from fontgen.characters.song_form import SongForm, pack_forms, unpack_forms
from fontgen.core.archives import pack, save_arrays, unpack
from fontgen.core.choices import Region
from fontgen.core.ink import Array, Ink
from fontgen.core.pen import Pen
from fontgen.core.report import Note, Spacing
from fontgen.core.sample import Sample
from fontgen.methods.alignment.match_result import Match, pack_matches, unpack_matches

FILL = 0.9  # a usual sample's size over its template's: writing needs more air than print does

EARLY = "early_"  # before the names of that hand's arrays

_SAID = TypeAdapter(tuple[list[Note], list[Note], dict[str, float], Spacing | None])


@dataclass(frozen=True)
class Pair:
    """A sample matched to a template: one example for the network to learn from."""

    template: Ink
    match: Match
    size: float
    """The sample's longer side, in ems."""


@dataclass(frozen=True)
class Hand:
    """All that later stages know of a writer: their samples, matches and pen."""

    written: dict[str, Ink]
    """The sample that stands for each character, at its size in ems, around the em's centre."""
    pairs: dict[str, Pair]
    """Those of `guided` for which a Song template was made: the paper's method learns from them."""
    guided: dict[str, Pair]
    """The samples that teach, each with its guide as the template."""
    left_out: list[Note]
    samples: int
    """How many were read."""
    kept: str = ""
    """Characters whose shape stays at any neatness: the writer insists, or a picture shows it."""
    pen: Pen | None = None
    """The writer's own, if they wrote mostly on paper."""
    forms: dict[str, SongForm] = field(default_factory=dict)
    """Of the characters that teach, each with the guide that its sample follows, and of those that
    the writer asks for beyond the charset."""
    mended: list[Note] = field(default_factory=list)
    doubts: dict[str, float] = field(default_factory=dict)
    spacing: Spacing | None = None
    """These three are as in `Facts`."""
    alternates: dict[str, list[Ink]] = field(default_factory=dict)
    """Further samples of written characters, like `written`, the best first."""
    locked: dict[str, Ink] = field(default_factory=dict)
    barred: str = ""
    """The glyphs and the barred donors of `Choices`."""
    region: Region = Region.CN
    cut_outs: dict[Sample, str] = field(default_factory=dict)
    """What became of those from pages. It is for the proof, and is not saved."""
    early: Hand | None = None
    """The same writer's hanzi at the last milestone, if enough of those teach."""

    @property
    def settled(self) -> Hand:
        """The hand from which to learn anything that all glyphs share. It changes rarely."""
        return self.early or self


def save_hand(path: Path, hand: Hand) -> None:
    early = _packed(hand.early) if hand.early else {}
    save_arrays(path, _packed(hand) | {EARLY + name: array for name, array in early.items()})


def load_hand(path: Path) -> Hand:
    with np.load(path) as file:
        arrays = dict(file)
    early = {name.removeprefix(EARLY): arrays[name] for name in arrays if name.startswith(EARLY)}
    return replace(_unpacked(arrays), early=_unpacked(early) if early else None)


def _packed(hand: Hand) -> dict[str, Array]:
    pairs = [*hand.pairs.values(), *hand.guided.values()]
    inks = [*hand.written.values(), *(pair.template for pair in pairs)]
    inks += [ink for own in hand.alternates.values() for ink in own]
    inks += hand.locked.values()
    arrays = {
        "alternates": np.array([c for c, own in hand.alternates.items() for _ in own], str),
        "written": np.array(list(hand.written), str),
        "paired": np.array(list(hand.pairs), str),
        "guided": np.array(list(hand.guided), str),
        "formed": np.array(list(hand.forms), str),
        "region": np.array(hand.region.value),
        "said": np.array(_SAID.dump_json((hand.left_out, hand.mended, hand.doubts, hand.spacing))),
        "locked": np.array(list(hand.locked), str),
        "barred": np.array(hand.barred),
        "kept": np.array(hand.kept),
        "pen": np.array(hand.pen or ()),
        "samples": np.array(hand.samples),
    }
    arrays |= pack_forms([*hand.forms.values()])
    return arrays | pack(inks) | pack_matches([pair.match for pair in pairs])


def _unpacked(arrays: Mapping[str, Array]) -> Hand:
    inks, matches = iter(unpack(arrays)), iter(unpack_matches(arrays))
    written = {character: next(inks) for character in arrays["written"].tolist()}
    pairs: dict[str, Pair] = {}
    guided: dict[str, Pair] = {}
    for kind, name in (pairs, "paired"), (guided, "guided"):
        for character in arrays[name].tolist():
            kind[character] = Pair(next(inks), next(matches), written[character].size)
    forms = dict(zip(arrays["formed"].tolist(), unpack_forms(arrays), strict=True))
    alternates: dict[str, list[Ink]] = {}
    for character in arrays["alternates"].tolist():
        alternates.setdefault(character, []).append(next(inks))
    left_out, mended, doubts, spacing = _SAID.validate_json(arrays["said"].item())
    kept, pen = arrays["kept"].item(), Pen(*arrays["pen"].tolist()) if len(arrays["pen"]) else None
    return Hand(
        written,
        pairs,
        guided,
        left_out,
        int(arrays["samples"]),
        kept,
        pen,
        forms,
        mended,
        doubts,
        spacing,
        alternates,
        {character: next(inks) for character in arrays["locked"].tolist()},
        arrays["barred"].item(),
        Region(arrays["region"].item()),
    )
