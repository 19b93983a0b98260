"""Make the embedded data again from its packages: `python templates/embed.py DOWNLOADS`.

Needs Debian's apt, npm and pip. What is already in the folder DOWNLOADS is not fetched again.
The demo samples follow list.txt, so run this again after order.py. Then run derive.py.
"""

import bz2
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from fontTools import subset
from fontTools.ttLib import TTFont

from fontgen.characters.charset import gb2312, gb18030
from fontgen.characters.frequency import writing_list
from fontgen.core import resources
from fontgen.core.archives import pack
from fontgen.core.ink import Ink

FETCH = """
set -e
apt-get download fonts-noto-cjk fonts-noto-cjk-extra unicode-data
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
SIMPLIFIED_FACE = 2  # Noto's collections run JP, KR, SC, TC, HK
DEMO_SAMPLES = 300
GUIDE_NOTICE = (
    "Stroke medians of Make Me a Hanzi, from fonts by Arphic Technology, under the Arphic Public "
    "License. Changed by fontgen in January 2027: outlines dropped, y turned down, and packed."
)


def read_unihan(folder: Path) -> dict[str, dict[str, str]]:
    """Values by field, then by character."""
    fields: dict[str, dict[str, str]] = defaultdict(dict)
    for path in folder.glob("Unihan_*.txt.bz2"):
        text = bz2.decompress(path.read_bytes()).decode()
        for code, field, value in re.findall(r"^U\+(\w+)\t(\w+)\t(.*)$", text, re.MULTILINE):
            fields[field][chr(int(code, 16))] = value
    return fields


def frequencies(dictionary: Path, pinlu: dict[str, str]) -> dict[str, float]:
    """Uses per million characters: the mean of jieba's word counts and Unihan's kHanyuPinlu."""
    in_words: Counter[str] = Counter()
    for line in dictionary.read_text("utf-8").splitlines():
        word, count, _ = line.split()
        for character in word:
            in_words[character] += int(count)
    # kHanyuPinlu repeats each count under the traditional form.
    in_texts = Counter({c: sum(map(int, re.findall(r"\d+", pinlu.get(c, "")))) for c in gb2312()})
    words, texts = in_words.total(), in_texts.total()
    return {c: 5e5 * (in_words[c] / words + in_texts[c] / texts) for c in in_words | in_texts}


def write_table(dictionary: Path, unihan: dict[str, dict[str, str]]) -> list[str]:
    """Returns its characters, the most frequent first."""
    frequency = frequencies(dictionary, unihan["kHanyuPinlu"])
    doubled = set(re.findall(r"(.)\1", dictionary.read_text("utf-8")))
    listed = sorted({*gb18030(), *unihan["kTGH"]}, key=lambda c: (-frequency.get(c, 0), c))
    rows = [
        f"{c}\t{frequency.get(c, 0):.5g}\t{unihan['kTotalStrokes'].get(c, '0').split()[0]}"
        f"\t{int(c in unihan['kTGH'])}\t{int(c in doubled)}\n"
        for c in listed
    ]
    header = "character\tper_million\tstrokes\ttgh\tdoubled\n"
    resources.CHARACTER_TABLE.write_text(header + "".join(rows), "utf-8")
    return listed


def write_guides(package: Path) -> set[str]:
    medians = {p.stem: json.loads(p.read_bytes())["medians"] for p in package.glob("?.json")}
    characters = sorted(medians)
    inks = [Ink.of(np.array(s) * (1, -1) + (0, 900) for s in medians[c]) for c in characters]
    arrays = {name: array.astype(np.int16) for name, array in pack(inks).items()}
    arrays |= {"characters": np.array(characters), "notice": np.array(GUIDE_NOTICE)}
    np.savez_compressed(resources.GUIDES, allow_pickle=False, **arrays)
    return set(characters)


def write_song(collection: Path, characters: set[str]) -> None:
    font = TTFont(collection, fontNumber=SIMPLIFIED_FACE, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.save(resources.SONG_FONT)


def write_demo(dictionary: Path, characters: list[str]) -> None:
    """The Tomoe dictionary's own records for `characters`."""
    records = re.findall(r"  <character>.*?</character>\n", dictionary.read_text(), re.DOTALL)
    by_label = {record.split("utf8>")[1].removesuffix("</"): record for record in records}
    chosen = "".join(by_label[f"&#x{ord(c):04X};"] for c in characters)
    notice = "<!-- An excerpt of Tomoe's handwriting-zh_CN.xml, under the LGPL 2.1 or later. -->"
    text = f'<?xml version="1.0"?>\n{notice}\n<dictionary>\n{chosen}</dictionary>\n'
    (resources.DEMO_SAMPLES / "tomoe.xml").write_text(text)


def write_licences(downloads: Path) -> None:
    documents, folder = downloads / "root/usr/share/doc", Path(__file__).parent / "licences"
    noto = (documents / "fonts-noto-cjk/copyright").read_text().split("License: SIL-1.1\n")[2]
    unicode = (documents / "unicode-data/copyright").read_text()
    mit = (resources.ROOT / "LICENSE").read_text()
    texts = {
        "Arphic.txt": (downloads / "package/ARPHICPL.TXT").read_text(),
        "LGPL-2.1.txt": (downloads / TOMOE / "COPYING").read_text(),
        "OFL.txt": re.sub(r"(?m)^ \.?", "", noto.split("\nLicense: ")[0]),
        "Unicode.txt": unicode[unicode.index("UNICODE, INC. LICENSE") :],
        "jieba-MIT.txt": re.sub(r"Copyright \(c\).*", "Copyright (c) 2013 Sun Junyi", mit),
    }
    for name, text in texts.items():
        (folder / name).write_text(text)


def main(downloads: Path) -> None:
    if not (downloads / JIEBA).is_dir():
        downloads.mkdir(parents=True, exist_ok=True)
        subprocess.run(FETCH, shell=True, check=True, cwd=downloads)
    unihan = read_unihan(downloads / "root/usr/share/unicode")
    listed = write_table(downloads / JIEBA / "jieba/dict.txt", unihan)
    demo = list(writing_list()[:DEMO_SAMPLES])
    write_demo(downloads / TOMOE / "handwriting-zh_CN.xml", demo)
    write_licences(downloads)
    guided = write_guides(downloads / "package")
    fonts = downloads / "root/usr/share/fonts/opentype/noto"
    write_song(fonts / "NotoSerifCJK-ExtraLight.ttc", guided.union(listed))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
