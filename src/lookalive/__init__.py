"""Three family games of sight, touch and memory. docs/api.md lists what is public."""

from lookalive.api import dumps, load, loads, new_game, save
from lookalive.games.actions import Action, Close
from lookalive.games.bot import Bot, Move
from lookalive.games.errors import (
    AlreadyDone,
    GameOver,
    IllegalAction,
    InvalidSetup,
    LookaliveError,
    NoSuchSeat,
    NotNow,
    NotThere,
    NotYourTurn,
)
from lookalive.games.game import Game
from lookalive.record import InvalidRecord

__all__ = [
    "Action",
    "AlreadyDone",
    "Bot",
    "Close",
    "Game",
    "GameOver",
    "IllegalAction",
    "InvalidRecord",
    "InvalidSetup",
    "LookaliveError",
    "Move",
    "NoSuchSeat",
    "NotNow",
    "NotThere",
    "NotYourTurn",
    "dumps",
    "load",
    "loads",
    "new_game",
    "save",
]
