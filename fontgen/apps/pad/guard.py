"""Who may talk to the pad: its own page, on this computer or with the token."""

import re
from collections.abc import Callable, Container

from flask import Flask, g, redirect, request, url_for
from werkzeug import Response

from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.tokens import OWNER, TOKEN, opens
from fontgen.workspace.writers import WORK

LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?", re.IGNORECASE)
PAGES = ("/", "/writers")
BODIES = ("application/json", "application/octet-stream")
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


def guard(app: Flask, lan: bool, writer: str, names: Callable[[], Container[str]]) -> None:
    """Makes the app refuse other sites, and sets `g.writer` and `g.is_owner` for each request.

    A request that names no writer is for `writer`. On the `lan`, a token replaces the check of the
    host's name.
    """

    @app.before_request
    def admit() -> Response | None:
        _check_site()
        g.writer, g.is_owner, g.token = request.args.get("writer", writer), True, ""
        if not lan:
            # A name that is not ours may be another site's, made to point here.
            if not LOOPBACK.fullmatch(request.headers.get("Host", "")):
                raise Refusal("other-host")
        elif request.endpoint != "static":
            token = request.args.get("token", request.cookies.get(_cookie(), ""))
            g.is_owner = opens(token, OWNER)
            if not (g.is_owner or (g.writer in names() and opens(token, WORK / g.writer / TOKEN))):
                raise Refusal("no-token")
            g.token = token
            if request.path == "/" and "token" not in request.args:
                # It stays in the address, which is all that WeChat hands to a browser.
                return redirect(url_for("page", writer=g.writer, token=token), 303)
        # No other site can send these types without asking first, and it is never told yes.
        if request.method == "POST" and request.mimetype not in BODIES:
            raise Refusal("not-json")
        return None

    @app.after_request
    def protect(answer: Response) -> Response:
        answer.headers.update(HEADERS)
        if request.path == "/" and g.get("token") and g.writer == writer and not g.is_owner:
            answer.set_cookie(_cookie(), g.token, COOKIE_SECONDS, httponly=True, samesite="Lax")
        return answer


def _cookie() -> str:
    return f"fontgen-pad-{request.environ['SERVER_PORT']}"  # cookies ignore the port


def _check_site() -> None:
    """Browsers send Sec-Fetch-Site to secure origins only, and Origin with every POST."""
    headers = request.headers
    own = f"http://{headers.get('Host')}"
    link = request.path in PAGES and headers.get("Sec-Fetch-Dest") == "document"
    foreign = headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    if headers.get("Origin", own) != own or (foreign and not link):
        raise Refusal("other-site")
