"""Reading a room that is not at hand in this node's memory, without taking it."""

import asyncio

from lookalive.room.classroom.roll import restore
from lookalive.room.ledger import Ledger
from lookalive.store.contract import Store

_Reading = asyncio.Task[Ledger | None]


class Lookups:
    """A class that looks up one room shares two readings, the one under way and the next. Nobody
    joins one that has begun, as it could show them the room as it was before they asked."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._begun: dict[str, _Reading] = {}
        self._next: dict[str, _Reading] = {}

    async def ledger(self, code: str) -> Ledger | None:
        """Raises `DamagedJournal` or `StoreError`."""
        if code not in self._next:
            self._next[code] = asyncio.create_task(self._read(code))
        return await asyncio.shield(self._next[code])

    async def _read(self, code: str) -> Ledger | None:
        if code in self._begun:
            await asyncio.wait([self._begun[code]])
        self._begun[code] = self._next.pop(code)
        try:
            commits = await self._store.read(code)
            return None if commits is None else await asyncio.to_thread(restore, commits)
        finally:
            del self._begun[code]
