"""The tables in SQLite."""

import sqlite3
from pathlib import Path

from lookalive.store.contract import StoreError
from lookalive.store.migrations import outstanding

APPLICATION_ID = int.from_bytes(b"Look")

MIGRATIONS = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        head INTEGER NOT NULL,  -- its last commit, unless one lies beyond bookmark.commit_id
        used_at REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE commits (
        id INTEGER PRIMARY KEY,
        room TEXT NOT NULL,
        seq INTEGER NOT NULL,
        previous INTEGER,  -- the id of the room's commit before this one
        body BLOB NOT NULL
    );
    CREATE TABLE bookmark (commit_id INTEGER NOT NULL, saved_at REAL NOT NULL);
    INSERT INTO bookmark VALUES (0, 0);
    """,
    "",  # Journals may hold commits of version 2.
    """
    CREATE TABLE lasting (code TEXT PRIMARY KEY, first_commit BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE doomed (code TEXT PRIMARY KEY) WITHOUT ROWID;  -- for the server to delete now
    CREATE TABLE traces (one INTEGER PRIMARY KEY);  -- a row, if deleted rooms may have left some
    INSERT INTO traces SELECT 1 FROM bookmark WHERE commit_id > 0;
    """,
    "",  # Journals may hold commits of version 4.
]
"""Add to the end, and never change one that has been released."""


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """Refuses a database that is not ours, or is a later release's."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    outstanding(MIGRATIONS, version, str(path))
    if owner != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise StoreError(f"{path} is another program's database. Choose another data folder.")
    return int(version)


def migrate(db: sqlite3.Connection, version: int) -> None:
    # Setting the version even when it stays the same shows at once whether writing works.
    db.executescript(
        f"""BEGIN IMMEDIATE;
        {";".join(MIGRATIONS[version:])};
        PRAGMA application_id = {APPLICATION_ID};
        PRAGMA user_version = {len(MIGRATIONS)};
        COMMIT;"""
    )
