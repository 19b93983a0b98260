"""Samples as they are handed over: in a zip, under bare code points, or in another encoding."""

import json
from pathlib import PurePath
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_ZSTANDARD, ZipFile

import pytest

from fontgen.core import limits
from fontgen.samples.file_names import Name, names_of
from fontgen.samples.folder import read_contents

from helpers.drawing import lone
from helpers.folders import notes, read_folder
from helpers.picture_files import saved


def zipped(path, members, encoding):
    """With no mark of the names' encoding, as Windows and macOS write them."""
    stand_ins = {name: "\x7f" * len(name.encode(encoding)) for name in members}
    with ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(stand_ins[name], data)
    data = path.read_bytes()
    for name in sorted(members, key=lambda name: -len(stand_ins[name])):
        data = data.replace(stand_ins[name].encode(), name.encode(encoding))
    path.write_bytes(data)


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_zip_is_read_as_a_folder_and_left_as_it_is(tmp_path, demo, encoding):
    members = {"我的字/一.png": saved(lone(demo["一"]), "png"), "__MACOSX/._x.png": b"?"}
    members |= {"../../大.png": saved(lone(demo["大"]), "png"), "b.zip": b"PK"}
    (folder := tmp_path / "a/ann").mkdir(parents=True)
    zipped(folder / "Photos.ZIP", members, encoding)
    (folder / "review.txt").write_text("ignore: photos.zip/大.png", "utf-8")
    samples, left_out = read_folder(folder)
    assert [(s.source, s.character) for s in samples] == [("Photos.ZIP/我的字/一.png", "一")]
    assert [note.reason for note in left_out] == ["unsupported-file", "ignored"]
    assert sorted(p.name for p in tmp_path.rglob("*.*")) == ["Photos.ZIP", "review.txt"]


def test_a_whole_zip_can_be_ignored(tmp_path):
    zipped(tmp_path / "a.zip", {"b.json": b"{"}, "utf-8")
    (tmp_path / "review.txt").write_text("ignore: a.zip")
    assert notes(read_folder(tmp_path)[1]) == [("a.zip/b.json", "", "ignored")]


def test_a_zip_that_is_cut_off_or_too_large_is_named(tmp_path, monkeypatch):
    zipped(tmp_path / "a.zip", {"b.json": bytes(999)}, "utf-8")
    (tmp_path / "b.zip").write_bytes((tmp_path / "a.zip").read_bytes()[:-30])
    monkeypatch.setattr(limits, "UNZIPPED_BYTES", 998)
    large, cut = read_contents(tmp_path).left_out
    assert "past the 998 bytes" in large.en and "cut off" in cut.en


@pytest.mark.parametrize("compression", [ZIP_DEFLATED, ZIP_BZIP2, ZIP_LZMA, ZIP_ZSTANDARD])
def test_a_damaged_zip_is_named_whatever_its_compression(tmp_path, compression):
    with ZipFile(path := tmp_path / "a.zip", "w", compression) as archive:
        archive.writestr("b.json", bytes(range(256)))
    data = bytearray(path.read_bytes())
    start = data.index(b"b.json") + len("b.json")
    data[start + 1 : start + 16] = b"\xff" * 15
    path.write_bytes(data)
    [note] = read_contents(tmp_path).left_out
    assert "is no zip" in note.en


def test_bare_code_points_are_trusted_beside_one_that_is_no_number():
    paths = ["a/600E.png", "a/6012.png", "a/6c38 (2).png", "b/6012.png", "b/2024.png", "b/cafe.png"]
    assert names_of(list(map(PurePath, paths))) == [
        *map(Name, "怎怒永"),
        Name("怒", doubtful=True),
        Name(),
        Name(),
    ]


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_stroke_files_as_chinese_windows_saves_them(tmp_path, encoding):
    document = {"version": 1, "samples": [{"character": "的", "strokes": [[[1, 2], [9, 2]]]}]}
    (tmp_path / "a.json").write_text(json.dumps(document, ensure_ascii=False), encoding)
    body = '<svg><title>是</title><path d="M1 1h9" stroke="red"/></svg>'
    (tmp_path / "b.svg").write_text(f'<?xml version="1.0" encoding="{encoding}"?>{body}', encoding)
    assert [sample.character for sample in read_folder(tmp_path)[0]] == ["的", "是"]
