"""Emptying the cache of compiled kernels after an upgrade."""

from contextlib import suppress

from fontgen.core.digests import imports
from fontgen.core.resources import PACKAGE


def forget_stale_kernels() -> None:
    """numba watches a kernel's own file, but also compiles in the helpers and constants that it
    imports. A `git pull` may change those alone."""
    for index in PACKAGE.glob("**/__pycache__/*.nbi"):
        module = index.parent.with_name(f"{index.name.split('.')[0]}.py")
        with suppress(OSError):  # the module is gone, or another build was here first
            if any(path.stat().st_mtime > index.stat().st_mtime for path in imports(module)):
                index.unlink()
