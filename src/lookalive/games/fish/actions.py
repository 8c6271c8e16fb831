"""What a player can do in Feel the Fish."""

from lookalive.games.actions import SeatAction
from lookalive.games.fish.pieces import Back


class Flip(SeatAction, frozen=True, tag="flip"):
    """The flipper turns the top card over."""


class Feel(SeatAction, frozen=True, tag="feel"):
    """A player learns the back of a tile."""

    tile: int


class Place(SeatAction, frozen=True, tag="place"):
    """A player puts a tile in the next free slot of the Fish Area."""

    tile: int


class Missing(SeatAction, frozen=True, tag="missing"):
    """A player says that no tile matches."""


class Give(SeatAction, frozen=True, tag="give"):
    """In a Bonus turn, a player hands a tile to the left."""

    tile: int


class Guess(SeatAction, frozen=True, tag="guess"):
    """In a Bonus turn, a player says what the back of their gift is."""

    back: Back
