"""One server under one load: its processor time, its memory and its latency."""

import asyncio
import gc
import os
import random
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import aiohttp

from bench.load.table import SEATS, Table, Tally
from bench.report import percentile

SEATING_AT_ONCE = 40
SEATING_WITHIN_S = 120


class Timetable(NamedTuple):
    idle_s: float
    """With every socket open and nobody playing."""
    spread_s: float
    """The tables start at random moments within this time."""
    warm_up_s: float
    play_s: float


class Result(NamedTuple):
    rooms: int
    actions_per_s: float
    cpu_us: float
    """For each action, all threads and the kernel included, less what the idle server spends."""
    idle_cores: float
    latencies_ms: dict[str, float]
    frames_per_action: float
    frame_bytes: float
    kib_per_connection: float
    disk_bytes: float = 0
    """For each action, with the rooms' lobbies counted in."""

    def latency_ms(self, percent: float) -> float:
        return percentile(self.latencies_ms.values(), percent)

    @property
    def cpu_with_idle_us(self) -> float:
        return self.cpu_us + self.idle_cores * 1e6 / self.actions_per_s


async def run_trial(
    pid: int, tables: Sequence[Table], actions_per_s: float, timetable: Timetable
) -> Result:
    tally, empty_kib = tables[0].tally, _resident_kib(pid)
    await _seat(tables)
    # A collection in this process would show up as the server's latency.
    gc.disable()
    idle_cores = await _cores_used(pid, timetable.idle_s)
    rng, every_s = random.Random(1), len(tables) / actions_per_s
    games = [
        asyncio.create_task(_play(table, rng.uniform(0, timetable.spread_s), every_s))
        for table in tables
    ]
    await asyncio.sleep(timetable.spread_s + timetable.warm_up_s)
    tally.clear()
    began_at = perf_counter()
    cores = await _cores_used(pid, timetable.play_s)
    actions = len(tally.latencies_ms)
    rate = actions / (perf_counter() - began_at)
    _check(tables, games, tally)
    result = Result(
        rooms=len(tables),
        actions_per_s=rate,
        cpu_us=(cores - idle_cores) * 1e6 / rate,
        idle_cores=idle_cores,
        latencies_ms=dict(tally.latencies_ms),
        frames_per_action=tally.frames / actions,
        frame_bytes=tally.frame_bytes / tally.frames,
        kib_per_connection=(_resident_kib(pid) - empty_kib) / (len(tables) * len(SEATS)),
    )
    for game, table in zip(games, tables, strict=True):
        game.cancel()
        for wire in table.wires:
            wire.transport.abort()
    gc.enable()
    return result


async def _seat(tables: Sequence[Table]) -> None:
    waiting = iter(tables)

    async def usher(http: aiohttp.ClientSession) -> None:
        for table in waiting:
            await table.sit_down(http)

    url = f"http://127.0.0.1:{tables[0].port}"
    async with aiohttp.ClientSession(url) as http, asyncio.timeout(SEATING_WITHIN_S):
        await asyncio.gather(*(usher(http) for _ in range(SEATING_AT_ONCE)))
    # The opening pings of the last sockets are no part of idleness.
    await asyncio.sleep(0.3)


async def _play(table: Table, after_s: float, every_s: float) -> None:
    await asyncio.sleep(after_s)
    await table.play(every_s)


def _check(tables: Sequence[Table], games: Sequence[asyncio.Task[None]], tally: Tally) -> None:
    """A run in which a table fell over has measured something else."""
    for game in games:
        if game.done():
            game.result()
    lost = sum(wire.lost for table in tables for wire in table.wires)
    if lost or tally.refused:
        raise RuntimeError(f"{lost} sockets were closed, and {tally.refused} actions refused")


async def _cores_used(pid: int, seconds: float) -> float:
    before_s, began_at = _cpu_s(pid), perf_counter()
    await asyncio.sleep(seconds)
    return (_cpu_s(pid) - before_s) / (perf_counter() - began_at)


def _cpu_s(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _resident_kib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1024
