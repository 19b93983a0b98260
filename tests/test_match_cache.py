"""Matches that are kept between builds."""

import pytest

from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.matching import match_cache
from fontgen.matching.hand import save_hand
from fontgen.matching.match_cache import MATCHES
from fontgen.matching.read_writer import read_writer

from helpers.inks import kai, save, slanted

CHARACTERS = "的一是了不在我"


@pytest.fixture
def build(tmp_path, form, monkeypatch):
    """Builds a hand, and gives its file and how many matches that took."""
    save(tmp_path / "w" / "a.json", [*((c, kai(c)) for c in CHARACTERS), ("我", kai("国"))])
    forms, song = {c: form(c) for c in CHARACTERS + "人"}, SongFont(resources.SONG_FONT)
    made, match = [], match_cache.match
    monkeypatch.setattr(match_cache, "match", lambda *case: made.append(case) or match(*case))

    def run(cache=tmp_path / "kept"):
        made.clear()
        hand, _ = read_writer(tmp_path / "w", forms, song, 1, cache=cache)
        save_hand(tmp_path / "hand.npz", hand)
        return (tmp_path / "hand.npz").read_bytes(), len(made)

    return run


def test_only_a_new_sample_is_matched_and_the_hand_is_that_of_a_clean_build(build, tmp_path):
    first, _ = build()
    assert build() == (first, 0)
    save(tmp_path / "w" / "b.json", [("人", slanted(kai("人")))])
    second, count = build()
    assert count == 2  # to its template, and to its guide
    assert first != second == build(cache=None)[0]


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-500], lambda b: b[:9000] + b"12345678" + b[9008:]]
)
def test_a_damaged_file_is_made_again(build, tmp_path, damage):
    clean = build()
    (tmp_path / "kept" / MATCHES.file).write_bytes(
        damage((tmp_path / "kept" / MATCHES.file).read_bytes())
    )
    assert build() == clean


def test_what_other_code_kept_is_not_used(build, monkeypatch):
    clean = build()
    monkeypatch.setattr(match_cache.digests, "of_code", lambda module: "upgraded")
    assert build() == clean
