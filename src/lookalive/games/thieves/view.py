"""What a seat may know of a game of Stop, Thief."""

from typing import Literal

from msgspec import Struct

from lookalive.games.thieves.pieces import Board, Object

Phase = Literal["study", "night", "morning", "over"]


class Item(Struct, frozen=True, order=True, gc=False):
    """An object in its place."""

    board: Board
    spot: int
    object: Object


class Loot(Struct, frozen=True, gc=False):
    thief: int
    item: Item


class Mistake(Struct, frozen=True, gc=False):
    board: Board
    object: Object


class TurnResult(Struct, frozen=True):
    family: int
    found: tuple[Loot, ...]
    kept: tuple[Loot, ...]
    mistake: Mistake | None


class View(Struct, frozen=True):
    seat: int | None
    phase: Phase
    turn: int
    turns: int
    family: int
    quota: int
    house: tuple[Item, ...] | None
    """In order of place, which says nothing of what is gone. At night only thieves see it."""
    added: tuple[Object, ...]
    """The objects that this turn brought, while the family studies them."""
    in_hand: tuple[int, ...]
    """How many objects each seat has stolen and still holds."""
    loot: tuple[Loot, ...]
    """What they are. Only thieves see it."""
    found: tuple[Loot, ...]
    won: tuple[tuple[Object, ...], ...]
    last: TurnResult | None
    """The turn before, until the next night."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
