"""Running PP-OCRv6: where a picture has lines of text, and which characters a line has."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import yaml

from fontgen.core.ink import Array
from fontgen.core.onnx_models import session_of
from fontgen.samples.pages.model_files import UNUSABLE, ModelFiles, NoModels

HEIGHT = 48  # pixels of a strip that is read
STRIDE = 32  # the detector's pictures have sides that are multiples of this
MEAN, DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)  # ImageNet's
GUESSES = 4  # kept for each character


@dataclass(frozen=True)
class Spot:
    """A character that was read in a line."""

    x: float
    """Roughly its middle, in the pixels of the strip."""
    chances: dict[str, float]
    """What it may be, the likeliest first."""
    typed: bool = False
    """Whether a transcript has had its say."""

    @classmethod
    def of(cls, x: float, weights: dict[str, float]) -> Spot:
        ranked, total = sorted(weights, key=lambda c: -weights[c]), sum(weights.values())
        return cls(x, {character: weights[character] / total for character in ranked})

    @property
    def label(self) -> str:
        return next(iter(self.chances))


@dataclass(frozen=True)
class Recognizer:
    detector: Any
    reader: Any
    alphabet: list[str]
    """CTC's blank, the model's characters, and a space."""
    threads: int = 1
    """How many strips are read at once. Each is read on one, so the results are the same."""

    def text_map(self, photo: Array, scale: float) -> Array:
        """Returns the chance that each pixel is in the core of a line, which is half as high.

        `photo` is uint8 RGB, and the map is `scale` times its size.
        """
        rows, columns = (max(round(side * scale), 1) for side in photo.shape[:2])
        small = cv2.resize(photo, (columns, rows), interpolation=cv2.INTER_AREA)
        small = np.pad(small, [(0, -rows % STRIDE), (0, -columns % STRIDE), (0, 0)], "edge")
        planes = ((small[..., ::-1] / np.float32(255) - MEAN) / DEVIATION).transpose(2, 0, 1)
        return self.detector.run(None, {"x": planes[None]})[0][0, 0, :rows, :columns]

    def read_all(self, strips: Iterable[Array]) -> list[list[Spot]]:
        with ThreadPoolExecutor(self.threads) as pool:
            return list(pool.map(self.read, strips))

    def read(self, strip: Array) -> list[Spot]:
        """Reads a grey uint8 strip that is HEIGHT high."""
        planes = np.tile(strip / np.float32(127.5) - 1, (1, 3, 1, 1))
        frames = self.reader.run(None, {"x": planes})[0][0]
        bests, spots = frames.argmax(1), []
        for best, run in groupby(range(len(frames)), bests.__getitem__):
            if self.alphabet[best].strip():
                places = list(run)
                own = frames[places[frames[places, best].argmax()], 1:-1]
                likely = np.argpartition(-own, GUESSES)[:GUESSES]
                x = (np.mean(places) + 0.5) * strip.shape[1] / len(frames)
                spots.append(
                    Spot.of(float(x), {self.alphabet[k + 1]: float(own[k]) for k in likely})
                )
        return spots


@cache
def recognizer_of(files: ModelFiles) -> Recognizer:
    """Raises NoModels for a file that cannot be used."""
    session = partial(session_of, keep_memory=False)
    reader = _loaded(files.recognizer, session)
    alphabet = _loaded(files.settings, _alphabet)
    if len(alphabet) != reader.get_outputs()[0].shape[-1]:
        raise NoModels(UNUSABLE, str(files.settings))
    return Recognizer(_loaded(files.detector, session), reader, alphabet)


def _alphabet(data: bytes) -> list[str]:
    return ["", *yaml.load(data, yaml.CBaseLoader)["PostProcess"]["character_dict"], " "]


def _loaded[Loaded](path: Path, load: Callable[[bytes], Loaded]) -> Loaded:
    try:
        return load(path.read_bytes())
    except Exception:  # ONNX Runtime's errors have no base of their own
        raise NoModels(UNUSABLE, str(path)) from None
