"""The store of one machine: a SQLite file in the data folder."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Self

from lookalive.store.batches import Batches
from lookalive.store.contract import Lease, Owned, StoreError
from lookalive.store.sqlite.log import Log
from lookalive.store.worker import Worker


class SqliteStore:
    """A `Store` that leaves all waiting for the disk to one thread."""

    secret: bytes | None = None

    def __init__(self, worker: Worker, log: Log) -> None:
        self.on_lost: Callable[[Lease], None] = lambda lease: None
        self._worker = worker
        self._log = log
        self._batches = Batches(lambda batch: worker.run(log.append, batch))

    @classmethod
    async def open(cls, folder: Path) -> Self:
        worker = Worker(sqlite3.Error)
        try:
            return cls(worker, await worker.run(Log, folder, patient=True))
        except StoreError:
            worker.stop()
            raise

    async def create(self, code: str, first_commit: bytes) -> bool:
        return await self._worker.run(self._log.create, code, first_commit)

    async def read(self, code: str) -> list[bytes] | None:
        return await self._worker.run(self._log.read, code)

    async def claim(self, code: str) -> Owned | None:
        return await self._worker.run(self._log.claim, code)

    def append(self, lease: Lease, seq: int, commit: bytes) -> asyncio.Future[None]:
        return self._batches.add((lease, seq, commit))

    async def release(self, lease: Lease) -> None:
        await self._batches.settled()
        await self._worker.run(self._log.release, lease)

    async def probe(self) -> None:
        await self._worker.run(self._log.probe)

    async def delete_idle(self, seconds: float) -> int:
        deleted = 0
        for code in await self._worker.run(self._log.idle_rooms, seconds):
            # One room at a time, so that play goes on in between.
            deleted += await self._worker.run(self._log.delete_if_idle, code, seconds)
        return deleted

    async def close(self) -> None:
        if self._worker.stopped:
            return
        await self._batches.settled()
        closing = self._worker.run(self._log.close)
        self._worker.stop()
        await closing
