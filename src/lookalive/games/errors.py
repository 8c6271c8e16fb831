"""What goes wrong, by name."""

from typing import ClassVar, Literal

Fault = Literal["game-over", "not-your-turn", "not-now", "already-done", "not-there", "malformed"]


class LookaliveError(Exception):
    """Every error that Lookalive raises on purpose."""


class InvalidSetup(LookaliveError, ValueError):
    """No game can start with these players, these options or this deal."""


class NoSuchSeat(LookaliveError, ValueError):
    """A view or a list of actions was asked for a seat that the table does not have."""


class IllegalAction(LookaliveError, ValueError):
    """The rules refuse an action. The game is unchanged."""

    fault: ClassVar[Fault] = "malformed"


class GameOver(IllegalAction):
    """The game has ended."""

    fault = "game-over"


class NotYourTurn(IllegalAction):
    """The action is another seat's to take."""

    fault = "not-your-turn"


class NotNow(IllegalAction):
    """The action belongs to another part of the turn."""

    fault = "not-now"


class AlreadyDone(IllegalAction):
    """The seat has used up this action for the turn."""

    fault = "already-done"


class NotThere(IllegalAction):
    """The action names a piece that is not within reach."""

    fault = "not-there"
