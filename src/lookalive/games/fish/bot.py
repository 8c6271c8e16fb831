"""A Feel the Fish player who feels one tile at a time, and forgets where most of them lay."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from lookalive.games.actions import Action
from lookalive.games.bot import Bot, Level, Move
from lookalive.games.fish.actions import Feel, Flip, Give, Guess, Missing, Place
from lookalive.games.fish.pieces import PATTERNS, Back, Touch
from lookalive.games.fish.view import Target, View
from lookalive.games.person import Person

FLIP_MS = 1_100
GIVE_MS = 1_800
READ_CARDS_MS = 500
TILE_WIDTHS = 4
"""How far the finger goes to a tile, or with one to the Fish Area."""
HINDRANCE: dict[Touch | None, float] = {None: 1, "portrait": 1.2, "landscape": 1.2, "dab": 1.6}
PATIENCE = 10
"""How many tiles it feels before it says missing."""
PATIENCE_WHEN_BEATEN = 2
"""And how many more once others have filled the slots that score, since they are now waiting."""


class Skill(NamedTuple):
    rub_ms: float
    """To make out one back."""
    misfeels: float
    """The chance of taking a back for another."""
    span: int
    """How many tiles it remembers."""
    forgets: float
    """The chance of losing each of those from one turn to the next."""
    cunning: bool
    """It keeps a Starry Fish in mind for a later turn, and thinks about which tile to give."""


SKILLS: dict[Level, Skill] = {
    "child": Skill(rub_ms=3_700, misfeels=0.2, span=2, forgets=0.6, cunning=False),
    "casual": Skill(rub_ms=2_800, misfeels=0.13, span=3, forgets=0.4, cunning=False),
    "sharp": Skill(rub_ms=2_100, misfeels=0.08, span=4, forgets=0.25, cunning=True),
    "expert": Skill(rub_ms=1_500, misfeels=0.04, span=6, forgets=0.15, cunning=True),
}


class FishBot(Bot[View]):
    def __init__(self, seat: int, rng: Random, level: Level) -> None:
        super().__init__(seat, rng)
        self.skill = SKILLS[level]
        self.person = Person(level, rng)
        self.known: dict[int, Back] = {}
        """What it believes of some tiles, the freshest last."""
        self._touched_by_left: set[int] = set()
        self._turn = 0
        self._tried: set[int] = set()
        """The tiles felt in this turn."""
        self._patience = PATIENCE

    def see(self, view: View) -> None:
        if view.turn != self._turn:
            self._turn, self._tried, self._patience = view.turn, set(), PATIENCE
            self.known = {
                tile: back
                for tile, back in self.known.items()
                if view.tiles[tile]
                and (self._treasures(back) or self.rng.random() >= self.skill.forgets)
            }
        if (touched := view.touching[(self.seat + 1) % len(view.scores)]) is not None:
            self._touched_by_left.add(touched)
        for shown in view.last.tiles if view.last else ():
            if shown.verdict == "too-late":
                self._remember(shown.tile, shown.back)

    def plan(self, view: View, legal: Sequence[Action]) -> Move | None:
        if view.phase == "flip":
            return Move(Flip(self.seat), self.person.about(FLIP_MS))
        if view.phase == "give":
            return Move(Give(self.seat, self._pick_gift(view)), self.person.about(GIVE_MS))
        if view.target:
            return None if self.seat in view.missing else self.race(view, view.target)
        return None if view.guess else self._guess(view)

    def race(self, view: View, target: Target) -> Move:
        ms = self._rub(view) if view.felt else self.person.react_ms() + READ_CARDS_MS
        ms += self.person.reach_ms(TILE_WIDTHS)
        beaten = len(view.placed) >= len(view.scores) - 1
        if beaten:
            self._patience = min(self._patience, PATIENCE_WHEN_BEATEN)
        if (tile := self._known_match(view, target, beaten)) is not None:
            return Move(Place(self.seat, tile), ms)
        alike = [tile for tile, front in enumerate(view.tiles) if front == target.front]
        untried = [tile for tile in alike if tile not in self._tried and tile not in self.known]
        if not untried or self._patience <= 0:
            return Move(Missing(self.seat), ms)
        self._patience -= 1
        return Move(Feel(self.seat, self.rng.choice(untried)), ms)

    def _rub(self, view: View) -> float:
        """Make out the tile that it has just picked up, and return the time that this takes."""
        felt = view.felt
        if felt is None or felt.tile in self._tried:
            return 0
        self._tried.add(felt.tile)
        wrong = self.rng.random() < self.skill.misfeels
        others: list[Back] = [back for back in PATTERNS if back != felt.back]
        self._remember(felt.tile, self.rng.choice(others) if wrong else felt.back)
        touch = view.target.touch if view.target else None
        return self.person.think_ms(self.skill.rub_ms * HINDRANCE[touch])

    def _known_match(self, view: View, target: Target, beaten: bool) -> int | None:
        starry = None
        for tile, back in self.known.items():
            front = view.tiles[tile]
            if (front, back) == (target.front, target.back):
                return tile
            # A Starry Fish fails in the last slot, which only the cunning stop to think of.
            in_hand = tile in self._tried
            if front and back == "starry" and (not beaten if self.skill.cunning else in_hand):
                starry = tile
        return starry

    def _pick_gift(self, view: View) -> int:
        """The cunning keep the tiles that they know, and give none that the receiver has felt."""
        tiles = [tile for tile, front in enumerate(view.tiles) if front]
        spare = [tile for tile in tiles if tile not in self.known.keys() | self._touched_by_left]
        return self.rng.choice(spare if self.skill.cunning and spare else tiles)

    def _guess(self, view: View) -> Move:
        gift = next(held.tile for held in view.gifts if held.seat == self.seat)
        reach_ms = self.person.reach_ms(TILE_WIDTHS)
        if view.felt is None:
            return Move(Feel(self.seat, gift), self.person.react_ms() + reach_ms)
        rub_ms = self._rub(view)
        return Move(Guess(self.seat, self.known[gift]), rub_ms + reach_ms)

    def _remember(self, tile: int, back: Back) -> None:
        self.known.pop(tile, None)
        if len(self.known) >= self.skill.span:
            del self.known[min(self.known, key=lambda old: self._treasures(self.known[old]))]
        self.known[tile] = back

    def _treasures(self, back: Back) -> bool:
        return self.skill.cunning and back == "starry"
