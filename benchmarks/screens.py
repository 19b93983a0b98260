"""Time each screen of the pad in Chromium: `python benchmarks/screens.py FOLDER WRITER`.

FOLDER has the writer's finished build. This adds a sample, and puts the style back.
"""

import shutil
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pad import running
from playwright.sync_api import Page, sync_playwright

from fontgen.characters.guides import unit_guide
from fontgen.core.command import run_stage

PATIENCE = 600_000  # ms
LOOKING = 3000  # ms for which a person looks at the preview
JSON = {"Content-Type": "application/json"}


def rewrite(page: Page) -> None:
    """Taps the preview's first character, and writes it."""
    page.wait_for_timeout(LOOKING)
    page.dispatch_event("#preview button", "click")
    box = page.locator("#writing canvas").first.bounding_box()
    assert box
    for stroke in unit_guide("见").placed(0.7).strokes:
        for k, (x, y, _) in enumerate(stroke.tolist()):
            page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
            if not k:
                page.mouse.down()
        page.mouse.up()


def visit(page: Page, address: str) -> None:
    def timed(name: str, action: Callable[[], object], shown: str) -> None:
        start = time.perf_counter()
        action()
        page.wait_for_function("shown => document.querySelector(shown)?.offsetParent", arg=shown)
        print(f"{name:44}{time.perf_counter() - start:6.2f} s", flush=True)

    def tap(selector: str) -> Callable[[], object]:
        return partial(page.dispatch_event, selector, "click")

    timed("Write, from opening the page", partial(page.goto, address), "#writing")
    timed("Photos", tap("#to-add"), "#camera")
    timed("My characters", tap("#to-characters"), "#tiles .tile")
    timed("One character's samples", tap("#tiles .tile"), ".version")
    timed("My font", tap("#to-font"), "#preview button")
    rewrite(page)
    timed("  a rewrite, from Next to its glyph", tap("#next"), "#preview[data-rewritten=见]")
    timed("Review", tap("#tab-review"), "#glyphs .tile")
    timed("A glyph", tap("#glyphs .tile"), "#current-glyph")
    timed("  its candidates, the first time", lambda: None, "#candidates .tile")
    page.go_back()
    timed("  another's", tap("#glyphs .tile >> nth=1"), "#candidates .tile")
    timed("Style", tap("#tab-style"), "#specimen[data-style]")
    for name, value in ("neatness", "0.9"), ("neatness", "0.2"), ("pen", "0.07"):
        follows = f"#specimen[data-style*='\"{name}\":{value}']"
        timed(f"  following {name}", partial(page.fill, f"[name={name}]", value), follows)
    timed("Use it", tap("#tab-use"), "#formats a")
    timed("  its first page", lambda: None, "#first-page")
    timed("The list of writers", partial(page.goto, f"{address}writers"), ".writer")


def main(folder: Path, writer: str) -> None:
    with running(folder, writer) as pad, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 750})
        page.set_default_timeout(PATIENCE)
        address = f"http://127.0.0.1:{pad.port}/"
        own = page.request.get(f"{address}api/style").json()["own"]
        try:
            visit(page, address)
        finally:
            page.request.post(f"{address}api/style", data=own or "{}", headers=JSON)


if __name__ == "__main__":
    run_stage(main)
