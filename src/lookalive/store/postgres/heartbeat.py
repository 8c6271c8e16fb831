"""One row, renewed by one heartbeat, keeps all of a node's leases alive."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from uuid import UUID, uuid4

from lookalive.store.contract import StoreError
from lookalive.store.postgres.connection import Connection

LEASE_S = 3.0
BEAT_EVERY_S = 0.5

_JOIN = """
    INSERT INTO lookalive_nodes VALUES (%(node)s, %(address)s, now() + %(lease)s::interval)
    RETURNING id"""
_RENEW = """
    UPDATE lookalive_nodes SET expires_at = now() + %(lease)s::interval
    WHERE id = %(node)s AND expires_at > now() RETURNING id"""
_LEAVE = "DELETE FROM lookalive_nodes WHERE id = %(node)s"

_log = logging.getLogger(__name__)


class Heartbeat:
    """The row expires by the database's clock. The node counts the same time from before it asked,
    so it lets go of its rooms no later than another may take them. A row that has lapsed is never
    renewed: the node joins again under a new id, with no rooms.

    The beat comes from the event loop, so a node that is stuck loses its rooms like a dead one.
    """

    def __init__(self, db: Connection, address: str, on_lapse: Callable[[], None]) -> None:
        self.node: UUID | None = None
        """None while the row is lapsed."""
        self._db, self._address, self._on_lapse = db, address, on_lapse
        self._beating: asyncio.Task[UUID] | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self.beat()
        self._task = asyncio.create_task(self._keep_beating())

    async def joined(self) -> UUID:
        return self.node or await self.beat()

    async def beat(self) -> UUID:
        """Callers share the beat that is under way, so that none queues behind another."""
        if not self._beating or self._beating.done():
            self._beating = asyncio.create_task(self._renew_or_join())
        return await asyncio.shield(self._beating)

    async def stop(self) -> None:
        """End every lease at once."""
        for task in self._task, self._beating:
            if task:
                task.cancel()
        node = self._forget()
        with contextlib.suppress(StoreError):  # Then they lapse by themselves.
            await self._db.ask(_LEAVE, node=node)

    async def _keep_beating(self) -> None:
        failing = False
        while True:
            await asyncio.sleep(BEAT_EVERY_S)
            try:
                await self.beat()
            except StoreError as error:
                if not failing:
                    _log.warning("cannot renew this node's leases: %s", error)
                failing = True
            else:
                if failing:
                    _log.info("the database answers again")
                failing = False

    async def _renew_or_join(self) -> UUID:
        if self.node and (node := await self._extend(_RENEW, self.node)):
            return node
        if node := await self._extend(_JOIN, None):
            return node
        raise StoreError(f"the database took more than {LEASE_S:g} s to answer")

    async def _extend(self, query: str, renewing: UUID | None) -> UUID | None:
        node, good_until = renewing or uuid4(), time.monotonic() + LEASE_S
        rows = await self._db.ask(query, node=node, address=self._address, lease=f"{LEASE_S} s")
        left_s = good_until - time.monotonic()
        if not rows or left_s <= 0 or self.node != renewing:
            self._lapse()
            return None
        self._forget()
        self.node = node
        self._deadline = asyncio.get_running_loop().call_later(left_s, self._lapse)
        return node

    def _lapse(self) -> None:
        if self._forget():
            _log.warning("this node's leases have lapsed, so it lets go of its rooms")
            self._on_lapse()

    def _forget(self) -> UUID | None:
        if self._deadline:
            self._deadline.cancel()
        node, self.node = self.node, None
        return node
