import os
import re
import sys
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fontgen.characters.charset import resolve
from fontgen.core import digests, resources
from fontgen.core.errors import InputError
from fontgen.workspace import job_resources, kernels
from fontgen.workspace.build import Build
from fontgen.workspace.config import load_config
from fontgen.workspace.job import escape, unescape
from fontgen.workspace.writers import (
    cluster_refusal,
    find_writers,
    project_folder,
    refusals,
    windows_fault,
)

STAGES = ("templates", "matching", "network", "generation", "outlines", "fonts", "proof", "publish")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def configured(text, writers=("ann",), **overrides):
    Path("config.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_config(overrides, writers)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_config_as_editors_save_it(encoding):
    text = "\r\nfamily: No\r\nfamily_zh: 我的字\r\n\r\nformats: woff2\r\npoints: 3\r\npen:\r\n"
    config = configured(text.encode(encoding))
    assert config.families("ann") == ("No", "我的字")
    assert (config.formats, config.points) == (("woff2",), 3)


CLEAN = "charset: [gb2312, tgh]\nformats: [ttf]\nweights: [light, bold]\nneatness: 0.7\n"
NAMED = "family_zh: {ann: 三哥 手写体}\n"


@pytest.mark.parametrize(
    "text",
    [
        "charset: [GB2312, TGH]\nformats: [TTF]\nweights: [Light，Bold]\nneatness: 0.7\n" + NAMED,
        "charset：【GB 2312、tgh】\nFormats：ttf\nweights:light, bold\nneatness：\u3000０。７\n"
        + NAMED,
        CLEAN + "family-zh：｛ann：三哥 手写体｝\u3000＃ 名字\n",
        CLEAN + "family_zh：\n\u3000\u3000ann：“三哥 手写体”\n",
        CLEAN.replace("\n", "\t# a: b\r") + "family_zh:\r\tann:\t三哥 手写体",
    ],
)
def test_a_config_as_a_chinese_keyboard_types_it(text):
    assert configured(text) == configured(CLEAN + NAMED)


def test_colons_and_commas_in_a_name_or_a_path_stay():
    Path("a, b.txt").write_text("永", "utf-8")
    config = configured("family_zh: 张三：手写\ncharset:\n  - C:/x.txt\n  - a, b.txt")
    assert (config.family_zh, config.charset) == ("张三：手写", ("C:/x.txt", "a, b.txt"))


@pytest.mark.parametrize("name", ["config.yml", "config.yaml.txt", "Config.YAML.yaml"])
def test_a_config_as_windows_names_it(name):
    Path(name).write_text("seed: 3")
    assert load_config({}, ["ann"]).seed == 3
    with pytest.raises(InputError, match="keep only one"):
        configured("seed: 4")


def test_a_folder_among_the_samples_belongs_to_their_project(monkeypatch):
    project = Path.cwd()
    Path("Samples/ann/day 1").mkdir(parents=True)
    if not Path("samples").exists():
        with pytest.raises(InputError, match="Samples: is not read; rename it to samples"):
            find_writers()
    monkeypatch.chdir("Samples/ann/day 1")
    assert project_folder() == project
    with pytest.raises(InputError, match="not inside it"):
        find_writers()
    Path("samples").mkdir()
    assert project_folder() == Path.cwd()


def test_the_command_line_wins():
    assert configured("method: full", method="network").method == "network"


def test_each_writer_can_be_named():
    config = configured("family: {ann: Ann Hand}", ("ann", "bo"))
    assert [config.families(writer)[0] for writer in ("ann", "bo")] == ["Ann Hand", ""]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fromats: ttf", "no setting 'fromats'; did you mean 'formats'"),
        ("formats: [ttf, pdf]", "formats: 'pdf' cannot be used"),
        ("weights: [heavy]", "weights: .*light, regular, bold"),
        ("points: 4", "points: .*1, 2, 3, 5"),
        ("pen: 48", "pen: '48' cannot be used"),
        ("family 张三", "key: value"),
        ("pen: 0.04\nformats: [ttf\nseed: 1\n", "line 2 is not valid YAML"),
        ("pen: 0.04\nseed 1\nfamily: A\n", "line 2 is not valid YAML"),
        ("family: [a", "line 1 is not valid YAML"),
        ("family_zh: 一個人的字".encode("big5"), "save it again as UTF-8"),
        ("family: {ann: 张三}", "must be ASCII"),
        ("family: {anne: Hand}", "did you mean 'ann'"),
        ("family: Hand", "give each writer their own"),
        ("song_font: simsun.ttc", "there is no file simsun.ttc"),
        ("pen: 0.04\npen: 0.05", "line 2.*pen is set twice"),
    ],
)
def test_a_bad_config_names_the_file_and_the_cause(text, message):
    with pytest.raises(InputError, match=f"^config.yaml: .*{message}"):
        configured(text, ("ann", "bo"))


def test_character_lists_join_and_ignore_layout():
    Path("names.txt").write_bytes("\ufeff喆 玥\r\n\r\n啊".encode())
    assert resolve(["names.txt"]) == "啊喆玥"
    assert len(resolve(["gb2312", "names.txt"])) == 6765
    with pytest.raises(InputError, match="gb231 is neither a file nor one of: gb2312"):
        resolve(["gb231"])


def test_writers_are_the_folders_or_else_the_demo():
    Path("samples/.git").mkdir(parents=True)
    Path("samples/README.md").touch()
    assert list(find_writers()) == ["demo"]
    Path("samples/张三").mkdir()
    assert list(find_writers()) == ["张三"]
    Path("samples/ink.pot").touch()
    for name in "a\nb", "长" * 81:
        Path("samples", name).mkdir()
    assert list(find_writers()) == ["张三"]
    assert [refusal.en.split()[-1] for refusal in refusals()][::2] == ["brackets", "most"]
    Path("samples/张三").rmdir()
    with pytest.raises(InputError, match=r"ink\.pot: belongs to no writer"):
        find_writers()


def test_a_cluster_takes_only_names_that_need_no_quoting():
    assert not any(map(cluster_refusal, ["张三", "Ann Lee-2.b"]))
    assert all(map(cluster_refusal, ["O'Neil", "Lee, Ann", "$x", "a\u3000b"]))


@pytest.mark.parametrize(
    ("weights", "styles"),
    [("regular", [""]), ("bold", ["", "-Bold"]), (["bold", "light"] * 2, ["", "-Light", "-Bold"])],
)
def test_regular_is_always_built(weights, styles):
    assert Build.here({"weights": weights}).styles == styles


def test_cores_are_shared_among_writers_and_needs_grow_with_the_charset():
    threads = job_resources.local_threads
    assert [threads(8, writers, 6763, 9000) for writers in (0, 1, 2, 30)] == [8, 8, 4, 2]
    assert [threads(16, 1, 6763, free) for free in (100, 2000, 20_000)] == [1, 3, 16]
    assert [job_resources.cluster_threads(count) for count in (1, 6763, 27533)] == [1, 4, 8]
    assert 500 < job_resources.megabytes(6763, 1) < job_resources.megabytes(27533, 1) < 3000
    assert (
        job_resources.minutes(6763, 4)
        < job_resources.minutes(27533, 4)
        < job_resources.minutes(27533, 1)
    )


def test_a_stages_digest_follows_the_code_that_it_imports(tmp_path, monkeypatch):
    def digest(version, **changed):
        files = {"a/__main__.py": "from fontgen.b.c import x", "b/c.py": "", "b/d.py": ""}
        for name, text in (files | {"b/data.txt": ""} | changed).items():
            (path := tmp_path / version / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        monkeypatch.setattr(digests, "PACKAGE", tmp_path / version)
        return digests.of_stage("a")

    assert digest("same") == digest("unused", **{"b/d.py": "y"})
    assert digest("same") != digest("imported", **{"b/c.py": "y"})
    assert digest("same") != digest("data", **{"b/data.txt": "y"})


def test_a_stages_digest_follows_the_libraries_that_it_uses(monkeypatch):
    def changed_by(library):
        before = {stage: digests.of_stage(stage) for stage in STAGES}
        with monkeypatch.context() as patch:
            version = digests._version
            patch.setattr(digests, "_version", lambda name: version(name) + "x" * (name == library))
            return {stage for stage in STAGES if digests.of_stage(stage) != before[stage]}

    assert changed_by("torch") == {"templates", "matching", "network"}
    assert {"templates", "outlines"} <= changed_by("shapely")
    assert all(digests._version(name) for names in digests.LIBRARIES.values() for name in names)
    used = {
        name
        for stage in STAGES
        for module in digests.modules_under(resources.PACKAGE / stage / "__main__.py")
        for name in digests.libraries_of(module)
    }
    plumbing = {"defusedxml", "fontgen", "psutil", "threadpoolctl", "tqdm", "typer"}
    assert used - sys.stdlib_module_names - plumbing == digests.LIBRARIES.keys()


@given(st.text())
def test_an_escaped_setting_means_nothing_to_a_shell_and_comes_back_whole(text):
    assert unescape(escape(text)) == text
    assert not re.search(r"""[\s"'`$%&|<>^!;*?~#(){}\[\]\\]""", escape(text))


@pytest.mark.parametrize("name", ["CON", "nul.txt", "Com1", "a:b", "100%", "a.", "长" * 30])
def test_names_that_windows_cannot_hold(name):
    folder = PureWindowsPath("C:/Users/ann/Downloads/fontgen")
    assert windows_fault(name, folder)
    assert not any(windows_fault(good, folder) for good in ("张三", "Conan", "a.b", "长" * 12))


def test_a_kernel_is_forgotten_when_what_it_imports_has_changed(tmp_path, monkeypatch):
    (tmp_path / "a/__pycache__").mkdir(parents=True)
    (tmp_path / "a/helper.py").write_text("")
    indexes = {}
    for name, source in ("uses", "from fontgen.a.helper import x"), ("alone", ""):
        (tmp_path / f"a/{name}.py").write_text(source)
        indexes[name] = tmp_path / f"a/__pycache__/{name}._kernel-9.py311.nbi"
        indexes[name].touch()
        os.utime(indexes[name], (1e9, 1e9))
    for module in digests, kernels:
        monkeypatch.setattr(module, "PACKAGE", tmp_path)
    kernels.forget_stale_kernels()
    assert [name for name, index in indexes.items() if index.exists()] == ["alone"]


def test_nothing_is_ever_unpickled():
    for module in resources.PACKAGE.rglob("*.py"):
        assert not re.search(r"import pickle|allow_pickle=True|torch\.load", module.read_text())
