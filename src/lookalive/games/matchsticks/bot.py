"""A Matchsticks player who looks at the cards one by one, and misreads some."""

from collections import Counter
from collections.abc import Sequence
from math import dist
from random import Random
from typing import NamedTuple

from lookalive.games.actions import Action
from lookalive.games.bot import Bot, Level, Move
from lookalive.games.matchsticks.actions import Choose, Tap
from lookalive.games.matchsticks.pieces import SLOTS, STICKS_ON, Card, Colour, card_of
from lookalive.games.matchsticks.view import View
from lookalive.games.person import Person

COLUMNS = 4
HAND_AT = (4, 1.5)
"""The row and column at which the finger waits, below the table."""
CHOOSE_MS = 1_300
KEENNESS = 4
"""How strongly a holder prefers the most promising stick."""
LIKELY_MATCH = 0.8
"""How much it cares that a round has a match. Any less, and games drag."""
LOOKS_IN_VAIN = 2
"""How often it goes over the table before it believes that nothing matches."""


class Skill(NamedTuple):
    card_ms: float
    """To read one card."""
    overlooks: float
    """The chance of passing over a matching card."""
    misreads: float
    """The chance of taking a card with one right colour for a match."""
    notes: float
    """How many kinds of card in its own stick's colour a holder keeps in mind, on average."""


SKILLS: dict[Level, Skill] = {
    "child": Skill(card_ms=430, overlooks=0.2, misreads=0.018, notes=0),
    "casual": Skill(card_ms=300, overlooks=0.17, misreads=0.014, notes=0),
    "sharp": Skill(card_ms=255, overlooks=0.15, misreads=0.012, notes=0.35),
    "expert": Skill(card_ms=210, overlooks=0.13, misreads=0.009, notes=0.8),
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
        self._noted = self._note(view, colour)
        return Move(Choose(self.seat, colour), self.person.about(CHOOSE_MS))

    def pick_stick(self, view: View) -> Colour:
        """Prefer a colour in which one kind of card makes up much, and that is likely to match.

        Every colour keeps some chance, or two holders could miss the last card for ever.
        """
        if not self.skill.notes:
            return self.rng.choice(view.colours)
        weights = []
        for colour in view.colours:
            copies = _cards_showing(view, colour)
            most = max(copies.values())
            weights.append((most / copies.total() * len(copies) ** LIKELY_MATCH) ** KEENNESS)
        return self.rng.choices(view.colours, weights)[0]

    def _note(self, view: View, colour: Colour) -> list[int]:
        """Where the commonest cards of its own stick's colour lie."""
        commonest = _cards_showing(view, colour).most_common(self.person.span(self.skill.notes))
        return [slot for card, _ in commonest for slot in range(SLOTS) if view.table[slot] == card]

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


def _cards_showing(view: View, colour: Colour) -> Counter[Card | None]:
    return Counter(view.table[slot] for slot in slots_showing(view, colour))
