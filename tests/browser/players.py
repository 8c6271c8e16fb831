"""A player for each game, for whatever plays them all."""

from collections.abc import Callable

from tests.browser.fish_player import FishPlayer
from tests.browser.matchsticks_player import MatchsticksPlayer
from tests.browser.thieves_player import ThievesPlayer
from tests.browser.touchscreen import Surface

Move = Callable[[], bool]
"""Makes one small move through the page, and says whether the page offered any."""

PLAYERS: dict[str, Callable[[Surface, int], Move]] = {
    "matchsticks": lambda device, seat: MatchsticksPlayer(device, side=seat % 2).move,
    "fish": lambda device, seat: FishPlayer(device).move,
    "thieves": lambda device, seat: ThievesPlayer(device, remembers=3 - seat).move,
}
