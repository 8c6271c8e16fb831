"""What the browser tests of Matchsticks share."""

import json
import time

from playwright.sync_api import expect

from tests.browser.matchsticks_player import MatchsticksPlayer
from tests.browser.touchscreen import Touchscreen
from tests.support.browser import PATIENCE_MS


class Seat(MatchsticksPlayer):
    """A player with a touch screen in Chromium."""

    def __init__(self, tab, side=0):
        super().__init__(Touchscreen(tab), side)
        self.tab, self.page = tab, tab.page
        self.run, self.touch = self.device.run, self.device.touch

    def until(self, holds):
        """The first sight of which this holds."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not holds(sight := self.look()):
            assert time.monotonic() < deadline, f"the screen stays at {sight}"
            self.wait()
        return sight

    def wait(self):
        self.page.wait_for_timeout(50)

    def choose(self):
        self.until(lambda sight: sight.sticks)
        self.move()

    def race(self):
        return self.until(lambda sight: sight.matches)

    def taps(self):
        messages = [json.loads(frame) for frame in self.tab.sent if frame != "ping"]
        actions = {m["id"]: m["action"] for m in messages if m["t"] == "act"}
        return [action for action in actions.values() if action["do"] == "tap"]

    def expect_scores(self, scores):
        expect(self.page.locator("[data-score]")).to_have_text([str(score) for score in scores])


def open_room(server, **setup):
    return server.create_room("matchsticks", time_limits="off", **setup)


def sit_down(code, *tabs):
    """Join in this order, and start. The first two hold the sticks."""
    for tab, name in zip(tabs, ("Ana", "Bo", "Cy"), strict=False):
        tab.join(code, name)
    expect(tabs[0].page.locator(".players li")).to_have_count(len(tabs))
    tabs[0].start()
    return [Seat(tab, side % 2) for side, tab in enumerate(tabs)]


def drop_for_twins(ana, bo):
    """Both choose so that at least two cards match. Returns what Ana then sees."""
    ana.choose()
    bo.choose()
    return ana.race()


def wrong_slot(sight):
    return next(slot for slot, card in enumerate(sight.cards) if card and slot not in sight.matches)


class Valve:
    """Holds back a real room's updates, so that a passing scene stays on the screen."""

    def __init__(self, tab):
        self._held, self._shut, self._shut_at = [], False, None
        tab.page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        self._socket = socket
        socket.connect_to_server().on_message(self._pass)

    def _pass(self, frame):
        if self._shut and frame != "pong":
            self._held.append(frame)
            return
        self._socket.send(frame)
        if frame != "pong" and (play := json.loads(frame).get("play")):
            self._shut = play["stage"]["name"] == self._shut_at

    def shut(self):
        self._shut = True

    def open(self, until=None):
        """Let updates through, as far as the first of the stage named."""
        held, self._held, self._shut, self._shut_at = self._held, [], False, until
        for frame in held:
            self._pass(frame)
