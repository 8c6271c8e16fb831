"""Fingers on a phone of one's own."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.matchsticks_table import Valve, drop_for_twins, open_room, sit_down, wrong_slot
from tests.support.browser import middle

WATCH_A_CELL = """(slot) => {
  const cell = document.querySelector(`.ms-screen [data-slot="${slot}"]`);
  window.states = [];
  const note = () => states.at(-1) === cell.dataset.state || states.push(cell.dataset.state);
  new MutationObserver(note).observe(cell, { attributes: true });
  window.nextFrame = new Promise((done) =>
    addEventListener("pointerdown", () => requestAnimationFrame(() => done(cell.dataset.state))),
  );
}"""

CLICK_ON_ICE = """(slot) => void (window.onIce = new Promise((done) => {
  const cell = document.querySelector(`.ms-screen [data-slot="${slot}"]`);
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".ms-ice")) return;
    observer.disconnect();
    cell.click();
    requestAnimationFrame(() => done(cell.dataset.state));
  }).observe(cell.closest(".ms-table"), { childList: true });
}))"""

NOTE_TOUCHES = """window.touches = [];
addEventListener("pointerdown", (event) => touches.push({
  ms: event.timeStamp,
  actions: event.composedPath().slice(0, -2).map((under) => getComputedStyle(under).touchAction),
}), true)"""
"""A browser neither pans nor zooms if any element under the finger has `touch-action: none`."""


@pytest.fixture
def phones(device, fast_server):
    return device(fast_server), device(fast_server)


def test_a_touch_shows_in_the_next_frame_and_the_verdict_only_adds_to_it(phones, fast_server):
    valve = Valve(phones[0])
    ana, bo = sit_down(open_room(fast_server), *phones)
    sight = drop_for_twins(ana, bo)
    slot = sight.matches[0]
    ana.page.evaluate(WATCH_A_CELL, slot)
    valve.shut()

    ana.tab.touch("Start", [sight.centres[slot]])

    assert ana.run("nextFrame") == "pending"
    bo.until(lambda sight: sight.states[slot] == "claimed")
    valve.open()
    ana.until(lambda sight: sight.states[slot] == "claimed")
    assert ana.run("states") == ["pending", "claimed"]


def test_two_taps_150_ms_apart_both_count_and_nothing_zooms_scrolls_or_is_selected(
    phones, fast_server
):
    ana, bo = sit_down(open_room(fast_server), *phones)
    sight = drop_for_twins(ana, bo)
    sticks = ana.page.locator(".ms-dropped").bounding_box()

    ana.tab.cdp.send(
        "Input.synthesizeTapGesture",
        {"x": sticks["x"] + 9, "y": sticks["y"] + 9, "tapCount": 2, "gestureSourceType": "touch"},
    )
    ana.run(NOTE_TOUCHES)
    # The touches carry their own times, so a slow machine cannot stretch the gap.
    began_s = time.time()
    for number, slot in enumerate(sight.matches):
        x, y = sight.centres[slot]
        at_s = began_s + number * 0.150
        ana.page.wait_for_timeout(max(0, at_s + 0.040 - time.time()) * 1000)
        ana.tab.touch("Start", [(x, y)], at_s=at_s)
        ana.tab.touch("Move", [(x + 3, y - 20)], at_s=at_s + 0.020)
        ana.tab.touch("End", at_s=at_s + 0.040)

    first, second, *_ = ana.run("touches")
    assert second["ms"] - first["ms"] == pytest.approx(150, abs=5)
    assert "none" in first["actions"] and "none" in second["actions"]
    bo.expect_scores([len(sight.matches), 0])
    assert ana.taps() == [{"do": "tap", "seat": 0, "slot": slot} for slot in sight.matches]
    page = "[visualViewport.scale, visualViewport.pageTop, scrollY, String(getSelection())]"
    assert ana.run(page) == [1, 0, 0, ""]


def test_neither_a_cancelled_finger_nor_a_thumb_off_the_cards_is_a_second_hand(phones, fast_server):
    ana, bo = sit_down(open_room(fast_server, options={"penalties": True}), *phones)
    sight = drop_for_twins(ana, bo)
    first, *others = sight.matches

    ana.tab.touch("Start", [sight.centres[first]])
    ana.tab.touch("Cancel")
    thumb = middle(ana.page.locator(".ms-dropped"))
    ana.tab.touch("Start", {0: thumb})
    for slot in others:
        ana.tab.touch("Start", {0: thumb, 1: sight.centres[slot]})
        ana.tab.touch("End", {1: sight.centres[slot]})

    bo.expect_scores([len(sight.matches), 0])


def test_two_hands_lose_their_claims_under_penalties(phones, fast_server):
    valve = Valve(phones[0])
    ana, bo = sit_down(open_room(fast_server, options={"penalties": True}), *phones)
    sight = drop_for_twins(ana, bo)
    valve.open(until="result")

    ana.tab.touch("Start", [sight.centres[slot] for slot in sight.matches])

    fine = ana.page.locator("[data-fined='0'][data-two-hands=true]")
    expect(fine).to_have_text(f"−{len(sight.matches)}")
    expect(ana.page.locator(".ms-cue")).to_contain_text("One hand only! The card goes back.")
    assert ana.tab.axe() == []
    bo.until(lambda sight: sight.moment == "choose")
    assert bo.tab.scores() == [0, 0]
    expect(bo.page.get_by_role("img", name="Draw pile: 29")).to_be_visible()


def test_a_wrong_tap_freezes_its_player_for_a_while(phones, fast_server):
    ana, bo = sit_down(open_room(fast_server, settings={"freeze_ms": 3000}), *phones)
    sight = drop_for_twins(ana, bo)
    wrong, right = wrong_slot(sight), sight.matches[0]
    # In the page, because a test could come too late for the freeze.
    ana.page.evaluate(CLICK_ON_ICE, right)

    ana.touch([sight.centres[wrong]])

    assert ana.run("onIce") == "free"
    assert not bo.until(lambda sight: sight.states[wrong] == "wrong").frozen
    assert [tap["slot"] for tap in ana.taps()] == [wrong]
    ana.race()
    ana.touch([sight.centres[right]])
    bo.until(lambda sight: sight.states[right] == "claimed")
