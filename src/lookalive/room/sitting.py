"""One game at the table."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct, convert

from lookalive import record
from lookalive.games import kit_for
from lookalive.games.actions import Action
from lookalive.games.game import AnyGame
from lookalive.games.parsing import parse_action
from lookalive.record import Timing
from lookalive.room.journal import GameSoFar
from lookalive.room.player import Player
from lookalive.wire.setup import Setup


class Sitting:
    def __init__(self, setup: Setup, players: list[Player], names: list[str], deal: object) -> None:
        """`players` and `names` are by seat. The game keeps the names that it began with."""
        self.kit, self.setup, self.players = kit_for(setup.game), setup, players
        rules = self.kit.rules
        options = convert(setup.options, rules.options_type)
        self.game: AnyGame = rules(names, options, convert(deal, rules.deal_type))
        self.timing = Timing()

    @classmethod
    def resume(cls, so_far: GameSoFar, people: Mapping[int, Player]) -> "Sitting":
        sitting = cls(so_far.setup, [people[p] for p in so_far.seats], so_far.names, so_far.deal)
        for action in so_far.actions:
            sitting.act(action, None)
        sitting.timing = so_far.timing
        return sitting

    def so_far(self) -> GameSoFar:
        game, seats = self.game, [player.id for player in self.players]
        return GameSoFar(self.setup, seats, [*game.players], game.deal, game.history, self.timing)

    def act(self, action: object, reaction_ms: float | None) -> None:
        game = self.game
        game.apply(action if isinstance(action, Action) else parse_action(type(game), action))
        if reaction_ms is not None:
            self.timing.reaction_ms[len(game.history) - 1] = reaction_ms

    def handicaps_ms(self) -> list[int]:
        return [player.handicaps_ms.get(self.game.id, 0) for player in self.players]

    def little(self) -> dict[int, float]:
        """By little seat: how many wins it is ahead."""
        seats = little_seats(self.players, self.setup)
        return {seat: self.players[seat].wins_ahead for seat in seats}

    def record(self) -> str:
        names, chosen = self.kit.pacing.recorded_settings, self.setup.settings
        return record.write(self.game, self.timing, {n: chosen[n] for n in names if chosen.get(n)})


def little_seats(players: Sequence[Player], setup: Setup) -> list[int]:
    """Little ones is for little players, so if nobody is marked, every person is one."""
    marked = [seat for seat, player in enumerate(players) if player.little]
    if marked or setup.preset != "little":
        return marked
    return [seat for seat, player in enumerate(players) if player.key or not player.bot]


def shuffle(setup: Setup, players: Sequence[Player], first: int, rng: Random) -> Struct:
    """The deal for these seats, as the preset and the help would have it."""
    kit = kit_for(setup.game)
    first = kit.help.first_seat(first, little_seats(players, setup), len(players))
    if (recipe := kit.presets.get(setup.preset)) and recipe.shuffle:
        return recipe.shuffle(len(players), first, rng)
    options = convert(setup.options, kit.rules.options_type)
    deal: Struct = kit.rules.shuffle(len(players), options, first, rng)
    return deal
