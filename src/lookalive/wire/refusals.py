"""Why a command is refused, and why a socket is closed. Pages put these into their own words."""

from typing import Literal

from lookalive.games.errors import Fault, LookaliveError

Reason = Literal[
    Fault,
    "too-late",
    "frozen",
    "try-again",
    "paused",
    "not-yours",
    "host-only",
    "teacher-only",
    "class-full",
    "class-closed",
    "table-full",
    "no-such-player",
    "name-empty",
    "name-too-long",
    "room-full",
    "game-too-long",
    "too-few-players",
    "game-running",
    "still-here",
    "bad-setup",
]

Farewell = Literal[
    "displaced",
    "removed",
    "locked",
    "crowded",
    "ticket-expired",
    "no-room",
    "damaged",
    "outdated",
    "bad-message",
    "too-fast",
    "too-many",
    "restarting",
    "storage",
]
"""The reason text of a WebSocket close frame."""

CLOSE_CODES: dict[Farewell, int] = {
    "displaced": 4001,
    "removed": 4002,
    "locked": 4003,
    "no-room": 4004,
    "crowded": 4005,
    "ticket-expired": 4006,
    "damaged": 4007,
    "outdated": 4008,
    "bad-message": 4009,
    # A page tries again by itself after the rest.
    "too-fast": 4100,
    "too-many": 4101,
    "restarting": 4102,
    "storage": 4103,
}


class Refused(LookaliveError):
    """A command that the room will not carry out. Nothing has changed."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason: Reason = reason
