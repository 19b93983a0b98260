"""A project as release 0.2.0 left it. Its sheets are in test_sheets.py."""

from fontgen.samples.extra_characters import read_extra
from fontgen.samples.folder import read_contents
from fontgen.workspace.build import Build

from helpers.folders import notes
from helpers.picture_files import FIXTURES

PROJECT = FIXTURES / "release-0.2.0"


def test_its_settings_hold(monkeypatch):
    monkeypatch.chdir(PROJECT)
    build = Build.here({})
    config = build.own["ann"]
    assert len(build.characters) == 6763 + 2 and "堃" in build.characters
    assert (build.formats, build.styles) == (["ttf", "woff2"], ["", "-Light", "-Bold"])
    assert config.families("ann") == ("Ann Hand", "安手写体")
    assert (config.neatness, config.pen, config.points, config.seed) == (0.6, 0.05, 3, 7)


def test_its_samples_its_review_and_its_extra_characters_are_read():
    contents = read_contents(PROJECT / "samples/ann")
    assert [(s.source, s.character) for s in contents.samples] == [
        ("a.json", "十"),
        ("a.json", "人"),
        ("pad/00001-0123456789ab.json", "十"),
    ]
    assert [(s.source, s.character) for s in contents.insisted] == [("a.json", "人")]
    assert {reason for _, _, reason in notes(contents.left_out)} == {"ignored"}
    assert read_extra(PROJECT / "samples/ann") == "昇玥"
