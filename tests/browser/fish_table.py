"""What the browser tests of Feel the Fish share."""

from tests.browser.fish_player import FishPlayer
from tests.browser.touchscreen import Touchscreen
from tests.browser.turns import play_until
from tests.support.browser import KNOWS_THE_GAMES

CHECKED = KNOWS_THE_GAMES | {"touch": {"vibration": True, "sound": True}}
"""The storage of a device that has been through the first-run check."""

GATE = """window.gate = { closeAfter: null, held: null, open() {
    const held = this.held ?? [];
    this.held = this.closeAfter = null;
    held.forEach(this.pass);
} };
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        gate.pass = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
        this.addEventListener("message", (event) => {
            if (event.data === "pong") return;
            if (gate.held) return event.stopImmediatePropagation(), gate.held.push(event.data);
            gate.last = JSON.parse(event.data);
            if (gate.last.play?.stage.name === gate.closeAfter) gate.held = [];
        });
    }
}"""
"""Holds back the room's updates, as a slow line would, so that a passing screen can be studied."""


def player_on(device):
    return FishPlayer(Touchscreen(device))


def sit_down(server, *devices):
    """A room without time limits, so that a slow machine changes nothing."""
    code = server.create_room("fish", time_limits="off")
    for device, name in zip(devices, ["Ana", "Bo", "Cy"], strict=False):
        device.page.add_init_script(GATE)
        device.join(code, name)
    return code


def stage_of(device):
    return device.page.evaluate("document.querySelector('.frame')?.dataset.stage")


def reach_race(*devices):
    """Play through any Bonus turns that the deal begins with."""

    def mover(device):
        player = player_on(device)

        def move():
            table = player.look()
            return not table["race"] and player.move(table)

        return move

    play_until(lambda: all(stage_of(d) == "race" for d in devices), *map(mover, devices))


def backs_of(device):
    return next(update["aid"]["backs"] for update in device.updates() if "aid" in update)
