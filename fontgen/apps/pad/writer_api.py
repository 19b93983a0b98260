"""The addresses that concern one writer. docs/formats.md lists them."""

import json
import threading
from dataclasses import asdict
from typing import Any

from flask import Blueprint, g, request
from werkzeug import Response

from fontgen.apps.pad import messages, shaping
from fontgen.apps.pad.downloads import font_file
from fontgen.apps.pad.lessons import hints, printed_path
from fontgen.apps.pad.messages import Json
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.requests import attachment, body, query, uploaded
from fontgen.apps.pad.roster import Roster
from fontgen.apps.pad.script import region
from fontgen.apps.pad.service import PadService
from fontgen.apps.subsets import subset
from fontgen.generation.writing_list import marks_next
from fontgen.samples.own_style import OwnStyle

WAITING_VERDICTS = 3  # a browser has six connections to a host, and saving must always find one
DONE = {"saved": True}

api = Blueprint("writer", __name__, url_prefix="/api")
_verdicts = threading.Semaphore(WAITING_VERDICTS)


def _pad() -> PadService:
    roster: Roster = g.roster
    return roster.service(g.writer)


def _character() -> str:
    return query(messages.Named).character


@api.get("/state")
def state() -> Json:
    return _pad().state() | {"owner": g.is_owner}


@api.post("/place")
def place() -> Json:
    return _pad().place(body(messages.Place))


@api.get("/model")
def model() -> Json:
    return {"path": printed_path(_character(), region()), **hints(_character())}


@api.post("/samples")
def save() -> Json:
    _pad().save(body(messages.Written))
    return DONE


@api.get("/samples")
def latest() -> Json:
    file = json.loads(_pad().latest(_character()).path.read_bytes())
    return {"em": file["em"], "strokes": file["samples"][0]["strokes"]}


@api.get("/verdict")
def verdict() -> Json:
    if not _verdicts.acquire(blocking=False):
        raise Refusal("no-worker")
    try:
        believed, looks_like = _pad().verdict(_character())
    finally:
        _verdicts.release()
    return {"believed": believed, "looks_like": looks_like}


@api.post("/uploads")
def upload() -> Json:
    return g.roster.upload(_pad(), query(messages.OwnUpload), uploaded())


@api.get("/sheets")
def sheets() -> Response:
    pad, options = _pad(), query(messages.SheetOptions)
    marks = marks_next(pad.written(pad.samples()), (), region()) * options.marks
    characters = "".join(dict.fromkeys(pad.to_write(options.count) + marks))
    pdf = pad.helpers.printer.answer(
        "paperwork.sheets", characters, options.paper, [pad.writer], region()
    )
    return attachment("sheets.pdf", None, pdf)


@api.get("/catalogue")
def catalogue() -> Json:
    return _pad().catalogue(query(messages.Search))


@api.route("/versions", methods=["GET", "POST"])
def versions() -> Json:
    if request.method == "GET":
        return {"versions": _pad().versions(_character())}
    _pad().decide(body(messages.Decision))
    return DONE


@api.post("/characters")
def add() -> Json:
    added, refused = _pad().add(body(messages.Wanted).characters)
    return {"added": added, "refused": refused}


@api.route("/build", methods=["GET", "POST"])
def build() -> Json:
    if request.method == "POST":
        _pad().build()
    return asdict(_pad().builder.status())


@api.post("/studio")
def get_ready() -> Json:
    shaping.get_ready(_pad(), body(messages.Specimen))
    return {}


@api.get("/review")
def review() -> Json:
    return shaping.review(_pad())


@api.route("/glyphs", methods=["GET", "POST"])
def glyphs() -> Json:
    if request.method == "GET":
        return shaping.candidates(_pad(), _character())
    shaping.lock(_pad(), body(messages.Lock))
    return DONE


@api.post("/donors")
def donors() -> Json:
    shaping.bar(_pad(), body(messages.Bar))
    return DONE


@api.route("/style", methods=["GET", "POST"])
def style() -> Json:
    if request.method == "POST":
        shaping.set_style(_pad(), body(OwnStyle))
    return shaping.style(_pad())


@api.post("/specimen")
def specimen() -> Response:
    return Response(shaping.specimen(_pad(), body(messages.Specimen)), mimetype="font/sfnt")


@api.post("/excerpt")
def excerpt() -> Response:
    return Response(subset(_pad().output.shaper(), body(messages.Text).text), mimetype="font/sfnt")


@api.post("/rewritten")
def rewritten() -> Response:
    return Response(shaping.rewritten(_pad(), body(messages.Specimen).text), mimetype="font/sfnt")


@api.get("/font")
def font() -> Response:
    return attachment(*font_file(_pad(), query(messages.Download)))


@api.post("/first-page")
def first_page() -> Json:
    return _written_out("paperwork.preview")


@api.post("/pages")
def pages() -> Response:
    suffix, data = _written_out("paperwork.pages")
    return attachment(f"pages{suffix}", None, data)


def _written_out(question: str) -> Any:
    pad, options = _pad(), query(messages.PageOptions)
    pad.output.file()
    return pad.helpers.printer.answer(question, pad.writer, uploaded(), options)
