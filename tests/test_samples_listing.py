"""Which files of a folder are read, in which order, and what changes its digest."""

import os
import subprocess
import sys

import pytest

from fontgen.core.errors import InputError
from fontgen.samples.listing import digest, sample_files

from helpers.folders import read_folder

SAMPLE = '{"version": 1, "samples": [{"character": "一", "strokes": [[[0, 0], [9, 0]]]}]}'
LITTER = [
    *(".DS_Store", "._a.json", "Thumbs.db", "Desktop.ini", "a.json:Zone.Identifier"),
    *(".git/a.json", "__MACOSX/a.json", "README", "readme.txt", "sub/README.zh-CN.md"),
]


def fill(folder, *names, text=SAMPLE):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def sources(folder):
    return [sample.source for sample in read_folder(folder)[0]]


def test_files_come_in_the_natural_order_of_their_names(tmp_path):
    names = ["2.json", "10.json", "a.json", "a (2).json", "B/1.JSON", "readme.json", "张 {三}.json"]
    fill(tmp_path, *reversed(names))
    assert sources(tmp_path) == names


def test_litter_changes_nothing(tmp_path):
    fill(tmp_path, "a.json")
    clean = digest(tmp_path)
    fill(tmp_path, *LITTER, text="litter")
    assert sample_files(tmp_path) == [tmp_path / "a.json"]
    assert digest(tmp_path) == clean


def test_an_unsupported_file_is_reported_in_both_languages(tmp_path):
    fill(tmp_path, "sub/page.docx")
    samples, [item] = read_folder(tmp_path)
    assert not samples
    assert (item.source, item.character, item.reason) == ("sub/page.docx", "", "unsupported-file")
    assert ".pot" in item.en and "无法读取" in item.zh


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_strange_name_is_safe_to_print(tmp_path):
    name = os.fsdecode(b"\xff\x1b\n.json")
    fill(tmp_path, name)
    assert sources(tmp_path) == [r"\xff\x1b\n.json"]
    assert len(digest(tmp_path)) == 64
    fill(tmp_path, name, text="")
    with pytest.raises(InputError, match=r"\\xff\\x1b\\n.json: is empty"):
        read_folder(tmp_path)


def test_links_are_followed_but_not_round_a_loop(tmp_path):
    fill(tmp_path, "writer/a.json", "elsewhere/b.json")
    (tmp_path / "writer/more").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "writer/loop").symlink_to(tmp_path / "writer")
    assert sources(tmp_path / "writer") == ["a.json", "more/b.json"]


def test_a_broken_link_has_a_digest_and_is_refused_when_read(tmp_path):
    empty = digest(tmp_path)
    (tmp_path / "a.pot").symlink_to(tmp_path / "gone")
    assert digest(tmp_path) != empty
    with pytest.raises(InputError, match=r"a\.pot: is a broken link"):
        read_folder(tmp_path)


def test_the_digest_follows_names_and_content_and_not_dates(tmp_path):
    fill(tmp_path, "a.json")
    first = digest(tmp_path)
    os.utime(tmp_path / "a.json", (0, 0))
    assert digest(tmp_path) == first
    fill(tmp_path, "a.json", text=SAMPLE.replace("9", "8"))
    os.utime(tmp_path / "a.json", (0, 0))
    edited = digest(tmp_path)
    (tmp_path / "a.json").rename(tmp_path / "b.json")
    assert len({first, edited, digest(tmp_path)}) == 3


def test_listing_needs_only_the_standard_library(request):
    command = [sys.executable, "-S", "-c", "import fontgen.samples.listing"]
    assert subprocess.run(command, cwd=request.config.rootpath, check=False).returncode == 0
