"""What is to be simulated, and one game of it."""

import random
from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct, convert

from lookalive.games import kit_for
from lookalive.games.errors import InvalidSetup
from lookalive.games.kit import Kit
from lookalive.games.presets import Preset
from lookalive.lab.guard import BotFault, GuardedBot
from lookalive.lab.probes import BotMaker
from lookalive.lab.roster import tidy_name
from lookalive.room.match import MAX_ACTIONS
from lookalive.room.setup import complete, of_preset
from lookalive.room.sitting import Sitting
from lookalive.room.unattended import play_out
from lookalive.wire.setup import Setup, TimeLimits


class Experiment(Struct, frozen=True):
    setup: Setup
    bots: list[str]
    """By seat. Seat 0 starts every game, unless the help lets a little player."""
    handicaps_ms: list[int]
    games: int
    seed: int
    little: list[int] = []
    """Seats."""


class Outcome(Struct, frozen=True):
    number: int
    """From 1."""
    scores: list[int]
    winners: list[int]
    seconds: float
    """How long the game would have lasted in a live room."""
    actions: int
    handicaps_ms: list[int]
    """At the end: "even it out" moves them."""
    idle: list[int]
    """The seats of users' bots that left every move to the time limits."""
    record: str | None

    def share(self, seat: int) -> float:
        """A seat's part of the win."""
        return (seat in self.winners) / len(self.winners)


def design(
    game: str,
    bots: Sequence[str],
    games: int,
    seed: int,
    *,
    choices: Mapping[str, object] | None = None,
    handicaps_ms: Sequence[int] = (),
    time_limits: TimeLimits | None = None,
    even_out: bool = False,
    preset: Preset = "classic",
    little: Sequence[int] = (),
) -> Experiment:
    """Check an experiment, or raise `InvalidSetup`. `choices` are options and settings alike."""
    kit = kit_for(game)
    names = [tidy_name(kit.rules.id, name) for name in bots]
    kit.rules.check_table_size(len(names))
    if handicaps_ms or even_out:
        _check_handicaps(kit, handicaps_ms, len(names))
    for seat in little:
        if not 0 <= seat < len(names):
            raise InvalidSetup(f"there is no seat {seat}: the seats are 0 to {len(names) - 1}")
    usual = of_preset(kit.rules.id, preset)
    options, settings = dict(usual.options), dict(usual.settings)
    for name, value in (choices or {}).items():
        if name not in options | settings:
            known = ", ".join(options | settings) or "none"
            raise InvalidSetup(f"there is no option {name!r}: {kit.rules.title} has {known}")
        (options if name in options else settings)[name] = value
    setup = complete(
        Setup(game, options, settings, time_limits or usual.time_limits, even_out, preset)
    )
    return Experiment(
        setup, names, list(handicaps_ms) or [0] * len(names), games, seed, sorted(set(little))
    )


def _check_handicaps(kit: Kit, handicaps_ms: Sequence[int], seats: int) -> None:
    title, terms = kit.rules.title, kit.pacing.handicap
    if terms is None:
        raise InvalidSetup(f"{title} has no race, and so no handicaps")
    if len(handicaps_ms) not in (0, seats):
        raise InvalidSetup(f"give a handicap for each of {seats} seats, not {len(handicaps_ms)}")
    for ms in handicaps_ms:
        if not 0 <= ms <= terms.most_ms:
            raise InvalidSetup(f"a handicap in {title} is 0 to {terms.most_ms} ms, not {ms}")


def play(
    experiment: Experiment, makers: Sequence[BotMaker], number: int, *, recorded: bool = False
) -> Outcome:
    """One game, which depends on the seed and its number alone. Raises `BotFault`."""
    seed = f"{experiment.seed}/{number}"
    random.seed(seed)  # For a user's bot that draws from the module, and not from its `rng`.
    bots = [make(seat, Random(f"{seed}/{seat}")) for seat, make in enumerate(makers)]
    names = [f"{name} {seat}" for seat, name in enumerate(experiment.bots)]
    table_rng = Random(f"{seed}/table")
    little = dict.fromkeys(experiment.little, 0.0)
    sitting, ms = play_out(
        experiment.setup, bots, names, table_rng, experiment.handicaps_ms, little
    )
    game = sitting.game
    if not game.over:
        raise BotFault(_why_unfinished(experiment, sitting))
    return Outcome(
        number=number,
        scores=game.scores,
        winners=game.winners,
        seconds=round(ms / 1000, 1),
        actions=len(game.history),
        handicaps_ms=sitting.handicaps_ms(),
        idle=[bot.seat for bot in bots if isinstance(bot, GuardedBot) and bot.idle],
        record=sitting.record() if recorded else None,
    )


def _why_unfinished(experiment: Experiment, sitting: Sitting) -> str:
    game, kind = sitting.game, sitting.kit.pacing
    if len(game.history) >= MAX_ACTIONS:
        return (
            f"the bots stalled the game: it had not ended after {MAX_ACTIONS} actions, "
            f"the last of them {game.history[-1]!r}. "
            "With penalties, bots that lose cards as fast as they win them never finish"
        )
    pacing = kind(game, convert(sitting.setup.settings, kind.settings_type))
    waited_for = " and ".join(f"{experiment.bots[s]} in seat {s}" for s in pacing.awaited())
    return (
        f"{waited_for} stalled the game: plan() returned None in the step "
        f"{pacing.step().name!r}, and with time limits off nothing else moves it on"
    )
