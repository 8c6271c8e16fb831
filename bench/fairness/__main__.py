"""``make bench-fairness``. With ``PLOT=FILE`` it also draws win share against lag."""

import asyncio
import gc
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from time import perf_counter

import uvloop

from bench.fairness import browsers, trials
from bench.fairness.duel import Outcome
from bench.fairness.plot import plot
from bench.report import QUICK, percentile, report
from tests.support.server import NO_LIMITS, Server, serving

TEMPO = 0.01
"""Shortens the count and the result. No time that the referee uses depends on it."""
BROWSER_RACES = 50

LABELS = {
    "races": ("races, 20 ms apart", "at least 2,000"),
    "faster_wins": ("  the faster player wins", "at least 0.999"),
    "arrival_order_faster_wins": ("  would have by arrival order", "near 0.55"),
    "one_ping_faster_wins": ("  would have with one ping subtracted", ""),
    "equal_races": ("races of equal players", ""),
    "equal_seat_0_wins": ("  seat 0 wins", "0.47 to 0.53"),
    "equal_less_lag_wins": ("  the better connection wins", "0.47 to 0.53"),
    "no_lag_races": ("races with no added lag", ""),
    "verdict_p50_ms": ("  tap to verdict on every screen, p50 ms", ""),
    "verdict_p99_ms": ("  p99 ms", "at most 120"),
    "liar_races": ("races against a slower client that claims 0 ms", ""),
    "liar_mean_gain_ms": ("  what it gains on average, ms", ""),
    "liar_largest_gain_ms": ("  the largest gap that it overturned, ms", "at most its credit"),
    "stall_races": ("races with 2% of packets stalled for 1 s", ""),
    "stall_share": ("  the faster player's line stalled", ""),
    "stalled_faster_wins": ("  the faster wins those", ""),
    "unstalled_faster_wins": ("  the faster wins the others", ""),
    "longest_hiccup_ms": ("longest hold-up of the benchmark itself, ms", "under 50 when quiet"),
    "browser_races": ("races in two browsers, 300 ms and 50 ms apart", ""),
    "browser_faster_wins": ("  the faster wins", "at least 48 of 50"),
}


def share(wins: Iterable[bool]) -> float:
    return round(fmean(wins), 4)


def faster_wins(races: Iterable[Outcome]) -> float:
    return share(race.winner == race.faster for race in races)


async def note_hiccups(hiccups_ms: list[float]) -> None:
    """When the machine holds this process up, every wire is slower than it is meant to be."""
    while True:
        due_at = perf_counter() + 0.02
        await asyncio.sleep(0.02)
        hiccups_ms.append((perf_counter() - due_at) * 1000)


async def measure(server: Server) -> tuple[dict[str, float], Sequence[Outcome]]:
    hiccups_ms: list[float] = []
    noting = asyncio.create_task(note_hiccups(hiccups_ms))
    no_lag = await trials.NO_LAG.run(server, *((150, 2.5) if QUICK else (1_000, 20)))
    seconds = 32 if QUICK else 150
    apart, equal, liar, stalls = await asyncio.gather(
        trials.APART.run(server, 2_000 if QUICK else 5_000, seconds),
        trials.EQUAL.run(server, 1_800 if QUICK else 4_000, seconds),
        trials.LIAR.run(server, 100 if QUICK else 800, seconds),
        trials.STALLS.run(server, 100 if QUICK else 800, seconds - 4),
    )
    noting.cancel()
    verdicts_ms = [race.verdict_ms for race in no_lag]
    overturned_ms = [r.scripts[0].reacts_ms - r.scripts[1].reacts_ms for r in liar if r.winner == 0]
    stalled = [race for race in stalls if race.stalled[race.faster]]
    figures = {
        "races": len(apart),
        "faster_wins": faster_wins(apart),
        "arrival_order_faster_wins": share(r.winner_by_arrival == r.faster for r in apart),
        "one_ping_faster_wins": share(r.winner_less_a_ping == r.faster for r in apart),
        "equal_races": len(equal),
        "equal_seat_0_wins": share(r.winner == 0 for r in equal),
        "equal_less_lag_wins": share(
            r.round_trips_ms[r.winner] == min(r.round_trips_ms) for r in equal
        ),
        "no_lag_races": len(no_lag),
        "verdict_p50_ms": round(percentile(verdicts_ms, 50), 1),
        "verdict_p99_ms": round(percentile(verdicts_ms, 99), 1),
        "liar_races": len(liar),
        # The gaps are spread evenly, so the share that the liar wins gives its mean gain.
        "liar_mean_gain_ms": round(trials.LIAR_SLOWER_BY_MS * len(overturned_ms) / len(liar)),
        "liar_largest_gain_ms": round(max(overturned_ms, default=0)),
        "stall_races": len(stalls),
        "stall_share": round(len(stalled) / len(stalls), 4),
        "stalled_faster_wins": faster_wins(stalled),
        "unstalled_faster_wins": faster_wins(r for r in stalls if not r.stalled[r.faster]),
        "longest_hiccup_ms": round(max(hiccups_ms)),
    }
    return figures, apart


def main() -> None:
    # A collection in this process would stall every player and every wire at once.
    gc.disable()
    with serving(tempo=TEMPO, limits=NO_LIMITS) as server:
        figures, apart = uvloop.run(measure(server))
    if not QUICK:
        figures["browser_races"] = BROWSER_RACES
        figures["browser_faster_wins"] = browsers.faster_wins(BROWSER_RACES)
    if path := os.environ.get("PLOT"):
        Path(path).write_text(plot(apart))
    rows = [(LABELS[key][0], value, LABELS[key][1]) for key, value in figures.items()]
    report(("fairness", "measured", "target"), rows, figures)


if __name__ == "__main__":
    main()
