"""The journal: each room's commits, as opaque bytes, in SQLite or PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lookalive.store.contract import Caretaker, Store, StoreError
from lookalive.store.sqlite import SqliteStore
from lookalive.store.sqlite.caretaker import SqliteCaretaker

POSTGRES_SCHEMES = ("postgresql://", "postgres://")


async def open_store(where: Path | str, *, address: str = "") -> Store:
    """Open the journal in a data folder or at a PostgreSQL URL, or raise `StoreError`.

    `address` is where the other nodes that share a PostgreSQL can reach this one.
    """
    if isinstance(where, Path):
        return await SqliteStore.open(where)
    url = _postgres_url(where)
    with _needing_psycopg():
        from lookalive.store.postgres import PostgresStore
    return await PostgresStore.open(url, address)


def open_caretaker(where: Path | str) -> Caretaker:
    """Unlike `open_store`, this makes no database where there is none. Raises `StoreError`.

    Call it on an event loop.
    """
    if isinstance(where, Path):
        return SqliteCaretaker(where)
    url = _postgres_url(where)
    with _needing_psycopg():
        from lookalive.store.postgres.caretaker import PostgresCaretaker
    return PostgresCaretaker(url)


def _postgres_url(typed: str) -> str:
    url = str(typed).strip()
    if not url.startswith(POSTGRES_SCHEMES):
        raise StoreError(
            "the database must be given as postgresql://USER:PASSWORD@HOST/NAME. "
            "For SQLite, leave it out and choose a folder with --data."
        )
    return url


@contextmanager
def _needing_psycopg() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise StoreError(
            "PostgreSQL needs psycopg, which comes with Lookalive's `postgres` extra. "
            'Add it with: pip install "psycopg[binary]"'
        ) from error
