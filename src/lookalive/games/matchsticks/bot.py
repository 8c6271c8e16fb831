"""A Matchsticks player who looks at the cards one by one, and misreads some."""

from collections.abc import Sequence
from math import dist
from random import Random
from typing import NamedTuple

from lookalive.games.actions import Action
from lookalive.games.bot import Bot, Level, Move
from lookalive.games.matchsticks.actions import Choose, Tap
from lookalive.games.matchsticks.pieces import STICKS_ON, Card, Colour, card_of
from lookalive.games.matchsticks.view import View
from lookalive.games.person import Person

COLUMNS = 4
HAND_AT = (4, 1.5)
"""The row and column at which the finger waits, below the table."""
CHOOSE_MS = 1_300
KEENNESS = 2
LOOKS_IN_VAIN = 2
"""How often it goes over the table before it believes that nothing matches."""


class Skill(NamedTuple):
    card_ms: float
    """To read one card."""
    overlooks: float
    """The chance of passing over a matching card."""
    misreads: float
    """The chance of taking a card with one right colour for a match."""
    span: int
    """How many cards of its own stick's colour a holder keeps in mind during the count."""


SKILLS: dict[Level, Skill] = {
    "child": Skill(card_ms=400, overlooks=0.2, misreads=0.018, span=0),
    "casual": Skill(card_ms=295, overlooks=0.17, misreads=0.014, span=0),
    "sharp": Skill(card_ms=265, overlooks=0.15, misreads=0.012, span=1),
    "expert": Skill(card_ms=225, overlooks=0.13, misreads=0.009, span=2),
}


class MatchsticksBot(Bot[View]):
    def __init__(self, seat: int, rng: Random, level: Level) -> None:
        super().__init__(seat, rng)
        self.skill = SKILLS[level]
        self.person = Person(level, rng)
        self._noted: list[int] = []
        """The slots to look at first."""
        self._round = 0
        self._reacted = False

    def see(self, view: View) -> None:
        if view.round != self._round:
            self._round, self._noted, self._reacted = view.round, [], False

    def plan(self, view: View, legal: Sequence[Action]) -> Move | None:
        if view.dropped:
            return self.race(view, card_of(*view.dropped))
        colour = self.pick_stick(view)
        self._noted = self._worth_noting(view, colour)
        return Move(Choose(self.seat, colour), self.person.about(CHOOSE_MS))

    def pick_stick(self, view: View) -> Colour:
        """Prefer a colour whose few cards can all be kept in mind, and yet are likely to match.

        Every colour keeps some chance, or two holders could miss the last card for ever.
        """
        if not self.skill.span:
            return self.rng.choice(view.colours)
        weights = [self._promise(view, colour) for colour in view.colours]
        return self.rng.choices(view.colours, weights)[0]

    def _promise(self, view: View, colour: Colour) -> float:
        slots = slots_showing(view, colour)
        kinds = len({view.table[slot] for slot in slots})
        return (kinds * min(1, self.skill.span / len(slots))) ** KEENNESS

    def _worth_noting(self, view: View, colour: Colour) -> list[int]:
        slots = slots_showing(view, colour)
        return self.rng.sample(slots, min(self.skill.span, len(slots)))

    def race(self, view: View, wanted: Card) -> Move | None:
        ms = 0 if self._reacted else self.person.react_ms()
        self._reacted = True
        claimed = {claim.slot for claim in view.claims}
        cards = {slot: card for slot, card in enumerate(view.table) if card and slot not in claimed}
        for slot in self._noted:
            if cards.get(slot) == wanted:
                return self._tap(slot, ms + self.person.think_ms(self.skill.card_ms))
        looks = 0
        # While a match lies there the race stays open, which tells a player to look again.
        while looks < LOOKS_IN_VAIN or wanted in cards.values():
            looks += 1
            order = self.rng.sample(list(cards), len(cards))
            for read, slot in enumerate(order, start=1):
                if self._takes_for(cards[slot], wanted):
                    return self._tap(slot, ms + self.person.think_ms(read * self.skill.card_ms))
            ms += self.person.think_ms(len(cards) * self.skill.card_ms)
        return None

    def _takes_for(self, card: Card, wanted: Card) -> bool:
        if card == wanted:
            return self.rng.random() >= self.skill.overlooks
        one, other = STICKS_ON[wanted]
        alike = one in STICKS_ON[card] or other in STICKS_ON[card]
        return alike and self.rng.random() < self.skill.misreads

    def _tap(self, slot: int, found_ms: float) -> Move:
        reach_ms = self.person.reach_ms(dist(HAND_AT, divmod(slot, COLUMNS)))
        return Move(Tap(self.seat, slot), found_ms + reach_ms)


def slots_showing(view: View, colour: Colour) -> list[int]:
    return [slot for slot, card in enumerate(view.table) if card and colour in STICKS_ON[card]]
