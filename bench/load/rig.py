"""The size of the load, and the cores that it and the server get."""

import os
from typing import TypeVar

import uvloop

from bench.load.table import Table, Tally
from bench.load.trial import Result, Timetable, run_trial
from bench.report import QUICK

ROOMS = 1_000
ACTIONS_PER_S = 1_030
"""A little over 1,000, so that no stretch of the run falls short of it."""
IDLE_S, PLAY_S = (4, 11) if QUICK else (6, 16.5)
"""Whole rounds of pings, and whole rounds of the game."""
CORES = sorted(os.sched_getaffinity(0))

T = TypeVar("T", bound=Table)


def pin(*, to_servers_core: bool) -> None:
    """A server inherits one core for all its threads. The load then moves to the others."""
    os.sched_setaffinity(0, CORES[:1] if to_servers_core else CORES[1:] or CORES)


def load(
    pid: int, port: int, kind: type[T], rooms: int, rate: float, timetable: Timetable
) -> tuple[Result, list[T]]:
    async def run() -> tuple[Result, list[T]]:
        tally = Tally()
        tables = [kind(number, port, tally) for number in range(rooms)]
        return await run_trial(pid, tables, rate, timetable), tables

    pin(to_servers_core=False)
    return uvloop.run(run())
