"""How a game marks its players' tries and feats, for the review and the awards after it."""

from typing import Literal, NamedTuple


class Try(NamedTuple):
    """A player had a go at something, and got it right or wrong, however fast."""

    seat: int
    right: bool
    timed: bool = False
    """The seat's latest reaction time measures how fast it found this."""
    forgot: str | None = None
    """The piece that slipped the player's mind."""


FeatKind = Literal[
    "quickest",
    "memory",
    "thief",
    "comeback",
    "flawless",
    "starry",
    "handful",
    "run",
    "explorer",
    "collector",
    "sneak",
    "sticks",
    "played",
]
"""In the order in which they make an award."""


class Feat(NamedTuple):
    """Something to be proud of, that only this game has."""

    seat: int
    kind: FeatKind
    amount: int = 1
    counted: Literal["sum", "greatest", "different"] = "sum"
    """Which of its amounts make the feat: all, the greatest, or how many different ones."""
