"""All the rooms' alarms, on one timer of the event loop."""

import asyncio
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf

from lookalive.server.clock import now_ms

REST_PER_BELL_MS = 2
LONGEST_REST_MS = 12
"""After ringing, it rests. So a quiet node is punctual, and a busy one works in beats: the same
code runs for many rooms in a row, which costs far less. No verdict depends on when it is given."""
SERIAL_BITS = 48
"""A ticket is its alarm's millisecond, and below that a serial number. Pairs in place of plain
numbers would pile up as objects, and bring on Python's search for garbage."""


class Alarms:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._serials = count()
        self._queue: list[int] = []
        self._bells: dict[int, Callable[[], None]] = {}
        """By ticket. A cancelled alarm leaves only its ticket in the queue."""
        self._next_beat: list[Callable[[], None]] = []
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf
        self._resting_until = 0.0

    def set(self, ms: float, bell: Callable[[], None]) -> int:
        """Returns a ticket to cancel it with. The bell must not raise."""
        ms = ceil(ms)
        ticket = ms << SERIAL_BITS | next(self._serials)
        self._bells[ticket] = bell
        heappush(self._queue, ticket)
        if ms < self._timer_at:
            self._wind(ms)
        return ticket

    def soon(self, bell: Callable[[], None]) -> None:
        if not self._next_beat:
            self._wind(0)
        self._next_beat.append(bell)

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
        queue, now = self._queue, now_ms()
        due, self._next_beat = self._next_beat, []
        while queue and (queue[0] >> SERIAL_BITS <= now or queue[0] not in self._bells):
            if bell := self._bells.pop(heappop(queue), None):
                due.append(bell)
        self._timer, self._timer_at = None, inf
        self._resting_until = now + min(LONGEST_REST_MS, REST_PER_BELL_MS * len(due))
        if queue:
            self._wind(queue[0] >> SERIAL_BITS)
        for bell in due:
            bell()
