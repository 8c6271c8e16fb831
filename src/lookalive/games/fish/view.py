"""What a seat may know of a game of Feel the Fish."""

from typing import Literal

from msgspec import Struct

from lookalive.games.fish.pieces import Back, Front, Pattern, Tile, Touch

Phase = Literal["flip", "race", "give", "guess", "over"]
Verdict = Literal["point", "too-late", "wrong"]
"""The tile goes to its player face down, returns to its place, or goes to its player face up."""
TieBreak = Literal["wrong", "starry", "shared"]


class Target(Struct, frozen=True, gc=False):
    front: Front
    back: Pattern
    touch: Touch | None


class Held(Struct, frozen=True, gc=False):
    """A tile that a seat has placed, or has received as a gift."""

    seat: int
    tile: int
    front: Front


class Felt(Struct, frozen=True, gc=False):
    tile: int
    back: Back


class Checked(Struct, frozen=True, gc=False):
    """A tile turned over for all to see."""

    seat: int
    tile: int
    front: Front
    back: Back
    verdict: Verdict
    guess: Back | None


class Check(Struct, frozen=True):
    """How a turn came out."""

    target: Target | None
    """None for a Bonus turn."""
    tiles: tuple[Checked, ...]
    """In the order of the slots; none when the turn was skipped."""


class View(Struct, frozen=True):
    seat: int | None
    phase: Phase
    turn: int
    """How many cards have been flipped."""
    turns: int
    flipper: int
    """Who flips next."""
    tiles: tuple[Front | None, ...]
    """The front of each tile in play."""
    target: Target | None
    placed: tuple[Held, ...]
    missing: tuple[int, ...]
    touching: tuple[int | None, ...]
    """The tile that each seat felt last in this turn."""
    felt: Felt | None
    """What this seat felt last in this turn. Remembering the others is up to the player."""
    gifts: tuple[Held, ...]
    """Each with the seat that received it."""
    guessed: tuple[int, ...]
    guess: Back | None
    """This seat's own."""
    last: Check | None
    """The turn before, until the next flip."""
    face_up: tuple[tuple[Tile, ...], ...]
    starry: tuple[int, ...]
    """How many Starry Fish each seat has taken."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    tie_break: TieBreak | None = None
    """Once a game has ended level on points: the count that decided it, or that none did."""
