"""A server's WebSocket frames (RFC 6455, 5.2), which are neither masked nor compressed.

aiohttp reads frames for us, but writes them only from a coroutine. A room sends from plain
callbacks, must never wait for a slow reader, and needs to know when a reveal really left.
"""

from struct import Struct

from lookalive.wire.refusals import CLOSE_CODES, Farewell

_FINAL = 0x80
TEXT, CLOSE, PING, PONG = (_FINAL | opcode for opcode in (0x1, 0x8, 0x9, 0xA))

_short, _medium, _long = (Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


def frame(kind: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return _short(kind, size) + payload
    return (_medium(kind, 126, size) if size < 2**16 else _long(kind, 127, size)) + payload


def farewell_frame(farewell: Farewell) -> bytes:
    return frame(CLOSE, CLOSE_CODES[farewell].to_bytes(2) + farewell.encode())
