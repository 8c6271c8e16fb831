"""Pings all of a node's sockets from one timer, a few at a time."""

import asyncio
from collections.abc import Iterator

from lookalive.server.clock import now_ms
from lookalive.server.sockets.connection import Connection
from lookalive.server.sockets.pings import ROUND_MS

TICK_MS = 50
ROUND_TICKS = ROUND_MS // TICK_MS


class Pinger:
    def __init__(self) -> None:
        self._wheel: list[set[Connection]] = [set() for _ in range(ROUND_TICKS)]
        self._spokes: dict[Connection, set[Connection]] = {}
        self._ticks = 0
        self._timer: asyncio.TimerHandle | None = None

    def __iter__(self) -> Iterator[Connection]:
        return iter(list(self._spokes))

    def add(self, connection: Connection) -> None:
        self._spokes[connection] = spoke = min(self._wheel, key=len)
        spoke.add(connection)
        connection.ping_when_due()
        if self._timer is None:
            self._wind()

    def discard(self, connection: Connection) -> None:
        if spoke := self._spokes.pop(connection, None):
            spoke.remove(connection)

    def _wind(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(TICK_MS / 1000, self._tick)

    def _tick(self) -> None:
        self._timer = None
        if not self._spokes:
            return
        self._wind()
        self._ticks += 1
        now = now_ms()
        for connection in self._wheel[self._ticks % ROUND_TICKS]:
            connection.end_round(now)
