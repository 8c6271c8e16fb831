"""What a player can do in Matchsticks."""

from lookalive.games.actions import SeatAction
from lookalive.games.matchsticks.pieces import Colour


class Choose(SeatAction, frozen=True, tag="choose"):
    """A holder secretly picks the stick to drop."""

    colour: Colour


class Tap(SeatAction, frozen=True, tag="tap"):
    """A player goes for the card in a slot."""

    slot: int
    two_hands: bool = False
