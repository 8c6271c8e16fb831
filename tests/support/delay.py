"""A TCP proxy on loopback that delays what it carries, as a poor connection would."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import cast

from tests.support.networks import Network

LONGEST_PING_BYTES = 40
"""Anything longer on its way up is a command."""


@dataclass
class Wire:
    """One player's connection. Each way takes half the round trip, and the network's time."""

    round_trip_ms: float = 0
    network: Network = field(default_factory=Network)
    rng: Random = field(default_factory=Random)
    url: str = ""
    command_arrived_at: float = 0
    """The `perf_counter` at which the latest command was handed to the server."""
    stalled_until: float = 0
    held_until: float = 0
    """Nothing passes either way before this `perf_counter`, and nothing is lost."""

    def delay_s(self) -> float:
        held_ms = self.network.held_ms(self.rng)
        delay_s = (self.round_trip_ms / 2 + self.network.usual_ms(self.rng) + held_ms) / 1000
        if held_ms:
            self.stalled_until = perf_counter() + delay_s
        return delay_s


class _End(asyncio.Protocol):
    """What this end receives is written to the other, late and in order."""

    def __init__(self, wire: Wire, *, upward: bool) -> None:
        self.wire, self.upward = wire, upward
        self.transport: asyncio.Transport | None = None
        self.other = self
        self._queue: deque[tuple[float, bytes]] = deque()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._queue.append((perf_counter() + self.wire.delay_s(), data))
        if len(self._queue) == 1:
            self._forward()

    def connection_lost(self, exc: Exception | None) -> None:
        self.data_received(b"")

    def _forward(self) -> None:
        while self._queue:
            due_at, data = self._queue[0]
            out, wait_s = self.other.transport, due_at - perf_counter()
            if self.wire.held_until > perf_counter():
                wait_s = 0.02
            if wait_s > 0 or out is None:
                asyncio.get_running_loop().call_later(max(wait_s, 0.001), self._forward)
                return
            self._queue.popleft()
            if not data:
                out.close()
            elif not out.is_closing():
                out.write(data)
                if self.upward and len(data) > LONGEST_PING_BYTES:
                    self.wire.command_arrived_at = perf_counter()


@asynccontextmanager
async def delayed(port: int, wire: Wire) -> AsyncIterator[Wire]:
    """Carry `wire.url` to a port of this machine."""
    loop = asyncio.get_running_loop()
    connecting: set[asyncio.Task[object]] = set()

    def accept() -> _End:
        near, far = _End(wire, upward=True), _End(wire, upward=False)
        near.other, far.other = far, near
        connecting.add(loop.create_task(loop.create_connection(lambda: far, "127.0.0.1", port)))
        return near

    listener = await loop.create_server(accept, "127.0.0.1", 0)
    wire.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/"
    try:
        yield wire
    finally:
        listener.close()
