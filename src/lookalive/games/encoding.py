"""Views and actions as small numbers, for learning agents.

An encoding is given views and nothing else, so it cannot leak a secret. It makes plain bytes, one
for each number: they join faster than arrays, and the rules need no NumPy.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple

from lookalive.games.actions import Action
from lookalive.games.game import ViewT


class Field(NamedTuple):
    """One part of an observation. Its numbers run from 0 to `most`."""

    name: str
    shape: tuple[int, ...]
    most: int = 1


class OneHot(dict[Hashable, bytes]):
    """For each of some values, a row with a 1 in its place; for None, a row of zeros."""

    def __init__(self, values: Sequence[Hashable]) -> None:
        super().__init__({value: bytes(value == other for other in values) for value in values})
        self[None] = bytes(len(values))
        self.width = len(values)
        self._places = {value: place for place, value in enumerate(values)}

    def rows(self, values: Iterable[Hashable]) -> bytes:
        return b"".join(map(self.__getitem__, values))

    def marks(self, values: Sequence[Hashable]) -> bytes | bytearray:
        """One row, with a 1 for each of the values."""
        if not values:
            return self[None]
        row = bytearray(self.width)
        for value in values:
            row[self._places[value]] = 1
        return row


class Encoding(ABC, Generic[ViewT]):
    """How one seat sees a game. It counts seats from its own, so one policy can play any seat."""

    def __init__(self, seat: int, players: int) -> None:
        self.seat = seat
        self.players = players
        self.seats = OneHot([(seat + step) % players for step in range(players)])

    @abstractmethod
    def fields(self) -> Sequence[Field]:
        """What `observe` returns, in order."""

    @abstractmethod
    def observe(self, view: ViewT) -> Iterable[bytes | bytearray]:
        """The numbers of all the fields, row after row, in pieces of any length."""

    @abstractmethod
    def actions(self) -> Sequence[Action]:
        """Every action that the seat might ever want."""

    @abstractmethod
    def mask(self, view: ViewT) -> bytes:
        """A 1 for each of `actions` that the rules accept now."""

    def by_seat(self, numbers: tuple[int, ...]) -> bytes:
        return bytes(numbers[self.seat :] + numbers[: self.seat])


AnyEncoding = Encoding[Any]

remembered = lru_cache(maxsize=64)
"""For the numbers of a large part of a view, which is alike for most seats and seldom changes."""


def allow(count: int, allowed: bool) -> bytes:
    """The mask of some actions that are legal all together or not at all."""
    return b"\1" * count if allowed else bytes(count)
