"""What a socket's pings say about its connection."""

from math import inf
from os import urandom

from lookalive.room.link import Link

REMEMBERED_PINGS = 7
OPENING_PINGS = 5
"""These go one straight after another, so that the first race already has a good measure."""
NEWS_MS = 20
"""The room hears of no smaller change in the round trip. The credit's slack covers it."""


class PingMeter:
    """A ping's payload is random, so it cannot be answered early."""

    __slots__ = ("_out", "_round_trips_ms", "link", "pinged_at", "quickest_ms")

    def __init__(self) -> None:
        self.link = Link()
        """Replaced only by a change that matters."""
        self.quickest_ms = inf
        self.pinged_at = -inf
        self._out: dict[bytes, float] = {}
        """When each ping that has no answer was sent, the oldest first."""
        self._round_trips_ms: list[float] = []

    @property
    def opening(self) -> bool:
        return len(self._round_trips_ms) < OPENING_PINGS

    @property
    def waiting_since(self) -> float:
        return next(iter(self._out.values()), inf)

    def ping(self, now: float) -> bytes:
        payload = urandom(8)
        self._out[payload] = self.pinged_at = now
        return payload

    def answered(self, payload: bytes, now: float) -> float | None:
        """Take a pong, and return when its ping was sent; None if no such ping is out."""
        if (sent_at := self._out.pop(payload, None)) is None:
            return None
        if self._out:
            # A client may answer only the latest of several pings (RFC 6455, 5.5.3).
            self._out = {other: at for other, at in self._out.items() if at > sent_at}
        round_trips_ms = self._round_trips_ms
        round_trips_ms.append(now - sent_at)
        del round_trips_ms[:-REMEMBERED_PINGS]
        self.quickest_ms = min(self.quickest_ms, now - sent_at)
        # The median, because a stall says nothing about the next packet.
        usual_ms = sorted(round_trips_ms)[(len(round_trips_ms) - 1) // 2]
        told_ms = self.link.round_trip_ms
        if told_ms is None or abs(usual_ms - told_ms) >= NEWS_MS or self.link.silent:
            self.link = Link(usual_ms)
        return sent_at

    def set_silent(self, silent: bool) -> bool:
        """Says whether that is news."""
        if news := silent != self.link.silent:
            self.link = Link(self.link.round_trip_ms, silent=silent)
        return news
