"""Plays one seat of Feel the Fish through the page, knowing only what a player could.

It learns a back by rubbing the tile and watching the float tremble, and remembers what it felt.
It needs only a `Surface`, so any browser driver can carry it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tests.browser.touchscreen import Surface
from tests.support.browser import Point

WATCH_THE_FLOAT = """window.trembles ??= (() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, ms) {
    if (this.matches(".fish-splash")) {
      window.trembles.push(frames.slice(1).map((to, n) => (to.offset - frames[n].offset) * ms));
    }
    return animate.call(this, frames, ms);
  };
  return [];
})()"""

LOOK = """(() => {
  const one = (selector) => document.querySelector(selector);
  const ready = (move) => Boolean(one(`[data-move=${move}]:not([aria-disabled=true])`));
  const cards = one(".fish-cards[data-front]");
  return {
    flip: ready("flip") && !one("[data-flipping]"),
    race: ready("next"),
    missing: ready("missing"),
    give: Boolean(one("[data-move=give]")),
    guess: Boolean(one("[data-guess]")),
    front: cards?.dataset.front ?? null,
    back: cards?.querySelector("[data-back]").dataset.back ?? null,
    manner: cards?.dataset.manner ?? null,
    held: Number(one("[data-tile][aria-pressed=true]")?.dataset.tile ?? -1),
    tiles: [...document.querySelectorAll("[data-tile]")]
      .map(({ dataset }) => (dataset.faded ? null : dataset.front ?? null)),
  };
})()"""

BOX = "document.querySelector({!r})?.getBoundingClientRect().toJSON() ?? null"

GESTURES: dict[str | None, list[Point]] = {
    None: [(0.45, 0.45)],
    "dab": [(0.45, 0.45)],
    "portrait": [(0.45, 0.15), (0.45, 0.85)],
    "landscape": [(0.15, 0.45), (0.85, 0.45)],
}
"""The least that feels a ridge of any back, in shares of the pad."""


def back_that_feels(pattern_ms: Sequence[float]) -> str:
    """As a child would tell: a hum, a rattle, or one, two or three taps."""
    if pattern_ms[0] > 150:
        return "waves"
    if pattern_ms[0] > 45:
        return "grid"
    return {1: "dots", 3: "rings", 5: "starry"}[len(pattern_ms)]


@dataclass
class FishPlayer:
    """Call `move` again and again. Use a new player for each game."""

    device: Surface
    known: dict[int, str] = field(default_factory=dict)
    """The back of each tile that has been felt."""

    def move(self, seen: dict[str, Any] | None = None) -> bool:
        """Make one small move, if the page offers any. `seen` saves a second `look`."""
        table = seen or self.look()
        if table["flip"]:
            self.flip()
        elif table["race"]:
            return self._search(table)
        elif table["give"]:
            self.give(next(tile for tile, front in enumerate(table["tiles"]) if front))
        elif table["guess"] and (back := self.feel(None)):
            self.guess(back)
        else:
            return False
        return True

    def look(self) -> dict[str, Any]:
        table: dict[str, Any] = self.device.run(LOOK)
        return table

    def _search(self, table: dict[str, Any]) -> bool:
        tiles = [tile for tile, front in enumerate(table["tiles"]) if front == table["front"]]
        matches = [tile for tile in tiles if self.known.get(tile) == table["back"]]
        worth_taking = matches or [tile for tile in tiles if tile not in self.known]
        held = table["held"]
        if held in matches:
            self.place()
        elif held in worth_taking:
            if back := self.feel(table["manner"]):
                self.known[held] = back
        elif worth_taking:
            self.take(worth_taking[0])
        elif table["missing"]:
            self.say_missing()
        else:
            return False
        return True

    def feel(self, manner: str | None) -> str | None:
        """The back of the tile on the pad, or None if nothing was felt."""
        self.device.run(f"({WATCH_THE_FLOAT}).length = 0")
        self.rub(manner)
        trembles = self.device.run("window.trembles")
        return back_that_feels(trembles[0]) if trembles else None

    def rub(self, manner: str | None) -> None:
        self.trace(".fish-surface", GESTURES[manner])

    def flip(self) -> None:
        self.tap("[data-move=flip]")

    def take(self, tile: int) -> None:
        self.tap(f'[data-tile="{tile}"]')

    def place(self) -> None:
        self.tap("[data-move=place]")

    def say_missing(self) -> None:
        self.tap("[data-move=missing]")

    def give(self, tile: int) -> None:
        self.take(tile)
        self.tap("[data-move=give]")

    def guess(self, back: str) -> None:
        self.tap(f"[data-guess={back}]")

    def tap(self, selector: str) -> None:
        self.trace(selector, [(0.5, 0.5)])

    def trace(self, selector: str, shares: Sequence[Point]) -> None:
        """Does nothing if the game has moved on since the last look."""
        if box := self.device.run(BOX.format(selector)):
            self.device.touch(
                [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in shares]
            )
