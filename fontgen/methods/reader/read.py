"""Reading ink: which character it is, how far another is in doubt, and what is wrong with it."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from torch import Tensor

from fontgen.characters.frequency import frequencies
from fontgen.core import resources
from fontgen.core.ink import Array, Ink
from fontgen.methods.reader.direction_maps import direction_maps
from fontgen.methods.reader.network import SHARPNESS, Condition
from fontgen.methods.reader.plain_look import leanings, plain_looks
from fontgen.methods.reader.weights import Weights, load_weights

BATCH = 64  # inks at once: larger ones leave the processor's cache
BLOCK = 16  # a batch is padded to a multiple, or a reading's last digits would depend on its size
HANZI = 6763  # of the trained characters, from the first: GB2312's
EXPECTED, UNHEARD_OF = 1e-4, 1e-8  # shares of text between which a hanzi counts for less as a rival
RARITY = 0.4  # the power of its share by which it does
MARK = -1.0  # the log of what a letter or a mark counts for
OTHER_SCRIPT = 0.05  # what a hanzi counts for as a mark's rival, since I may well be like 工
RIVALS = 6  # the likeliest, against which strict reading holds the ink's plain look
LEANING = 35.0  # added to the log of a rival's odds, for each unit by which the look leans to it


@dataclass(frozen=True)
class Reading:
    best: str
    """The likeliest of GB2312's hanzi, the letters, the digits and the marks."""
    certainty: float
    """The chance that it is right, from 0 to 1."""
    doubts: dict[str, float]
    """For each character that was asked about and that the reader knows, the log of the odds that
    the ink is another. Clear writing has about -3, and a wrong label about 14."""
    faults: dict[Condition, float]
    """The log of the odds of each condition, against sound ink."""


def is_hanzi(character: str) -> bool:
    return unicodedata.name(character, "").startswith("CJK UNIFIED")


def read_inks(
    inks: Sequence[Ink], ordered: Sequence[bool], asked: Sequence[str], strict: bool = False
) -> list[Reading]:
    """Reads each ink. `ordered` is whether its strokes are in the order in which they were written,
    and `asked` has the characters that it may be.

    A `strict` reading asks one character of each, and doubts it more if it looks like a rival.
    """
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # the sums must not depend on the core count
    try:
        parts = (slice(start, start + BATCH) for start in range(0, len(inks), BATCH))
        return [one for k in parts for one in _read_batch(inks[k], ordered[k], asked[k], strict)]
    finally:
        torch.set_num_threads(threads)


@torch.inference_mode()
def _read_batch(
    inks: Sequence[Ink], ordered: Sequence[bool], asked: Sequence[str], strict: bool
) -> list[Reading]:
    weights = _weights()
    maps = direction_maps(inks, ordered)
    maps = np.pad(maps, [(0, -len(maps) % BLOCK), (0, 0), (0, 0), (0, 0)])
    embeddings, judged = weights.network(torch.from_numpy(maps))
    rivals = torch.addmm(
        _priors(), embeddings, weights.prototypes[: weights.trained].T, alpha=SHARPNESS
    )
    tops, bests = rivals.max(1)
    shares = (rivals - tops[:, None]).exp_()
    of_hanzi, faults = shares[:, :HANZI].sum(1).tolist(), (judged - judged[:, :1]).tolist()
    totals = shares.sum(1).tolist()
    added = _for_plain_look(maps, rivals, asked) if strict else [0.0] * len(asked)

    def doubt(row: int, place: int) -> float:
        own = SHARPNESS * float(embeddings[row] @ weights.prototypes[place])
        if place < weights.trained:
            others = totals[row] - float(shares[row, place])
        else:  # or one rare hanzi would pass for another, with no trained one near either
            rare = (
                SHARPNESS * (weights.prototypes[weights.trained :] @ embeddings[row]) - tops[row]
            ).exp()
            rare[place - weights.trained] = 0
            others = totals[row] + (UNHEARD_OF / EXPECTED) ** RARITY * float(rare.sum())
        if not is_hanzi(weights.characters[place]):
            others -= (1 - OTHER_SCRIPT) * of_hanzi[row]
        return float(np.log(max(others, 1e-6))) + float(tops[row]) - own + added[row]

    return [
        Reading(
            weights.characters[bests[row]],
            1 / totals[row],
            {c: doubt(row, place) for c in text if (place := _place(c)) is not None},
            dict(zip(Condition, faults[row], strict=True)),
        )
        for row, text in enumerate(asked)
    ]


def _for_plain_look(maps: Array, logits: Tensor, characters: Sequence[str]) -> list[float]:
    """What each ink's doubt gains, once its likeliest rivals are weighed by its plain look."""
    logits = logits[: len(characters)].clone()
    for row, place in enumerate(map(_place, characters)):
        if place is not None and place < logits.shape[1]:
            logits[row, place] = -torch.inf
    odds, places = logits.topk(RIVALS)
    candidates = [
        own + "".join(_weights().characters[k] for k in row)
        for own, row in zip(characters, places.tolist(), strict=True)
    ]
    weighed = odds + LEANING * torch.from_numpy(leanings(plain_looks(maps), candidates))
    return (weighed.logsumexp(1) - odds.logsumexp(1)).tolist()


@cache
def _weights() -> Weights:
    return load_weights(resources.READER)


@cache
def _priors() -> Tensor:
    """(trained,) the log of what each character counts for as a rival."""
    shares = np.array(
        [frequencies().get(c, np.nan) for c in _weights().characters[: _weights().trained]]
    )
    priors = RARITY * np.log(shares.clip(UNHEARD_OF, EXPECTED) / EXPECTED)
    return torch.from_numpy(np.nan_to_num(priors, nan=MARK)).float()


@cache
def _places() -> dict[str, int]:
    return {character: place for place, character in enumerate(_weights().characters)}


def _place(character: str) -> int | None:
    """A full-width letter is read as the letter."""
    return _places().get(character, _places().get(unicodedata.normalize("NFKC", character)))
