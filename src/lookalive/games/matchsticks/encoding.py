"""Matchsticks in numbers."""

from lookalive.games.actions import Action
from lookalive.games.encoding import Encoding, Field, OneHot, remembered
from lookalive.games.matchsticks.actions import Choose, Tap
from lookalive.games.matchsticks.pieces import COLOURS, DECK, SLOTS, STICKS_ON, card_of
from lookalive.games.matchsticks.view import View

CARD = OneHot(tuple(STICKS_ON))
COLOUR = OneHot(COLOURS)
PHASE = OneHot(("choose", "race", "over"))
SLOT = OneHot(range(SLOTS))

_cards = remembered(CARD.rows)


class MatchsticksEncoding(Encoding[View]):
    def fields(self) -> list[Field]:
        return [
            Field("phase", (PHASE.width,)),
            Field("table", (SLOTS, CARD.width)),
            Field("dropped", (CARD.width,)),
            Field("claimed", (SLOTS,)),
            Field("stick", (COLOUR.width,)),
            Field("holders", (self.players,)),
            Field("chosen", (self.players,)),
            Field("offenders", (self.players,)),
            Field("play_off", (1,)),
            Field("draw_pile", (1,), len(DECK)),
            Field("scores", (self.players,), len(DECK)),
        ]

    def observe(self, view: View) -> tuple[bytes | bytearray, ...]:
        return (
            PHASE[view.phase],
            _cards(view.table),
            CARD[view.dropped and card_of(*view.dropped)],
            SLOT.marks([claim.slot for claim in view.claims]),
            COLOUR[view.stick],
            self.seats.marks(view.holders),
            self.seats.marks(view.chosen),
            self.seats.marks([tap.seat for tap in view.wrong_taps]),
            bytes((view.play_off, view.draw_pile)),
            self.by_seat(view.scores),
        )

    def actions(self) -> list[Action]:
        """A tap with two hands never helps, so there is none."""
        choices = [Choose(self.seat, colour) for colour in COLOURS]
        return [*choices, *(Tap(self.seat, slot) for slot in range(SLOTS))]

    def mask(self, view: View) -> bytes:
        if view.phase == "race":
            return COLOUR[None] + bytes(map(bool, view.table))
        chooses = view.phase == "choose" and self.seat in view.holders and not view.stick
        return bytes(COLOUR.marks(view.colours if chooses else ())) + SLOT[None]
