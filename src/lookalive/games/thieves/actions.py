"""What a player can do in Stop, Thief."""

from lookalive.games.actions import SeatAction
from lookalive.games.thieves.pieces import Board, Object


class Sleep(SeatAction, frozen=True, tag="sleep"):
    """The family has studied the house, and the night begins."""


class Steal(SeatAction, frozen=True, tag="steal"):
    """A thief takes an object from the house."""

    object: Object


class Name(SeatAction, frozen=True, tag="name"):
    """The family says what is gone, and from where."""

    board: Board
    object: Object


class GiveUp(SeatAction, frozen=True, tag="give_up"):
    """The family remembers no more."""
