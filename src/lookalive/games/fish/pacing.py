"""The timing of Feel the Fish on a screen."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from lookalive.games.actions import CLOSE, Action
from lookalive.games.fish.actions import Missing, Place
from lookalive.games.fish.pieces import Back
from lookalive.games.fish.rules import FeelTheFish
from lookalive.games.game import is_index
from lookalive.games.pacing import Handicap, Pacing, Race, Scene, Step

COUNT = Scene("count", 1_500, covers=True)
CHECK_MS = 1_400
CHECK_TILE_MS = 1_500
LIMITS_MS = {"flip": 20_000, "race": 75_000, "give": 30_000, "guess": 45_000}
FISH_AREA = 0


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """Feel the Fish has none."""


class Backs(Struct, frozen=True):
    """The back of each tile, so that feeling one costs no round trip."""

    backs: tuple[Back, ...]


class FishPacing(Pacing[FeelTheFish, Settings]):
    settings_type = Settings
    aid_type = Backs
    handicap = Handicap("wait", usual_ms=5_000, most_ms=20_000, nudge_ms=3_000)

    def step(self) -> Step:
        game = self.game
        limit_ms = LIMITS_MS.get(game.phase)
        if game.phase == "race":
            return Step("race", game.flips, (COUNT,), limit_ms, race=Race())
        if game.last:
            check = Scene("check", CHECK_MS + CHECK_TILE_MS * len(game.last.tiles))
            return Step("flip", game.flips, (check,), limit_ms)
        return Step(game.phase, game.flips, (), limit_ms)

    def awaited(self) -> Sequence[int]:
        game, turn = self.game, self.game.turn
        if game.phase == "race":
            return [seat for seat in self.racers() if seat not in turn.missing]
        if game.phase == "give":
            return [seat for seat in game.seats if game.left_of(seat) not in turn.gifts]
        if game.phase == "guess":
            return [seat for seat in game.seats if seat not in turn.guesses]
        return [game.flipper]

    def on_time_out(self, rng: Random) -> Action:
        if self.game.phase in ("race", "guess"):
            return CLOSE
        return rng.choice(self.game.legal_actions(self.awaited()[0]))

    def progress(self) -> float:
        return self.game.flips / len(self.game.deal.deck)

    def aid(self) -> Backs:
        return Backs(self.game.backs)

    def races(self, action: Action) -> bool:
        return isinstance(action, Place | Missing)

    def racers(self) -> Sequence[int]:
        return [seat for seat in self.game.seats if seat not in self.game.turn.placed]

    def is_mistake(self, action: Action) -> bool:
        """It freezes nobody, but a wrong tile wins no photo finish."""
        game, target = self.game, self.game.turn.target
        if not (isinstance(action, Place) and target and is_index(action.tile, len(game.backs))):
            return False
        return not game.matches(action.tile, target, slot=len(game.turn.placed))

    def prize(self, action: Action) -> int | None:
        return FISH_AREA if isinstance(action, Place) else None
