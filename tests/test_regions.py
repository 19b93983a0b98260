"""Fonts for Taiwan and Hong Kong, and our words in their script."""

import json
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont

from fontgen.apps.pad.lessons import printed_path
from fontgen.apps.printing.sheets_pdf import print_sheets
from fontgen.characters.charset import ZHUYIN, big5, hkscs
from fontgen.characters.frequency import frequencies, writing_list
from fontgen.characters.guides import guide_of
from fontgen.characters.script import in_script
from fontgen.characters.song import SongFont
from fontgen.core.choices import Region
from fontgen.core.errors import InputError
from fontgen.core.sample import Sample
from fontgen.fonts.names import font_names
from fontgen.generation.variation import alternate_numbers
from fontgen.matching.select_samples import select_samples
from fontgen.methods.deriving.song_forms import song_forms
from fontgen.proof.passages import HEADLINE, PASSAGES
from fontgen.samples.own_style import OwnStyle
from fontgen.workspace.config import load_config
from fontgen.workspace.config_file import read_settings, set_setting

from helpers.commands import build, fontgen, report
from helpers.pad_client import save

TRADITIONAL = "為偽啟戶內說骨過角草鬱龜麵們這"


def configured(text):
    Path("config.yaml").write_text(text, "utf-8")
    return load_config({}, ["ann"])


@pytest.mark.parametrize(
    ("text", "region", "charset"),
    [
        ("", "cn", ("gb2312", "names")),
        ("region: tw", "tw", ("big5",)),
        ("region： 台灣", "tw", ("big5",)),
        ("region: zh-Hant-HK", "hk", ("hkscs",)),
        ("region: Hong Kong", "hk", ("hkscs",)),
        ("charset: Big-5", "tw", ("big5",)),
        ("charset: [big5, HKSCS]", "hk", ("big5", "hkscs")),
        ("charset: [gb2312, big5]", "cn", ("gb2312", "big5")),
        ("charset: big5\nregion: cn", "cn", ("big5",)),
    ],
)
def test_the_region_and_the_charset_each_imply_the_other(
    text, region, charset, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert (configured(text).region, configured(text).charset) == (region, charset)


def test_a_style_never_takes_big5_from_a_font_for_taiwan(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert configured("region: tw").styled(OwnStyle(charset=["gb2312"])).charset == (
        "gb2312",
        "big5",
    )
    with pytest.raises(InputError, match="region: 'jp' cannot be used; give one of cn, tw, hk"):
        configured("region: jp")


@pytest.mark.parametrize("region", [Region.TW, Region.HK])
def test_the_list_and_the_frequencies_are_the_regions(region):
    listed, standard = writing_list(region), set(big5() if region is Region.TW else hkscs())
    assert len(set(listed)) == len(listed) >= 5401 and set(listed) <= standard
    assert {*"這個說為"} < {*[*frequencies(region)][:100]} and "这" not in listed
    assert (len(alternate_numbers("這", region)), len(alternate_numbers("這"))) == (2, 0)
    text = "".join(in_script(t, region) for t in [HEADLINE, *(p.text for p in PASSAGES)])
    assert {c for c in text if c in frequencies()} <= standard


def test_our_words_change_script_and_the_users_do_not():
    said = "标签是“说”，但看起来像“话”。请在文件夹的 review.txt 中加一行：采用：我的 书.jpg 说"
    wanted = (
        "標籤是「说」，但看起來像「话」。請在資料夾的 review.txt 中加一行：採用：我的 书.jpg 说"
    )
    assert in_script(said, Region.TW, "我的 书.jpg 说") == wanted
    assert in_script("采用：书.jpg 说", Region.HK) == "採用：书.jpg 说"
    assert in_script("Say “yes”, it’s 好", Region.TW) == "Say “yes”, it’s 好"
    assert in_script(said, Region.CN) == said


def test_a_sample_teaches_by_the_form_that_it_was_written_in():
    forms = song_forms("草", SongFont(region=Region.TW), 1)
    for region in Region.CN, Region.TW:
        ink = guide_of("草", region)
        hand = select_samples([Sample("草", ink, "a")], [], forms, 1, region=Region.TW)
        assert len(hand.forms["草"].guide) == len(ink)


def test_a_correct_traditional_sample_is_believed():
    forms = song_forms(TRADITIONAL, SongFont(region=Region.TW), 1)
    samples = [Sample(c, forms[c].guide, "a") for c in TRADITIONAL]
    assert {*select_samples(samples, [], forms, 1).guided} == {*TRADITIONAL}


def test_one_writers_fonts_for_two_regions_do_not_replace_each_other():
    names = [font_names("张三", region=region) for region in Region]
    assert all(
        len({getattr(n, key) for n in names}) == 3 for key in ("family", "family_zh", "postscript")
    )


def test_a_font_for_taiwan(tmp_path):
    (tmp_path / "own.txt").write_text(TRADITIONAL + "\U000282e2", "utf-8")
    (tmp_path / "config.yaml").write_text("region: tw\ncharset: [own.txt, zhuyin]\nformats: ttf\n")
    build(tmp_path)
    facts, font = report(tmp_path, "demo"), TTFont(tmp_path / "output/demo/demo.ttf")
    assert {*TRADITIONAL, *ZHUYIN, "\U000282e2"} <= {*facts["generated"], *facts["written"]}
    assert facts["region"] == "tw" and set(facts["write_next"]) <= set(big5())
    assert font["OS/2"].ulCodePageRange1 >> 20 & 1 and font["meta"].data["dlng"] == "Hant"
    assert [str(font["name"].getName(1, 3, 1, k)) for k in (0x404, 0xC04)] == ["demo手寫體"] * 2
    for mark in "，。、：；？！︐︒":
        glyph = font["glyf"][font.getBestCmap()[ord(mark)]]
        middle = (glyph.xMin + glyph.xMax) / 2, (glyph.yMin + glyph.yMax) / 2
        assert np.allclose(middle, (500, 380), atol=25), mark
    proof = (tmp_path / "output/demo/proof.html").read_text("utf-8")
    assert 'lang="zh-Hant-TW"' in proof and "樣張" in proof and "字体" not in proof
    assert fontgen(tmp_path, "list", "-n", "9").stdout.strip() == writing_list(Region.TW)[:9]
    assert (
        fontgen(tmp_path, "list", "-n", "9", "--region", "cn").stdout.strip() == writing_list()[:9]
    )


def test_sheets_and_the_pad_show_the_regions_glyphs():
    assert len({printed_path("骨", region) for region in Region}) == 3
    assert printed_path("一", Region.TW) == printed_path("一", Region.CN)
    assert len({print_sheets("骨，", "a4", 1, region=region) for region in Region}) == 3


def test_the_pad_changes_its_script_and_keeps_the_other_settings(client):
    Path("config.yaml").write_bytes("＃ 我的设置\r\nneatness：0.7\r\nRegion: cn".encode("gbk"))
    assert "我的字体" in client.get("/static/words.js").text
    assert client.post("/api/writers/region", json={"region": "tw"}).status_code == 200
    assert read_settings(Path("config.yaml")) == {"neatness": "0.7", "region": "tw"}
    assert "我的设置" in Path("config.yaml").read_text("utf-8")
    assert "書寫" in client.get("/static/words.js").text and "zh-Hans" not in client.get("/").text
    save(client, "们", guide_of("们"))
    state = client.get("/api/state").json
    assert (
        "".join(one["character"] for one in state["lessons"][:300]) == writing_list(Region.TW)[:300]
    )
    assert (state["writer"], state["written"]) == ("张三", "们")
    assert "還沒有" in client.get("/api/font").json["zh"]
    assert client.get("/api/style").json["standards"] == ["big5"]


def test_a_config_that_one_line_cannot_change_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.yaml").write_text(text := json.dumps({"seed": 3}))
    with pytest.raises(InputError, match="put `region: tw` in it yourself"):
        set_setting("region", "tw")
    assert Path("config.yaml").read_text() == text
