"""How a game unfolds in time: all that a room needs to know to run it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from lookalive.games.actions import Action
from lookalive.games.game import AnyGame

GameT = TypeVar("GameT", bound=AnyGame)
SettingsT = TypeVar("SettingsT", bound=Struct)


class Scene(Struct, frozen=True):
    """A stretch in which the screens show something and nobody acts."""

    name: str
    ms: int
    covers: bool = False
    """Views are covered until this scene ends, and it plays again after a pause."""


class Race(Struct, frozen=True):
    """The terms of a step in which reaction time orders the actions."""

    freeze_ms: int = 0
    """How long a mistake keeps a player from racing. It grows with their recent mistakes."""
    settle_ms: int = 0
    """How long an action is held for `Pacing.settle` to see what follows it."""
    futile_ms: int | None = None
    """When to close a race that nobody can win. Screens are not told: it would give that away."""
    mistakes_cost: bool = True
    """If they only freeze, a mistake's verdict need not wait for other devices' earlier claims."""


class Step(Struct, frozen=True):
    """One wait for the players: its scenes play first, and then it opens."""

    name: str
    number: int
    """Tells apart the steps of one name."""
    scenes: tuple[Scene, ...] = ()
    limit_ms: int | None = None
    """The time limit, at a room's normal setting."""
    fixed: bool = False
    """The step lasts exactly `limit_ms`, whatever the setting and however soon the players act."""
    race: Race | None = None


class Handicap(Struct, frozen=True):
    """How a game holds back a faster player."""

    kind: Literal["wait", "late"]
    """The player must `wait` before touching, or touches at once but is counted `late`."""
    usual_ms: int
    most_ms: int
    nudge_ms: int
    """How far "even it out" moves the gap between a race's winner and its loser."""


class Pacing(ABC, Generic[GameT, SettingsT]):
    """A game's timing. It reads the game and never changes it."""

    settings_type: ClassVar[type[Struct]]
    """A room's choices for this game that are no part of its rules. Each has a default."""
    own_settings: ClassVar[tuple[str, ...]] = ()
    """Those that a table or a lesson has made its own. No preset changes them."""
    later_settings: ClassVar[tuple[str, ...]] = ()
    """Those that the first release does not know."""
    recorded_settings: ClassVar[tuple[str, ...]] = ()
    """Those without which a replay would not look like the game."""
    aid_type: ClassVar[type[Struct] | None] = None
    handicap: ClassVar[Handicap | None] = None

    def __init__(self, game: GameT, settings: SettingsT) -> None:
        self.game = game
        self.settings = settings

    @classmethod
    def check_settings(cls, settings: SettingsT, before: SettingsT) -> None:
        """Raise `InvalidSetup` for what their type cannot rule out, if it is new since `before`.

        What a room has stored is never checked again, so a stricter release still plays it.
        """
        return

    @classmethod
    def naming(cls, settings: SettingsT) -> object:
        """Whatever of the settings decides which words the pieces stand for."""
        return None

    @abstractmethod
    def step(self) -> Step:
        """The step that the game is in. The last is named ``over``."""

    @abstractmethod
    def awaited(self) -> Sequence[int]:
        """The seats that the step waits for."""

    @abstractmethod
    def on_time_out(self, rng: Random) -> Action:
        """What the room does when time is up. It asks again until the step has ended."""

    def progress(self) -> float:
        """About how much of the game has been played, from 0 to 1."""
        return 0

    def aid(self) -> Struct | None:
        """What seated people's devices must hold in advance, apart from any view."""
        return None

    def races(self, action: Action) -> bool:
        """Whether reaction time orders this action."""
        return False

    def racers(self) -> Sequence[int]:
        """The seats that may still act in the race."""
        return self.game.seats

    def is_mistake(self, action: Action) -> bool:
        """Whether this racing action, not yet applied, is wrong. That may freeze its player."""
        return False

    def prize(self, action: Action) -> int | None:
        """What a racing action goes for. Two close tries for one prize make a photo finish."""
        return None

    def settle(self, action: Action, following: Sequence[Action]) -> Action:
        """The action to record, given the same player's others within `Race.settle_ms`."""
        return action


AnyPacing = Pacing[Any, Any]
