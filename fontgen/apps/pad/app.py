"""The pad as a web application: its two pages, its API, and its answers to errors."""

import mimetypes
from typing import Any, Protocol

from flask import Flask, g, redirect, request, url_for
from pydantic import ValidationError
from werkzeug import Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from fontgen.apps.pad import roster_api, writer_api
from fontgen.apps.pad.guard import PAGES, guard
from fontgen.apps.pad.messages import BODY_BYTES
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.roster import Roster
from fontgen.apps.pad.script import localize
from fontgen.core.errors import InputError, as_input_error
from fontgen.core.validation import explain

PAGE_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
"""Python takes these from Windows' registry, where other programs leave wrong ones."""


class Door(Protocol):
    """The way in for other devices."""

    port: int | None
    """None while it is shut."""

    def open(self) -> int: ...


def make_app(roster: Roster, door: Door, writer: str = "", lan: bool = False) -> Flask:
    """`writer` is the one for a request that names none."""
    for suffix, kind in PAGE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = BODY_BYTES
    guard(app, lan, writer, roster.names)
    app.after_request(localize)
    app.register_blueprint(writer_api.api)
    app.register_blueprint(roster_api.api)

    @app.before_request
    def share() -> None:
        g.roster, g.door = roster, door

    @app.get("/")
    def page() -> Response:
        if g.writer in roster.names():
            return app.send_static_file("index.html")
        return redirect(url_for("writers", token=request.args.get("token")), 303)

    @app.get("/writers")
    def writers() -> Response:
        roster_api.admit_the_owner()
        return app.send_static_file("writers.html")

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> tuple[dict[str, Any], int] | Response:
        if not (refusal := _refusal(error)):
            app.logger.exception("The pad met an error of its own. 书写板自己出了错。")
            refusal = Refusal("unexpected")
        if request.path in PAGES:  # a person is reading this, and not a script
            text = "{zh}\n{en}\n".format(**refusal.words)
            return Response(text, refusal.status, mimetype="text/plain")
        return refusal.words, refusal.status

    return app


def _refusal(error: Exception) -> Refusal | None:
    match error:
        case Refusal():
            return error
        case RequestEntityTooLarge():
            return Refusal("too-large")
        case HTTPException():
            return Refusal("not-found")
        case ValidationError():
            return Refusal("bad-request", explain(error).words)
        case InputError():
            return Refusal("files", error.words)
        case OSError():
            return Refusal("disk", as_input_error(error).words)
    return None
