"""Who the writers are."""

import os
import re
from base64 import b64encode
from pathlib import Path, PurePath

from fontgen.core import resources
from fontgen.core.errors import InputError
from fontgen.core.output_files import OUTPUT
from fontgen.core.user_files import printable
from fontgen.samples.listing import PASSED_OVER

SAMPLES = Path("samples")
WORK = Path(".snakemake/fontgen/writers")
DEMO = "demo"
NEAR_SAMPLES = re.compile(r"\s*(samples?|ｓａｍｐｌｅｓ|样本|樣本)\s*", re.IGNORECASE)
LONGEST_NAME = 240  # bytes: a file's name has 255, and a font's adds "-Light.woff2"
WINDOWS_PATH = 259  # characters, unless an administrator has allowed more
WINDOWS_RESERVED = re.compile(  # % is allowed in a file's name, but cmd.exe would expand it
    r'[%<>:"|?*] | \.$ | ^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) \ *(\.|$)', re.IGNORECASE | re.VERBOSE
)


def cache_of(writer: str) -> Path:
    """The folder of what one build keeps for the next. No rule names it, or it would be deleted."""
    return WORK / writer / "cache"


def project_folder() -> Path:
    """The current folder, or else the project among whose samples or output it lies."""
    here = Path.cwd()
    if not SAMPLES.is_dir() and not Path("Snakefile").exists():
        for folder in (here, *here.parents):
            built = folder.name == OUTPUT.name and (folder.parent / WORK).is_dir()
            if built or folder.name.casefold() == SAMPLES.name:
                return folder.parent
    return here


def check_folder() -> None:
    if (project := project_folder()) != Path.cwd():
        where = printable(str(project))
        raise InputError(f"run this in {where}, and not inside it", f"请在 {where} 中运行此命令")


def find_writers() -> dict[str, Path]:
    """Each writer's folder by name, or the demo writer's if there is nothing else."""
    check_folder()
    writers = {path.name: path for path in _entries() if not _fault(path)}
    if not writers and (faults := refusals()):
        raise InputError(*("\n  ".join(f.words[side] for f in faults) for side in ("en", "zh")))
    return writers or {DEMO: resources.DEMO_SAMPLES}


def refusals() -> list[InputError]:
    """What looks meant for a writer but cannot be one, and why."""
    faults = {path: _fault(path) for path in _entries()}
    for path in [] if faults else Path().iterdir():
        if NEAR_SAMPLES.fullmatch(path.name) and path.is_dir() and not _is_samples(path):
            faults[path] = InputError(
                f"is not read; rename it to {SAMPLES}", f"请把这个文件夹改名为 {SAMPLES}"
            )
    return [fault.about(printable(str(path))) for path, fault in faults.items() if fault]


def _is_samples(folder: Path) -> bool:
    """Windows and macOS take Samples for samples, and Linux does not."""
    return SAMPLES.exists() and folder.samefile(SAMPLES)


def cluster_refusal(writer: str) -> str:
    """Snakemake's cluster executors put a name into shell commands, and do not quote it fully."""
    if re.fullmatch(r"[\w.+-]+( [\w.+-]+)*", writer):
        return ""
    return (
        f"{SAMPLES / writer}: on a cluster, a name may have letters, digits, spaces and ._+- only. "
        "在集群上，名字只能含字母、数字、空格和 ._+-，请改名"
    )


def _entries() -> list[Path]:
    return sorted(path for path in SAMPLES.glob("*") if not PASSED_OVER.fullmatch(path.name))


def _fault(path: Path) -> InputError | None:
    if not path.is_dir():
        return InputError(
            f"belongs to no writer; move it into {SAMPLES}/<your name>/",
            "这个文件不属于任何书写者，请移到你的文件夹里",
        )
    return name_fault(path.name)


def name_fault(name: str) -> InputError | None:
    """Why a writer cannot have this name, if they cannot."""
    if printable(name) != name or set(name) & set("{}<>"):  # Snakemake cannot hold such paths
        return InputError(
            "a writer's name must be plain text with no braces or angle brackets",
            "名字不能含花括号、尖括号或看不见的字符，请改名",
        )
    if len(name.encode()) > LONGEST_NAME:
        return InputError(
            f"a writer's name may have {LONGEST_NAME} bytes at most", "名字太长，请改短"
        )
    return windows_fault(name, Path.cwd()) if os.name == "nt" else None


def windows_fault(name: str, folder: PurePath) -> InputError | None:
    """Why a writer cannot have this name in a build that runs in `folder` on Windows."""
    if WINDOWS_RESERVED.search(name):
        return InputError(
            'on Windows, a name has none of %<>:"|?*, does not end in a dot, and is no device',
            '在 Windows 上，名字不能含 %<>:"|?*，不能以句点结尾，也不能是设备名，请改名',
        )
    # Snakemake names its record of an output by that output's path, in base64.
    output = f"{WORK.as_posix()}/{name}/{name}-Light.woff2".encode()
    if len(f"{folder}/.snakemake/incomplete/") + len(b64encode(output)) > WINDOWS_PATH:
        return InputError(
            "Windows cannot hold so long a path; shorten the name, or move this folder up",
            "路径对 Windows 来说太长，请改短名字，或把整个文件夹移到上层",
        )
    return None
