"""Mends a database that has a damaged page, by copying all that can still be read.

One such page would otherwise stop every clean-up and backup, and at the table's end every move. A
room that had a commit on it reads as damaged from then on, and expires like any other.
"""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from lookalive.store.sqlite import schema

LAST_ID = 2**63 - 1
ROWS_AT_ONCE = 1_024
TEMPORARY = ""
PAGES_OF_ONE_LEAF = 8
"""With those that its long commits spill onto. If more go missing, they may well be sound."""
DAMAGED_COPY = "damaged-{}.db"

_log = logging.getLogger(__name__)


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def salvage(db: sqlite3.Connection, path: Path) -> None:
    """In one transaction. If no commit can be read it raises, and leaves the file to an expert."""
    with closing(sqlite3.connect(TEMPORARY, isolation_level=None)) as whole:
        whole.execute(f"PRAGMA page_size = {db.execute('PRAGMA page_size').fetchone()[0]}")
        schema.migrate(whole, 0)
        whole.executemany("INSERT OR IGNORE INTO commits VALUES (?,?,?,?,?)", _commits(db))
        if not whole.execute("SELECT 1 FROM commits").fetchone():
            db.execute("SELECT * FROM commits").fetchall()
        for table, marks in ("rooms", "?,?,?"), ("lasting", "?,?"), ("doomed", "?"):
            rows = _from_both_ends(db, table)
            whole.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)
        if _fails(db, "SELECT max(head) FROM rooms"):
            found = "SELECT room, max(id), ? FROM commits GROUP BY room"
            whole.execute(f"INSERT OR IGNORE INTO rooms {found}", (time.time(),))
        with IgnoringDamage():
            bookmarks = db.execute("SELECT * FROM bookmark")
            whole.executemany("UPDATE bookmark SET commit_id = ?, saved_at = ?", bookmarks)
        if _pages_used(db) - _pages_used(whole) > PAGES_OF_ONE_LEAF:
            copy = path.with_name(DAMAGED_COPY.format(time.time_ns()))
            with closing(sqlite3.connect(copy)) as kept:
                db.backup(kept)
            _log.error("more may be recoverable, so the damaged database is kept as %s", copy)
        whole.backup(db)
    _log.error(
        "the database had a damaged page, and has been rebuilt without it. "
        "A room that was stored there now says that it is damaged, or after a crash may lack its "
        "last moves. Check the disk."
    )


def expire_damaged_copies(path: Path, seconds: float) -> None:
    """They hold names, so they are kept no longer than a room."""
    for copy in path.parent.glob(DAMAGED_COPY.format("*")):
        with suppress(OSError):
            if time.time() - copy.stat().st_mtime >= seconds:
                copy.unlink()


def _pages_used(db: sqlite3.Connection) -> int:
    [(all_,)], [(free,)] = db.execute("PRAGMA page_count"), db.execute("PRAGMA freelist_count")
    return int(all_ - free)


def _commits(db: sqlite3.Connection) -> Iterator[Any]:
    def unreadable(first: int) -> bool:
        return first <= LAST_ID and _fails(db, f"SELECT * FROM commits WHERE id >= {first} LIMIT 1")

    first, most = 0, ROWS_AT_ONCE
    while first <= LAST_ID:
        with IgnoringDamage():
            query = "SELECT * FROM commits WHERE id >= ? LIMIT ?"
            if not (rows := db.execute(query, (first, most)).fetchall()):
                return
            yield from rows
            first, most = rows[-1][0] + 1, min(2 * most, ROWS_AT_ONCE)
            continue
        if most > 1:
            most //= 2
            continue
        # Ids are sparse, so leap to where the damage ends.
        while unreadable(first):
            leap = 1
            while unreadable(first + 2 * leap):
                leap *= 2
            first += leap


def _from_both_ends(db: sqlite3.Connection, table: str) -> Iterator[Any]:
    """Row by row, as a cursor would lose the last one before the damage."""
    for code, beyond, way in ("", ">", "ASC"), ("\U0010ffff", "<", "DESC"):
        query = f"SELECT * FROM {table} WHERE code {beyond} ? ORDER BY code {way} LIMIT 1"
        with IgnoringDamage():
            while row := db.execute(query, (code,)).fetchone():
                yield row
                code = row[0]


def _fails(db: sqlite3.Connection, query: str) -> bool:
    with IgnoringDamage():
        db.execute(query).fetchall()
        return False
    return True


class IgnoringDamage:
    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        return isinstance(error, sqlite3.Error) and is_damage(error)
