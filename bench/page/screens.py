"""Every phase of every game under axe-core.

Many phases pass in a second. So a room plays a whole game very fast, a robot against a player
whose time always runs out, while its updates are held back from the page. They are then let
through in order, with a stop at each screen that is new.
"""

from collections.abc import Iterator

from playwright.sync_api import expect

from bench.page.phone import PRESS_MS, meet_a_robot
from tests.browser.players import PLAYERS
from tests.browser.touchscreen import Touchscreen
from tests.support.browser import Device
from tests.support.server import Server

PHASES = {
    "matchsticks": {"choose", "count", "race", "result", "over"},
    "fish": {"flip", "count", "race", "check", "give", "guess", "over"},
    "thieves": {"study", "night", "morning", "result", "over"},
}
WITH_A_SECOND_SCREEN = {("fish", "race"), ("thieves", "morning as the family")}
"""A first touch brings up the tile in the hand, or the pictures to choose from."""

GATE = """window.gate = {
  held: null,
  seen: new Set(),
  /** Let updates through up to the first of a new screen, and give its name. */
  next() {
    while (this.held.length) {
      const data = this.held.shift(), { play } = JSON.parse(data);
      this.socket.dispatchEvent(new MessageEvent("message", { data }));
      if (!play) continue;
      const { stage: { name }, view: { family } } = play;
      const same = family === undefined || name === "result" || name === "over";
      const screen = same ? name : `${name} as ${family === 0 ? "the family" : "a thief"}`;
      if (!this.seen.has(screen)) return this.seen.add(screen), screen;
    }
  },
};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    gate.socket = this;
    this.addEventListener("message", (event) => {
      if (!gate.held || !event.isTrusted || event.data === "pong") return;
      event.stopImmediatePropagation();
      gate.held.push(event.data);
    });
  }
}"""


def game_screens(phone: Device, server: Server, game: str) -> Iterator[str]:
    """Stop at each new screen, and yield its name."""
    phone.page.add_init_script(GATE)
    meet_a_robot(phone, server, game, "expert")
    yield "lobby"
    phone.page.evaluate("gate.held = []")
    phone.press("Start")
    seen: set[str] = set()
    while "over" not in seen:
        name = phone.page.wait_for_function("() => gate.next()", polling=50).json_value()
        stage = name.split()[0]
        seen.add(stage)
        phone.until_stage(stage)
        yield name
        if (game, name) in WITH_A_SECOND_SCREEN:
            PLAYERS[game](Touchscreen(phone, PRESS_MS), 0)()
            yield f"{name}, after a touch"
    if missed := PHASES[game] - seen:
        raise RuntimeError(f"{game} never showed {', '.join(missed)}")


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
