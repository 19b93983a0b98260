"""The secrets in the pad's links: one for each writer, and one for the computer's owner."""

import hmac
import os
import re
import secrets
from pathlib import Path

from fontgen.workspace.writers import WORK

TOKEN = "pad-token"
OWNER = WORK.parent / TOKEN
TOKEN_BYTES = 16
SHARED = 0o077 if os.name == "posix" else 0  # on Windows, a file has the rights of its folder


def token_at(path: Path) -> str:
    """The token kept in `path`. One that is damaged, or that others could read, is replaced."""
    if kept := _kept(path):
        return kept
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    token = secrets.token_hex(TOKEN_BYTES)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(token)
    return token


def opens(given: str, path: Path) -> bool:
    kept = _kept(path)
    return bool(kept) and hmac.compare_digest(given.encode(errors="replace"), kept.encode())


def _kept(path: Path) -> str:
    if path.is_file() and not path.stat().st_mode & SHARED:
        kept = path.read_bytes()
        if re.fullmatch(rb"[0-9a-f]{%d}" % (2 * TOKEN_BYTES), kept):
            return kept.decode()
    return ""
