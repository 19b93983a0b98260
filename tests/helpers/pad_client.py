"""The pad's server in this process, with its slow work done on the spot."""

import secrets
from concurrent.futures import Future
from contextlib import closing
from types import SimpleNamespace

import pytest

from fontgen.apps.pad import background
from fontgen.apps.pad.app import make_app
from fontgen.apps.pad.roster import Roster
from fontgen.core.ink import Ink

WRITER = "张三"
CROSS = [[[10, 50, 0, None], [90, 48, 90, None]], [[50, 10, 200, 0.5], [50, 90, 300, 0.5]]]
DOOR = SimpleNamespace(port=None, open=lambda: 8301)


@pytest.fixture
def roster(tmp_path, monkeypatch):
    def here(_, question, *arguments):
        future = Future()
        try:
            future.set_result(background._answer(question, *arguments))
        except Exception as error:
            future.set_exception(error)
        return future

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(background.Background, "ask", here)
    with closing(Roster()) as roster:
        roster.start(WRITER)
        yield roster


@pytest.fixture
def client(roster):
    return client_of(roster)


def client_of(roster, writer=WRITER, lan=False):
    return make_app(roster, DOOR, writer, lan).test_client()


def sample(character="十", strokes=CROSS, **more):
    if isinstance(strokes, Ink):
        strokes = [stroke[:, :2].tolist() for stroke in strokes.placed(70, (50, 50)).strokes]
    written = {"id": secrets.token_hex(16), "character": character, "em": 100, "strokes": strokes}
    return written | more


def save(client, *arguments, **more):
    return client.post("/api/samples", json=sample(*arguments, **more))


def upload(client, name, data, path="/api/uploads", **query):
    kind = "application/octet-stream"
    return client.post(path, data=data, content_type=kind, query_string={"name": name, **query})
