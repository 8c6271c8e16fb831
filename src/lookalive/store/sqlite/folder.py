"""Opens the data folder: its lock and its database."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from lookalive.store.contract import StoreError
from lookalive.store.sqlite import schema

DATABASE_NAME = "lookalive.db"
LOCK_NAME = "lookalive.lock"
BUSY_WAIT_S = 1.0
START_AFRESH = "Restore a backup, or move it away to start afresh."


class FolderInUse(StoreError):
    """A server is running on the data folder."""


def open_database(folder: Path) -> tuple[sqlite3.Connection, ExitStack]:
    """A connection in autocommit mode, and what closes it and unlocks the folder.

    Changes nothing in a database that it refuses.
    """
    path = folder / DATABASE_NAME
    with ExitStack() as stack, explaining(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _lock(stack.enter_context(closing(connect(folder / LOCK_NAME))), folder)
        if not path.exists():
            _create(path)
        require_sound_file(path)
        db = stack.enter_context(closing(connect(path)))
        version = schema.version_of(db, path)
        _configure(db)
        schema.migrate(db, version)
        return db, stack.pop_all()


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=BUSY_WAIT_S, isolation_level=None)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def explaining(folder: Path) -> Iterator[None]:
    """Turns what goes wrong with a data folder into a `StoreError` that says what to do."""
    try:
        yield
    except FileExistsError:
        raise StoreError(f"the data folder {folder} is a file, not a folder") from None
    except OSError as error:
        verb = "use" if folder.exists() else "make"
        raise StoreError(f"cannot {verb} the data folder {folder}: {error.strerror}") from error
    except sqlite3.OperationalError as error:
        raise StoreError(f"cannot write in the data folder {folder}: {error}") from error
    except sqlite3.DatabaseError as error:
        problem = f"is damaged or is not a Lookalive database ({error})"
        raise StoreError(f"{folder / DATABASE_NAME} {problem}. {START_AFRESH}") from error


def require_sound_file(path: Path) -> None:
    """SQLite would take an empty file for a new database, and any log beside a file for its own."""
    if not path.is_file():
        return
    if not path.stat().st_size:
        raise StoreError(f"{path} is empty (0 bytes), as after a copy that failed. {START_AFRESH}")
    log = Path(f"{path}-wal")
    with path.open("rb") as file:
        keeps_no_log = file.read(20).endswith(b"\x01\x01")  # As a backup's header says.
    if keeps_no_log and log.exists() and log.stat().st_size:
        raise StoreError(
            f"{path} has been replaced, but {log.name} is left from the database before it, "
            f"and would damage it. Move {log.name} away, and start again."
        )


def _lock(lock: sqlite3.Connection, folder: Path) -> None:
    """SQLite's own file lock works on every system and dies with the process. It is held on an
    empty file, which leaves the database free for backups."""
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise FolderInUse(
            f"another Lookalive server is already using the data folder {folder}. "
            "Stop it, or give this one a folder of its own with --data."
        ) from None


def _create(path: Path) -> None:
    """Under another name, so that a crash leaves either a whole database or none."""
    draft = path.with_suffix(".new")
    for leftover in f"{draft}", f"{draft}-wal", f"{path}-wal", f"{path}-shm":
        Path(leftover).unlink(missing_ok=True)
    with closing(connect(draft)) as db:
        schema.migrate(db, 0)
        _configure(db)
    draft.rename(path)


def _configure(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # On macOS, plain fsync stops short of the disk.
    db.execute("PRAGMA secure_delete = ON")
