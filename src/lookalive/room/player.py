"""Somebody at the table, and somebody who was."""

from dataclasses import dataclass, field

from lookalive.games.bot import Level
from lookalive.room.journal import Cause


@dataclass(slots=True, eq=False)
class Player:
    id: int
    name: str
    avatar: int
    key: str | None
    """None for a bot, and for somebody who has left."""
    bot: Level | None
    """The bot that plays this player's seat. With a key too, it is a stand-in."""
    handicaps_ms: dict[str, int] = field(default_factory=dict)
    """By game."""
    last_game: int = 0
    last_missed: int = 0
    """The number of the last game that began without them."""
    little: bool = False
    trophies: dict[str, int] = field(default_factory=dict)
    """By game: this evening's wins. Views share it, so it is replaced and never changed."""
    wins_ahead: float = 0
    """How many more than their share they have won lately. A little player's help eases by it."""


@dataclass(slots=True, eq=False)
class Departure:
    """All that it takes to bring a person back."""

    player: Player
    key: str
    cause: Cause
    place: int
    """In the seat order."""
    games: int
    """How many had been started by then."""
