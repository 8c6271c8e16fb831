"""Removes the commits that no journal reaches any more, and every trace of them."""

import sqlite3

from lookalive.store.sqlite.folder import BUSY_WAIT_S, transaction

COMMITS_A_STEP = 1_000
QUICK_TO_REBUILD_BYTES = 20_000_000

_FIRST_OF_STEP = """
    SELECT min(id) FROM (SELECT id FROM commits WHERE id < ? ORDER BY id DESC LIMIT ?)"""
_NOTE_BEGINNINGS = """
    INSERT OR IGNORE INTO beginnings SELECT room, max(id) FROM commits
    WHERE id >= ? AND id < ? AND seq = 0 AND previous IS NULL GROUP BY room"""
_DELETE = """
    DELETE FROM commits WHERE id >= ? AND id < ? AND (
        room NOT IN (SELECT code FROM rooms)
        OR id < (SELECT beginnings.id FROM beginnings WHERE code = room)
    )"""


class Sweeper:
    """Each method is one short job for the writer's thread, so that play goes on in between."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def note_traces(self) -> None:
        """Call this in the transaction that deletes a room."""
        self._db.execute("REPLACE INTO traces VALUES (1)")

    def sweep(self, below: int | None) -> int | None:
        """One step, from the newest commit to the oldest. Returns where to go on, or None."""
        db = self._db
        with transaction(db):
            if below is None:
                db.execute("DROP TABLE IF EXISTS temp.beginnings")
                db.execute("CREATE TEMP TABLE beginnings (code TEXT PRIMARY KEY, id INTEGER)")
                [(below,)] = db.execute("SELECT coalesce(max(id), 0) + 1 FROM commits")
            [(first,)] = db.execute(_FIRST_OF_STEP, (below, COMMITS_A_STEP))
            db.execute(_NOTE_BEGINNINGS, (first, below))
            db.execute(_DELETE, (first, below))
        return None if first is None else int(first)

    def scrub(self, at_leisure: bool) -> None:
        """SQLite zeroes a row that it deletes, but not the copies that it left when it moved the
        row. Only a rebuild removes those. It holds up play, so a large file waits for leisure."""
        query = "SELECT page_count * page_size FROM traces, pragma_page_count, pragma_page_size"
        size = self._db.execute(query).fetchall()
        if size and (at_leisure or size[0][0] <= QUICK_TO_REBUILD_BYTES):
            self._db.execute("VACUUM")
            self._db.execute("DELETE FROM traces")

    def empty_the_wal(self) -> bool:
        """False if a reader was in the way. To wait for it here would hold up play."""
        self._db.execute("PRAGMA busy_timeout = 0")
        try:
            [(busy, _, _)] = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {BUSY_WAIT_S * 1000:.0f}")
        return not busy
