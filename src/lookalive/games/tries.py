"""How a game marks its players' tries, for the review after it."""

from typing import NamedTuple


class Try(NamedTuple):
    """A player had a go at something, and got it right or wrong, however fast."""

    seat: int
    right: bool
    timed: bool = False
    """The seat's latest reaction time measures how fast it found this."""
    forgot: str | None = None
    """The piece that slipped the player's mind."""
