"""Accepting connections on a loop whose own server would give up at the first failure."""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

LOOP_DROPS_LISTENERS = sys.platform == "win32"
"""Windows' default loop closes the listening socket when one accept fails, as when a phone drops
out while it connects. Its other loop cannot watch more than 512 sockets."""
PAUSE_S = 0.01
"""After a failure, so that one which lasts does not take the whole core."""


@asynccontextmanager
async def accepting(
    listener: socket.socket, protocol: Callable[[], asyncio.Protocol]
) -> AsyncIterator[None]:
    listener.setblocking(False)
    task = asyncio.create_task(_accept(listener, protocol))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        listener.close()


async def _accept(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
        except OSError:
            await asyncio.sleep(PAUSE_S)
            continue
        try:
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            connection.close()
