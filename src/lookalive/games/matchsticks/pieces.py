"""The sticks and the cards."""

from itertools import combinations_with_replacement
from typing import Literal, get_args

from msgspec import Struct

Colour = Literal["black", "blue", "green", "red", "yellow"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

Card = str
"""Two colours in alphabetical order, such as ``"blue-red"``."""

STICKS_ON: dict[Card, tuple[Colour, Colour]] = {
    f"{one}-{other}": (one, other) for one, other in combinations_with_replacement(COLOURS, 2)
}
DECK: tuple[Card, ...] = tuple(STICKS_ON) * 3
SLOTS = 16


def card_of(*sticks: str) -> Card:
    """The card that shows these sticks, in whichever order they come."""
    return "-".join(sorted(sticks))


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    penalties: bool = False


class Deal(Struct, frozen=True):
    deck: tuple[Card, ...]
    holders: tuple[int, int]
