"""``make bench-fairness``. With ``PLOT=FILE`` it also draws win share against lag."""

import asyncio
import gc
import os
from collections.abc import Awaitable, Iterable, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean
from time import perf_counter
from typing import TypeVar

import uvloop

from bench.fairness import browsers, liars, silence, trials
from bench.fairness.duel import Outcome
from bench.fairness.plot import plot
from bench.report import QUICK, percentile, report
from tests.support.history import keep_history
from tests.support.server import NO_LIMITS, Server, serving

TEMPO = 0.01
"""Shortens the count and the result. No time that the referee uses depends on it."""
BROWSER_RACES, WIFI_BROWSER_RACES = 50, 100

T = TypeVar("T")
Figures = dict[str, float]

LABELS = {
    "races": ("races, 20 ms apart, on steady lines", "at least 2,000"),
    "faster_wins": ("  the faster player wins", "at least 0.999"),
    "arrival_order_faster_wins": ("  would have by arrival order", "near 0.55"),
    "one_ping_faster_wins": ("  would have with one ping subtracted", ""),
    "askable_races": ("the same, with clients that answer questions", ""),
    "askable_faster_wins": ("  the faster player wins", "at least 0.999"),
    **{
        f"{network}_{kind}{key}": row
        for network, name in (("wifi", "Wi-Fi"), ("mobile", "a weak mobile signal"))
        for kind, asked in (("", "by ping"), ("askable_", "in messages"))
        for key, row in {
            "races": (f"races, 20 ms apart, on {name}, asked {asked}", ""),
            "faster_wins": ("  the faster player wins", "at least 0.995"),
            "verdict_p50_ms": ("  tap to verdict on every screen, p50 ms", ""),
        }.items()
    },
    "equal_races": ("races of equal players", ""),
    "equal_seat_0_wins": ("  seat 0 wins", "0.47 to 0.53"),
    "equal_less_lag_wins": ("  the better connection wins", "0.47 to 0.53"),
    "no_lag_races": ("races with no added lag", ""),
    "verdict_p50_ms": ("  tap to verdict on every screen, p50 ms", ""),
    "verdict_p99_ms": ("  p99 ms", "at most 93"),
    "askable_verdict_p99_ms": ("  p99 ms, asked in messages", "at most 93"),
    "stall_races": ("races with 2% of packets stalled for 1 s", ""),
    "stall_share": ("  the faster player's line stalled", ""),
    "stalled_faster_wins": ("  the faster wins those", ""),
    "unstalled_faster_wins": ("  the faster wins the others", ""),
    "liar_races": ("races against a slower client that claims 0 ms", ""),
    "liar_mean_gain_ms": ("  what it gains on average, ms", "at most 350"),
    "liar_largest_gain_ms": ("  the largest gap that it overturned, ms", ""),
    **{
        f"liar_{lie_ms}_{key}_{lines}{unit}": (label.format(lie_ms, lines), target)
        for lie_ms in trials.LIES_MS
        for key, unit, label in (
            ("wins", "", "taps at 900 ms, claims {}, and beats 500: {}"),
            ("first_gain", "_ms", "taps first and claims {}, mean gain in 25 races, ms: {}"),
        )
        for lines in liars.LINES
        for target in ["at most 350" if unit else "0" if lines == "fast" else ""]
    },
    "silent_rooms": ("rooms of four in which a phone goes silent", ""),
    "silent_most_held_up": ("  the most verdicts held up in one", "at most 1"),
    "silent_longest_wait_ms": ("  the longest wait for a verdict, ms", "about 2,000"),
    "longest_hiccup_ms": ("longest hold-up of the benchmark itself, ms", "under 50 when quiet"),
    "browser_races": ("races in two browsers, 300 ms and 50 ms apart", ""),
    "browser_faster_wins": ("  the faster wins", "at least 48 of 50"),
    "wifi_browser_races": ("races in two browsers on Wi-Fi, one slowed six times", ""),
    "wifi_browser_faster_wins": ("  the faster, by 50 ms, wins", "at least 98 of 100"),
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


async def together(jobs: Mapping[str, Awaitable[T]]) -> dict[str, T]:
    return dict(zip(jobs, await asyncio.gather(*jobs.values()), strict=True))


def verdict_ms(races: Iterable[Outcome], percent: float) -> float:
    return round(percentile((race.verdict_ms for race in races), percent), 1)


async def with_no_lag(server: Server) -> Figures:
    size = (150, 2.5) if QUICK else (1_000, 20)
    races = await trials.NO_LAG.run(server, *size)
    asked = await replace(trials.NO_LAG, askable=True).run(server, *size)
    return {
        "no_lag_races": len(races),
        "verdict_p50_ms": verdict_ms(races, 50),
        "verdict_p99_ms": verdict_ms(races, 99),
        "askable_verdict_p99_ms": verdict_ms(asked, 99),
    }


async def on_steady_lines(server: Server) -> Figures:
    seconds = 32 if QUICK else 150
    apart, asked, equal, liar, stalls = await asyncio.gather(
        trials.APART.run(server, 2_000 if QUICK else 5_000, seconds),
        replace(trials.APART, askable=True).run(server, 200 if QUICK else 2_000, seconds),
        trials.EQUAL.run(server, 1_800 if QUICK else 4_000, seconds),
        trials.LIAR.in_rooms(server, *((6, 16) if QUICK else (32, trials.LIAR_RACES))),
        trials.STALLS.run(server, 100 if QUICK else 800, seconds - 4),
    )
    if path := os.environ.get("PLOT"):
        await asyncio.to_thread(Path(path).write_text, plot(apart))
    overturned_ms = [r.scripts[0].reacts_ms - r.scripts[1].reacts_ms for r in liar if r.winner == 0]
    stalled = [race for race in stalls if race.stalled[race.faster]]
    return {
        "races": len(apart),
        "faster_wins": faster_wins(apart),
        "arrival_order_faster_wins": share(r.winner_by_arrival == r.faster for r in apart),
        "one_ping_faster_wins": share(r.winner_less_a_ping == r.faster for r in apart),
        "askable_races": len(asked),
        "askable_faster_wins": faster_wins(asked),
        "equal_races": len(equal),
        "equal_seat_0_wins": share(r.winner == 0 for r in equal),
        "equal_less_lag_wins": share(
            r.round_trips_ms[r.winner] == min(r.round_trips_ms) for r in equal
        ),
        "liar_races": len(liar),
        # The gaps are spread evenly, so the share that the liar wins gives its mean gain.
        "liar_mean_gain_ms": round(trials.LIAR_SLOWER_BY_MS * len(overturned_ms) / len(liar)),
        "liar_largest_gain_ms": round(max(overturned_ms, default=0)),
        "stall_races": len(stalls),
        "stall_share": round(len(stalled) / len(stalls), 4),
        "stalled_faster_wins": faster_wins(stalled),
        "unstalled_faster_wins": faster_wins(r for r in stalls if not r.stalled[r.faster]),
    }


async def on_radios(server: Server) -> Figures:
    size = (400, 28) if QUICK else (3_000, 150)
    runs = await together(
        {
            f"{network}_{kind}": replace(trial, askable=bool(kind)).run(server, *size)
            for network, trial in (("wifi", trials.WIFI), ("mobile", trials.MOBILE))
            for kind in ("", "askable_")
        }
    )
    figures: Figures = {}
    for name, races in runs.items():
        figures[f"{name}races"] = len(races)
        figures[f"{name}faster_wins"] = faster_wins(races)
        figures[f"{name}verdict_p50_ms"] = verdict_ms(races, 50)
    return figures


async def with_a_silent_phone(server: Server) -> Figures:
    rooms = range(10 if QUICK else 40)
    waits_ms = await asyncio.gather(
        *(silence.verdict_waits_ms(server, Random(room), askable=room % 2 == 1) for room in rooms)
    )
    return {
        "silent_rooms": len(rooms),
        "silent_most_held_up": max(sum(ms > silence.HELD_UP_MS for ms in one) for one in waits_ms),
        "silent_longest_wait_ms": round(max(map(max, waits_ms))),
    }


async def against_liars(server: Server) -> Figures:
    """The server's journals tell what it believed."""
    data = Path(server.settings["data"])
    keep_history(data)
    names, rooms = (["fast"], 1) if QUICK else (list(liars.LINES), 4)
    last, first = await asyncio.gather(
        *(
            together({name: liars.race(server, liars.LINES[name], ms, rooms) for name in names})
            for ms in (liars.FASTER_MS, liars.SLOWER_MS)
        )
    )
    figures: Figures = {}
    for name, lie_ms in product(names, trials.LIES_MS):
        gain_ms = liars.mean_gain_ms(data, first[name][lie_ms])
        figures[f"liar_{lie_ms}_wins_{name}"] = share(r.winner == 0 for r in last[name][lie_ms])
        figures[f"liar_{lie_ms}_first_gain_{name}_ms"] = round(gain_ms)
    return figures


async def measure(server: Server, for_liars: Server) -> Figures:
    """A quick run has all its trials at once, but for the one that times the verdict."""
    hiccups_ms: list[float] = []
    noting = asyncio.create_task(note_hiccups(hiccups_ms))
    figures = await with_no_lag(server)
    jobs = [job(server) for job in (on_steady_lines, on_radios, with_a_silent_phone)]
    jobs.append(against_liars(for_liars))
    for more in await asyncio.gather(*jobs) if QUICK else [await job for job in jobs]:
        figures |= more
    noting.cancel()
    return figures | {"longest_hiccup_ms": round(max(hiccups_ms))}


def main() -> None:
    # A collection in this process would stall every player and every wire at once.
    gc.disable()
    with (
        serving(tempo=TEMPO, limits=NO_LIMITS) as server,
        serving(tempo=TEMPO, limits=NO_LIMITS) as for_liars,
    ):
        figures = uvloop.run(measure(server, for_liars))
    if not QUICK:
        figures["browser_races"] = BROWSER_RACES
        figures["browser_faster_wins"] = browsers.far_apart(BROWSER_RACES)
        figures["wifi_browser_races"] = WIFI_BROWSER_RACES
        figures["wifi_browser_faster_wins"] = browsers.on_wifi(WIFI_BROWSER_RACES)
    rows = [(label, figures[key], aim) for key, (label, aim) in LABELS.items() if key in figures]
    report(("fairness", "measured", "target"), rows, figures)


if __name__ == "__main__":
    main()
