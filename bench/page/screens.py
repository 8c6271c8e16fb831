"""Every phase of every game under axe-core.

Many phases pass in a second. So a room plays a whole game very fast, a robot against a player
whose time always runs out, while its updates are held back from the page. They are then let
through in order, with a stop at each screen that is new.
"""

import json
from collections import deque
from collections.abc import Iterator
from time import monotonic
from typing import Any

from playwright.sync_api import WebSocketRoute, expect

from bench.page.phone import Finger
from tests.browser.players import PLAYERS
from tests.support.browser import Device

PHASES = {
    "matchsticks": {"choose", "count", "race", "result", "over"},
    "fish": {"flip", "count", "race", "check", "give", "guess", "over"},
    "thieves": {"study", "night", "morning", "result", "over"},
}
WITH_A_SECOND_SCREEN = {("fish", "race"), ("thieves", "morning as the family")}
"""A first touch brings up the tile in the hand, or the pictures to choose from."""
STALLED_S = 60


class HeldGame:
    def __init__(self, phone: Device, game: str) -> None:
        self.phone, self.game = phone, game
        self._held: deque[tuple[str, dict[str, Any] | None]] = deque()
        self._holding = False
        phone.page.route_web_socket("**/socket", self._connect)

    def start(self) -> None:
        self._holding = True
        self.phone.press("Start")

    def screens(self) -> Iterator[str]:
        """Stop at each new screen, and yield its name."""
        seen: set[str] = set()
        while "over" not in seen:
            play = self._let_one_through()
            if play is None or (name := _name_of(play)) in seen:
                continue
            seen.add(name)
            self.phone.until_stage(play["stage"]["name"])
            yield name
            if (self.game, name) in WITH_A_SECOND_SCREEN:
                PLAYERS[self.game](Finger(self.phone), 0)()
                yield f"{name}, after a touch"
        if missed := PHASES[self.game] - {name.split()[0] for name in seen}:
            raise RuntimeError(f"{self.game} never showed {', '.join(missed)}")

    def _let_one_through(self) -> dict[str, Any] | None:
        deadline = monotonic() + STALLED_S
        while not self._held:
            if monotonic() > deadline:
                raise RuntimeError(f"{self.game}: the room has sent nothing for {STALLED_S} s")
            self.phone.page.wait_for_timeout(50)
        frame, play = self._held.popleft()
        self._socket.send(frame)
        return play

    def _connect(self, socket: WebSocketRoute) -> None:
        self._socket = socket
        socket.connect_to_server().on_message(self._receive)

    def _receive(self, frame: str | bytes) -> None:
        if self._holding and frame != "pong":
            self._held.append((str(frame), json.loads(frame).get("play")))
        else:
            self._socket.send(frame)


def _name_of(play: dict[str, Any]) -> str:
    name, family = play["stage"]["name"], play["view"].get("family")
    if family is None or name in ("result", "over"):
        return str(name)
    return f"{name} as {'the family' if family == 0 else 'a thief'}"


def front_screens(phone: Device) -> Iterator[str]:
    phone.visit()
    expect(phone.page.locator("[data-game]").first).to_be_visible()
    yield "home"
    phone.pick("fish")
    expect(phone.page.locator("dialog")).to_be_visible()
    yield "ways to play"


def solo_screens(phone: Device) -> Iterator[str]:
    for game in PHASES:
        for kind in ("learn", "practice"):
            phone.visit(f"#/{kind}/{game}")
            phone.page.reload(wait_until="networkidle")
            yield f"{game}: {kind}"
