"""The pad's page in real Chromium, against a real `fontgen pad` process."""

import re
import shutil
from contextlib import closing

from playwright.sync_api import expect

from helpers.pad import (
    ACROSS,
    BUILD,
    DOWN,
    FINGER,
    HOST,
    PALM,
    Server,
    assert_strokes,
    distance,
    sparse,
)


def test_from_the_first_stroke_to_the_download(server, visit, demo, tmp_path_factory):
    (server.folder / "characters.txt").write_text("永水", "utf-8")
    (server.folder / "config.yaml").write_text("charset: characters.txt\n")
    pad = visit(server.url)
    page, inks = pad.page, {}
    for tool in ["touch", "mouse", "touch", "pen", "mouse", "pen"]:
        inks[pad.character] = sparse(demo[pad.character])
        pad.wait(2)
        pad.touch(1, (0.92, 0.95), PALM)
        pad.write(tool, inks[pad.character])
        pad.lift(1)
        wanted = inks[pad.character].strokes
        strokes = pad.saved(server)
        assert_strokes(strokes, wanted)
        times, pressures = zip(*(point[2:] for stroke in strokes for point in stroke), strict=True)
        assert list(times) == sorted(set(times))
        assert len(set(pressures)) > 2 if tool == "pen" else set(pressures) == {None}
    assert pad.errors == []

    server.close()
    for _ in range(2):
        inks[pad.character] = sparse(demo[pad.character])
        pad.write("pen", inks[pad.character])
        pad.finish()
    expect(page.locator("#saving")).to_have_text("2 unsent")
    page.click("#to-font")
    page.click("#build")
    expect(page.locator("#font-about")).to_contain_text("Waiting until all your writing is saved")
    server.start()
    expect(page.locator("#font-title")).to_have_text("Your font is ready", timeout=BUILD)
    assert [sample["character"] for sample in server.samples()] == list(inks)
    pad.errors.clear()
    first = pad.download()
    assert all(distance(first, character, ink) < 0.035 for character, ink in inks.items())

    chosen, old = next(iter(inks.items()))
    page.fill("#text", f"{chosen}永<b>\n林")
    expect(page.locator("#preview")).to_have_text(f"{chosen}永<b> 林")
    assert page.locator("#preview b").count() == 0
    assert pad.fonts("#preview button") == [True]
    expect(page.locator("#preview .lacking")).to_have_text(["林"])
    pinyin = {"text": "shui", "selectionStart": 4, "selectionEnd": 4}
    pad.cdp.send("Input.imeSetComposition", pinyin)
    expect(page.locator("#text")).to_have_value(re.compile("林shui$"))
    assert page.text_content("#preview").endswith("林")
    pad.cdp.send("Input.insertText", {"text": "水"})
    expect(page.locator("#preview")).to_contain_text("林水")
    page.click("#add-lacking")
    expect(page.locator("#preview .added")).to_have_text(["林"])
    version = page.locator("#preview").get_attribute("data-version")

    page.locator("#preview").get_by_label(f"Rewrite {chosen}").click()
    slanted = old.xy @ [[0.75, -0.22], [-0.3, 1]]
    new = old.moved_to(slanted).placed(0.76)
    pad.write("pen", new)
    pad.saved(server)
    expect(page.locator("#font-title")).to_have_text("Changes are waiting")
    expect(page.locator("#preview")).to_have_attribute("data-rewritten", chosen, timeout=60_000)
    at_once = page.request.post(f"{server.url}api/rewritten", data={"text": chosen}).body()
    assert distance(at_once, chosen, new) < 0.035
    pad.build()
    expect(page.locator("#preview")).not_to_have_attribute("data-version", version)
    expect(page.locator("#preview :is(.lacking, .added, .changed)")).to_have_count(0)
    second = pad.download()
    assert distance(second, chosen, new) < min(0.035, distance(second, chosen, old) / 2)
    assert distance(first, chosen, old) < distance(first, chosen, new) / 2
    assert [s["rewrite"] for s in server.samples() if s["character"] == chosen] == [False, True]
    assert pad.errors == []

    folder = shutil.copytree(server.folder, tmp_path_factory.mktemp("lan") / "copy")
    with closing(Server(folder).start("ann", "--lan")) as lan:
        check_as_an_insecure_origin(lan, visit, demo)


def check_as_an_insecure_origin(server, visit, demo):
    phone = {"viewport": {"width": 390, "height": 750}, "is_mobile": True}
    pad = visit(server.url.replace("127.0.0.1", HOST), **phone)
    assert pad.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    for tool in "touch", "pen":
        ink = sparse(demo[pad.character])
        pad.wait(2)
        pad.write(tool, ink)
        assert_strokes(pad.saved(server), ink.strokes)
    assert pad.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    pad.page.tap("#to-font")
    pad.page.fill("#text", "永")
    expect(pad.page.locator("#preview")).to_have_text("永")
    assert pad.fonts("#preview button") == [True]
    assert pad.errors == []


def test_a_palm_neither_draws_nor_presses(server, visit):
    pad = visit(server.url)

    # A hand whose size the screen does not report lands first, slides, and lifts last.
    pad.touch(1, (0.8, 0.8))
    pad.touch(1, (0.85, 0.9))
    pad.stroke("pen", ACROSS)
    pad.touch(1, (0.9, 0.9))
    pad.lift(1)
    # It brushes the screen just before the pen, and lands on the cell and a button after it.
    pad.wait(3)
    pad.touch(1, (0.8, 0.8))
    pad.touch(1, (0.9, 0.9))
    pad.lift(1)
    pad.point("pen", "Pressed", DOWN[0])
    for place in (0.9, 0.9), "#clear":
        pad.touch(1, place)
        pad.lift(1)
    pad.point("pen", "Moved", DOWN[1])
    pad.point("pen", "Moved", DOWN[2])
    pad.point("pen", "Released", DOWN[2])
    # It comes down alone, while the writer thinks.
    for place, radius in [((0.9, 0.9), FINGER), ((0.9, 0.9), PALM), ("#clear", PALM)]:
        pad.wait(3)
        pad.touch(1, place, radius)
        pad.lift(1)
    assert_strokes(pad.saved(server), [ACROSS, DOWN])

    # The pen is put away. A finger writes beside a resting knuckle, and presses a button.
    pad.wait(3)
    pad.stroke("touch", ["#use-finger"])
    pad.touch(1, (0.9, 0.9))
    for places in ACROSS, [(0.3, 0.6)], DOWN, ACROSS:
        pad.stroke("touch", places)
    pad.stroke("touch", ["#undo"])
    pad.lift(1)
    pad.touch(1, (0.9, 0.9))
    pad.wait(3)
    pad.lift(1)
    pad.touch(0, (0.1, 0.1))
    pad.touch(0, (0.2, 0.2))
    pad.send("dispatchTouchEvent", type="touchCancel", touchPoints=[])
    assert_strokes(pad.saved(server), [ACROSS, [(0.3, 0.6)], DOWN])


def test_ink_and_place_survive_editing_turning_and_reloading(server, visit):
    pad = visit(server.url)
    page, first = pad.page, pad.character
    dot, flick, beyond = [(0.2, 0.8)], [(0.7, 0.7), (0.71, 0.71)], [(0.9, 0.5), (1.02, 0.5)]
    for places in dot, flick, beyond, DOWN:
        pad.stroke("mouse", places)
    for key in "zcz":  # undo a stroke, clear, and undo that
        page.keyboard.press(key)
    page.set_viewport_size({"width": 800, "height": 380})
    pad.reload()
    assert pad.shows_ink(dot[0]) and not pad.shows_ink(DOWN[1])
    pad.stroke("pen", ACROSS)
    assert_strokes(pad.saved(server), [dot, flick, beyond, ACROSS])

    skipped = pad.character
    page.keyboard.press("s")
    third = pad.character
    pad.reload()
    assert pad.character == third not in (first, skipped)
    with page.expect_response("**/api/samples?*"):
        page.click("#back")
        page.click("#back")
    expect(page.locator("#clear")).to_be_enabled()
    assert pad.character == first and pad.shows_ink(ACROSS[1])
    page.click("#next")
    assert (pad.character, len(server.samples())) == (skipped, 1)

    page.click("#to-font")
    page.fill("#text", "")
    page.keyboard.type("s z\n")
    expect(page.locator("#text")).to_have_value("s z\n")
    page.click("#to-writing")
    assert pad.character == skipped
    assert pad.errors == []


def test_unsent_ink_goes_to_its_own_writer(server, visit):
    pad = visit(server.url)
    character = pad.character
    server.close()
    pad.stroke("pen", ACROSS)
    pad.finish()
    pad.saving("unsent")
    server.start("bo")
    pad.saving("saved")
    pad.reload()
    expect(pad.page.locator("#writer")).to_have_text("bo")
    assert pad.character == character and not pad.shows_ink(ACROSS[1])
    assert [sample["character"] for sample in server.samples()] == [character]
    assert server.samples("bo") == []


def test_a_lost_answer_saves_once_and_a_refusal_is_shown(server, visit):
    pad = visit(server.url)
    page = pad.page
    page.route("**/api/samples?writer=ann", lambda route: (route.fetch(), route.abort()), times=1)
    pad.stroke("pen", ACROSS)
    assert_strokes(pad.saved(server), [ACROSS])

    refused = pad.character
    page.route("**/api/samples?writer=ann", lambda route: route.continue_(post_data="{}"), times=1)
    pad.stroke("pen", DOWN)
    pad.finish()
    pad.saving("refused")
    pad.reload()
    expect(page.locator("#notes")).to_contain_text(f"{refused} was not saved. This cannot be used")
    assert len(server.samples()) == 1
    page.get_by_role("button", name="Try again").click()
    pad.saving("saved")
    assert_strokes(server.samples()[1]["strokes"], [DOWN])


def test_a_wrong_character_is_pointed_out_and_rewritten_with_one_tap(server, visit, demo):
    pad = visit(server.url, judged=True, locale="zh-CN")
    asked = pad.character
    pad.write("pen", sparse(demo["国"]))
    pad.saved(server)
    following = pad.character
    pad.stroke("pen", ACROSS)
    expect(pad.page.locator("#notes")).to_contain_text(f"“{asked}”有点像“国”", timeout=BUILD)
    pad.page.click("#language")
    pad.page.locator("#notes").get_by_text("Rewrite").click()
    pad.asks_for(asked)
    pad.write("pen", sparse(demo[asked]))
    pad.finish()
    pad.asks_for(following)
    assert pad.shows_ink(ACROSS[1])


def test_with_full_storage_the_page_holds_the_ink_and_says_so(server, visit):
    pad = visit(server.url)
    pad.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    pad.page.context.set_offline(True)
    pad.stroke("pen", ACROSS)
    pad.finish()
    expect(pad.page.locator("#notes")).to_contain_text("keep this page open")
    pad.page.context.set_offline(False)
    pad.saving("saved")
    assert_strokes(server.samples()[0]["strokes"], [ACROSS])
