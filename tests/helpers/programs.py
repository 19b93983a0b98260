"""Other programs that the tests drive."""

import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager

import pytest

CHROMIUM_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --remote-debugging-pipe"
)
PATIENCE = 120  # seconds, for a program that has hung


def program(name):
    if path := shutil.which(name):
        return path
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"{name} is not on PATH")


class Page:
    """A Chromium tab, driven through the DevTools protocol: JSON messages that end in NUL."""

    def __init__(self, process):
        self.process, self.session, self.events = process, {}, []
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in "Page", "DOM", "CSS", "Network":
            self.call(f"{domain}.enable")

    def receive(self):
        message = bytearray()
        while not message.endswith(b"\0"):
            waiting = self.process.stdout.peek()
            assert waiting, "Chromium has stopped"
            message += self.process.stdout.read(waiting.find(b"\0") + 1 or len(waiting))
        self.events.append(json.loads(message[:-1]))
        return self.events[-1]

    def call(self, method, **params):
        message = {"id": 1, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()
        while "id" not in (reply := self.receive()):
            pass
        assert "result" in reply, reply
        return reply["result"]

    def evaluate(self, script):
        reply = self.call(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not any(event.get("method") == "Page.loadEventFired" for event in self.events):
            self.receive()
        self.evaluate("document.body.offsetHeight; document.fonts.ready.then(() => {})")

    def fonts(self, selector):
        """The PostScript names of the fonts that drew an element, with their glyph counts."""
        root = self.call("DOM.getDocument")["root"]["nodeId"]
        node = self.call("DOM.querySelector", nodeId=root, selector=selector)
        fonts = self.call("CSS.getPlatformFontsForNode", **node)["fonts"]
        return {font["postScriptName"]: font["glyphCount"] for font in fonts}


@contextmanager
def chromium(profile, env=None):
    command = [program("chromium"), *CHROMIUM_FLAGS.split(), f"--user-data-dir={profile}"]
    if os.geteuid() == 0:
        command.append("--no-sandbox")  # it will not start as root otherwise
    rewire = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'  # the protocol uses 3 and 4
    with subprocess.Popen(
        ["sh", "-c", rewire, "sh", *command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env
    ) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield Page(process)
        finally:
            watchdog.cancel()
            process.terminate()
