"""Matchsticks with a little player."""

import json

from playwright.sync_api import expect

from tests.browser.matchsticks_table import Seat, Valve, open_room
from tests.browser.rooms import assert_fit
from tests.browser.thieves_table import join_as_little
from tests.support.browser import TABLET

COVERED_CARDS = """(chooser) => {
  const a = chooser.getBoundingClientRect();
  return [...document.querySelectorAll(".ms-card")]
    .map((card) => card.getBoundingClientRect())
    .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
    .length;
}"""
KEEP_TAPS_BACK = """() => {
  const send = WebSocket.prototype.send;
  window.tapped = [];
  WebSocket.prototype.send = function (text) {
    if (!text.includes('"tap"')) return send.call(this, text);
    const { id, action } = JSON.parse(text);
    tapped.push(action.slot);
    const data = JSON.stringify({ seq: 0, answers: [{ id, refused: "try-again" }] });
    if (action.seat === 0) this.dispatchEvent(new MessageEvent("message", { data }));
  };
}"""
"""The child's taps are let pass, and the adult's stay unanswered, however the cards lie."""


class HeadStartValve(Valve):
    """Gives seat 0 a head start, which the room gives only as the scores call for it."""

    def _pass(self, frame):
        if frame != "pong" and (update := json.loads(frame)).get("play"):
            update["play"]["head_starts_ms"] = {"0": 1_000}
            frame = json.dumps(update)
        super()._pass(frame)


def test_a_shared_tablet_shows_the_help_and_a_waiting_tap(device, fast_server):
    tablet = device(fast_server, TABLET)
    valve, table, page = HeadStartValve(tablet), Seat(tablet), tablet.page
    join_as_little(tablet, open_room(fast_server, preset="little"), "Ana")
    tablet.add_player("Bo")
    tablet.start()
    for seat in 0, 1:
        page.locator(f"[data-holder='{seat}'] .hand-over button").tap()
        expect(page.locator("[data-choose]")).to_have_count(2)
        assert page.locator(".ms-chooser").evaluate(COVERED_CARDS) == 0
        valve.open(until="race")
        page.locator("[data-choose]").first.tap()
    sight = table.until(lambda now: now.moment == "race" and now.settled)
    page.evaluate(KEEP_TAPS_BACK)
    slip, other, *_ = (slot for slot, state in enumerate(sight.states) if state == "free")

    for slot, way in (sight.states.index("faded"), 1), (slip, -1), (other, 1):
        x, y = sight.centres[slot]
        table.touch([(x, y), (x + 70 * way, y)])

    expect(page.locator(f"[data-slot='{slip}']")).to_have_attribute("data-state", "tried")
    expect(page.locator(f"[data-slot='{other}'] [data-icon=hourglass]")).to_be_visible()
    assert page.evaluate("tapped") == [slip, other]
    expect(page.get_by_role("img", name="Head start")).to_have_count(2)
    assert_fit(tablet)
