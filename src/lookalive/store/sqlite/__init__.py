"""The store of one machine: a SQLite file in the data folder."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self, TypeVar

from lookalive.store.batches import REWRITE, Batches
from lookalive.store.contract import WATCH_EVERY_S, Lease, Owned, StoreError
from lookalive.store.sqlite.chains import read_chain
from lookalive.store.sqlite.folder import connect
from lookalive.store.sqlite.log import Log
from lookalive.store.sqlite.salvage import expire_damaged_copies
from lookalive.store.worker import Worker

ROOMS_A_STEP = 100
REST_AFTER_FAILURE_S = 20

T = TypeVar("T")

_log = logging.getLogger(__name__)


class SqliteStore:
    """A `Store` with one thread that writes, and one that reads journals, so no read holds up a
    write."""

    secret: bytes | None = None

    def __init__(self, writer: Worker, log: Log, reader: Worker, db: sqlite3.Connection) -> None:
        self.on_lost: Callable[[Lease], None] = lambda lease: None
        self.on_deleted: Callable[[Lease], None] = lambda lease: None
        self._writer, self._log = writer, log
        self._reader, self._readers_db = reader, db
        self._batches = Batches(lambda batch: self._write(log.append, batch))
        self._sweeping = asyncio.Lock()
        self._swept_at_id: int | None = None
        self._wal_is_clean = True
        self._watching = asyncio.create_task(self._watch())

    @classmethod
    async def open(cls, folder: Path) -> Self:
        writer, reader = Worker(sqlite3.Error), Worker(sqlite3.Error)
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(writer.stop)
            on_failure.callback(reader.stop)
            log = await writer.run(Log, folder, patient=True)
            on_failure.callback(writer.stop, log.close)
            db = await reader.run(connect, log.path)
            on_failure.pop_all()
        return cls(writer, log, reader, db)

    async def create(self, code: str, first_commit: bytes, *, lasting: bool = False) -> bool:
        return await self._write(self._log.create, code, first_commit, lasting)

    async def read(self, code: str) -> list[bytes] | None:
        tried = None
        while (head := await self._write(self._log.head, code)) is not None:
            if head == tried:
                return []
            if commits := await self._reader.run(read_chain, self._readers_db, code, head):
                return commits
            tried = head  # It may have been rewritten and swept in between.
        return None

    async def claim(self, code: str) -> Owned | None:
        if not (claimed := await self._write(self._log.claim, code)):
            return None
        lease, head, idle_s = claimed
        try:
            commits = await self._reader.run(read_chain, self._readers_db, code, head)
        except StoreError:
            await self.release(lease)
            raise
        return Owned(lease, commits, idle_s)

    def append(self, lease: Lease, seq: int, commit: bytes) -> asyncio.Future[None]:
        return self._batches.add((lease, seq, commit))

    def rewrite(self, lease: Lease, commit: bytes) -> asyncio.Future[None]:
        return self._batches.add((lease, REWRITE, commit))

    async def release(self, lease: Lease) -> None:
        await self._batches.settled()
        await self._write(self._log.release, lease)

    async def probe(self) -> None:
        await self._write(self._log.probe)

    async def delete_idle(self, seconds: float, lasting_s: float = 0) -> int:
        at_leisure = self._swept_at_id == self._log.last_id
        codes, expired = await self._write(self._log.idle_rooms, seconds, lasting_s), 0
        for start in range(0, len(codes), ROOMS_A_STEP):
            some = codes[start : start + ROOMS_A_STEP]
            expired += await self._write(self._log.expire, some, seconds, lasting_s)
        if expired:  # An emptied room's new commit must not pass for use after a crash.
            await self.probe()
        await self._sweep(at_leisure)
        await self._write(expire_damaged_copies, self._log.path, seconds)
        self._swept_at_id = self._log.last_id
        return expired

    async def delete(self, codes: Iterable[str], *, at_leisure: bool = False) -> None:
        """Whoever is in them."""
        for code in codes:
            if lease := await self._write(self._log.delete, code):
                self.on_deleted(lease)
        await self._sweep(at_leisure)

    async def close(self) -> None:
        if self._writer.stopped:
            return
        self._watching.cancel()
        await self._batches.settled()
        with contextlib.suppress(StoreError):  # The last to close folds the WAL into the file.
            await self._reader.run(self._readers_db.close)
        self._reader.stop()
        closing = self._writer.run(self._log.close)
        self._writer.stop()
        await closing

    def _write(self, job: Callable[..., T], *args: object) -> asyncio.Future[T]:
        return self._writer.run(self._log.mending, job, *args)

    async def _sweep(self, at_leisure: bool) -> None:
        sweeper = self._log.sweeper
        async with self._sweeping:
            below = None
            while below := await self._write(sweeper.sweep, below):
                pass
            try:
                await self._writer.run(self._log.mending, sweeper.scrub, at_leisure, patient=True)
            except StoreError as error:
                _log.warning("the database will be rebuilt at a later sweep: %s", error)
            self._wal_is_clean = await self._write(sweeper.empty_the_wal)

    async def _watch(self) -> None:
        """Deletes the rooms that a caretaker has doomed, and tells it when no trace is left."""
        deleted: set[str] = set()
        while True:
            await asyncio.sleep(WATCH_EVERY_S)
            try:
                if doomed := await self._reader.run(_doomed, self._readers_db) - deleted:
                    await self.delete(doomed)
                    deleted |= doomed
                if not self._wal_is_clean:
                    self._wal_is_clean = await self._write(self._log.sweeper.empty_the_wal)
                if deleted and self._wal_is_clean:
                    await self._write(self._log.report_deleted, deleted)
                    deleted = set()
            except StoreError as error:
                _log.error("rooms cannot be deleted at present: %s", error)
                await asyncio.sleep(REST_AFTER_FAILURE_S)


def _doomed(db: sqlite3.Connection) -> set[str]:
    return {code for (code,) in db.execute("SELECT code FROM doomed")}
