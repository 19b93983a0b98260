"""Several writers on one pad: their links, their uploads, and a stack that sorts itself."""

import io
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from fontgen.apps.pad import roster_api, uploads
from fontgen.apps.pad.slow import stocktaking
from fontgen.apps.pad.tokens import OWNER, token_at
from fontgen.core import limits
from fontgen.workspace.writers import WORK, find_writers

from helpers.filled_sheets import as_file, filled_sheet
from helpers.folders import read_folder
from helpers.pad_client import WRITER, client_of, sample, save, upload

AT = "http://pad.test"


def token_of(writer):
    return token_at(WORK / writer / "pad-token")


def written(client, writer):
    return client.get("/api/state", query_string={"writer": writer}).json["written"]


def files():
    return sorted(path for path in Path("samples").rglob("*") if path.is_file())


def test_writers_are_started_listed_and_removed_with_no_empty_folder(roster):
    client = client_of(roster, "")
    assert client.get("/").location == "/writers"
    for name in " Ann ", "ann", "typo":
        assert client.post("/api/writers", json={"name": name}).status_code == 200
    assert client.post("/api/writers", json={"name": "../x"}).status_code == 422
    client.post("/api/samples?writer=Ann", json=sample())
    assert client.post("/api/writers/remove", json={"name": "Ann"}).status_code == 409
    assert client.post("/api/writers/remove", json={"name": "typo"}).status_code == 200
    listed = client.get("/api/writers").json["writers"]
    assert [(one["name"], one["written"]) for one in listed] == [("Ann", 1), (WRITER, 0)]
    assert list(find_writers()) == ["Ann"]
    for name in "typo", "..", "../samples/Ann":
        assert client.post(f"/api/samples?writer={name}", json=sample()).status_code == 404


def test_a_link_reaches_only_its_own_writer(roster):
    roster.start("bo")
    app, token = client_of(roster, "", lan=True), token_of("bo")
    assert app.get(f"{AT}/api/state?writer=bo&token={token}").json["owner"] is False
    for rule in app.application.url_map.iter_rules():
        for method in rule.methods & {"GET", "POST"} if rule.endpoint != "static" else ():
            others = [f"writer={WRITER}&token={token}", "writer=bo&token=错", "writer=bo", ""]
            others += [f"writer=bo&token={token}"] * ("/writers" in rule.rule)
            for query in others:
                answer = app.open(f"{AT}{rule.rule}?{query}", method=method, json={})
                assert answer.status_code == 403, (rule, query)
    assert app.get(f"{AT}/api/writers?token={token_at(OWNER)}").status_code == 200


def test_the_token_stays_in_the_address_and_a_bookmark_gets_it_back(roster):
    client, token = client_of(roster, lan=True), token_of(WRITER)
    answer = client.get(f"{AT}/?token={token}")
    assert answer.status_code == 200 and "HttpOnly" in answer.headers["Set-Cookie"]
    assert token in client.get(f"{AT}/").location
    assert client.post(f"{AT}/api/samples", json=sample()).status_code == 200


def test_each_writer_has_a_link_of_their_own(roster, client, monkeypatch):
    roster.start("bo")
    monkeypatch.setattr(roster_api, "lan_addresses", lambda: ["127.0.0.1"])
    links = client.post("/api/writers/links", json={}).json["links"]
    assert links["bo"][0]["url"] == f"http://127.0.0.1:8301/?writer=bo&token={token_of('bo')}"
    assert token_of("bo") not in links[WRITER][0]["url"]


def test_a_stack_sorts_itself_and_no_page_goes_to_another(roster, client, demo):
    roster.start("bo")
    owners = {WRITER: "我的", "bo": "是在", "": "人有", "stranger": "不了"}
    pages = [filled_sheet(text, demo, writer) for writer, text in owners.items()]
    stack = as_file([*pages, Image.new("RGB", (900, 1200), "white")], "pdf")
    found = upload(client, "scan.PDF", stack, "/api/writers/stack").json["pages"]
    assert [page.get("writer") for page in found] == [WRITER, "bo", None, None, None]
    assert [page["part"] for page in found] == [f"(page {n})" for n in range(1, 6)]
    assert "没有印名字" in found[2]["fault"]["zh"] and "no sheet" in found[4]["fault"]["en"]
    read = client.post("/api/writers/reading?writer=bo", json={"name": found[1]["source"]}).json
    assert {held["label"] for held in read["taken"]} == set("是在")
    assert [set(written(client, name)) for name in (WRITER, "bo")] == [set("我的"), set("是在")]
    assert [path.suffix for path in files()] == [".jpg"] * 2
    assert client.post("/api/writers/reading", json={"name": "../bo"}).status_code == 404


def test_another_writers_sheet_is_used_only_if_the_writer_says_so(roster, client, demo):
    roster.start("bo")
    outcome = upload(client, "a.jpg", photo := as_file([filled_sheet("我的", demo, "bo")])).json
    assert (outcome["count"], written(client, WRITER), read_folder(Path("samples", WRITER))[0]) == (
        0,
        "",
        [],
    )
    client.post("/api/versions", json={"source": outcome["foreign"][0], "action": "restore"})
    assert upload(client, "again.jpg", photo, mine=True).json["count"] == 2
    assert len(list(Path("samples").rglob("*.jpg"))) == 1


def test_an_upload_keeps_of_its_name_only_the_type_and_a_label(client, demo):
    picture = filled_sheet("我", demo, "").crop((80, 385, 190, 495))
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("../../../out/sheet.png", as_file([filled_sheet("的", demo, "")], "png"))
        archive.writestr("notes.doc", "no sample")
    assert (
        upload(client, "../../我.PNG", as_file([picture], "png")).json["taken"][0]["label"] == "我"
    )
    outcome = upload(client, "..\\<b>.zip", packed.getvalue()).json
    assert [held["label"] for held in outcome["taken"]] == ["的"]
    assert [(n["part"], n["reason"]) for n in outcome["notes"]] == [
        ("notes.doc", "unsupported-file")
    ]
    assert [path.name[:11] for path in files()] == ["U+6211-0001", "upload-0002"]
    assert {path.name for path in Path().iterdir()} == {"samples", ".snakemake"}


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("a.jpg", b"\xff\xd8\xff", "不完整"), ("a.zip", b"PK", "压缩包"), ("a.png", b"", "空的")],
)
def test_an_upload_that_gives_nothing_says_why_and_is_not_kept(client, name, data, cause):
    outcome = upload(client, name, data).json
    assert cause in outcome["notes"][0]["zh"] and not outcome["kept"]
    assert list(Path("samples").iterdir()) == []


def test_an_upload_that_cannot_be_read_in_is_kept_but_stops_no_build(client, monkeypatch, demo):
    with monkeypatch.context() as patch:
        patch.setattr(stocktaking, "check_samples", None)
        answer = upload(client, "a.jpg", photo := as_file([filled_sheet("我", demo, "")]))
    assert "error of its own" in answer.json["en"]
    assert [note.reason for note in read_folder(Path("samples", WRITER))[1]] == ["ignored"]
    assert upload(client, "a.jpg", photo).json["count"] == 1


def test_uploads_are_bounded(client, monkeypatch, demo):
    assert upload(client, "review.txt", b"ignore: x").status_code == 415
    assert (
        upload(client, "a.png", as_file([filled_sheet("我", demo, "")], "png")).status_code == 200
    )
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    assert upload(client, "a.png", bytes(11)).status_code == 413
    monkeypatch.setattr(uploads, "MOST_FILES", 1)
    assert "1000 个文件" in upload(client, "a.png", bytes(9)).json["zh"]
    assert len(files()) == 1


def test_sheets_ask_each_writer_for_what_they_lack(roster, client, demo):
    first, second = list(demo)[:2]
    save(client, first, demo[first])
    roster.start("bo")
    assert roster.service(WRITER).to_write(1) == second
    for path, count in ("/api/sheets", 1), ("/api/writers/sheets", 2):
        assert len(pypdfium2.PdfDocument(client.get(f"{path}?count=106&marks=false").data)) == count
