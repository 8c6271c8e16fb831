"""One browser's socket, on the node that holds it: frames and pings out."""

import asyncio
from contextlib import suppress
from math import inf
from socket import SO_SNDBUF, SOL_SOCKET

from lookalive.server.alarms import Alarms
from lookalive.server.clock import now_ms
from lookalive.server.metrics import Metrics
from lookalive.server.sockets import frames
from lookalive.server.sockets.frame_batch import FrameBatch
from lookalive.server.sockets.pings import Pings
from lookalive.wire.refusals import Farewell
from lookalive.wire.updates import Question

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

    __slots__ = ("_alarm", "_alarms", "_batch", "_metrics", "_transport", "open", "pings")

    def __init__(
        self, transport: asyncio.Transport, batch: FrameBatch, alarms: Alarms, metrics: Metrics
    ) -> None:
        self.open = True
        self.pings = Pings()
        self._transport, self._batch, self._metrics = transport, batch, metrics
        self._alarms, self._alarm = alarms, -1
        if socket := transport.get_extra_info("socket"):
            with suppress(OSError):
                socket.setsockopt(SOL_SOCKET, SO_SNDBUF, SYSTEM_BUFFER_BYTES)

    def send(self, frame: bytes, race: str | None) -> None:
        self._batch.put(self, frame, race)

    def ask(self, question: Question) -> None:
        self.pings.ask(question)
        self.ping_when_due()

    def deliver(self, frame: bytes, race: str | None) -> None:
        data = frames.frame(frames.TEXT, frame)
        if race is not None and self.pings.reveal(race, now := now_ms()):
            # In one packet with the reveal, which costs less and shares its fate.
            data += frames.frame(frames.PING, self.pings.ping(now))
        self._write(data)

    def write(self, kind: int, payload: bytes) -> None:
        self._write(frames.frame(kind, payload))

    def dismiss(self, farewell: Farewell) -> None:
        self._batch.empty()
        if self.open and not self._transport.is_closing():
            self._metrics.farewells[farewell] += 1
            self._transport.write(frames.farewell_frame(farewell))
            # To close at once could reset the connection, and lose the reason on its way.
            asyncio.get_running_loop().call_later(FAREWELL_S, self._transport.abort)
        self.open = False

    def ping_when_due(self) -> None:
        if (due_at := self.pings.due_at) == inf:
            return
        self._alarms.cancel(self._alarm)
        if due_at <= (now := now_ms()):
            self.write(frames.PING, self.pings.ping(now))
        elif self.open:
            self._alarm = self._alarms.set(due_at, self.ping_when_due)

    def ponged(self, payload: bytes, now: float) -> bool:
        """Take a pong, and say whether it is one that was asked for."""
        if asked_for := self.pings.ponged(payload, now):
            self.ping_when_due()
        return asked_for

    def end_round(self, now: float) -> None:
        if self.pings.end_round(now):
            self.write(frames.PING, self.pings.ping(now_ms()))
        elif self.pings.silent_rounds >= DEAD_AFTER_ROUNDS:
            self._drop("dead")

    def _write(self, data: bytes) -> None:
        transport = self._transport
        if self.open and not transport.is_closing():
            transport.write(data)
            if transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
                self._drop("unread")

    def _drop(self, why: str) -> None:
        self._metrics.farewells[why] += self.open
        self.open = False
        self._transport.abort()
