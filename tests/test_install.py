"""The set-up script, with the programs that it runs stood in for. CI runs it for real."""

import runpy
import shutil
import subprocess
import sys

import pytest

from fontgen.core.resources import ROOT


@pytest.fixture
def script(tmp_path, monkeypatch):
    """Its globals, the commands that it ran, and words that make a command fail."""
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/python").touch()
    names = runpy.run_path(str(tmp_path / "tools/install.py"))["main"].__globals__
    ran, failing = [], []

    def succeeds(command, quiet=False):
        ran.append(" ".join(command))
        return not any(word in ran[-1] for word in failing)

    names["succeeds"] = succeeds
    monkeypatch.setattr(sys, "argv", ["install.py"])
    return names, ran, failing


def test_torch_is_the_cpu_build_at_hand_or_from_its_own_index_and_all_is_done_once(script):
    names, ran, failing = script
    failing.append("--no-index")
    names["main"]()
    at_hand, fetched = (command for command in ran if "torch==" in command)
    assert at_hand.endswith("--no-index torch==2.16.0+cpu")
    assert fetched.endswith("/whl/cpu torch==2.16.0+cpu")
    ran.clear()
    names["main"]()
    assert not any(" install " in command for command in ran)


def test_where_that_index_is_out_of_reach_torch_comes_from_pips_own(script, capsys):
    names, ran, failing = script
    failing.append("+cpu")
    names["install"]("", "")
    assert [c for c in ran if "torch==" in c][-1].endswith("location torch==2.16.0")
    assert "5 GB" in capsys.readouterr().out


def test_a_failed_set_up_is_tried_again(script):
    names, ran, failing = script
    failing.append("--editable")
    with pytest.raises(SystemExit, match="安装没有完成"):
        names["main"]()
    failing.clear()
    names["main"]()
    assert sum("--editable" in command for command in ran) == 2


@pytest.mark.parametrize("version", [(3, 9, 6), (3, 13, 2), (3, 15, 1)])
def test_an_unsuitable_python_is_named_before_any_download(script, monkeypatch, version):
    names, ran, _ = script
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"(?s)需要.*needs Python"):
        patch.setattr(sys, "version_info", version)
        names["main"]()
    assert not ran


def test_the_mac_launcher_says_what_to_install_where_there_is_no_python(tmp_path):
    shutil.copytree(ROOT / "tools", tmp_path / "我的 字体/tools")
    launcher = tmp_path / "我的 字体/start-mac.command"
    launcher.write_text((ROOT / launcher.name).read_text().replace(":/usr/local/bin:/opt", ":/no"))
    for name in "dirname", "cat", "uname":
        (tmp_path / name).symlink_to(shutil.which(name))
    done = subprocess.run(["/bin/sh", launcher], env={"PATH": str(tmp_path)}, capture_output=True)
    assert done.returncode == 1 and "需要 Python" in done.stdout.decode()
