"""All the rooms' alarms, on one timer of the event loop."""

import asyncio
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf

from lookalive.server.clock import now_ms

REST_MS = 8
"""After ringing. On a busy node alarms then ring together, which is far cheaper than waking for
each; on a quiet one they are punctual. No verdict depends on when it is given."""


class Alarms:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._tickets = count()
        self._queue: list[tuple[float, int]] = []
        self._bells: dict[int, Callable[[], None]] = {}
        """By ticket. A cancelled alarm leaves only its numbers in the queue."""
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf
        self._resting_until = 0.0

    def set(self, ms: float, bell: Callable[[], None]) -> int:
        """Returns a ticket to cancel it with. The bell must not raise."""
        ticket = next(self._tickets)
        self._bells[ticket] = bell
        heappush(self._queue, (ms, ticket))
        if ms < self._timer_at:
            self._wind(ms)
        return ticket

    def cancel(self, ticket: int) -> None:
        self._bells.pop(ticket, None)

    def _wind(self, ms: float) -> None:
        ms = max(ms, self._resting_until)
        if ms < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer_at = ms
            self._timer = self._loop.call_later(ceil(ms - now_ms()) / 1000, self._ring)

    def _ring(self) -> None:
        queue, bells, now = self._queue, self._bells, now_ms()
        self._timer, self._timer_at = None, -inf
        try:
            while queue and (queue[0][0] <= now or queue[0][1] not in bells):
                if bell := bells.pop(heappop(queue)[1], None):
                    self._resting_until = now + REST_MS
                    bell()
        finally:
            self._timer_at = inf
            if queue:
                self._wind(queue[0][0])
