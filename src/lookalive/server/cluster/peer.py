"""Another node, as a relay sees it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from aiohttp import ClientError, ClientSession, WSServerHandshakeError

from lookalive.server.cluster.handshake import NotAPeer, dial
from lookalive.server.cluster.relay import RelayEnd
from lookalive.server.cluster.trunk import hang_up

log = logging.getLogger(__name__)

DIAL_WITHIN_S = 3


class Peer:
    def __init__(
        self,
        address: str,
        secret: bytes,
        session: ClientSession,
        on_call: Callable[[asyncio.Task[None]], None],
    ) -> None:
        self.end: RelayEnd | None = None
        """While the trunk is up."""
        self.lookout = asyncio.Lock()
        """Held by the one socket that asks the database whether the node's lease has lapsed."""
        self._calling: asyncio.Task[None] | None = None
        self._address, self._secret, self._session = address, secret, session
        self._on_call = on_call
        self._answered = asyncio.Event()
        self._complained = False

    async def reach(self, within_s: float) -> None:
        """Wait until the trunk is up, or for so long. The dialling goes on meanwhile."""
        if not self._calling or self._calling.done():
            self._calling = asyncio.create_task(self._call())
            self._on_call(self._calling)
        with suppress(TimeoutError):
            async with asyncio.timeout(within_s):
                await self._answered.wait()

    async def _call(self) -> None:
        try:
            async with asyncio.timeout(DIAL_WITHIN_S):
                socket = await dial(self._session, self._address, self._secret)
        except (ClientError, NotAPeer, OSError, ValueError) as error:
            if not self._complained:
                log.warning(
                    "cannot reach the node at %s: %s. If it is running, check its --node-address",
                    self._address,
                    _cause(error),
                )
            self._complained = True
            return
        self.end, self._complained = RelayEnd(socket), False
        self._answered.set()
        try:
            await self.end.run()
        finally:
            self.end = None
            self._answered.clear()
            await hang_up(socket)


def _cause(error: Exception) -> str:
    if isinstance(error, WSServerHandshakeError):
        return f"what answers there refused this node with status {error.status}"
    return str(error) or "no answer"
