"""The journal: each room's commits, as opaque bytes, in SQLite or PostgreSQL."""

from pathlib import Path

from lookalive.store.contract import Store, StoreError
from lookalive.store.sqlite import SqliteStore

POSTGRES_SCHEMES = ("postgresql://", "postgres://")


async def open_store(where: Path | str, *, address: str = "") -> Store:
    """Open the journal in a data folder or at a PostgreSQL URL, or raise `StoreError`.

    `address` is where the other nodes that share a PostgreSQL can reach this one.
    """
    if isinstance(where, Path):
        return await SqliteStore.open(where)
    url = str(where).strip()
    if not url.startswith(POSTGRES_SCHEMES):
        raise StoreError(
            "the database must be given as postgresql://USER:PASSWORD@HOST/NAME. "
            "For SQLite, leave it out and choose a folder with --data."
        )
    try:
        from lookalive.store.postgres import PostgresStore
    except ImportError as error:
        raise StoreError(
            "PostgreSQL needs psycopg, which comes with Lookalive's `postgres` extra. "
            'Add it with: pip install "psycopg[binary]"'
        ) from error
    return await PostgresStore.open(url, address)
