"""One WebSocket between two nodes, which carries the lines of any number of sockets."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from math import inf

import msgspec
from aiohttp import ClientWebSocketResponse, WSMsgType, web

from lookalive.server.clock import now_ms
from lookalive.server.cluster.messages import AnyMessage, Ping, Pong
from lookalive.server.sockets.ping_meter import PingMeter

PING_EVERY_S = 0.5
DEAD_AFTER_ROUNDS = 4
"""Less than a lease, so that relays have let go of a frozen owner by the time it is replaced.
This also bounds what can pile up for a node that has stopped reading."""

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[AnyMessage]).decode


class Trunk:
    """Both ends are alike. What is sent in one turn of the event loop travels in one frame."""

    def __init__(
        self,
        socket: web.WebSocketResponse | ClientWebSocketResponse,
        on_message: Callable[[AnyMessage], None],
        on_round_trip: Callable[[float], None] = lambda ms: None,
    ) -> None:
        self._socket, self._on_message, self._on_round_trip = socket, on_message, on_round_trip
        self._meter = PingMeter()
        self._missed_rounds = 0
        self._batch: list[AnyMessage] = []
        self._has_mail = asyncio.Event()

    def send(self, message: AnyMessage) -> None:
        self._batch.append(message)
        self._has_mail.set()

    async def run(self) -> None:
        """Until the other node hangs up or falls silent. The caller then closes the socket."""
        tasks = [asyncio.create_task(job()) for job in (self._read, self._write, self._watch)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        for task in done:
            with suppress(ConnectionError):
                task.result()

    async def _read(self) -> None:
        while (frame := await self._socket.receive()).type is WSMsgType.BINARY:
            for message in _decode(frame.data):
                if isinstance(message, Pong):
                    self._ponged(message.payload)
                elif isinstance(message, Ping):
                    self.send(Pong(message.payload))
                else:
                    self._on_message(message)

    async def _write(self) -> None:
        while await self._has_mail.wait():
            self._has_mail.clear()
            messages, self._batch = self._batch, []
            await self._socket.send_bytes(_encode(messages))

    async def _watch(self) -> None:
        while self._missed_rounds < DEAD_AFTER_ROUNDS:
            if self._meter.waiting_since == inf:
                self.send(Ping(self._meter.ping(now_ms())))
            self._missed_rounds += 1
            await asyncio.sleep(PING_EVERY_S)

    def _ponged(self, payload: bytes) -> None:
        self._missed_rounds, link = 0, self._meter.link
        self._meter.answered(payload, now_ms())
        if self._meter.link is not link:
            self._on_round_trip(self._meter.link.round_trip_ms or 0)


async def hang_up(socket: web.WebSocketResponse | ClientWebSocketResponse) -> None:
    """Without waiting long for a node that is frozen."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PING_EVERY_S):
            await socket.close()
