"""A real `fontgen pad` process, and tabs of Chromium at the sizes of a phone and a desktop."""

from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from helpers.pad import HOST, SIZES, Pad, Server
from helpers.programs import program

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def server(tmp_path):
    with closing(Server(tmp_path).start()) as server:
        yield server


@pytest.fixture(params=["phone", "desktop"])
def size(request):
    return SIZES[request.param]


@pytest.fixture
def visit(browser):
    """Opens a tab. Afterwards, none has left its origin or had an error but a failed request."""
    pads = []

    def visit(url, judged=False, **options):
        usual = {**SIZES["tablet"], "has_touch": True, "locale": "en-GB"}
        page = browser.new_context(**usual | options).new_page()
        if not judged:  # the judge takes seconds to start
            believed = {"believed": True, "looks_like": ""}
            page.route("**/api/verdict?*", lambda route: route.fulfill(json=believed))
        pads.append((Pad(page, url), urlsplit(url).netloc))
        return pads[-1][0]

    yield visit
    for pad, host in pads:
        pad.page.context.close()
        assert {urlsplit(url).netloc for url in pad.requests if url.startswith("http")} == {host}
        assert [error for error in pad.errors if "Failed to load resource" not in error] == []
