"""The contract that the rules of every game keep."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from numbers import Integral
from random import Random
from typing import Any, ClassVar, Generic, TypeGuard, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from lookalive.games.actions import CLOSE, Action, SeatAction
from lookalive.games.errors import GameOver, IllegalAction, InvalidSetup, NoSuchSeat

OptionsT = TypeVar("OptionsT", bound=Struct)
DealT = TypeVar("DealT", bound=Struct)
ViewT = TypeVar("ViewT", bound=Struct)


class Game(ABC, Generic[OptionsT, DealT, ViewT]):
    """One game, from its deal to its end.

    The rules know no clock and draw no lots: the deal and the actions decide everything.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    table_sizes: ClassVar[range]
    options_type: ClassVar[type[Struct]]
    deal_type: ClassVar[type[Struct]]
    view_type: ClassVar[type[Struct]]
    action_types: ClassVar[tuple[type[Action], ...]]

    def __init__(self, players: Sequence[str], options: OptionsT, deal: DealT) -> None:
        self.check_table_size(len(players))
        self.players = tuple(players)
        self.seats = range(len(players))
        self.options = options
        self.deal = deal
        self.history: list[Action] = []

    @classmethod
    def check_table_size(cls, players: int) -> None:
        if players not in cls.table_sizes:
            fewest, most = cls.table_sizes[0], cls.table_sizes[-1]
            raise InvalidSetup(f"{cls.title} takes {fewest} to {most} players, not {players}")

    @classmethod
    @abstractmethod
    def shuffle(cls, players: int, options: OptionsT, first: int, rng: Random) -> DealT:
        """Draw a deal in which seat `first` starts."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    @abstractmethod
    def scores(self) -> list[int]:
        """What each seat has won so far."""

    @property
    def winners(self) -> list[int]:
        """The winning seats in ascending order; none until the game is over."""
        return self._leaders() if self.over else []

    @property
    @abstractmethod
    def actors(self) -> list[int | None]:
        """Who has a legal action now: seats in ascending order, and last None for the table."""

    def legal_actions(self, seat: int | None) -> list[Action]:
        """Exactly the actions that `apply` accepts from a seat, or from the table (None).

        The list tells a seat nothing that its view does not.
        """
        if seat is not None and not is_index(seat, len(self.players)):
            seat = self._plain_seat(seat)
        if seat not in self.actors:
            return []
        return [CLOSE] if seat is None else self._legal_actions(seat)

    def apply(self, action: Action) -> None:
        """Take an action, or raise `IllegalAction` and change nothing."""
        if type(action) not in self.action_types:
            raise IllegalAction(f"{action!r} is no action of {self.title}")
        if self.over:
            raise GameOver(f"the game is over, so nobody may do {action.verb}")
        try:
            if isinstance(action, SeatAction) and not is_index(action.seat, len(self.players)):
                raise IllegalAction(self._no_such_seat(action.seat))
            self._apply(action)
        except IllegalAction:
            # Looking for foreign numbers only now costs a legal action nothing.
            fields = astuple(action)
            if all(plain(field) is field for field in fields):
                raise
        else:
            self.history.append(action)
            return
        self.apply(type(action)(*map(plain, fields)))

    def view(self, seat: int | None, *, covered: bool = False) -> ViewT:
        """What a seat may know; for None, what every seat may know.

        A `covered` view also keeps back what the last action revealed. Screens show it while
        they count down to that moment.
        """
        if seat is not None and not is_index(seat, len(self.seats)):
            seat = self._plain_seat(seat)
        return self.viewer(covered=covered)(seat)

    @abstractmethod
    def viewer(self, *, covered: bool) -> Callable[[int | None], ViewT]:
        """`view` for many seats at this moment. No view shares anything mutable with the game."""

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def __repr__(self) -> str:
        scores = ", ".join(f"{p} {s}" for p, s in zip(self.players, self.scores, strict=True))
        return f"<{self.title}{', over' if self.over else ''}: {scores}>"

    @abstractmethod
    def _legal_actions(self, seat: int) -> list[Action]:
        """A new list, for a seat among the `actors`."""

    @abstractmethod
    def _apply(self, action: Action) -> None:
        """Take one of this game's actions from a real seat. Check all before changing any."""

    def _standings(self) -> Sequence[Any]:
        """One comparable value for each seat: the greatest wins."""
        return self.scores

    def _leaders(self) -> list[int]:
        standings = self._standings()
        best = max(standings)
        return [seat for seat in self.seats if standings[seat] == best]

    def _plain_seat(self, seat: int) -> int:
        if not is_index(seat := plain(seat), len(self.seats)):
            raise NoSuchSeat(self._no_such_seat(seat))
        return seat

    def _dealt_seat(self, seat: int, field: str) -> int:
        if not is_index(seat, len(self.seats)):
            raise InvalidSetup(f"the deal's {field}: {self._no_such_seat(seat)}")
        return seat

    def _no_such_seat(self, seat: object) -> str:
        return f"there is no seat {seat!r}: the seats are 0 to {self.seats[-1]}"


AnyGame = Game[Any, Any, Any]


def is_index(value: object, count: int) -> TypeGuard[int]:
    """Whether `value` counts from 0 to below `count`. Python's own -1, True and 1.0 do not."""
    return type(value) is int and 0 <= value < count


def plain(value: Any) -> Any:
    """A Python int for another library's whole number, such as NumPy's. Anything else as it is."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, int) else value


def check_pieces(dealt: Sequence[str], box: Sequence[str], what: str) -> None:
    """Raise `InvalidSetup` unless exactly the pieces of the box were dealt."""
    if sorted(dealt) == sorted(box):
        return
    have, want = Counter(dealt), Counter(box)
    for piece in have | want:
        if have[piece] != want[piece]:
            raise InvalidSetup(f"{what} must hold {want[piece]} of {piece!r}, not {have[piece]}")
