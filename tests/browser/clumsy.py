"""Ordinary hands: they double their taps, tap on, rest a thumb, hold keys and fidget.

A referee in the page notes each stray touch that worked a control which was not there when the hand
took aim, and each secret that was drawn without its owner asking.
"""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from tests.support.browser import Device, Point, middle

WATCH = """(() => {
  const CONTROLS = "button, a, label, dialog";
  const RACED = ".ms-cell, .ms-dock, [data-tile], [data-move=next], [data-move=place]";
  const SECRETS = ".ms-secret .ms-chooser, [data-scene=raid], [data-guess]";
  const nameOf = (control) => control && (control.ariaLabel ?? control.textContent);
  const clumsy = (window.clumsy = { faults: [], stray: false, asked: false, aimed: null });
  clumsy.aim = (control) => (clumsy.aimed = { control, name: nameOf(control) });
  clumsy.aimAt = (x, y) => clumsy.aim(document.elementFromPoint(x, y)?.closest(CONTROLS));

  let touched;
  const note = ({ target }) => {
    const control = target.closest(CONTROLS);
    // Only a touch beside a sheet closes it, and the browser gives that to the sheet itself.
    const inSheet = control?.matches("dialog") && control !== target;
    touched = inSheet ? null : { control, name: nameOf(control) };
  };
  const worked = (how) => {
    const { control, name } = touched ?? {};
    if (!control || control.closest(RACED)) return;
    const wasThere = control === clumsy.aimed?.control && name === clumsy.aimed.name;
    if (clumsy.stray && !wasThere) clumsy.faults.push(`a stray touch ${how} "${name}"`);
    else if (control.closest(".hand-over")) clumsy.asked = true;
  };
  for (const kind of ["pointerdown", "click"]) addEventListener(kind, note, true);
  // What the page's own capturing listeners stop does not come this far.
  document.addEventListener("click", () => worked("pressed"), true);
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (window.event?.type === "pointerdown" && text.includes('"id"')) worked("sent a command by");
    send.call(this, text);
  };

  let secret;
  new MutationObserver(() => {
    if (document.querySelector(".result")) clumsy.resultAt ??= Date.now();
    const now = clumsy.shared && document.querySelector(SECRETS);
    if (now && now !== secret) {
      if (!clumsy.asked) clumsy.faults.push(`${now.className} was drawn unasked`);
      clumsy.asked = false;
    }
    // A pause in the night hands the device to nobody: the same thieves go on when it ends.
    if (secret?.matches?.("[data-scene=raid]") && document.querySelector(".standstill"))
      clumsy.asked = true;
    secret = now;
  }).observe(document, { subtree: true, childList: true });
})()"""

THUMB, THUMB_AT = 9, (1.0, 1.0)


@dataclass
class ClumsyHands:
    """A `Surface`. Stray touches bear the time at which a hand would have made them, so a busy
    machine changes nothing."""

    device: Device
    rng: Random
    done: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.device.page.add_init_script(WATCH)

    @property
    def faults(self) -> list[str]:
        return list(self.run("clumsy.faults"))

    def run(self, expression: str) -> Any:
        return self.device.page.evaluate(expression)

    def touch(self, points: Sequence[Point]) -> None:
        x, y = points[0]
        self.run(f"void clumsy.aimAt({x}, {y})")
        focused = "clumsy.aimed.control?.matches('.button:focus')"
        if len(points) == 1 and self._happens("key held", 0.5 * bool(self.run(focused))):
            self._hold_enter()
            return
        thumb = {THUMB: THUMB_AT} if self._happens("thumb", 0.15) else {}
        if thumb:
            self.device.touch("Start", thumb)
        began_s = time.time()
        self._trace(points, thumb)
        if len(points) == 1 and self._happens("double", 0.4):
            self._stray(points[0], began_s + self.rng.uniform(0.06, 0.35), thumb)
        if thumb:
            self.device.touch("End")

    def fidget(self) -> None:
        """Between two moves."""
        page = self.device.page
        if page.viewport_size and self._happens("turn", 0.03):
            width, height = page.viewport_size["width"], page.viewport_size["height"]
            page.set_viewport_size({"width": height, "height": width})
            self.device.settle()
        if not self.device.over and self._happens("menu", 0.03):
            self._tap_if_there(".frame-buttons > button:last-child")
            while self.run("Boolean(document.querySelector('dialog[open]'))"):
                self._tap_if_there("dialog .sheet-head button")

    def tap_on(self) -> None:
        """At the result, like a loser who is still going for a card."""
        shown_s = self.run("clumsy.resultAt") / 1000
        self.run("clumsy.aimed = null")
        for button in self.device.page.locator(".result-games button").all():
            if self.device.over:
                self._stray(middle(button), shown_s + self.rng.uniform(0.1, 1.0), {})

    def _happens(self, mishap: str, chance: float) -> bool:
        """Each happens at its first chance, so that no seed leaves one out."""
        happens = self.rng.random() < chance or (chance > 0 and not self.done[mishap])
        self.done[mishap] += happens
        return happens

    def _tap_if_there(self, selector: str) -> None:
        box = self.run(f"document.querySelector('{selector}')?.getBoundingClientRect().toJSON()")
        if box:
            self.touch([(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)])
            self.device.settle()

    def _trace(
        self, points: Sequence[Point], thumb: dict[int, Point], at_s: float | None = None
    ) -> None:
        self.device.touch("Start", thumb | {0: points[0]}, at_s)
        for point in points[1:]:
            self.device.touch("Move", thumb | {0: point}, at_s)
        self.device.touch("End", {0: points[-1]} if thumb else {}, at_s)

    def _stray(self, point: Point, at_s: float, thumb: dict[int, Point]) -> None:
        time.sleep(max(0, at_s - time.time()))
        self.device.settle()
        self.run("clumsy.stray = true")
        self._trace([point], thumb, at_s)
        self.device.settle()
        self.run("clumsy.stray = false")

    def _hold_enter(self) -> None:
        keyboard = self.device.page.keyboard
        keyboard.down("Enter")
        self.run("clumsy.stray = true")
        for _ in range(3):
            self.device.settle()
            keyboard.down("Enter")
        keyboard.up("Enter")
        self.run("clumsy.stray = false")
