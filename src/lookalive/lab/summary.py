"""What an experiment's games add up to."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any

from msgspec import Struct

from lookalive.lab.experiment import Experiment, Outcome

FORMAT = 1
Z_95 = NormalDist().inv_cdf(0.975)
DIGITS = 6


class Spread(Struct, frozen=True):
    mean: float
    sd: float
    p5: float
    median: float
    p95: float


class Summary(Struct, frozen=True):
    """What ``--json`` prints. Every list is by seat."""

    format: int
    game: str
    bots: list[str]
    games: int
    seed: int
    options: dict[str, Any]
    time_limits: str
    even_out: bool
    handicaps_ms: list[int]
    win_share: list[float]
    """A shared win is split among its winners."""
    win_share_ci95: list[tuple[float, float]]
    tie_share: float
    scores: list[Spread]
    seconds: Spread
    actions: Spread
    final_handicaps_ms: list[float]
    """The mean at the end of a game."""
    preset: str
    little: list[int]
    """The little players' seats."""


def summarise(experiment: Experiment, outcomes: Sequence[Outcome]) -> Summary:
    setup, seats = experiment.setup, range(len(experiment.bots))
    shares = [fmean(outcome.share(seat) for outcome in outcomes) for seat in seats]
    return Summary(
        format=FORMAT,
        game=setup.game,
        bots=experiment.bots,
        games=len(outcomes),
        seed=experiment.seed,
        options=setup.options | setup.settings,
        time_limits=setup.time_limits,
        even_out=setup.even_out,
        handicaps_ms=experiment.handicaps_ms,
        win_share=shares,
        win_share_ci95=[wilson(share, len(outcomes)) for share in shares],
        tie_share=fmean(len(outcome.winners) > 1 for outcome in outcomes),
        scores=[spread([outcome.scores[seat] for outcome in outcomes]) for seat in seats],
        seconds=spread([outcome.seconds for outcome in outcomes]),
        actions=spread([outcome.actions for outcome in outcomes]),
        final_handicaps_ms=[round(fmean(o.handicaps_ms[s] for o in outcomes), 1) for s in seats],
        preset=setup.preset,
        little=experiment.little,
    )


def wilson(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Split wins vary less than whole ones, so with ties it errs wide."""
    pull = Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    half = Z_95 * sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
    return max(0.0, round(middle - half, DIGITS)), min(1.0, round(middle + half, DIGITS))


def spread(values: Sequence[float]) -> Spread:
    ordered = sorted(values)
    ranks = (ordered[ceil(len(ordered) * percent / 100) - 1] for percent in (5, 50, 95))
    sd = stdev(values) if len(values) > 1 else 0.0
    return Spread(round(fmean(values), DIGITS), round(sd, DIGITS), *ranks)
