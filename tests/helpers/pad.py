"""Drivers of a real pad: its server, and its page in Chromium."""

import io
import json
import re
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import expect
from scipy.spatial import KDTree

from fontgen.core.ink import Ink

from helpers.commands import FONTGEN

BUILD = 300_000  # ms, for a first build that has to compile its kernels on a busy machine
FINGER, PALM = 8, 60  # radii in px
HOST = "pad.test"  # Chromium maps it to loopback, and treats it as any insecure origin
SIZES = {
    "phone": {"viewport": {"width": 390, "height": 700}, "is_mobile": True},
    "tablet": {"viewport": {"width": 820, "height": 1180}},
    "desktop": {"viewport": {"width": 1280, "height": 720}},
}
ACROSS, DOWN = [(0.2, 0.3), (0.5, 0.3), (0.8, 0.3)], [(0.5, 0.2), (0.5, 0.5), (0.5, 0.8)]


def sparse(ink):
    """In the cell, with few enough points to send quickly."""
    return ink.placed(0.76).resampled(0.09)


def assert_strokes(found, wanted):
    assert len(found) == len(wanted)
    for stroke, places in zip(found, wanted, strict=True):
        xy = np.array([point[:2] for point in stroke]) / 1000
        np.testing.assert_allclose(xy, np.array(places)[:, :2], atol=0.003)


def distance(font, character, ink):
    """How far a glyph and some ink lie from each other, in character sizes."""
    picture = Image.new("L", (300, 300))
    ImageDraw.Draw(picture).text(
        (50, 30), character, 255, ImageFont.truetype(io.BytesIO(font), 200)
    )
    glyph = Ink.of([np.argwhere(np.asarray(picture) > 127)[:, ::-1]]).placed().xy
    line = ink.resampled(0.01).placed().xy
    return (KDTree(glyph).query(line)[0].mean() + KDTree(line).query(glyph)[0].mean()) / 2


class Server:
    def __init__(self, folder):
        self.folder, self.port, self.process = folder, 0, None

    def start(self, writer="ann", *options):
        command = [FONTGEN, "pad", *[writer] * bool(writer), "--port", str(self.port), *options]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE)
        self.url = re.search(r"http://\S+", self.process.stdout.readline().decode())[0]
        self.port = urlsplit(self.url).port
        return self

    def close(self):
        with self.process:
            self.process.kill()

    def samples(self, writer="ann"):
        files = sorted((self.folder / "samples" / writer / "pad").glob("[!.]*.json"))
        return [json.loads(path.read_bytes())["samples"][0] for path in files]


class Pad:
    """A tab, and a hand that writes in it. Places are shares of the cell, or a button's id."""

    def __init__(self, page, url):
        self.page, self.touches, self.errors, self.requests = page, {}, [], []
        self.clock = time.time()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        page.on("request", lambda request: self.requests.append(request.url))
        self.cdp = page.context.new_cdp_session(page)
        page.goto(url)
        self.ready()

    def ready(self):
        expect(self.page.locator("main:visible")).to_have_count(1)
        self.box = None

    def reload(self):
        self.page.reload()
        self.ready()

    def at(self, place):
        if isinstance(place, str):
            box, place = self.page.locator(place).bounding_box(), (0.5, 0.5)
        else:
            box = self.box = self.box or self.page.locator("#ink").bounding_box()
        return {"x": box["x"] + place[0] * box["width"], "y": box["y"] + place[1] * box["height"]}

    def send(self, method, **event):
        """Events carry their own clock, so that a slow machine does not slow the hand."""
        self.clock += 0.008
        self.cdp.send(f"Input.{method}", {"timestamp": self.clock, **event})

    def wait(self, seconds):
        self.clock += seconds

    def point(self, tool, kind, place, force=0.6):
        down = kind != "Released"
        event = {"button": "left", "buttons": int(down), "clickCount": 1, "force": force * down}
        self.send(
            "dispatchMouseEvent", type=f"mouse{kind}", pointerType=tool, **event, **self.at(place)
        )

    def touch(self, name, place, radius=FINGER):
        kind = "touchMove" if name in self.touches else "touchStart"
        self.touches[name] = {"id": name, "radiusX": radius, "radiusY": radius, **self.at(place)}
        self.send("dispatchTouchEvent", type=kind, touchPoints=list(self.touches.values()))

    def lift(self, name):
        self.send("dispatchTouchEvent", type="touchEnd", touchPoints=[self.touches.pop(name)])

    def stroke(self, tool, places):
        if tool == "touch":
            for place in places:
                self.touch(0, place)
            self.lift(0)
        else:
            for k, place in enumerate(places):
                self.point(tool, "Moved" if k else "Pressed", place, 0.4 + 0.3 * k / len(places))
            self.point(tool, "Released", places[-1])

    def write(self, tool, ink):
        for stroke in ink.strokes:
            self.stroke(tool, stroke[:, :2].tolist())

    @property
    def character(self):
        return self.page.locator("#model").get_attribute("aria-label")

    def asks_for(self, character):
        expect(self.page.locator("#model")).to_have_attribute("aria-label", character)
        expect(self.page.locator("#writing")).to_be_visible()

    def finish(self):
        self.page.keyboard.press("Enter")

    def saving(self, state):
        expect(self.page.locator("#saving")).to_have_attribute("data-state", state)

    def saved(self, server):
        """Finishes the character, and gives the strokes that reached the disk."""
        before = len(server.samples())
        self.finish()
        self.saving("saved")
        [sample] = server.samples()[before:]
        return sample["strokes"]

    def shows_ink(self, place):
        pixel = """([x, y]) => new Promise((resolve) => requestAnimationFrame(() => {
            const ink = document.getElementById("ink");
            resolve(ink.getContext("2d").getImageData(x * ink.width, y * ink.width, 1, 1).data[3]);
        }))"""
        return self.page.evaluate(pixel, list(place)) > 0

    def fonts(self, selector):
        """Whether each font that drew an element is one that the page loaded."""
        self.cdp.send("DOM.enable")
        self.cdp.send("CSS.enable")
        root = self.cdp.send("DOM.getDocument")["root"]["nodeId"]
        node = self.cdp.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        return [
            f["isCustomFont"] for f in self.cdp.send("CSS.getPlatformFontsForNode", node)["fonts"]
        ]

    def build(self):
        self.page.click("#build")
        expect(self.page.locator("#build-progress")).to_be_visible()
        expect(self.page.locator("#build-progress")).to_be_hidden(timeout=BUILD)
        expect(self.page.locator("#making")).to_contain_text("Your font is ready")

    def download(self, selector="#download", name="ann.ttf"):
        with self.page.expect_download(timeout=BUILD) as started:
            self.page.click(selector)
        assert started.value.suggested_filename == name
        return Path(started.value.path()).read_bytes()
