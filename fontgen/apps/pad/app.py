"""The pad's addresses. docs/pad.md lists them."""

import json
import mimetypes
import threading
from dataclasses import asdict
from io import BytesIO
from typing import Any

from flask import Flask, request, send_file
from pydantic import ValidationError
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from fontgen.apps.pad.guard import guard
from fontgen.apps.pad.lessons import hints, printed_path
from fontgen.apps.pad.messages import BODY_BYTES, Named, Wanted, Written
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.service import PadService
from fontgen.core.errors import InputError
from fontgen.samples.strokes.native import explain

WAITING_VERDICTS = 3  # a browser has six connections to a host, and saving must always find one

PAGE_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
"""Python takes these from Windows' registry, where other programs leave wrong ones."""

Json = dict[str, Any]


def make_app(service: PadService, token: str | None = None) -> Flask:
    for suffix, kind in PAGE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = BODY_BYTES
    guard(app, token)
    app.register_error_handler(Exception, _refuse)
    verdicts = threading.Semaphore(WAITING_VERDICTS)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/state")
    def state() -> Json:
        return service.state()

    @app.get("/api/model")
    def model() -> Json:
        return {"path": printed_path(_character()), **hints(_character())}

    @app.post("/api/samples")
    def save() -> Json:
        service.save(Written.model_validate_json(request.get_data()))
        return {"saved": True}

    @app.get("/api/samples")
    def latest() -> Json:
        file = json.loads(service.latest(_character()).path.read_bytes())
        return {"em": file["em"], "strokes": file["samples"][0]["strokes"]}

    @app.get("/api/verdict")
    def verdict() -> Json:
        if not verdicts.acquire(blocking=False):
            raise Refusal("no-judge")
        try:
            believed, looks_like = service.verdict(_character())
        finally:
            verdicts.release()
        return {"believed": believed, "looks_like": looks_like}

    @app.post("/api/characters")
    def add() -> Json:
        added, refused = service.add(Wanted.model_validate_json(request.get_data()).characters)
        return {"added": added, "refused": refused}

    @app.route("/api/build", methods=["GET", "POST"])
    def build() -> Json:
        if request.method == "POST":
            service.build()
        return asdict(service.builder.status())

    @app.get("/api/font")
    def font() -> Response:
        if not service.output.ttf.is_file():
            raise Refusal("no-font")
        data = BytesIO(service.output.ttf.read_bytes())  # Windows cannot replace an open file
        return send_file(data, "font/ttf", True, service.output.ttf.name)

    return app


def _character() -> str:
    return Named(character=request.args.get("character", "")).character


def _refuse(error: Exception) -> tuple[Json, int] | Response:
    match error:
        case HTTPException(code=int(code)):
            return {"en": f"{error.name}.", "zh": f"请求未被接受（{code}）。"}, code
        case Refusal():
            refusal = error
        case ValidationError():
            refusal = Refusal("bad-request", explain(error, []).removeprefix(": "))
        case InputError():
            refusal = Refusal("files", error)
        case OSError():
            refusal = Refusal("disk", error.strerror)
        case _:
            raise error
    if request.path == "/":  # a person is reading this, and not the page
        return Response(f"{refusal.zh}\n{refusal.en}\n", refusal.status, mimetype="text/plain")
    return {"en": refusal.en, "zh": refusal.zh}, refusal.status
