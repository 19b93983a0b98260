"""What a writer decides on the pad, as a build takes it."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from fontgen.characters.song import SongFont
from fontgen.core.choices import Method
from fontgen.core.errors import InputError
from fontgen.core.sample import Sample
from fontgen.generation.glyphs import GlyphMaker
from fontgen.matching.hand import load_hand, save_hand
from fontgen.matching.select_samples import select_samples
from fontgen.methods.deriving.song_forms import song_forms
from fontgen.samples import listing
from fontgen.samples.choices import read_choices
from fontgen.workspace.build import Build

from helpers.folders import read_hand
from helpers.inks import copying_network, kai, slanted
from helpers.inks import save as save_file
from helpers.pad_client import sample, save

FIXTURES, FOLDER = Path(__file__).with_name("fixtures"), Path("samples/张三")


def states(client, character):
    client.get("/api/state")
    found = client.get("/api/versions", query_string={"character": character}).json["versions"]
    return {int(held["source"][4:9]): held["state"] for held in found}


def decide(client, number, character, action, **more):
    [path] = FOLDER.glob(f"pad/{number:05}-*")
    decision = {"source": f"pad/{path.name}", "character": character, "action": action}
    assert client.post("/api/versions", json=decision | more).status_code == 200


def is_glyph(character, ink):
    own = read_hand(FOLDER, fewest=0).written[character].placed().xy
    return own.shape == ink.xy.shape and np.allclose(own, ink.placed().xy)


def test_a_sample_is_put_back_until_the_next_rewrite_and_no_file_changes(client):
    inks = [kai("我"), slanted(kai("我")), kai("我").moved_to(kai("我").xy * (1, 0.8))]
    save(client, "我", inks[0])
    save(client, "我", inks[1], rewrite=True)
    before = {path: path.read_bytes() for path in FOLDER.glob("pad/*")}
    assert states(client, "我") == {2: "glyph", 1: "unused"}
    decide(client, 1, "我", "use")
    assert states(client, "我") == {1: "glyph", 2: "unused"} and is_glyph("我", inks[0])
    save(client, "我", kai("国"), rewrite=True)
    assert states(client, "我")[3] == "left-out" and is_glyph("我", inks[0])
    assert [held["looks_like"] for held in client.get("/api/state").json["rejected"]] == ["国"]
    save(client, "我", inks[2], rewrite=True)
    assert states(client, "我")[4] == "glyph" and is_glyph("我", inks[2])
    decide(client, 4, "我", "drop")
    assert states(client, "我")[4] == "dropped" and is_glyph("我", inks[0])
    assert all(path.read_bytes() == data for path, data in before.items())


def test_the_doubtful_come_first_and_a_relabelled_sample_counts_as_the_other(client):
    for label, ink in ("的", kai("的")), ("年", kai("国")), ("是", kai("是")):
        save(client, label, ink)
    client.get("/api/state")
    listed = client.get("/api/catalogue").json
    assert (listed["total"], listed["doubtful"], listed["characters"][0]["label"]) == (3, 1, "年")
    assert client.get("/api/catalogue?text=是不").json["total"] == 1
    decide(client, 2, "年", "use", label="国")
    assert client.get("/api/catalogue").json["doubtful"] == 0  # before the folder is read again
    assert client.get("/api/state").json["written"] == "国是的" and is_glyph("国", kai("国"))
    next(FOLDER.glob("pad/00002-*")).unlink()
    assert set(read_hand(FOLDER, fewest=0).written) == set("是的")
    unknown = {"source": "../bo/a.json", "character": "的", "action": "drop"}
    assert client.post("/api/versions", json=unknown).status_code == 404


def test_version_1_of_both_files_opens_whole(roster):
    for writer in "张三", "bo":
        (folder := Path("samples", writer)).mkdir(parents=True)
        save_file(folder / "a.json", [("的", kai("的")), ("末", kai("未")), ("我", kai("我"))])
    shutil.copy(FIXTURES / listing.CHOICES, FOLDER)
    before = listing.digest(FOLDER)
    shutil.copy(FIXTURES / listing.STYLE, FOLDER)
    save_hand(Path("hand.npz"), read_hand(FOLDER, fewest=0))
    hand = load_hand(Path("hand.npz"))
    assert (set(hand.written), hand.barred, len(hand.locked["二"])) == (set("未我"), "我", 2)
    assert [note.reason for note in hand.left_out] == ["ignored"]
    assert listing.digest(FOLDER) == before

    Path("mine.txt").write_text("龘", "utf-8")
    Path("config.yaml").write_text("neatness: 0.2\ncharset: [gb2312, mine.txt]")
    build = Build.here({"pen": 0.03})
    own, other = build.own["张三"], build.own["bo"]
    assert (own.neatness, other.neatness, own.pen, own.pen_style) == (0.7, 0.2, 0.03, "brush")
    assert own.charset == ("gb2312", "tgh", "mine.txt") and {*own.charset} == {
        *build.config.charset
    }
    assert "--charset=tgh" in build.options("generation", "张三")
    assert "--charset=tgh" not in build.options("generation", "bo")
    assert (own.families("张三"), other.families("bo")) == (("San Hand", "三哥体"), ("", ""))
    (FOLDER / listing.STYLE).write_text("{")
    assert list(Build.here({}).own) == ["bo"]


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ({"version": 2}, "later release.*请升级"),
        ({"glyphs": {"二": [[[9, 0, 0]]]}}, r"glyphs\.二.*out of range.*超出了范围"),
        ({"sample": []}, "sample: is not a known key"),
    ],
)
def test_choices_that_cannot_be_read_say_why(tmp_path, stored, cause):
    (tmp_path / listing.CHOICES).write_text(json.dumps(stored))
    with pytest.raises(InputError, match=cause):
        read_choices(tmp_path)


def test_two_fonts_cannot_have_one_name(roster, client):
    roster.start("bo")
    save(client)
    client.post("/api/samples?writer=bo", json=sample())
    assert client.post("/api/style", json={"family_zh": "BO手写体"}).status_code == 409
    assert client.post("/api/style", json={"family": "宋"}).status_code == 422
    assert client.post("/api/style", json={"charset": ["/etc/hosts"]}).status_code == 400
    assert client.get("/api/style").json["own"] == {}


@pytest.fixture(scope="module")
def learn(demo):
    samples = [Sample(c, ink, "a") for c, ink in list(demo.items())[:40]]
    templates = song_forms([*(s.character for s in samples), *"清法"], SongFont(), 1)
    hand = select_samples(samples, [], templates, 1)
    return lambda neatness=0.5, **decided: GlyphMaker.learn(
        replace(hand, **decided), templates, copying_network(), Method.FULL, neatness, 0, 1
    )


def test_a_barred_donor_lends_nothing_and_a_locked_glyph_stays(learn):
    maker = learn()
    donor = maker.make("清", 1)["清"].loans[0].donor
    others = maker.candidates("法", 6)
    assert len({glyph.ink.points.tobytes() for glyph in others}) == 6 and not others[-1].loans
    glyphs = learn(barred=donor, locked={"法": others[2].ink}).make("清法", 1)
    assert donor not in {loan.donor for loan in glyphs["清"].loans}
    assert glyphs["法"].ink is others[2].ink and len(glyphs["法"].alternates) == 1
    assert not learn(barred="".join(maker.hand.written)).make("清", 1)["清"].loans


def test_adjusting_the_neatness_prices_runs_as_learning_it_does(learn):
    adjusted, learnt = learn().adjusted(0.9, "").bank.handicaps, learn(0.9).bank.handicaps
    usable = np.isfinite(adjusted) & np.isfinite(learnt)
    assert np.isclose(adjusted[usable], learnt[usable]).mean() > 0.7
