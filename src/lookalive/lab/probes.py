"""Bots that try one trick, so that docs/findings.md can say whether it pays.

Each is a game's own bot in all but that trick.
"""

from collections.abc import Callable
from random import Random

from lookalive.games import fish, matchsticks
from lookalive.games.bot import AnyBot, Move
from lookalive.games.fish.bot import TILE_WIDTHS, FishBot
from lookalive.games.fish.view import Target
from lookalive.games.matchsticks.bot import MatchsticksBot, slots_showing
from lookalive.games.matchsticks.pieces import Card, Colour
from lookalive.games.thieves.bot import ThievesBot

SLAP_MS = 150

BotMaker = Callable[[int, Random], AnyBot]


class AnyStick(MatchsticksBot):
    """An expert who drops a stick at random."""

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng, "expert")

    def pick_stick(self, view: matchsticks.View) -> Colour:
        return self.rng.choice(view.colours)


class RareStick(MatchsticksBot):
    """An expert who nearly always drops the rarest colour, however seldom it matches."""

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng, "expert")

    def pick_stick(self, view: matchsticks.View) -> Colour:
        weights = [len(slots_showing(view, colour)) ** -4 for colour in view.colours]
        return self.rng.choices(view.colours, weights)[0]


class NoNotes(MatchsticksBot):
    """An expert who drops a stick at random, and does not look for its colour beforehand."""

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng, "expert")
        self.skill = self.skill._replace(notes=0)


class Slapper(MatchsticksBot):
    """Slaps every card that shows its own stick's colour, and reads none."""

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng, "casual")
        self._slapping_in = 0
        self._to_slap: list[int] = []

    def race(self, view: matchsticks.View, wanted: Card) -> Move | None:
        ms = self.person.about(SLAP_MS)
        if view.dropped and view.round != self._slapping_in:
            self._slapping_in = view.round
            self._to_slap = slots_showing(view, view.stick or view.dropped[0])
            self.rng.shuffle(self._to_slap)
            ms += self.person.react_ms()
        return Move(matchsticks.Tap(self.seat, self._to_slap.pop()), ms) if self._to_slap else None


class Blind(FishBot):
    """Places a tile with the right front at once, and feels only its Bonus gifts."""

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng, "casual")

    def race(self, view: fish.View, target: Target) -> Move:
        ms = self.person.react_ms() + 2 * self.person.reach_ms(TILE_WIDTHS)
        return _place_blindly(self, view, target, ms)


class Gambler(FishBot):
    """A casual player who places an unfelt tile where another would say missing."""

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng, "casual")

    def race(self, view: fish.View, target: Target) -> Move:
        move = super().race(view, target)
        gives_up = isinstance(move.action, fish.Missing)
        return _place_blindly(self, view, target, move.after_ms) if gives_up else move


class Counter(ThievesBot):
    """A casual player who, when guessing, rules out every object that has been won."""

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng, "casual")
        self.skill = self.skill._replace(rules_out=1)


def _place_blindly(bot: FishBot, view: fish.View, target: Target, ms: float) -> Move:
    alike = [tile for tile, front in enumerate(view.tiles) if front == target.front]
    unfelt = [tile for tile in alike if tile not in bot.known]
    return Move(
        fish.Place(bot.seat, bot.rng.choice(unfelt)) if unfelt else fish.Missing(bot.seat), ms
    )


PROBES: dict[str, dict[str, BotMaker]] = {
    "matchsticks": {
        "any-stick": AnyStick,
        "rare-stick": RareStick,
        "no-notes": NoNotes,
        "slapper": Slapper,
    },
    "fish": {"blind": Blind, "gambler": Gambler},
    "thieves": {"counter": Counter},
}
