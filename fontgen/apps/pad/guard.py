"""Who may talk to the pad: its own page, on this computer or with the token."""

import hmac
import os
import re
import secrets
from pathlib import Path

from flask import Flask, redirect, request
from werkzeug import Response

from fontgen.apps.pad.refusal import Refusal

LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?", re.IGNORECASE)
TOKEN_BYTES = 16
SHARED = 0o077 if os.name == "posix" else 0  # on Windows, a file has the rights of its folder
COOKIE_SECONDS = 365 * 24 * 3600  # ink that a phone could not send may wait long for the server
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def token_at(path: Path) -> str:
    """The token kept in `path`. One that is damaged, or that others could read, is replaced."""
    if path.is_file() and not path.stat().st_mode & SHARED:
        kept = path.read_bytes()
        if re.fullmatch(rb"[0-9a-f]{%d}" % (2 * TOKEN_BYTES), kept):
            return kept.decode()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    token = secrets.token_hex(TOKEN_BYTES)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(token)
    return token


def guard(app: Flask, token: str | None) -> None:
    """Makes the app refuse other sites. A `token` replaces the check of the host's name."""

    @app.before_request
    def admit() -> Response | None:
        _check_site()
        if token is None:
            # A name that is not ours may be another site's, made to point here.
            if not LOOPBACK.fullmatch(request.headers.get("Host", "")):
                raise Refusal("other-host")
        else:
            cookie = f"fontgen-pad-{request.environ['SERVER_PORT']}"  # cookies ignore the port
            if request.path == "/" and _same(request.args.get("token", ""), token):
                answer = redirect("/", 303)  # which takes the token out of the address bar
                answer.set_cookie(cookie, token, COOKIE_SECONDS, httponly=True, samesite="Lax")
                return answer
            if not _same(request.cookies.get(cookie, ""), token):
                raise Refusal("no-token")
        # No other site can send this type without asking first, and it is never told yes.
        if request.method == "POST" and request.mimetype != "application/json":
            raise Refusal("not-json")
        return None

    @app.after_request
    def protect(answer: Response) -> Response:
        answer.headers.update(HEADERS)
        return answer


def _check_site() -> None:
    """Browsers send Sec-Fetch-Site to secure origins only, and Origin with every POST."""
    headers = request.headers
    own = f"http://{headers.get('Host')}"
    link = request.path == "/" and headers.get("Sec-Fetch-Dest") == "document"
    foreign = headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    if headers.get("Origin", own) != own or (foreign and not link):
        raise Refusal("other-site")


def _same(given: str, token: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), token.encode())
