"""Listing, deleting and backing up from outside the server, which keeps the folder's lock."""

import asyncio
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from lookalive.store.contract import StoredRoom, StoreError
from lookalive.store.sqlite import SqliteStore, schema
from lookalive.store.sqlite.chains import heads_beyond, read_chain
from lookalive.store.sqlite.folder import (
    DATABASE_NAME,
    FolderInUse,
    connect,
    explaining,
    require_sound_file,
)

BUSY_WAIT_MS = 30_000
PATIENCE_S = 30
LOOK_EVERY_S = 0.05
SCHEMA_WITH_CARETAKING = 3


class SqliteCaretaker:
    """Only `delete` writes, so a backup can be made before an upgrade."""

    def __init__(self, folder: Path) -> None:
        self._folder, path = folder, folder / DATABASE_NAME
        with ExitStack() as on_failure, explaining(folder):
            if not path.is_file():
                raise StoreError(
                    f"there is no Lookalive database in {folder}. "
                    "Give --data as you give it to the server, and run this as the same user."
                )
            require_sound_file(path)
            self._db = on_failure.enter_context(closing(self._connect()))
            self._outdated = schema.version_of(self._db, path) < SCHEMA_WITH_CARETAKING
            on_failure.pop_all()

    def rooms(self) -> Iterator[StoredRoom]:
        db = self._db
        with explaining(self._folder), db:
            db.execute("BEGIN")  # So that all is read as of one moment.
            bookmark, saved_at = db.execute("SELECT * FROM bookmark").fetchone()
            newer = heads_beyond(db, bookmark)
            lasting = set() if self._outdated else set(db.execute("SELECT code FROM lasting"))
            for code, head, used_at in db.execute("SELECT * FROM rooms ORDER BY code").fetchall():
                if code in newer:
                    head, used_at = newer[code], max(used_at, saved_at)
                yield StoredRoom(code, used_at, (code,) in lasting, read_chain(db, code, head))

    async def delete(self, code: str) -> bool:
        with explaining(self._folder):
            if not self._db.execute("SELECT 1 FROM rooms WHERE code = ?", (code,)).fetchall():
                return False
            # Opening a store reads the file itself, which would drop this connection's locks.
            self._db.close()
            try:
                store = await SqliteStore.open(self._folder)
            except FolderInUse:
                self._db = self._connect()
                await self._ask_the_server(code)
                return True
            try:
                await store.delete([code], at_leisure=True)
            finally:
                await store.close()
        return True

    def back_up(self, file: Path) -> None:
        """The file appears whole or not at all. Only its owner can read it, as it holds names."""
        if file.is_dir():
            raise StoreError(f"{file} is a folder. Name a file, such as {file / 'backup.db'}")
        if file.exists():
            raise StoreError(f"{file} is there already. Choose another name, or remove it first.")
        try:
            with TemporaryDirectory(prefix=".lookalive-", dir=file.parent) as scratch:
                draft = Path(scratch, DATABASE_NAME)
                draft.touch(mode=0o600)
                self._db.execute("VACUUM INTO ?", (str(draft.absolute()),))
                with draft.open("r+b") as written:
                    os.fsync(written)
                draft.rename(file)
        except OSError as error:
            raise StoreError(f"cannot write {file}: {error.strerror}") from error
        except sqlite3.Error as error:
            raise StoreError(f"cannot copy the database to {file}: {error}") from error

    def close(self) -> None:
        self._db.close()

    def _connect(self) -> sqlite3.Connection:
        db = connect(self._folder / DATABASE_NAME)
        db.execute(f"PRAGMA busy_timeout = {BUSY_WAIT_MS}")
        return db

    async def _ask_the_server(self, code: str) -> None:
        """It has the room in memory, so only it can delete it."""
        if self._outdated:
            raise StoreError("the server that is running is an earlier release. Restart it first.")
        self._db.execute("REPLACE INTO doomed VALUES (?)", (code,))
        for _ in range(round(PATIENCE_S / LOOK_EVERY_S)):
            await asyncio.sleep(LOOK_EVERY_S)
            if not self._db.execute("SELECT 1 FROM doomed WHERE code = ?", (code,)).fetchall():
                return
        raise StoreError(
            f"the server has not finished within {PATIENCE_S} s. "
            f"It will wipe room {code} as soon as it can, or when it next starts."
        )
