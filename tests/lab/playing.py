"""Simulated games, played in this process."""

from statistics import fmean

from lookalive.lab.experiment import design, play
from lookalive.lab.roster import built_in


def outcomes(game, bots, games, *, recorded=False, **table):
    experiment = design(game, bots.split(","), games, seed=1, **table)
    makers = [built_in(game)[name] for name in experiment.bots]
    return [play(experiment, makers, n, recorded=recorded) for n in range(1, games + 1)]


def win_share(game, bots, games, seat=0, **table):
    return fmean(outcome.share(seat) for outcome in outcomes(game, bots, games, **table))
