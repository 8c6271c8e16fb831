"""The contract of a bot, in a live room and in simulation alike."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Generic, Literal, NamedTuple, get_args

from lookalive.games.actions import Action
from lookalive.games.game import ViewT

Level = Literal["child", "casual", "sharp", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Move(NamedTuple):
    """An action, and the time that a person would need to take it."""

    action: Action
    after_ms: float


class Bot(ABC, Generic[ViewT]):
    """Plays one seat of one game from that seat's views alone.

    It may take its seat in mid-game, and draws all its chance from `rng`.
    """

    def __init__(self, seat: int, rng: Random) -> None:
        self.seat = seat
        self.rng = rng

    def see(self, view: ViewT) -> None:
        """Called with each new view, whether or not the bot may act."""

    @abstractmethod
    def plan(self, view: ViewT, legal: Sequence[Action]) -> Move | None:
        """Choose the next move, or None to wait until the view changes.

        Called when the bot may act and has no move under way. A move that has become illegal by
        its time is dropped, and the bot is asked again.
        """


AnyBot = Bot[Any]


class RandomBot(AnyBot):
    """Takes any legal action, about once a second."""

    def plan(self, view: object, legal: Sequence[Action]) -> Move:
        return Move(self.rng.choice(legal), self.rng.uniform(500, 1500))
