"""Make all embedded data but the reader again: `python templates/embed.py DOWNLOADS`.

Needs Debian's apt, npm and pip. What is already in the folder DOWNLOADS is not fetched again.
Each step needs those before it. To run only some, name them: `--step table --step song`.
"""

import bz2
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from copy import deepcopy
from io import BytesIO
from itertools import chain, islice, zip_longest
from pathlib import Path

import numpy as np
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTCollection, TTFont

from fontgen.apps.list_order import write_lists
from fontgen.apps.recipes import write_deriver, write_recipes
from fontgen.apps.stroke_orders import in_standard_order
from fontgen.characters.charset import ZHUYIN, big5, gb2312, gb18030, hkscs
from fontgen.characters.frequency import frequencies, writing_list
from fontgen.characters.guides import NOTICE, drawn_characters
from fontgen.characters.script import converter
from fontgen.core import resources
from fontgen.core.archives import pack
from fontgen.core.choices import Region
from fontgen.core.command import run_stage
from fontgen.core.ink import Ink

FETCH = """
set -e
apt-get download fonts-noto-cjk fonts-noto-cjk-extra unicode-data \\
    rime-data-jyut6ping3 rime-data-pinyin-simp rime-data-stroke
for package in *.deb; do dpkg-deb -x "$package" root; done
mkdir -p sources lists/partial
sed 's/^Types: deb$/Types: deb-src/' /etc/apt/sources.list.d/debian.sources > sources/src.sources
apt="apt-get -o Dir::Etc::sourceparts=$PWD/sources -o Dir::State::lists=$PWD/lists"
$apt update && $apt source tegaki-zinnia-simplified-chinese
npm pack hanzi-writer-data@2.0.1 && tar xzf hanzi-writer-data-2.0.1.tgz
python3 -m pip download --no-deps jieba==0.42.1 && tar xzf jieba-0.42.1.tar.gz
"""
TOMOE = "tegaki-zinnia-simplified-chinese-0.3"
JIEBA = "jieba-0.42.1"
RIME = "root/usr/share/rime-data"
NOTO = "root/usr/share/fonts/opentype/noto/NotoSerifCJK-ExtraLight.ttc"
FACES = {Region.CN: 2, Region.TW: 3, Region.HK: 4}  # after the Japanese and the Korean
NAMES = 400  # hanzi in that charset
DEMO_SAMPLES = 300
TOMOE_NOTICE = """<!--
From handwriting-zh_CN.xml, the Tomoe project's handwriting dictionary, as Tegaki distributes it.
Copyright the Tomoe project's contributors; (C) 2009 Mathieu Blondel.
Changed by fontgen in January 2027: all but 300 of its records were removed.

It is free software under the GNU Lesser General Public License, version 2.1 or, at your option,
any later one, and comes WITHOUT ANY WARRANTY. The licence is in ../licences/LGPL-2.1.txt.
-->"""

Words = Iterable[tuple[str, float]]


def read_unihan(folder: Path) -> dict[str, dict[str, str]]:
    """Values by field, then by character."""
    fields: dict[str, dict[str, str]] = defaultdict(dict)
    for path in folder.glob("Unihan_*.txt.bz2"):
        text = bz2.decompress(path.read_bytes()).decode()
        for code, field, value in re.findall(r"^U\+(\w+)\t(\w+)\t(.*)$", text, re.MULTILINE):
            fields[field][chr(int(code, 16))] = value
    return fields


def read_words(path: Path) -> Words:
    """Each word of a dictionary, with the first number on its line."""
    found = re.findall(r"(?m)^([^\s#]+)\s[a-z \t]*(\d+)", path.read_text("utf-8"))
    return [(word, int(count)) for word, count in found]


def shares(words: Words, convert: Callable[[str], str] = str) -> Counter[str]:
    """Uses of each character in a million."""
    counts: dict[str, float] = defaultdict(float)
    for word, count in words:
        for character in convert(word):
            counts[character] += count
    total = sum(counts.values())
    return Counter({character: 1e6 * count / total for character, count in counts.items()})


def write_table(downloads: Path) -> None:
    """A region's frequencies are the mean of jieba's words, in its script, and another source."""
    unihan = read_unihan(downloads / "root/usr/share/unicode")
    jieba = read_words(downloads / JIEBA / "jieba/dict.txt")
    typed = read_words(downloads / RIME / "pinyin_simp.dict.yaml")
    cantonese = read_words(downloads / RIME / "essay-cantonese.txt")
    # kHanyuPinlu repeats each count under the traditional form.
    pinlu = [
        (c, sum(map(int, re.findall(r"\d+", unihan["kHanyuPinlu"].get(c, ""))))) for c in gb2312()
    ]
    to_tw, to_hk = converter("s2tw"), converter("s2hk")
    sources = {
        Region.CN: (shares(jieba), shares(pinlu)),
        Region.TW: (shares(jieba, to_tw), shares(typed, to_tw)),
        Region.HK: (shares(jieba, to_hk), shares(cantonese, converter("t2hk"))),
    }
    uses = [first + second for first, second in sources.values()]
    beyond = unihan["kTGH"].keys() - set(gb2312())
    ranked = (
        [c for c, _ in shares(s).most_common() if c in beyond] for s in (typed, jieba, cantonese)
    )
    names = set(islice(dict.fromkeys(filter(None, chain(*zip_longest(*ranked)))), NAMES))
    text = "\n".join(word for word, _ in jieba)
    doubled = set(re.findall(r"(.)\1", text + to_tw(text)))
    listed = {*gb18030(), *unihan["kTGH"], *hkscs()} - set(ZHUYIN)
    rows = [["character", *Region, "strokes", "tgh", "names", "doubled"]]
    for c in sorted(listed, key=lambda c: (-uses[0][c], c)):
        strokes = unihan["kTotalStrokes"].get(c, "0").split()[0]
        marks = (str(int(c in marked)) for marked in (unihan["kTGH"], names, doubled))
        rows.append([c, *(f"{own[c] / 2:.5g}" for own in uses), strokes, *marks])
    resources.CHARACTER_TABLE.write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")


def write_guides(downloads: Path) -> None:
    files = sorted((downloads / "package").glob("?.json"))
    medians = {path.stem: json.loads(path.read_bytes())["medians"] for path in files}
    inks = {c: Ink.of(np.array(s) * (1, -1) + (0, 900) for s in medians[c]) for c in medians}
    # Where the dictionary has several spellings, Taiwan's come first and the mainland's last.
    dictionary = (downloads / RIME / "stroke.dict.yaml").read_text("utf-8")
    reordered = in_standard_order(inks, dict(re.findall(r"(?m)^(.)\t([hspnz]+)", dictionary)))
    print(f"{len(reordered)} guides were put in order: {''.join(reordered)}")
    arrays = {
        k: array.astype(np.int16) for k, array in pack([*(inks | reordered).values()]).items()
    }
    arrays |= {"characters": np.array([*inks]), "notice": np.array(NOTICE)}
    np.savez_compressed(resources.GUIDES, allow_pickle=False, **arrays)


def write_song(downloads: Path) -> None:
    """A face for each region. Beyond that region's charset, it has the mainland's glyphs."""
    faces = {
        region: TTFont(downloads / NOTO, fontNumber=face, recalcTimestamp=False)
        for region, face in FACES.items()
    }

    def glyphs(region: Region, characters: Iterable[str]) -> dict[int, str]:
        own = faces[region].getBestCmap()
        return {code: own[code] for code in map(ord, characters) if code in own}

    mainland = glyphs(Region.CN, {*frequencies(), *drawn_characters(), *ZHUYIN})
    taiwan = mainland | glyphs(Region.TW, big5())
    maps = [mainland, taiwan, taiwan | glyphs(Region.HK, hkscs())]
    names = [deepcopy(face["name"]) for face in faces.values()]
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[]))
    subsetter.populate(glyphs={name for own in maps for name in own.values()})
    subsetter.subset(faces[Region.CN])
    faces[Region.CN].save(data := BytesIO())
    collection = TTCollection()
    for own, name in zip(maps, names, strict=True):
        font = TTFont(BytesIO(data.getvalue()), recalcTimestamp=False, recalcBBoxes=False)
        FontBuilder(font=font).setupCharacterMap(own, allowFallback=True)
        font["name"] = name
        collection.fonts.append(font)
    collection.save(resources.SONG_FONT)


def write_demo(downloads: Path) -> None:
    """The Tomoe dictionary's own records for the start of the list."""
    dictionary = (downloads / TOMOE / "handwriting-zh_CN.xml").read_text()
    records = re.findall(r"  <character>.*?</character>\n", dictionary, re.DOTALL)
    by_label = {record.split("utf8>")[1].removesuffix("</"): record for record in records}
    chosen = "".join(by_label[f"&#x{ord(c):04X};"] for c in writing_list()[:DEMO_SAMPLES])
    text = f'<?xml version="1.0"?>\n{TOMOE_NOTICE}\n<dictionary>\n{chosen}</dictionary>\n'
    (resources.DEMO_SAMPLES / "tomoe.xml").write_text(text)


def write_licences(downloads: Path) -> None:
    documents, folder = downloads / "root/usr/share/doc", Path(__file__).parent / "licences"
    noto = (documents / "fonts-noto-cjk/copyright").read_text().split("License: SIL-1.1\n")[2]
    unicode = (documents / "unicode-data/copyright").read_text()
    mit = (resources.ROOT / "LICENSE").read_text()
    texts = {
        "Apache-2.0.txt": Path("/usr/share/common-licenses/Apache-2.0").read_text(),
        "Arphic.txt": (downloads / "package/ARPHICPL.TXT").read_text(),
        "LGPL-2.1.txt": (downloads / TOMOE / "COPYING").read_text(),
        "OFL.txt": re.sub(r"(?m)^ \.?", "", noto.split("\nLicense: ")[0]),
        "Unicode.txt": unicode[unicode.index("UNICODE, INC. LICENSE") :],
        "jieba-MIT.txt": re.sub(r"Copyright \(c\).*", "Copyright (c) 2013 Sun Junyi", mit),
    }
    for name, text in texts.items():
        (folder / name).write_text(text)


STEPS: dict[str, Callable[[Path], None]] = {
    "licences": write_licences,
    "table": write_table,
    "guides": write_guides,
    "song": write_song,
    "deriver": lambda _: write_deriver(),
    "recipes": lambda _: write_recipes(),
    "lists": lambda _: write_lists(),
    "demo": write_demo,
}


def main(downloads: Path, step: list[str] | None = None) -> None:
    if not (downloads / JIEBA).is_dir():
        downloads.mkdir(parents=True, exist_ok=True)
        subprocess.run(FETCH, shell=True, check=True, cwd=downloads)
    if step and len(step) == 1:
        STEPS[step[0]](downloads)
        return
    for name in step or STEPS:  # each in a new process, which has read none of the old data
        subprocess.run([sys.executable, __file__, downloads, "--step", name], check=True)


if __name__ == "__main__":
    run_stage(main)
