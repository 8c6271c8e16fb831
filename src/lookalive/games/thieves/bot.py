"""A Stop, Thief player who remembers only so much of the house."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from lookalive.games.actions import Action
from lookalive.games.bot import Bot, Level, Move
from lookalive.games.person import Person
from lookalive.games.thieves.actions import GiveUp, Name, Sleep, Steal
from lookalive.games.thieves.pieces import BOARDS, HOMES, OBJECTS, Object
from lookalive.games.thieves.view import Item, View

STUDY_MS = 5_500
STEAL_MS = 1_300
"""Four thefts fit well within a night."""
NAME_MS = 2_400
RACK_BRAINS_MS = 3_600
NEW_STANDS_OUT = 1.5
"""An object that this turn brought draws the eye this much more than an old one."""
FORM_IN_MEMORY = 0.5
"""Memory varies less from day to day than speed does: by this power of a person's form."""


class Skill(NamedTuple):
    span: float
    """How many objects of the house it remembers overnight."""
    muddles: float
    """The chance of naming the wrong board for an object that stood away from its home."""
    rules_out: float
    """When it guesses, the chance of thinking of each object that somebody has already won."""
    cunning: float
    """How much it prefers to steal what is easily missed. At 0 it takes anything."""


SKILLS: dict[Level, Skill] = {
    "child": Skill(span=3.5, muddles=0.3, rules_out=0, cunning=0),
    "casual": Skill(span=4.9, muddles=0.2, rules_out=0.3, cunning=0),
    "sharp": Skill(span=6.7, muddles=0.12, rules_out=0.5, cunning=2),
    "expert": Skill(span=8.6, muddles=0.06, rules_out=0.7, cunning=4),
}


class ThievesBot(Bot[View]):
    def __init__(self, seat: int, rng: Random, level: Level) -> None:
        super().__init__(seat, rng)
        self.skill = SKILLS[level]
        self.person = Person(level, rng)
        self._turn = 0
        self._new: tuple[Object, ...] = ()
        self._remembered: list[Item] = []

    def see(self, view: View) -> None:
        if view.turn != self._turn:
            self._turn, self._new = view.turn, view.added
            studies = view.family == self.seat and view.phase == "study"
            self._remembered = self._study(view.house or ()) if studies else []

    def plan(self, view: View, legal: Sequence[Action]) -> Move:
        if view.phase == "study":
            return Move(Sleep(self.seat), self.person.about(STUDY_MS))
        if view.phase == "night":
            return Move(Steal(self.seat, self._pick_loot(view)), self.person.about(STEAL_MS))
        return self._name_one(view, legal)

    def _study(self, house: Sequence[Item]) -> list[Item]:
        span = int(self.skill.span * self.person.form**FORM_IN_MEMORY + self.rng.random())
        # Sorting by exponential draws samples without replacement, in proportion to the weights.
        draws = [self.rng.expovariate(weight) for weight in self._salience(house)]
        return [item for _, item in sorted(zip(draws, house, strict=True))[:span]]

    def _salience(self, house: Sequence[Item]) -> list[float]:
        """How much each object draws the eye: more when it is new, and less in a crowd."""
        crowds = Counter(item.board for item in house)
        return [
            (NEW_STANDS_OUT if item.object in self._new else 1) * crowds[item.board] ** -0.5
            for item in house
        ]

    def _pick_loot(self, view: View) -> Object:
        house = view.house or ()
        weights = [salience**-self.skill.cunning for salience in self._salience(house)]
        return self.rng.choices(house, weights)[0].object

    def _name_one(self, view: View, legal: Sequence[Action]) -> Move:
        in_sight = {item.object for item in view.house or ()}
        in_sight.update(loot.item.object for loot in view.found)
        gone = next((item for item in self._remembered if item.object not in in_sight), None)
        pictures = [action for action in legal if isinstance(action, Name)]
        if gone is None:
            few = 0 < len(pictures) < len(BOARDS) * len(OBJECTS)
            guess = self.rng.choice(pictures) if few else self._guess(view, in_sight)
            return Move(guess, self.person.about(RACK_BRAINS_MS))
        muddled = gone.board != HOMES[gone.object][0] and self.rng.random() < self.skill.muddles
        boards = [name.board for name in pictures if name.object == gone.object]
        board = self.rng.choice(boards) if muddled else gone.board
        return Move(Name(self.seat, board, gone.object), self.person.about(NAME_MS))

    def _guess(self, view: View, in_sight: set[Object]) -> Action:
        """A wrong guess costs no more than giving up, which a child has not yet worked out."""
        if not self.skill.rules_out:
            return GiveUp(self.seat)
        won = (thing for pile in view.won for thing in pile)
        ruled_out = in_sight | {thing for thing in won if self.rng.random() < self.skill.rules_out}
        thing = self.rng.choice([thing for thing in OBJECTS if thing not in ruled_out])
        return Name(self.seat, HOMES[thing][0], thing)
