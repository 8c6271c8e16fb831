"""From a tap to the frame that shows it, in real games on a slowed CPU.

The times are Chromium's own (Event Timing, as in INP): from the touch's time stamp until the next
frame is presented, in steps of 8 ms, for the slowest event of each tap.
"""

from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from playwright.sync_api import Browser

from bench.page.phone import PRESS_MS, meet_a_robot
from tests.browser.players import PLAYERS
from tests.browser.touchscreen import Touchscreen
from tests.support.browser import Device, Point, at_home
from tests.support.server import Server

SLOWDOWN = 4
SHORTEST_MS = 16
"""Chromium reports no quicker event, so a quicker tap counts as this."""
STALLED_S = 60

WATCH = """(shortest) => {
  const taps = (window.taps = []);
  const changes = new MutationObserver((found) => (changes.count += found.length));
  changes.count = 0;
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  const watch = (tap) => {
    const before = changes.count;
    requestAnimationFrame(() => (tap.shown ||= changes.count > before));
  };
  addEventListener("pointerdown", ({ timeStamp }) => {
    taps.push({ at: timeStamp, ms: shortest, shown: false });
    watch(taps.at(-1));
  }, true);
  addEventListener("click", () => watch(taps.at(-1)), true);
  new PerformanceObserver((events) => {
    for (const { interactionId, startTime, duration } of events.getEntries()) {
      const tap = taps.findLast(({ at }) => at <= startTime);
      if (interactionId && tap) tap.ms = Math.max(tap.ms, duration);
    }
  }).observe({ type: "event", durationThreshold: shortest });
}"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
REPORTED_WITHIN_MS = 400


class Tap(NamedTuple):
    ms: float
    shown: bool
    """The page had changed by that frame. If not, it showed only a button's pressed look."""


class PatientFinger(Touchscreen):
    def touch(self, points: Sequence[Point]) -> None:
        """Keep the script's next look at the page out of the frame that is being timed."""
        super().touch(points)
        self.run(TWO_FRAMES)


def time_taps(browser: Browser, server: Server, game: str, count: int) -> list[Tap]:
    phone = Device.new(browser, at_home(server.url))
    meet_a_robot(phone, server, game, "child", time_limits="off")
    phone.start()
    phone.page.evaluate(WATCH, SHORTEST_MS)
    phone.cdp.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    finger = PatientFinger(phone, PRESS_MS)
    move, moved_at, moves = PLAYERS[game](finger, 0), monotonic(), 0
    while moves < count and not phone.over:
        if move():
            moved_at, moves = monotonic(), moves + 1
        elif monotonic() - moved_at > STALLED_S:
            raise RuntimeError(f"{game}: the page has offered no move for {STALLED_S} s")
        else:
            phone.page.wait_for_timeout(30)
    phone.page.wait_for_timeout(REPORTED_WITHIN_MS)
    taps = [Tap(tap["ms"], tap["shown"]) for tap in finger.run("window.taps")]
    phone.page.context.close()
    return taps
