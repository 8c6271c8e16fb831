"""What a socket's pings say about its connection."""

from os import urandom

from lookalive.room.link import Link

REMEMBERED_PINGS = 6
OPENING_PINGS = 5
"""These go one straight after another, so that the first race already has a good measure."""
STALL_MS = 150
"""A ping that is slower than all the others by this much is a stall, not jitter."""
NEWS_UP_MS, NEWS_DOWN_MS = 5, 10
"""The room hears of no smaller change in the round trip. The credit's slack covers it."""


class Gauge:
    """One ping is out at a time. Its payload is random, so it cannot be answered early."""

    __slots__ = ("_round_trips_ms", "_sent_at", "awaited", "link")

    def __init__(self) -> None:
        self.link = Link()
        """Replaced only by a change that matters."""
        self.awaited: bytes | None = None
        """The payload of the ping that is out."""
        self._sent_at = 0.0
        self._round_trips_ms: list[float] = []

    @property
    def opening(self) -> bool:
        return len(self._round_trips_ms) < OPENING_PINGS

    def ping(self, now: float) -> bytes:
        self.awaited, self._sent_at = urandom(8), now
        return self.awaited

    def answered(self, now: float) -> bool:
        """Take the answer to the ping that is out, and say whether `link` has changed."""
        self.awaited = None
        round_trips_ms = self._round_trips_ms
        latest_ms = now - self._sent_at
        round_trips_ms.append(latest_ms)
        del round_trips_ms[:-REMEMBERED_PINGS]
        *others_ms, slowest_ms = sorted(round_trips_ms)
        if others_ms and slowest_ms != latest_ms and slowest_ms > others_ms[-1] + STALL_MS:
            # A lone stall is over. To remember it would make every verdict wait for it.
            slowest_ms = others_ms[-1]
        told_ms = self.link.round_trip_ms
        steady = told_ms is not None and -NEWS_DOWN_MS < slowest_ms - told_ms < NEWS_UP_MS
        if steady and not self.link.silent:
            return False
        self.link = Link(slowest_ms)
        return True

    def waits_since(self, then: float) -> bool:
        return self.awaited is not None and self._sent_at <= then

    def overdue(self) -> bool:
        """Note that the ping has been out too long, and say whether `link` has changed."""
        if self.link.silent:
            return False
        self.link = Link(self.link.round_trip_ms, silent=True)
        return True
