"""Asking a socket by pings whether its stopwatch has passed a time. docs/fairness.md has the why.

A ping goes behind the reveal, and its pong proves that the reveal had arrived. A later ping, sent
late enough, then cannot reach the client before that time has passed on its stopwatch, and its
pong cannot overtake a tap that was sent by then.
"""

from math import inf

from lookalive.room.link import Stamp

PAINT_AND_TOUCH_MS = 70
"""For painting the reveal, and for a touch to be sent. A browser's pong waits for neither."""


class Sounding:
    """One race on one socket, from the moment when its reveal is sent."""

    __slots__ = ("_delay_ms", "_revealed_at", "_zero_at", "asked_ms", "race")

    def __init__(self, race: str, revealed_at: float) -> None:
        self.race = race
        self.asked_ms = inf
        """The time that the room wants to know to be past."""
        self._revealed_at = revealed_at
        self._delay_ms = 0.0
        self._zero_at = inf
        """A ping that is sent now finds the stopwatch at zero or beyond."""

    @property
    def ping_at(self) -> float:
        """When to send the ping whose pong will be the answer."""
        return self._zero_at + self.asked_ms

    def stamp(self, now: float) -> Stamp:
        return Stamp(self.race, now - self._revealed_at, self._delay_ms)

    def ponged(self, sent_at: float, now: float, quickest_ms: float) -> float | None:
        """Take the pong to a ping, and if it is the answer, return how far the stopwatch is."""
        if self._zero_at == inf and sent_at >= self._revealed_at:
            self._delay_ms = now - self._revealed_at
            self._zero_at = now - quickest_ms + PAINT_AND_TOUCH_MS
        if sent_at < self.ping_at:
            return None
        passed_ms, self.asked_ms = max(self.asked_ms, sent_at - self._zero_at), inf
        return passed_ms
