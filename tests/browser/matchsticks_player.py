"""Plays one seat of Matchsticks through the page, knowing only what its screen shows.

It needs only a `Surface`, so any browser driver can carry it.
"""

from collections import Counter
from dataclasses import dataclass

from tests.browser.touchscreen import Surface
from tests.support.browser import Point

LOOK = """(() => {
  const all = (selector) => [...document.querySelectorAll(`.ms-screen ${selector}`)];
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const cells = all(".ms-cell");
  return {
    moment: document.querySelector(".ms-screen")?.dataset.moment ?? null,
    cards: cells.map((cell) => cell.dataset.card ?? null),
    states: cells.map((cell) => cell.dataset.state),
    centres: cells.map(centre),
    settled: cells.every((cell) => cell.getAnimations().length === 0),
    dropped: all(".ms-dropped [data-stick]").slice(0, 2).map((stick) => stick.dataset.stick),
    sticks: Object.fromEntries(
      all("[data-choose]:enabled").map((stick) => [stick.dataset.choose, centre(stick)]),
    ),
    frozen: all(".ms-table .ms-ice").length > 0,
  };
})()"""


@dataclass(frozen=True)
class Sight:
    """What a screen shows. The lists go by slot."""

    moment: str | None
    """The stage's name, or None where there is no table."""
    cards: list[str | None]
    states: list[str]
    centres: list[Point]
    settled: bool
    """No card is still on its way from the draw pile, as one can be at a test's tempo."""
    dropped: list[str]
    sticks: dict[str, Point]
    """The sticks that can be chosen, as they lie."""
    frozen: bool

    def slots_of(self, card: str) -> list[int]:
        return [slot for slot, other in enumerate(self.cards) if other == card]

    @property
    def matches(self) -> list[int]:
        """The slots that can be won just now."""
        if self.moment != "race" or self.frozen or not self.settled:
            return []
        matching = self.slots_of("-".join(sorted(self.dropped)))
        return [slot for slot in matching if self.states[slot] in ("free", "touched")]

    @property
    def commonest(self) -> str:
        """Sixteen cards of fifteen kinds: a full table always has this one twice or more."""
        return Counter(filter(None, self.cards)).most_common(1)[0][0]


@dataclass
class MatchsticksPlayer:
    """Call `move` again and again."""

    device: Surface
    side: int = 0
    """Which stick of the commonest card to choose. Holders of sides 0 and 1 always make a match."""

    def look(self) -> Sight:
        return Sight(**self.device.run(LOOK))

    def move(self) -> bool:
        """Choose a stick or tap one matching card, if the page offers either."""
        sight = self.look()
        if sight.sticks:
            self.device.touch([sight.sticks[sight.commonest.split("-")[self.side]]])
        elif sight.matches:
            self.device.touch([sight.centres[sight.matches[0]]])
        return bool(sight.sticks or sight.matches)
