"""The cache of compiled kernels: filling it early, and emptying it after an upgrade."""

import atexit
import subprocess
import sys
from contextlib import suppress

from fontgen.core.digests import imports
from fontgen.core.resources import PACKAGE


def warm_kernels() -> None:
    """In the background, for as long as this process lasts."""
    command = [sys.executable, "-P", "-m", "fontgen.workspace.warm"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    atexit.register(process.wait)
    atexit.register(process.kill)


def forget_stale_kernels() -> None:
    """numba watches a kernel's own file, but also compiles in the helpers and constants that it
    imports. A `git pull` may change those alone."""
    for index in PACKAGE.glob("**/__pycache__/*.nbi"):
        module = index.parent.with_name(f"{index.name.split('.')[0]}.py")
        with suppress(OSError):  # the module is gone, or another build was here first
            if any(path.stat().st_mtime > index.stat().st_mtime for path in imports(module)):
                index.unlink()
