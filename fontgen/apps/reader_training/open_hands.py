"""The open data that the reader learns from: stroke dictionaries, and traced handwriting fonts."""

import subprocess
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import shapely

from fontgen.characters.song import open_face, render
from fontgen.core.archives import RoundedInk, load_inks, save_inks
from fontgen.core.ink import Array, Ink
from fontgen.core.parallel import parallel_map
from fontgen.samples.pictures.separate import EDGE
from fontgen.samples.strokes.tomoe import read_tomoe
from fontgen.samples.tracing.trace import trace

HANZI_FONTS = ("long-cang", "zhi-mang-xing", "ma-shan-zheng", "liu-jian-mao-cao")
LATIN_FONTS = (
    *("bad-script", "caveat", "dancing-script", "gochi-hand", "handlee", "indie-flower", "kalam"),
    *("marck-script", "nothing-you-could-do", "patrick-hand", "reenie-beanie"),
    "shadows-into-light",
)
"""Fontsource's packages of fonts under the SIL Open Font License."""
KOUZAN = "root/usr/share/fonts/truetype/kouzan-mouhitsu/kouzan-mouhitsu-gyosho.ttf"
TOMOE = "tegaki-zinnia-simplified-chinese-0.3/handwriting-zh_CN.xml"
FETCH = f"""
set -e
mkdir -p fonts sources lists/partial
unpack() {{ tar xzOf "$(npm pack -s @fontsource/$1@5.3)" package/files/$1-$2-400-normal.woff; }}
for font in {" ".join(HANZI_FONTS)}; do unpack $font chinese-simplified > fonts/$font.woff; done
for font in {" ".join(LATIN_FONTS)}; do unpack $font latin > fonts/$font.woff; done
apt-get download fonts-kouzan-mouhitsu && dpkg-deb -x fonts-kouzan-mouhitsu*.deb root
sed 's/^Types: deb$/Types: deb-src/' /etc/apt/sources.list.d/debian.sources > sources/src.sources
apt="apt-get -o Dir::Etc::sourceparts=$PWD/sources -o Dir::State::lists=$PWD/lists"
$apt update && $apt source tegaki-zinnia-simplified-chinese
"""
PIXELS = 160  # to the em, at which a font is traced
STRAIGHT = 0.009  # character sizes by which a line may stray from the corners that stand for it


@dataclass(frozen=True)
class OpenHand:
    inks: dict[str, Ink]
    share: float
    """How often it is drawn on, beside the other hands that have a character."""
    traced: bool = False
    """Whether it comes from pictures, and so is joined up already."""


def open_hands(downloads: Path, hanzi: str, marks: str, cores: int) -> list[OpenHand]:
    """Fetches and traces what is not yet in `downloads`."""
    if not (downloads / TOMOE).exists():
        downloads.mkdir(parents=True, exist_ok=True)
        subprocess.run(FETCH, shell=True, check=True, cwd=downloads)
    tomoe = {record.label: record.ink for record in read_tomoe((downloads / TOMOE).read_bytes())}
    fonts = [downloads / f"fonts/{name}.woff" for name in (*HANZI_FONTS, *LATIN_FONTS)]
    shares = {"long-cang": 0.8, "zhi-mang-xing": 0.8, "liu-jian-mao-cao": 0.15}
    return [
        OpenHand(tomoe, 1.5),
        OpenHand(_traced(downloads / KOUZAN, hanzi, cores), 0.3, traced=True),
        *(OpenHand(_traced(f, hanzi + marks, cores), shares.get(f.stem, 0.4), True) for f in fonts),
    ]


def corners_of(ink: Ink) -> Ink:
    """The ink in the unit square, as few straight legs."""
    ink = Ink.of(s if len(s) > 1 else np.vstack([s, s]) for s in ink.placed().strokes)
    lines = shapely.linestrings(ink.xy, indices=ink.owners)
    return Ink.of(
        map(shapely.get_coordinates, shapely.simplify(lines, STRAIGHT, preserve_topology=False))
    )


def _traced(font: Path, characters: str, cores: int) -> dict[str, Ink]:
    if not (kept := font.with_suffix(".npz")).exists():
        face = open_face(font.read_bytes(), None, PIXELS)
        drawn = {c: np.pad(render(face, c), 4) for c in characters if face.get_char_index(c)}
        inked = [c for c, picture in drawn.items() if picture.max() >= EDGE]
        inks = parallel_map(partial(_trace, drawn), inked, cores, font.stem)
        save_inks(kept, dict(zip(inked, map(RoundedInk.of, inks), strict=True)))
    return {character: rounded.ink for character, rounded in load_inks(kept).items()}


def _trace(pictures: dict[str, Array], character: str) -> Ink:
    return corners_of(trace(character, pictures[character])[0])
