"""A bound on the plain connections of one address, which could use up the node's files."""

import asyncio
from collections import Counter

from aiohttp import web

from lookalive.server.metrics import Metrics
from lookalive.server.origins import Origins
from lookalive.server.settings import Limits

CONNECTIONS_PER_SOCKET = 8
"""A browser keeps up to six open for files, beside its WebSocket."""
COUNT_EVERY_S = 1


async def thin_crowds(
    server: web.Server, origins: Origins, limits: Limits, metrics: Metrics
) -> None:
    """Until cancelled, close the newest connections of any address that has too many."""
    most = limits.sockets_per_address * CONNECTIONS_PER_SOCKET
    while True:
        await asyncio.sleep(COUNT_EVERY_S)
        connections = server.connections
        if len(connections) - metrics.sockets <= most - limits.sockets_per_address:
            continue
        counts: Counter[str] = Counter()
        for transport in filter(None, (connection.transport for connection in connections)):
            peer, *_ = transport.get_extra_info("peername") or [""]
            if address := origins.direct_address(peer):
                counts[address] += 1
                if counts[address] > most:
                    transport.abort()
