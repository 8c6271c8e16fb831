"""What a seat may know of a game of Matchsticks."""

from typing import Literal

from msgspec import Struct

from lookalive.games.matchsticks.pieces import Card, Colour

Phase = Literal["choose", "race", "over"]


class Touch(Struct, frozen=True, gc=False):
    """A seat's hand on a slot."""

    seat: int
    slot: int


class Fine(Struct, frozen=True, gc=False):
    seat: int
    cards: int
    """How many cards went under the draw pile, lost claims included."""
    two_hands: bool


class RoundResult(Struct, frozen=True):
    dropped: tuple[Colour, Colour]
    """The sticks, in the order of `holders`."""
    holders: tuple[int, int]
    matching: tuple[int, ...]
    """The slots that held a matching card, claimed or not."""
    claims: tuple[Touch, ...]
    fines: tuple[Fine, ...]


class View(Struct, frozen=True):
    seat: int | None
    phase: Phase
    round: int
    table: tuple[Card | None, ...]
    draw_pile: int
    holders: tuple[int, int]
    chosen: tuple[int, ...]
    """The holders who have chosen."""
    stick: Colour | None
    """This seat's own choice."""
    colours: tuple[Colour, ...]
    """What a holder may choose."""
    dropped: tuple[Colour, Colour] | None
    claims: tuple[Touch, ...]
    wrong_taps: tuple[Touch, ...]
    """The latest of each seat in this round."""
    play_off: bool
    last: RoundResult | None
    """The round before, until the next race."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
