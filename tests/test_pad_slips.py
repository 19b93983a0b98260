"""The slips of writers and the ways of devices, in Chromium at phone and desktop size."""

import re
from contextlib import closing

import numpy as np
import pytest
from playwright.sync_api import expect

from fontgen.apps.pad.lessons import lessons
from fontgen.core.choices import Region

from helpers.pad import ACROSS, BUILD, DOWN, HOST, Server, assert_strokes, sparse

LESSONS = [lesson["character"] for lesson in lessons(Region.CN)]
AXES = ("x", "width"), ("y", "height")
WECHAT = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like "
    "Gecko) Mobile/15E148 MicroMessenger/8.0.49(0x18003133) NetType/WIFI Language/zh_CN"
)


@pytest.fixture
def pad(server, visit, size):
    return visit(server.url, **size)


def write_one(pad, server, places=ACROSS):
    pad.stroke("mouse", places)
    return pad.saved(server)


def test_back_saves_a_rewrite_and_never_half_a_first_attempt(pad, server):
    for _ in range(2):
        write_one(pad, server)
    pad.stroke("mouse", DOWN)
    pad.saving("draft")
    pad.page.click("#back")
    pad.page.click("#clear")
    pad.stroke("mouse", DOWN)
    pad.page.click("#back")
    pad.saving("saved")
    assert [(s["character"], s["rewrite"]) for s in server.samples()[2:]] == [(LESSONS[1], True)]
    assert_strokes(server.samples()[2]["strokes"], [DOWN])


@pytest.mark.parametrize("leave", ["#skip", "#to-font"])
def test_an_abandoned_draft_replaces_nothing(pad, server, leave):
    pad.stroke("mouse", DOWN)
    pad.page.click(leave)
    pad.page.click("#to-font")
    pad.page.locator("#suggested button").first.click()
    pad.wait(1)
    write_one(pad, server)
    pad.page.click("#to-writing")
    pad.asks_for(LESSONS[1])
    pad.page.click("#back")
    assert pad.shows_ink(ACROSS[0]) and not pad.shows_ink(DOWN[2])
    pad.page.click("#next")
    pad.saving("saved")
    assert len(server.samples()) == 1


def test_a_finger_may_be_slow_or_flat(pad, server):
    pad.touch(0, (0.3, 0.6))
    pad.wait(0.65)
    pad.lift(0)
    for width in 77, 103, 130:  # px: a tablet's one wide frame, a phone's, and iOS's flat finger
        for place, radius in zip(ACROSS, (20, width / 2, 20), strict=True):
            pad.touch(0, place, radius)
        pad.lift(0)
    for radius, seconds in (103 / 2, 0), (20, 0.65):
        pad.stroke("touch", DOWN)
        pad.touch(0, "#undo", radius)
        pad.wait(seconds)
        pad.lift(0)
    assert_strokes(pad.saved(server), [[(0.3, 0.6)], ACROSS, ACROSS, ACROSS])


def test_once_a_pen_is_in_use_a_sliding_palm_does_nothing(pad, server):
    pad.stroke("pen", ACROSS)
    for place in (0.7, 0.7), "#next", "#clear":
        for width in 40, 60:
            pad.wait(5)
            pad.touch(1, place, width / 2)
            pad.touches[1]["x"] += 17
            pad.send("dispatchTouchEvent", type="touchMove", touchPoints=[pad.touches[1]])
            pad.lift(1)
    pad.stroke("touch", DOWN)
    pad.saving("draft")
    pad.stroke("touch", ["#next"])
    pad.saving("saved")
    assert [len(sample["strokes"]) for sample in server.samples()] == [1]


def test_a_wrong_character_is_asked_for_again_after_a_restart(server, visit, size, demo):
    pad = visit(server.url, judged=True, **size)
    pad.write("mouse", sparse(demo["国"]))
    pad.saved(server)
    note = pad.page.locator(".note")
    expect(note).to_contain_text("looks like 国", timeout=BUILD)
    own = note.bounding_box()
    for covered in map(pad.page.locator, ("#cell", "#model", "#tools", "#tabs")):
        box = covered.bounding_box()
        apart = (own[a] >= box[a] + box[b] or box[a] >= own[a] + own[b] for a, b in AXES)
        assert any(apart), covered
    server.close()
    server.start()
    pad.reload()
    pad.asks_for(LESSONS[0])
    expect(pad.page.locator("#hint")).to_contain_text("like 国")
    expect(pad.page.locator("#count")).to_have_text("0 written. A font needs at least 5")


def test_two_devices_write_different_characters_and_see_each_others(pad, server, visit, size):
    pad.page.wait_for_timeout(300)
    other = visit(server.url, **size)
    other.asks_for(LESSONS[3])
    for one in pad, other, pad, other:
        write_one(one, server)
    assert len({sample["character"] for sample in server.samples()}) == 4
    for one in pad, other:
        expect(one.page.locator("#count")).to_contain_text("4 written")
    assert pad.character != other.character


def test_saved_ink_shows_while_the_server_is_away_or_as_soon_as_it_is_back(pad, server):
    for places in ACROSS, DOWN:
        write_one(pad, server, places)
    server.close()
    pad.page.click("#back")
    assert pad.shows_ink(DOWN[2])
    pad.page.evaluate("localStorage.clear()")
    pad.page.click("#back")
    assert not pad.shows_ink(ACROSS[0])
    server.start()
    expect(pad.page.locator("#clear")).to_be_enabled()
    assert pad.shows_ink(ACROSS[0])


def test_wechat_hands_a_working_address_to_the_browser(tmp_path, visit, size):
    with closing(Server(tmp_path).start("ann", "--lan")) as server:
        inside = visit(server.url.replace("127.0.0.1", HOST), user_agent=WECHAT, **size)
        write_one(inside, server)
        inside.page.click("#to-font")
        expect(inside.page.locator("#notes")).to_contain_text("open this page in the browser")
        outside = visit(inside.page.url, **size)
        expect(outside.page.locator("#font-about")).to_contain_text("Written so far: 1")


def test_over_plain_http_a_fast_curve_stays_round(tmp_path, visit, size):
    with closing(Server(tmp_path).start("ann", "--lan")) as server:
        pad = visit(server.url.replace("127.0.0.1", HOST), **size)
        assert not pad.page.evaluate("'getCoalescedEvents' in PointerEvent.prototype")
        for turn in np.arange(11) * np.pi / 4:
            pad.wait(1 / 60 - 0.008)
            pad.touch(0, (0.5 + 0.3 * np.cos(turn), 0.5 + 0.3 * np.sin(turn)))
        pad.lift(0)
        [stroke] = pad.saved(server)
    radii = np.hypot(*(np.array([point[:2] for point in stroke]) - 500).T)
    assert len(stroke) > 80 and abs(radii[12:-12] - 300).max() < 5  # chords would be 23 short


def test_a_stroke_may_start_just_outside_and_ends_when_the_screen_turns(pad, server, size):
    entering = [(0.5, -0.02), (0.5, 0.3)]
    for places in entering, [(0.2, -0.02)]:
        pad.stroke("touch", places)
    pad.wait(1)
    pad.point("pen", "Pressed", ACROSS[0])
    pad.point("pen", "Moved", ACROSS[1])
    across, down = size["viewport"].values()
    pad.page.set_viewport_size({"width": down, "height": across})
    for kind in "Moved", "Released":
        pad.point("pen", kind, ACROSS[1])
    assert_strokes(pad.saved(server), [entering, ACROSS[:2]])
    cell = pad.page.locator("#cell").bounding_box()
    assert 200 < cell["width"] == cell["height"] < min(across, down)
    assert not re.search(
        r"\dcq[a-z]", pad.page.request.get(f"{server.url}static/writing.css").text()
    )


def test_the_browsers_back_stays_in_the_pad(pad, server):
    page = pad.page
    write_one(pad, server)
    page.click("#to-font")
    page.locator("#suggested button").nth(4).click()
    pad.asks_for(LESSONS[5])
    page.go_back()
    expect(page.locator("#font")).to_be_visible()
    page.go_back()
    pad.asks_for(LESSONS[1])
    page.go_back()
    pad.asks_for(LESSONS[0])
    assert pad.shows_ink(ACROSS[0])


def test_a_double_tap_leaves_no_dot(pad, server):
    pad.page.click("#to-font")
    button = pad.page.locator("#suggested button").nth(1)
    button.scroll_into_view_if_needed()
    # Wherever the layout has the button, it must lie where the cell will be.
    button.evaluate("b => Object.assign(b.style, {position: 'fixed', left: '25%', top: '50%'})")
    place = pad.at("#suggested button >> nth=1")
    pad.page.touchscreen.tap(**place)
    pad.page.touchscreen.tap(**place)
    pad.asks_for(LESSONS[1])
    expect(pad.page.locator("#clear")).to_be_disabled()
    pad.page.wait_for_timeout(600)
    pad.page.touchscreen.tap(**place)
    expect(pad.page.locator("#clear")).to_be_enabled()


def test_the_end_of_the_list_is_marked_and_skipped_characters_return(pad, server):
    write_one(pad, server)
    pad.page.evaluate(
        "n => { while (n--) document.getElementById('skip').click() }", len(LESSONS) - 1
    )
    expect(pad.page.locator("#notes")).to_contain_text(f"The {len(LESSONS) - 1} that you skipped")
    pad.page.click("#to-writing")
    assert pad.character in LESSONS[1:]
    expect(pad.page.locator("#upcoming-list")).to_contain_text(LESSONS[2])
