"""What a writer's folder in output/ holds after each build."""

import pytest

from fontgen.publish.__main__ import main


@pytest.fixture
def publish(tmp_path):
    (folder := tmp_path / "ann").mkdir()

    def run(files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        main(folder, [tmp_path / name for name in files])
        return {p.relative_to(folder).as_posix(): p.read_text() for p in folder.rglob("*.*")}

    return run


def test_fonts_that_are_replaced_or_stale_are_set_aside_and_nothing_else(publish, tmp_path):
    publish({"ann.ttf": "full", "ann-Bold.ttf": "bold", "report.json": "1"})
    (tmp_path / "ann/mine.ttf").write_text("mine")
    after = {"ann.ttf": "small", "report.json": "2"}
    aside = {"outdated/ann.ttf": "full", "outdated/ann-Bold.ttf": "bold", "mine.ttf": "mine"}
    assert publish(after) == publish(after) == after | aside


def test_a_font_that_still_matches_stays(publish):
    both = {"ann.ttf": "a", "ann.otf": "b"}
    assert publish(both) == publish({"ann.ttf": "a"}) == both


def test_a_font_that_cannot_be_compared_is_set_aside(publish):
    publish({"ann.ttf": "a"})
    assert publish({"ann.otf": "b"}) == {"ann.otf": "b", "outdated/ann.ttf": "a"}
