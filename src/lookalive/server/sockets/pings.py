"""When one socket is pinged, and what its room learns from the pongs. It does no I/O."""

from math import inf

from lookalive.room.link import Stamp
from lookalive.server.rooms.line import Line
from lookalive.server.sockets.ping_meter import PingMeter
from lookalive.server.sockets.sounding import Sounding
from lookalive.wire.updates import Question

ROUND_MS = 2_000
"""A socket is looked at this often. It counts as silent if a ping has been out for a whole round,
which is longer than a radio's usual stall."""
TIMER_SLOP_MS = 25


class Pings:
    """Its driver sends a `ping` with each new race, and whenever `due_at` has come."""

    __slots__ = ("_meter", "_question", "_sounding", "line", "silent_rounds")

    def __init__(self) -> None:
        self.line: Line | None = None
        self.silent_rounds = 0
        self._meter = PingMeter()
        self._sounding: Sounding | None = None
        self._question: Question | None = None
        """One that has overtaken its race's reveal."""

    @property
    def due_at(self) -> float:
        meter = self._meter
        if meter.opening and meter.waiting_since == inf:
            return -inf
        ping_at = self._sounding.ping_at if self._sounding else inf
        on_its_way = meter.pinged_at >= ping_at and meter.waiting_since < inf
        return inf if on_its_way else ping_at

    def ping(self, now: float) -> bytes:
        """The payload to send."""
        return self._meter.ping(now)

    def reveal(self, race: str, now: float) -> bool:
        """A frame of this race is being sent. Says whether it is the first."""
        if self._sounding and self._sounding.race == race:
            return False
        self._sounding = Sounding(race, now)
        if self._question:
            self.ask(self._question)
        return True

    def stamp(self, now: float) -> Stamp | None:
        return self._sounding.stamp(now) if self._sounding else None

    def ask(self, question: Question) -> None:
        self._question = question
        if self._sounding and self._sounding.race == question.stage:
            self._sounding.asked_ms, self._question = question.ms, None

    def received(self, text: str, now: float) -> None:
        """Pass a message on. When a stall ends, it comes ahead of the pong that is awaited."""
        self._set_silent(False)
        if self.line:
            self.line.received(text, self.stamp(now))

    def ponged(self, payload: bytes, now: float) -> bool:
        """Take a pong, and say whether it was asked for."""
        meter, link, sounding = self._meter, self._meter.link, self._sounding
        if (sent_at := meter.answered(payload, now)) is None:
            return False
        self.silent_rounds = 0
        passed_ms = sounding.ponged(sent_at, now, meter.quickest_ms) if sounding else None
        if self.line and meter.link is not link:
            self.line.measured(meter.link)
        if self.line and sounding and passed_ms is not None:
            self.line.passed(sounding.race, passed_ms)
        return True

    def end_round(self, now: float) -> bool:
        """Says whether to ping. A race's ping stands in for the round's."""
        meter, round_ago = self._meter, now - ROUND_MS + TIMER_SLOP_MS
        if meter.waiting_since <= round_ago:
            self.silent_rounds += 1
            self._set_silent(True)
            return False
        return meter.pinged_at <= round_ago

    def _set_silent(self, silent: bool) -> None:
        if self._meter.set_silent(silent) and self.line:
            self.line.measured(self._meter.link)
