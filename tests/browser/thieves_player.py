"""Plays the seats of one device in Stop, Thief through the page, knowing only what it shows.

It needs only a `Surface`, so any browser driver can carry it.
"""

from dataclasses import dataclass, field

from tests.browser.touchscreen import Surface

LOOK = """(() => {
  const one = (selector) => document.querySelector(selector);
  const boards = (selector) => Object.fromEntries(
    [...document.querySelectorAll(selector)].map(
      (thing) => [thing.dataset.thing, thing.closest("[data-board]").dataset.board],
    ),
  );
  const mustWait = one(".th-controls[aria-busy=true]");
  const scene = mustWait ? null : one(".th-scene")?.dataset.scene ?? null;
  return {
    scene: one(".hand-over") ? "cover" : scene,
    house: boards(".th-thing"),
    found: boards(".th-thing[data-mark=found]"),
    may_sleep: Boolean(scene && one("[data-do=sleep]")),
    may_steal: Boolean(one("[data-scene=raid] button.th-thing")),
    asks_for_room: Boolean(one(".th-door")),
    room: one(".th-room[data-chosen]")?.dataset.board ?? null,
    picked: one("[data-choice][data-chosen]")?.dataset.choice ?? null,
  };
})()"""

CENTRE = """(() => {{
  const box = document.querySelector({!r})?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}})()"""


@dataclass(frozen=True)
class Sight:
    """What a screen shows."""

    scene: str | None
    house: dict[str, str]
    """The board of each object on show, those that have been found included."""
    found: dict[str, str]
    may_sleep: bool
    may_steal: bool
    asks_for_room: bool
    room: str | None
    picked: str | None


@dataclass
class ThievesPlayer:
    """Call `move` again and again. It names by picture, so leave recall mode off."""

    device: Surface
    remembers: int = 4
    """How many objects it finds in a morning, at most."""
    blunders: bool = False
    """After those it names an object that is still there. Otherwise it gives up."""
    studied: dict[str, str] = field(default_factory=dict)

    def look(self) -> Sight:
        return Sight(**self.device.run(LOOK))

    def missing(self, sight: Sight) -> list[str]:
        return [thing for thing in self.studied if thing not in sight.house]

    def move(self) -> bool:
        """Make one touch, if the page waits for one."""
        sight = self.look()
        if sight.scene == "cover":
            self.tap(".hand-over button")
        elif sight.may_sleep:
            self.studied = sight.house
            self.tap("[data-do=sleep]")
        elif sight.may_steal:
            self.tap("[data-scene=raid] button.th-thing")
        elif sight.scene == "pointing":
            self._answer(sight)
        else:
            return False
        return True

    def _answer(self, sight: Sight) -> None:
        missing = self.missing(sight)
        if missing and len(sight.found) < self.remembers:
            self._point_at(missing[0], self.studied[missing[0]], sight)
        elif self.blunders:
            self._point_at(*next(i for i in sight.house.items() if i[0] not in sight.found), sight)
        else:
            self.tap("[data-do=back], [data-do=give_up]")

    def _point_at(self, thing: str, board: str, sight: Sight) -> None:
        if sight.asks_for_room and sight.room != board:
            self.tap("[data-do=back]" if sight.room else f"[data-board={board}] .th-door")
        elif sight.picked != thing:
            self.tap(f"[data-choice={thing}] input")
        else:
            self.tap("[data-do=name]")

    def tap(self, selector: str) -> None:
        """Does nothing if the game has moved on since the last look."""
        if centre := self.device.run(CENTRE.format(selector)):
            self.device.touch([(centre[0], centre[1])])
