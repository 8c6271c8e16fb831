"""Opens the data folder: its lock, its database, and the schema."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from lookalive.store.contract import StoreError
from lookalive.store.migrations import outstanding

DATABASE_NAME = "lookalive.db"
LOCK_NAME = "lookalive.lock"
APPLICATION_ID = int.from_bytes(b"Look")
BUSY_WAIT_S = 1.0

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
]
"""Add to the end, and never change one that has been released."""


def open_database(folder: Path) -> tuple[sqlite3.Connection, ExitStack]:
    """A connection in autocommit mode, and what closes it and unlocks the folder."""
    path = folder / DATABASE_NAME
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _lock(stack.enter_context(_connect(folder / LOCK_NAME)), folder)
            db = stack.enter_context(_connect(path))
            _migrate(db, path)
        except FileExistsError:
            raise StoreError(f"the data folder {folder} is a file, not a folder") from None
        except OSError as error:
            raise StoreError(f"cannot make the data folder {folder}: {error.strerror}") from error
        except sqlite3.OperationalError as error:
            raise StoreError(f"cannot write in the data folder {folder}: {error}") from error
        except sqlite3.DatabaseError as error:
            raise StoreError(
                f"{path} is damaged or is not a Lookalive database ({error}). "
                "Restore a backup, or move it away to start afresh."
            ) from error
        return db, stack.pop_all()


def _connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=BUSY_WAIT_S, isolation_level=None))


def _lock(lock: sqlite3.Connection, folder: Path) -> None:
    """SQLite's own file lock works on every system and dies with the process. It is held on an
    empty file, which leaves the database free for backups."""
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            f"another Lookalive server is already using the data folder {folder}. "
            "Stop it, or give this one a folder of its own with --data."
        ) from None


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    """Changes nothing in a database that it refuses."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    migrations = outstanding(MIGRATIONS, version, str(path))
    if owner != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise StoreError(f"{path} is another program's database. Choose another data folder.")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # On macOS, plain fsync stops short of the disk.
    db.execute("PRAGMA secure_delete = FAST")
    # Setting the version even when it stays the same shows at once whether writing works.
    db.executescript(
        f"""BEGIN IMMEDIATE;
        {";".join(migrations)};
        PRAGMA application_id = {APPLICATION_ID};
        PRAGMA user_version = {len(MIGRATIONS)};
        COMMIT;"""
    )
