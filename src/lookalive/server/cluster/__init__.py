"""Many nodes: a socket may land on any, and is relayed to the one that owns its room.

docs/cluster.md explains how.
"""

import asyncio
from weakref import WeakValueDictionary

from aiohttp import ClientSession, TCPConnector, web

from lookalive.room.ledger import Ledger
from lookalive.server.cluster.handshake import ROUTE, Porter
from lookalive.server.cluster.owner import OwnerEnd
from lookalive.server.cluster.peer import Peer
from lookalive.server.cluster.trunk import hang_up
from lookalive.server.rooms.line import Guest, Line, TurnedAway
from lookalive.server.rooms.registry import Rooms
from lookalive.store.contract import Elsewhere

HOLD_S = 4.5
"""How long a socket waits for its room to get a living owner: more than a lease, and less than a
page waits before it opens another."""
LOOK_AGAIN_S = 0.1


class Cluster:
    """The `Switchboard` of a node that shares its store.

    When an owner goes, its relayed sockets are closed, and each page opens a new one. A relay that
    said hello again on a page's behalf could displace that player's newer socket on another node.
    """

    def __init__(self, rooms: Rooms, address: str, secret: bytes) -> None:
        self._rooms, self._secret = rooms, secret
        self._porter = Porter(address, secret)
        self._session = ClientSession(connector=TCPConnector(limit=0, ttl_dns_cache=1))
        self._peers: WeakValueDictionary[str, Peer] = WeakValueDictionary()
        """Each lasts as long as its trunk, or a socket that waits for it."""
        self._trunks: set[asyncio.Task[None]] = set()

    async def connect(self, code: str, guest: Guest) -> Line:
        try:
            async with asyncio.timeout(HOLD_S):
                return await self._follow(code, guest)
        except TimeoutError:
            raise TurnedAway("restarting") from None

    async def ledger(self, code: str) -> Ledger | None:
        return await self._rooms.ledger(code)

    def attach(self, app: web.Application) -> None:
        """Add the route at which other nodes call, and hang up on them when the app stops."""
        app.router.add_get(ROUTE, self._answer)
        app.on_shutdown.append(self._close)

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        socket = await self._porter.admit(request)
        trunk = asyncio.create_task(OwnerEnd(socket, self._rooms).run())
        self._keep(trunk)
        await asyncio.wait([trunk])
        await hang_up(socket)
        return socket

    async def _close(self, app: web.Application) -> None:
        for trunk in self._trunks:
            trunk.cancel()
        await asyncio.gather(*self._trunks, return_exceptions=True)
        await self._session.close()

    async def _follow(self, code: str, guest: Guest) -> Line:
        found = await self._rooms.enter(code, guest)
        while isinstance(found, Elsewhere):
            peer = self._peers.get(found.address) or self._meet(found.address)
            if not peer.end:
                found = await self._look_out(peer, found, code, guest)
            elif line := await peer.end.connect(code, guest):
                return line
            else:
                await asyncio.sleep(LOOK_AGAIN_S)
                found = await self._rooms.enter(code, guest)
        return found

    async def _look_out(
        self, peer: Peer, owner: Elsewhere, code: str, guest: Guest
    ) -> Line | Elsewhere:
        """Until the owner answers or loses the room. Its leases lapse together, so the sockets
        take turns, and a dead node's thousand rooms do not all pester the database."""
        async with peer.lookout:
            while (found := await self._rooms.enter(code, guest)) == owner and not peer.end:
                await peer.reach(LOOK_AGAIN_S)
        return found

    def _meet(self, address: str) -> Peer:
        peer = self._peers[address] = Peer(address, self._secret, self._session, self._keep)
        return peer

    def _keep(self, trunk: asyncio.Task[None]) -> None:
        self._trunks.add(trunk)
        trunk.add_done_callback(self._trunks.discard)
