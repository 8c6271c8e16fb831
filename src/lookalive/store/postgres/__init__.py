"""The store of many machines: identical nodes that share one PostgreSQL."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping
from typing import Any, Self

from lookalive.store.batches import REWRITE, Append, Batches, Failures
from lookalive.store.contract import WATCH_EVERY_S, Elsewhere, Lease, Owned, StoreError
from lookalive.store.postgres import rooms, schema
from lookalive.store.postgres.connection import Connection, settings_from
from lookalive.store.postgres.heartbeat import Heartbeat

QUERY_CONNECTIONS = 2


class PostgresStore:
    """A `Store`. The heartbeat and the appends each have a connection to themselves, so that
    loading rooms holds up neither."""

    def __init__(self, settings: Mapping[str, Any], address: str) -> None:
        self.on_lost: Callable[[Lease], None] = lambda lease: None
        self.on_deleted: Callable[[Lease], None] = lambda lease: None
        self.secret: bytes | None = None
        self._connections = [Connection(settings) for _ in range(2 + QUERY_CONNECTIONS)]
        self._pulse, self._writer, *self._queries = self._connections
        self._heartbeat = Heartbeat(self._pulse, address, self._lose_all)
        self._batches = Batches(self._write)
        self._leases: dict[str, Lease] = {}
        self._watching = asyncio.create_task(self._watch())

    @classmethod
    async def open(cls, url: str, address: str) -> Self:
        store = cls(settings_from(url), address)
        try:
            store.secret = await store._pulse.run(schema.prepare, patient=True)
            await store._heartbeat.start()
        except BaseException:
            store._hang_up()
            raise
        return store

    async def create(self, code: str, first_commit: bytes, *, lasting: bool = False) -> bool:
        return await self._connection_for(code).run(rooms.create, code, first_commit, lasting)

    async def read(self, code: str) -> list[bytes] | None:
        return await self._connection_for(code).run(rooms.read, code)

    async def claim(self, code: str) -> Owned | Elsewhere | None:
        node = await self._heartbeat.joined()
        found = await self._connection_for(code).run(rooms.claim, code, node)
        if isinstance(found, Owned):
            if node != self._heartbeat.node:
                raise StoreError("this node's leases lapsed while it was taking a room")
            self._leases[code] = found.lease
        return found

    def append(self, lease: Lease, seq: int, commit: bytes) -> asyncio.Future[None]:
        return self._batches.add((lease, seq, commit))

    def rewrite(self, lease: Lease, commit: bytes) -> asyncio.Future[None]:
        return self._batches.add((lease, REWRITE, commit))

    async def release(self, lease: Lease) -> None:
        await self._batches.settled()
        if self._leases.get(lease.code) == lease:
            del self._leases[lease.code]
        await self._connection_for(lease.code).run(rooms.release, lease)

    async def probe(self) -> None:
        await self._heartbeat.beat()

    async def delete_idle(self, seconds: float, lasting_s: float = 0) -> int:
        await self._queries[0].run(rooms.bury_dead_nodes)
        deleted = 0
        while some := await self._queries[0].run(rooms.delete_some_idle, seconds, lasting_s):
            deleted += some
        return deleted

    async def close(self) -> None:
        await self._batches.settled()
        await self._heartbeat.stop()
        self._hang_up()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(WATCH_EVERY_S)
            if not self._leases:
                continue
            with contextlib.suppress(StoreError):  # The heartbeat tells of an outage.
                for lease in await self._queries[0].run(rooms.take_deleted, self._heartbeat.node):
                    self.on_deleted(lease)

    def _connection_for(self, code: str) -> Connection:
        """Always the same, so that what is asked about one room happens in order."""
        return self._queries[hash(code) % len(self._queries)]

    def _write(self, batch: list[Append]) -> asyncio.Future[Failures]:
        return self._writer.run(rooms.append, batch, self._heartbeat.node)

    def _lose_all(self) -> None:
        leases, self._leases = self._leases, {}
        for lease in leases.values():
            self.on_lost(lease)

    def _hang_up(self) -> None:
        self._watching.cancel()
        for connection in self._connections:
            connection.close()
