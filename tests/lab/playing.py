"""Simulated games, played in this process."""

from statistics import fmean
from typing import Any

from lookalive.lab.experiment import Outcome, design, play
from lookalive.lab.roster import built_in


def outcomes(
    game: str, bots: str, games: int, *, recorded: bool = False, **table: Any
) -> list[Outcome]:
    experiment = design(game, bots.split(","), games, seed=1, **table)
    makers = [built_in(game)[name] for name in experiment.bots]
    return [play(experiment, makers, n, recorded=recorded) for n in range(1, games + 1)]


def win_share(game: str, bots: str, games: int, seat: int = 0, **table: Any) -> float:
    return fmean(outcome.share(seat) for outcome in outcomes(game, bots, games, **table))
