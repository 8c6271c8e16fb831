"""A bound on the plain connections of one address, which could use up the node's files."""

import asyncio
from collections import Counter

from aiohttp import web

from lookalive.server.http.origins import Origins
from lookalive.server.limits.limit_log import LimitLog
from lookalive.server.metrics import Metrics
from lookalive.server.settings import Limits

CONNECTIONS_PER_SOCKET = 6
"""A browser keeps so many open for files, beside its WebSocket."""
COUNT_EVERY_S = 1


async def thin_crowds(
    server: web.Server, origins: Origins, limits: Limits, metrics: Metrics
) -> None:
    """Until cancelled, close the oldest connections of any address that has too many.

    The newest may be a player on the way back, and a WebSocket has limits of its own.
    """
    most, limit_log = limits.sockets_per_address * CONNECTIONS_PER_SOCKET, LimitLog(limits)
    while True:
        await asyncio.sleep(COUNT_EVERY_S)
        connections = server.connections
        if len(connections) - metrics.sockets <= most:
            continue
        counts: Counter[str] = Counter()
        for transport in (connection.transport for connection in reversed(connections)):
            if transport is None or transport in metrics.socket_transports:
                continue
            peer, *_ = transport.get_extra_info("peername") or [""]
            if address := origins.direct_address(peer):
                counts[address] += 1
                if counts[address] > most:
                    limit_log.hit("sockets_per_address", by="plain connections")
                    transport.abort()
