"""Four sockets in one room, and the stopwatch on their actions."""

import asyncio
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter

import aiohttp

from bench.load.wire import TEXT, Wire

SEATS = range(4)


@dataclass
class Tally:
    """What all the tables have seen since it was last cleared."""

    latencies_ms: dict[str, float] = field(default_factory=dict)
    """By command id."""
    frames: int = 0
    frame_bytes: int = 0
    refused: int = 0

    def clear(self) -> None:
        self.latencies_ms, self.frames, self.frame_bytes = {}, 0, 0


class Table(ABC):
    """One action is under way at a time, until all four sockets have its update."""

    def __init__(self, number: int, port: int, tally: Tally) -> None:
        self.number, self.port, self.tally = number, port, tally
        self.wires = [Wire(partial(self._receive, seat)) for seat in SEATS]
        self._untold: set[int] = set()
        self._told: asyncio.Future[float] | None = None

    @abstractmethod
    async def sit_down(self, http: aiohttp.ClientSession) -> None:
        """Open the room and its sockets."""

    @abstractmethod
    async def play(self, every_s: float) -> None:
        """Take an action so often, on average, until cancelled."""

    def is_update(self, seat: int, frame: bytes) -> bool:
        """Read a frame, and say whether it tells of the action that is under way."""
        return True

    async def tell_all(self, seat: int, message: bytes, kind: int = TEXT) -> float:
        """Send a message, and return the milliseconds until the last seat had its update."""
        self._untold, self._told = set(SEATS), asyncio.get_running_loop().create_future()
        sent_at = perf_counter()
        self.wires[seat].send(message, kind)
        return (await self._told - sent_at) * 1000

    def _receive(self, seat: int, frame: bytes) -> None:
        self.tally.frames += 1
        self.tally.frame_bytes += len(frame)
        if self.is_update(seat, frame):
            self._untold.discard(seat)
            if self._told and not self._untold and not self._told.done():
                self._told.set_result(perf_counter())


class SteadyTable(Table):
    """For a server without rules: the seats tap in turn, on a fixed beat."""

    kind = TEXT

    @abstractmethod
    def tap(self, seat: int, number: int) -> bytes: ...

    async def play(self, every_s: float) -> None:
        due_at, number = perf_counter(), 0
        while True:
            number += 1
            seat = number % len(SEATS)
            latency_ms = await self.tell_all(seat, self.tap(seat, number), self.kind)
            self.tally.latencies_ms[f"{self.number}.{number}"] = latency_ms
            due_at += every_s
            await asyncio.sleep(due_at - perf_counter())
