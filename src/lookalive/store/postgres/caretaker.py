"""Listing and deleting rooms from outside the nodes."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import psycopg

from lookalive.store.contract import WATCH_EVERY_S, StoredRoom, StoreError
from lookalive.store.migrations import outstanding
from lookalive.store.postgres import rooms, schema
from lookalive.store.postgres.connection import Connection, settings_from
from lookalive.store.worker import failure_of

LOOK_EVERY_S = 0.05

_LIST = """
    SELECT code, extract(epoch FROM CASE WHEN node IS NULL THEN used_at ELSE now() END)::float8,
        first_commit IS NOT NULL
    FROM lookalive_rooms ORDER BY code"""

_DELETE = """
    WITH gone AS (DELETE FROM lookalive_rooms WHERE code = %(code)s RETURNING node, code, epoch),
    told AS (
        INSERT INTO lookalive_deleted SELECT gone.* FROM gone JOIN lookalive_nodes ON id = node
    )
    SELECT code FROM gone"""

_UNHEARD = "SELECT 1 FROM lookalive_deleted WHERE code = %(code)s"


class PostgresCaretaker:
    def __init__(self, url: str) -> None:
        self._db = db = Connection(settings_from(url))
        with ExitStack() as on_failure, _explaining():
            on_failure.callback(db.close)
            if not schema.exists(db):
                raise StoreError("no Lookalive server has ever used this database")
            if outstanding(schema.MIGRATIONS, schema.version_of(db), "the database"):
                raise StoreError("the database is an earlier release's. Upgrade a node first.")
            on_failure.pop_all()

    def rooms(self) -> Iterator[StoredRoom]:
        with _explaining():
            for code, used_at, lasting in self._db.execute(_LIST):
                if (commits := rooms.read(self._db, code)) is not None:
                    yield StoredRoom(code, used_at, lasting, commits)

    async def delete(self, code: str) -> bool:
        if not await self._db.ask(_DELETE, code=code):
            return False
        # An owner that does not hear in this time is failing, and is about to lose all its rooms.
        for _ in range(round(4 * WATCH_EVERY_S / LOOK_EVERY_S)):
            if not await self._db.ask(_UNHEARD, code=code):
                break
            await asyncio.sleep(LOOK_EVERY_S)
        return True

    def close(self) -> None:
        self._db.close()


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise failure_of(error) from error
