"""The boards and their objects."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Board = Literal["kitchen", "living-room", "bedroom", "garden"]
# fmt: off
Object = Literal[
    "apple", "bread", "cheese", "milk", "pan", "salt", "sponge", "spoon", "teapot",
    "candle", "clock", "guitar", "key", "painting", "plant", "radio", "telephone", "television",
    "backpack", "book", "doll", "glasses", "mirror", "shirt", "socks", "teddy", "train",
    "ball", "bicycle", "boot", "bucket", "carrot", "kite", "ladder", "skateboard", "sunflower",
]
"""One line for each board."""
# fmt: on
BOARDS: tuple[Board, ...] = get_args(Board)
OBJECTS: tuple[Object, ...] = get_args(Object)

SPOTS = 9
"""A board has this many places for an object to stand."""
HOMES: dict[Object, tuple[Board, int]] = {
    thing: (BOARDS[number // SPOTS], number % SPOTS) for number, thing in enumerate(OBJECTS)
}


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    topsy_turvy: bool = False
    equal_turns: bool = False
    """A house rule: everybody is the family equally often, in a house that is equally full."""


class RecordedOptions(Options, frozen=True, omit_defaults=True):
    """Without those that are off, so that a reader who knows no house rules can read the record."""


class Deal(Struct, frozen=True, omit_defaults=True):
    bag: tuple[Object, ...]
    first: int
    boards: tuple[Board, ...] | None = None
    """In a topsy-turvy house, the board of each object in the bag."""
    spots: tuple[Annotated[int, Meta(ge=0, lt=SPOTS)], ...] | None = None
    """And its spot there. Were spots filled in order, a gap would show where loot had stood."""
