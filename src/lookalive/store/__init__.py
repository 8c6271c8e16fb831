"""The journal: each room's commits, as opaque bytes, in SQLite or PostgreSQL."""

from pathlib import Path

from lookalive.store.contract import Store
from lookalive.store.sqlite import SqliteStore


async def open_store(where: Path | str, *, address: str = "") -> Store:
    """Open the journal in a data folder, or raise a `StoreError` that says why not."""
    return await SqliteStore.open(Path(where))
