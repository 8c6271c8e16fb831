"""What a client gains by stating a time that it did not make."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from bench.fairness import trials
from bench.fairness.duel import Outcome
from lookalive.room import journal
from tests.support.history import whole_history
from tests.support.networks import mobile, steady, wifi
from tests.support.server import Server

LINES = {"fast": trials.fast, "steady": steady, "wifi": wifi, "mobile": mobile}
LIAR_MS, FASTER_MS, SLOWER_MS = 900, 500, 1_000


async def race(
    server: Server, lines: trials.Lines, honest_ms: float, rooms: int
) -> dict[float, list[Outcome]]:
    """By the time that is claimed. Each lie is told in so many rooms by each kind of client."""

    async def tell(lie_ms: float) -> list[Outcome]:
        trial = trials.liar(lines, LIAR_MS, lie_ms, honest_ms)
        kinds = (replace(trial, askable=askable) for askable in (False, True))
        runs = await asyncio.gather(*(k.in_rooms(server, rooms, trials.LIAR_RACES) for k in kinds))
        return [outcome for run in runs for outcome in run]

    told = await asyncio.gather(*map(tell, trials.LIES_MS))
    return dict(zip(trials.LIES_MS, told, strict=True))


def mean_gain_ms(data: Path, races: Sequence[Outcome]) -> float:
    """How much less than its true time the room believed of the liar, by the rooms' journals.

    The server must have kept their history. The liar, who taps first, is seat 0.
    """
    journals = [whole_history(data, code) for code in {race.room for race in races}]
    entries = (e for commits in journals for commit in commits for e in journal.decode(commit))
    return fmean(
        LIAR_MS - entry.ms
        for entry in entries
        if isinstance(entry, journal.Acted) and entry.ms is not None and entry.action["seat"] == 0
    )
