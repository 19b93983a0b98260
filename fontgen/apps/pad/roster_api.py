"""The addresses that concern all writers, which only the computer's owner may use."""

from flask import Blueprint, g, request
from werkzeug import Response

from fontgen.apps.pad import messages
from fontgen.apps.pad.addresses import address, lan_addresses, qr_path
from fontgen.apps.pad.messages import Json
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.requests import attachment, body, query, uploaded
from fontgen.apps.pad.script import region
from fontgen.apps.pad.tokens import TOKEN, token_at
from fontgen.apps.pad.uploads import FOLDER
from fontgen.generation.writing_list import listed_marks, next_batch
from fontgen.workspace.config_file import set_setting
from fontgen.workspace.writers import WORK

api = Blueprint("roster", __name__, url_prefix="/api/writers")


@api.before_request
def admit_the_owner() -> None:
    if not g.is_owner:
        raise Refusal("not-owner")


@api.route("", methods=["GET", "POST"])
def writers() -> Json:
    if request.method == "POST":
        return {"name": g.roster.start(body(messages.Upload).name.strip())}
    return {"writers": g.roster.overview(), "open": g.door.port is not None, "region": region()}


@api.post("/region")
def set_region() -> Json:
    """For all writers, since it is a line of config.yaml."""
    set_setting("region", body(messages.ChosenRegion).region)
    return {}


@api.post("/remove")
def remove() -> Json:
    g.roster.remove(body(messages.Upload).name)
    return {}


@api.post("/links")
def links() -> Json:
    """Lets other devices in, and gives each writer's link at each of this computer's addresses."""
    hosts, port = lan_addresses(), g.door.open()
    found = {}
    for name in g.roster.names():
        urls = [address(host, port, name, token_at(WORK / name / TOKEN)) for host in hosts]
        found[name] = [{"url": url, **qr_path(url)} for url in urls]
    return {"hosts": hosts, "links": found}


@api.get("/sheets")
def sheets() -> Response:
    options, own = query(messages.SheetOptions), region()
    characters = next_batch(None, (), options.count, own) + listed_marks(own) * options.marks
    names = g.roster.names() or [""]
    pdf = g.roster.helpers.printer.answer("paperwork.sheets", characters, options.paper, names, own)
    return attachment("sheets.pdf", None, pdf)


@api.post("/stack")
def stack() -> Json:
    return {"pages": g.roster.sort(query(messages.Upload).name, uploaded())}


@api.post("/reading")
def reading() -> Json:
    """What a page of a stack gave to its writer."""
    pad, source = g.roster.service(g.writer), body(messages.Upload).name
    if source not in (f"{FOLDER}/{path.name}" for path in pad.folder.glob(f"{FOLDER}/*")):
        raise Refusal("no-sample")
    return pad.read_upload(source)
