"""A WebSocket client so small that one core can be 4,000 devices, and still time them."""

import asyncio
from collections.abc import Callable
from typing import cast

TEXT, BINARY, CLOSE, PING, PONG = 0x81, 0x82, 0x88, 0x89, 0x8A
_MASKED, _NO_MASK = 0x80, bytes(4)
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Wire(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, on_message: Callable[[bytes], None]) -> None:
        self.on_message = on_message
        self.lost = False
        self._upgraded: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._unread = b""

    async def open(self, port: int, path: str) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self.transport.write(_HANDSHAKE.format(path=path, port=port).encode())
        await self._upgraded

    def send(self, payload: bytes, kind: int = TEXT) -> None:
        size = len(payload)
        length = (
            bytes([_MASKED | size]) if size < 126 else bytes([_MASKED | 126]) + size.to_bytes(2)
        )
        if not self.transport.is_closing():
            self.transport.write(bytes([kind]) + length + _NO_MASK + payload)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.lost = True

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._upgraded.done() and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 101"):
                self._upgraded.set_exception(ConnectionError(head))
                return
            self._upgraded.set_result(None)
        while self._upgraded.done() and len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            kind, payload, data = data[0], data[start : start + size], data[start + size :]
            if kind == PING:
                self.send(payload, PONG)
            elif kind == CLOSE:
                self.transport.close()
            else:
                self.on_message(payload)
        self._unread = data
