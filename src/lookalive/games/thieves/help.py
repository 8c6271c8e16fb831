"""Help in Stop, Thief: most of the house is safe, and the morning has few pictures."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lookalive.games.actions import Action, SeatAction
from lookalive.games.help import Help, within
from lookalive.games.pacing import Step
from lookalive.games.thieves.actions import Name, Steal
from lookalive.games.thieves.pieces import HOMES, OBJECTS, Object
from lookalive.games.thieves.rules import StopThief
from lookalive.games.thieves.view import View

SPARE_OBJECTS = 12
"""How many more than the thieves will take are at risk, at level scores."""
SPARE_A_POINT = 5.4
FEWEST_SPARE = 1
DECOYS = 24
DECOYS_A_POINT = 5
FEWEST_DECOYS = 3
POINTS_FOR_A_TRY = 3
LITTLE_NIGHT_MS = 20_000
MARGINS = {2: 0, 3: 1, 4: 1.5}


class Ceiling(NamedTuple):
    """The hardest that a turn may be."""

    spare: int
    decoys: int
    tries: int


IN_LITTLE_ONES = Ceiling(spare=3, decoys=5, tries=1)
"""Unless the child is ahead."""
IN_A_FIRST_TURN = Ceiling(spare=5, decoys=12, tries=1)
OTHERWISE = Ceiling(spare=len(OBJECTS), decoys=len(OBJECTS), tries=0)


class Hint(Struct, frozen=True):
    faded: tuple[Object, ...]
    """Objects that are safe tonight: the family need not learn them, and no thief may take them."""
    pictures: tuple[Object, ...]
    """If any, the only ones to offer the family. Only their own screen is told."""
    second_tries: int


class ThievesHelp(Help[StopThief, View]):
    hint_type = Hint
    points_a_win = 2
    margins = MARGINS

    @classmethod
    def first_seat(cls, first: int, little: Collection[int], players: int) -> int:
        """Whoever starts is the family most often, and only the family can be helped."""
        return min(little, key=lambda seat: (seat - first) % players, default=first)

    @property
    def turn(self) -> int:
        return self.game.turn

    @property
    def idle(self) -> bool:
        return not self.behind and not self._lesson

    @cached_property
    def _lesson(self) -> Collection[Object]:
        """Bots steal a lesson's own words first, so that those are the ones to be named."""
        return set(self.settings.own_words)

    def stretch(self, step: Step) -> Step:
        little_thief = any(seat != self.game.family for seat in self.behind)
        return replace(step, limit_ms=LITTLE_NIGHT_MS) if step.fixed and little_thief else step

    def hint(self, seats: Sequence[int], *, covered: bool = False) -> Hint | None:
        game = self.game
        if game.family not in self.behind or game.over:
            return None
        night = covered or game.phase == "night"
        safe = () if night and {*seats} <= {game.family} else self._safe()
        naming = game.phase == "morning" and not night and game.family in seats
        return Hint(safe, self._pictures() if naming else (), self.tries_left(game.family))

    def narrow(self, view: View, seat: int) -> View:
        if view.house is None or view.phase == "morning":
            return view
        safe = self._safe()
        house = tuple(item for item in view.house if item.object not in safe)
        if view.phase == "night":
            house = tuple(item for item in house if item.object in self._lesson) or house
        return replace(view, house=house)

    def offered(self, seat: int, legal: Sequence[Action]) -> Sequence[Action]:
        if not (hint := self.hint([seat])):
            return legal

        def is_offered(action: Action) -> bool:
            if isinstance(action, Name):
                could_be = self.game.options.topsy_turvy or action.board == HOMES[action.object][0]
                return could_be and action.object in hint.pictures and action not in self.passed
            return not (isinstance(action, Steal) and action.object in hint.faded)

        return list(filter(is_offered, legal))

    def forbids(self, action: Action) -> bool:
        return isinstance(action, Steal) and action.object in self._safe()

    @property
    def _ceiling(self) -> Ceiling:
        game = self.game
        ahead = self._scores()[game.family] >= max(self._scores()) > 0
        if self.preset == "little" and not ahead:
            return IN_LITTLE_ONES
        return IN_A_FIRST_TURN if self.turn == 1 else OTHERWISE

    def _safe(self) -> tuple[Object, ...]:
        game = self.game
        if game.family not in self.behind:
            return ()
        studied = sorted([*game.house, *self._stolen()])
        spare = SPARE_OBJECTS - SPARE_A_POINT * self.behind[game.family]
        at_risk = game.quota * (len(game.seats) - 1) + within(
            FEWEST_SPARE, spare, self._ceiling.spare
        )
        safe = [studied[lot] for lot in self._lots(len(studied))[at_risk:]]
        return tuple(sorted(thing for thing in safe if thing in game.house))

    def _pictures(self) -> tuple[Object, ...]:
        """The loot, among objects that are nowhere to be seen as long as there are such."""
        game, stolen = self.game, self._stolen()
        won = {thing for pile in game.won for thing in pile}
        absent = [thing for thing in OBJECTS if thing not in game.house and thing not in stolen]
        decoys = sorted((absent[lot] for lot in self._lots(len(absent))), key=won.__contains__)
        count = DECOYS - DECOYS_A_POINT * self.behind[game.family]
        ruled_out = {slip.object for slip in self.passed if isinstance(slip, Name)}
        shown = {*decoys[: within(FEWEST_DECOYS, count, self._ceiling.decoys)]} - ruled_out | {
            *game.loot
        }
        return tuple(thing for thing in OBJECTS if thing in shown)

    def _stolen(self) -> list[Object]:
        return [*self.game.loot, *(loot.item.object for loot in self.game.found)]

    def _second_tries(self, seat: int) -> int:
        behind = self.behind[seat]
        return within(self._ceiling.tries, (behind >= 0) + behind / POINTS_FOR_A_TRY, 2)

    def _is_slip(self, action: SeatAction) -> bool:
        if not isinstance(action, Name) or action not in self.game.legal_actions(action.seat):
            return False
        loot = self.game.loot.get(action.object)
        return loot is None or loot.item.board != action.board

    def _scores(self) -> list[int]:
        scores = self.game.scores
        scores[self.game.family] -= len(self.game.found)
        return scores
