"""Every error has its cause in Chinese as well as in English."""

import ast
import errno
import re

import pytest

from fontgen.apps.pad.refusal import REASONS
from fontgen.core import limits, resources
from fontgen.core.errors import as_input_error
from fontgen.workspace.config import WANTED, Config

from helpers.commands import fontgen

HANZI = re.compile("[一-鿿]{2}")


def calls_of(name):
    for path in resources.PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(name):
                yield f"{path.name}:{node.lineno}", node.args


def test_no_error_is_raised_in_english_alone():
    calls = list(calls_of("InputError"))
    alone = [at for at, args in calls if len(args) < 2 and not isinstance(args[0], ast.Starred)]
    assert len(calls) > 100 and alone == []
    assert all(HANZI.search(zh) or "{cause[zh]}" in zh for _, _, zh in REASONS.values())
    assert WANTED.keys() == Config.model_fields.keys()


def test_whatever_is_limited_has_a_chinese_name():
    counted = {
        re.search("'([a-z]+)", ast.unparse(args[2]))[1] for _, args in calls_of("check_limit")
    }
    assert counted == limits.COUNTED.keys()


def test_the_systems_errors_have_a_remedy():
    assert "磁盘已满，请" in str(as_input_error(OSError(errno.ENOSPC, "No space left on device")))


@pytest.mark.parametrize(
    ("config", "arguments", "said"),
    [
        ("neatness: 2", ["build"], "give a number from 0 to 1. neatness 的值无效，应为 0 到 1"),
        ("formats: [pdf]", ["build"], "give one of ttf, otf, woff2. formats 的值无效"),
        ("", ["sheets", "--papr", "a4"], "请改正后重试"),
    ],
)
def test_the_terminal_says_it_in_plain_words(tmp_path, config, arguments, said):
    (tmp_path / "config.yaml").write_text(config)
    assert said in fontgen(tmp_path, *arguments).stderr


def test_each_word_of_the_page_is_in_both_languages_and_is_used():
    static = resources.PACKAGE / "apps/pad/static"
    words = (static / "words.js").read_text("utf-8")
    pairs = re.findall(r'^  "?([\w.-]+)"?: \[\s*"(.*)",\s*"(.*)",?\s*\]', words, re.MULTILINE)
    others = "".join(
        path.read_text("utf-8") for path in static.iterdir() if path.name != "words.js"
    )
    assert set(re.findall(r'(?:say\(|data-(?:text|label|hint)=)"([\w.-]+)"', others)) <= {
        p[0] for p in pairs
    }
    for key, en, zh in pairs:
        assert set(re.findall(r"\{\d\}", en)) == set(re.findall(r"\{\d\}", zh)), key
        assert key.split(".")[0] in others, key
