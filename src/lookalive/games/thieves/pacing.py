"""The timing of Stop, Thief on a screen."""

from collections.abc import Sequence
from random import Random

from msgspec import UNSET, Struct, UnsetType

from lookalive.games.actions import Action
from lookalive.games.pacing import Pacing, Scene, Step
from lookalive.games.thieves.actions import GiveUp
from lookalive.games.thieves.houses import House, Name
from lookalive.games.thieves.names import check_names
from lookalive.games.thieves.pieces import Object
from lookalive.games.thieves.rules import StopThief

RESULT = Scene("result", 4_500)
STUDY_LIMIT_MS = 90_000
NIGHT_MS = 10_000
NAME_LIMIT_MS = 60_000


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    recall: bool = False
    """The family types each name, with no pictures to choose from."""
    names: dict[Object, Name] = {}
    """The table's own names for objects."""
    house: House | UnsetType | None = UNSET
    """Left out until it is chosen, so that the first release can still read the room."""

    @property
    def own_words(self) -> dict[Object, str]:
        words = self.house.words if isinstance(self.house, House) else {}
        return {thing: word.text for thing, word in words.items()}


class ThievesPacing(Pacing[StopThief, Settings]):
    settings_type = Settings
    own_settings = ("names", "house", "recall")
    later_settings = recorded_settings = ("house",)

    @classmethod
    def check_settings(cls, settings: Settings, before: Settings) -> None:
        check_names(settings.names, before.names)
        check_names(settings.own_words, before.own_words)

    @classmethod
    def naming(cls, settings: Settings) -> object:
        return (settings.house or House()).id, settings.own_words

    def step(self) -> Step:
        game = self.game
        if game.phase == "night":
            return Step("night", game.turn, limit_ms=NIGHT_MS, fixed=True)
        if game.phase == "morning":
            # Each object found starts the clock again.
            named = sum(game.scores)
            return Step("morning", named, limit_ms=NAME_LIMIT_MS)
        scenes = (RESULT,) if game.last else ()
        limit_ms = None if game.over else STUDY_LIMIT_MS
        return Step(game.phase, game.turn, scenes, limit_ms)

    def awaited(self) -> Sequence[int]:
        return [seat for seat in self.game.actors if seat is not None]

    def progress(self) -> float:
        return (self.game.turn - 1) / self.game.turns

    def on_time_out(self, rng: Random) -> Action:
        if self.game.phase == "morning":
            return GiveUp(self.game.family)
        return rng.choice(self.game.legal_actions(rng.choice(self.awaited())))
