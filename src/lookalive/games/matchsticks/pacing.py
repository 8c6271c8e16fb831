"""The timing of Matchsticks on a screen."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from lookalive.games.actions import CLOSE, Action
from lookalive.games.matchsticks.actions import Tap
from lookalive.games.matchsticks.pieces import DECK, SLOTS
from lookalive.games.matchsticks.rules import Matchsticks
from lookalive.games.pacing import Handicap, Pacing, Race, Scene, Step

COUNT = Scene("count", 2_100, covers=True)
RESULT = Scene("result", 1_900)
CHOOSE_LIMIT_MS = 30_000
RACE_LIMIT_MS = 20_000
NO_MATCH_MS = 3_000
TWO_HANDS_MS = 60


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    layout: Literal["grid", "scattered"] = "grid"
    freeze_ms: Annotated[int, Meta(ge=0, le=10_000)] = 2_000
    """How long a first wrong tap freezes a player. Without it, slapping every card would win."""


class MatchsticksPacing(Pacing[Matchsticks, Settings]):
    settings_type = Settings
    handicap = Handicap("late", usual_ms=1_000, most_ms=5_000, nudge_ms=600)

    def step(self) -> Step:
        game = self.game
        if game.race:
            race = Race(
                freeze_ms=self.settings.freeze_ms,
                settle_ms=TWO_HANDS_MS if game.options.penalties else 0,
                futile_ms=None if game.race.matching else NO_MATCH_MS,
                mistakes_cost=game.options.penalties,
            )
            return Step("race", game.round, (COUNT,), RACE_LIMIT_MS, race=race)
        scenes = (RESULT,) if game.last else ()
        return Step(game.phase, game.round, scenes, None if game.over else CHOOSE_LIMIT_MS)

    def awaited(self) -> Sequence[int]:
        if self.game.race:
            return self.game.seats
        return [seat for seat in sorted(self.game.holders) if seat not in self.game.sticks]

    def on_time_out(self, rng: Random) -> Action:
        return CLOSE if self.game.race else rng.choice(self.game.legal_actions(self.awaited()[0]))

    def progress(self) -> float:
        return min(sum(self.game.scores) / (len(DECK) - SLOTS + 1), 0.99)

    def races(self, action: Action) -> bool:
        return isinstance(action, Tap)

    def is_mistake(self, action: Action) -> bool:
        race = self.game.race
        return isinstance(action, Tap) and race is not None and action.slot not in race.matching

    def prize(self, action: Action) -> int | None:
        return action.slot if isinstance(action, Tap) else None

    def settle(self, action: Action, following: Sequence[Action]) -> Action:
        """A device learns of two hands only when the second lands, so the first is marked here."""
        if isinstance(action, Tap) and any(isinstance(a, Tap) and a.two_hands for a in following):
            return replace(action, two_hands=True)
        return action
