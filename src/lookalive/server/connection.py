"""One browser's socket, on the node that holds it: frames out, pings and stamps."""

import asyncio
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET

from lookalive.room.link import Stamp
from lookalive.server import frames
from lookalive.server.clock import now_ms
from lookalive.server.gauge import Gauge
from lookalive.server.line import Line
from lookalive.server.metrics import Metrics
from lookalive.server.outbox import Outbox
from lookalive.wire.refusals import Farewell

SYSTEM_BUFFER_BYTES = 64 * 1024
"""Left to itself, the system would keep megabytes for a socket that is not read."""
MAX_UNREAD_BYTES = 256 * 1024
"""Beyond that buffer. A page that comes back gets a whole view, so none is kept."""
DEAD_AFTER_ROUNDS = 10
"""Counted in rounds of pings and not in time, so that a node which was frozen drops nobody."""
FAREWELL_S = 2
"""How long the other side has to answer a close frame."""


class Connection:
    """The `Guest` of a real socket."""

    __slots__ = (
        "_gauge",
        "_metrics",
        "_missed_rounds",
        "_outbox",
        "_race",
        "_revealed_at",
        "_transport",
        "line",
        "open",
    )

    def __init__(self, transport: asyncio.Transport, outbox: Outbox, metrics: Metrics) -> None:
        self.open = True
        self.line: Line | None = None
        self._transport, self._outbox, self._metrics = transport, outbox, metrics
        if socket := transport.get_extra_info("socket"):
            with suppress(OSError):
                socket.setsockopt(SOL_SOCKET, SO_SNDBUF, SYSTEM_BUFFER_BYTES)
        self._gauge = Gauge()
        self._missed_rounds = 0
        self._race: str | None = None
        self._revealed_at = 0.0

    def send(self, frame: bytes, race: str | None) -> None:
        self._outbox.put(self, frame, race)

    def deliver(self, frame: bytes, race: str | None) -> None:
        self.write(frames.TEXT, frame)
        if race is not None and race != self._race:
            self._race, self._revealed_at = race, now_ms()

    def stamp(self, now: float) -> Stamp | None:
        return None if self._race is None else Stamp(self._race, now - self._revealed_at)

    def write(self, kind: int, payload: bytes) -> None:
        transport = self._transport
        if self.open and not transport.is_closing():
            transport.write(frames.frame(kind, payload))
            if transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
                self._drop("unread")

    def dismiss(self, farewell: Farewell) -> None:
        self._outbox.empty()
        if self.open and not self._transport.is_closing():
            self._metrics.farewells[farewell] += 1
            self._transport.write(frames.farewell_frame(farewell))
            # To close at once could reset the connection, and lose the reason on its way.
            asyncio.get_running_loop().call_later(FAREWELL_S, self._transport.abort)
        self.open = False

    def ping(self) -> None:
        if self._gauge.awaited is None:
            self.write(frames.PING, self._gauge.ping(now_ms()))

    def ponged(self, payload: bytes, now: float) -> bool:
        """Take a pong, and say whether it is the one that was asked for."""
        gauge = self._gauge
        if payload != gauge.awaited:
            return False
        self._missed_rounds = 0
        if gauge.answered(now) and self.line:
            self.line.measured(gauge.link)
        if gauge.opening:
            self.ping()
        return True

    def check_pulse(self, asked_before: float) -> None:
        """Once a round: a ping that was sent before that time should have been answered."""
        if not self._gauge.waits_since(asked_before):
            return
        self._missed_rounds += 1
        if self._missed_rounds >= DEAD_AFTER_ROUNDS:
            self._drop("dead")
        elif self._gauge.overdue() and self.line:
            self.line.measured(self._gauge.link)

    def _drop(self, why: str) -> None:
        self._metrics.farewells[why] += self.open
        self.open = False
        self._transport.abort()
