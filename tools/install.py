"""Sets up .venv beside the project, for `make` and for the files to double-click.

Any Python from 3.7 on can run this, so that an unsuitable one can say what to install.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).absolute().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSION = "3.14"  # of Python: ONNX Runtime, OpenCC and scikit-image have no later wheel
TORCH = "torch==2.16.0"
TORCH_INDEX = "https://download.pytorch.org/whl/cpu"
PIPS_OWN = "pip"  # in place of that, where only pip's own index can be reached
OLDEST_MACOS = 14  # for which torch has a wheel
DEEPEST = 191  # characters in the longest path that torch installs, from the project's folder

NO_PYTHON = (ROOT / "tools" / "no-python.txt").read_text("utf-8")
NO_MAC = f"""fontgen 需要 Apple 芯片（M1 或更新）的 Mac，以及 macOS {OLDEST_MACOS} 或更新的系统。
fontgen needs a Mac with Apple silicon and macOS {OLDEST_MACOS} or later: torch runs on no other."""
NO_VENV = """无法创建 Python 虚拟环境。在 Debian 和 Ubuntu 上，请先安装 python3-venv。
Python could not make a virtual environment. On Debian and Ubuntu, install python3-venv."""
TOO_DEEP = """本文件夹的路径太长，或者不能写入。请把整个文件夹移到 C:\\fontgen，然后重试。
This folder's path is too long, or it cannot be written. Move it to C:\\fontgen, and try again."""
STARTING = """首次使用需要安装组件（约 2 GB 磁盘空间），请等几分钟。
Setting up, which takes a few minutes and about 2 GB of disk, the first time only."""
WITH_CUDA = """取不到 torch 的 CPU 版，改装带 CUDA 的版本，要多占约 5 GB。
torch's CPU build is out of reach, so its CUDA build is installed, which takes 5 GB more."""
NOT_INSTALLED = """安装没有完成。请检查网络和磁盘空间，然后重试；已下载的部分不必重下。
The set-up did not finish. Check the network and the free disk space, and try again."""
NO_RUNTIME = """组件已安装，但无法载入。在 Windows 上，请先安装 Microsoft Visual C++ 运行库：
The libraries cannot be loaded. On Windows, install the Microsoft Visual C++ Redistributable:
https://aka.ms/vs/17/release/vc_redist.x64.exe"""


def python_suits() -> bool:
    """Whether every dependency has a wheel for this Python."""
    if sysconfig.get_config_var("Py_GIL_DISABLED") or sys.maxsize < 2**32:
        return False
    wrong_processor = sysconfig.get_platform() == "win-arm64" or (
        sys.platform == "darwin" and platform.machine() != "arm64"
    )
    return ".".join(map(str, sys.version_info[:2])) == VERSION and not wrong_processor


def mac_suits() -> bool:
    """Asks the system, since an Intel build of Python misreports both the processor and macOS."""
    chip, version = (
        subprocess.run(["/usr/sbin/sysctl", "-n", name], capture_output=True, text=True).stdout
        for name in ("hw.optional.arm64", "kern.osproductversion")
    )
    return chip.strip() == "1" and int(version.split(".")[0]) >= OLDEST_MACOS


def other_python() -> list[str] | None:
    """The command of a Python that suits, if one is installed."""
    for command in [f"python{VERSION}"], ["py", f"-{VERSION}-64"]:
        if shutil.which(command[0]) and succeeds([*command, __file__, "--check"], quiet=True):
            return command
    return None


def succeeds(command: list[str], quiet: bool = False) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=quiet).returncode == 0


def pip(*arguments: str, quiet: bool = False) -> bool:
    options = ["--disable-pip-version-check", "--prefer-binary", "--no-warn-script-location"]
    return succeeds(
        [str(PYTHON), "-X", "utf8", "-m", "pip", "install", *options, *arguments], quiet
    )


def install_torch(index: str) -> bool:
    """PyPI's torch for Linux brings several GB of CUDA. For other systems it is the CPU build."""
    if sys.platform != "linux":
        return pip("--no-deps", *(["--index-url", index] * (index not in ("", PIPS_OWN))), TORCH)
    sources = ["--no-index"], ["--retries=1", "--index-url", index or TORCH_INDEX]
    for source in sources[: 1 if index == PIPS_OWN else 2]:
        if pip("--no-deps", *source, f"{TORCH}+cpu", quiet=source is sources[0]):
            return True
    print(WITH_CUDA, flush=True)
    return pip(TORCH)


def install_immutables() -> bool:
    """Snakemake needs it, and its newest wheel is for Python 3.13, so pip would want a compiler.

    That wheel works here too: the library falls back on its own pure Python.
    """
    folder = VENV / ("Lib" if os.name == "nt" else f"lib/python{VERSION}") / "site-packages"
    older = "--python-version=3.13", "--only-binary=:all:", "--no-deps"
    return pip(*older, "--upgrade", f"--target={folder}", "immutables")


def check_depth() -> None:
    """Windows refuses a path of 260 characters, unless an administrator has allowed more."""
    try:
        with tempfile.TemporaryFile(dir=ROOT, prefix="." + "x" * (DEEPEST - 9)):
            pass
    except OSError:
        sys.exit(TOO_DEEP)


def install(extras: str, torch_index: str) -> None:
    """Does nothing if this folder's pyproject.toml is installed already."""
    stamp = VENV / f"installed{extras and '-'}{extras}"
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    checks = ["-m", "pip", "-V"], [__file__, "--check"]
    runs = PYTHON.exists() and all(succeeds([str(PYTHON), *words], quiet=True) for words in checks)
    if runs and stamp.exists() and stamp.read_text() == state:
        return
    if os.name == "nt":
        check_depth()
    print(STARTING, flush=True)
    if not runs and not succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(NO_VENV)
    project = f"{ROOT}[{extras}]" if extras else str(ROOT)
    if not (install_torch(torch_index) and install_immutables() and pip("--editable", project)):
        sys.exit(NOT_INSTALLED)
    if not succeeds([str(PYTHON), "-c", "import torch, numba, cv2"]):
        sys.exit(NO_RUNTIME)
    stamp.write_text(state)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only say whether this Python suits")
    parser.add_argument("--extras", default="", help="of pyproject.toml, such as dev")
    parser.add_argument("--torch-index", default="", help="where torch's CPU build comes from")
    options = parser.parse_args()
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    if options.check:
        sys.exit(not python_suits())
    if sys.platform == "darwin" and not mac_suits():
        sys.exit(NO_MAC)
    if not python_suits():
        other = other_python()
        sys.exit(subprocess.call([*other, *sys.argv]) if other else NO_PYTHON)
    install(options.extras, options.torch_index)


if __name__ == "__main__":
    main()
