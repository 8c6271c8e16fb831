"""What a class adds to a room's updates. The teacher is told only what a spectator may know."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_PUPILS = 60
AVATARS = 12

Quality = Literal["good", "fair", "poor", "away"]
"""A poor connection is beyond the lag credit, so its player races at a disadvantage."""
TableNumber = Annotated[int, Meta(ge=1, le=MAX_PUPILS)]


class ClassRules(Struct, frozen=True):
    animal_names: Annotated[list[str], Meta(min_length=AVATARS, max_length=AVATARS)] | None = None
    """By avatar, in the teacher's language. With these, pupils have no names of their own."""
    again: bool = False
    """A table that has finished starts another game by itself."""
    closed: bool = False
    """No new pupil gets in."""


class InClass(Struct, frozen=True):
    """A device's place in a class."""

    table: int
    """From 1. A device with no pupil at a table is at 0."""
    animal_names: bool
    paused: bool
    out: bool = False
    """The teacher has taken this device's pupils out."""


class Results(Struct, frozen=True):
    """A pupil's, in this lesson. A game that the teacher ended counts as it stood."""

    games: int = 0
    wins: int = 0
    stars: int = 0
    """For places, as on a tour."""
    points: int = 0
    tries: int = 0
    right: int = 0


class PupilView(Struct, frozen=True):
    id: int
    name: str
    avatar: int
    little: bool
    table: int
    """0 for one who is out."""
    removed: bool
    """By the teacher, who can let them back."""
    connection: Quality
    score: int | None
    """In their table's present game, if they have a seat in it."""
    stuck: bool
    """Their table has been waiting long for a move of theirs."""
    results: Results


class TableView(Struct, frozen=True):
    number: int
    phase: Literal["lobby", "playing", "over"]
    progress: int
    """In per cent."""
    robots: int


class Overview(Struct, frozen=True):
    running: bool
    """The teacher has started, and not yet ended."""
    paused: bool
    rules: ClassRules
    seats: int
    """At a table."""
    tables: list[TableView]
    pupils: list[PupilView]
    missed: list[tuple[str, int]]
    """The pieces that were most often forgotten, and how often."""
