"""All rooms' commits in one table that grows only at its end.

An index by room would dirty a page for each room in a batch. Instead each commit points to the one
before it, so a whole batch is one statement and usually one page. The rooms' heads live in memory
and are saved now and then, with a bookmark; after a crash, the commits beyond it give the rest.

A rewritten journal starts a new chain, and a deleted room only loses its head. The `Sweeper` takes
the commits that are left behind.

Python's sqlite3 gives up the GIL for each row that it writes, and a busy event loop may keep it for
milliseconds. So statements here take many rows at once.
"""

import contextlib
import itertools
import sqlite3
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from lookalive.store.batches import REWRITE, Append, Failures, lease_lost, out_of_turn
from lookalive.store.contract import Lease, StoreError
from lookalive.store.sqlite.chains import heads_beyond
from lookalive.store.sqlite.folder import DATABASE_NAME, explaining, open_database, transaction
from lookalive.store.sqlite.salvage import IgnoringDamage, is_damage, salvage
from lookalive.store.sqlite.sweeper import Sweeper
from lookalive.store.worker import failure_of

COMMITS_BETWEEN_BOOKMARKS = 20_000
HEADS_A_STATEMENT = 300

T = TypeVar("T")


class Log:
    """Blocks, and belongs to one thread. The folder's lock keeps other processes out, so leases
    need not be written down."""

    def __init__(self, folder: Path) -> None:
        self._db, resources = open_database(folder)
        self.path = folder / DATABASE_NAME
        self.sweeper = Sweeper(self._db)
        self._epochs = itertools.count(1)
        self._owned: dict[str, tuple[int, int]] = {}
        """Each leased room's epoch, and the number of its next commit."""
        self._released_at: dict[str, float] = {}
        """Since the bookmark."""
        with resources, explaining(folder):
            self._bookmark, heads = self.mending(self._recover)
            self._resources = resources.pop_all()
        self._heads = heads
        """Of the rooms that are leased, or were used since the bookmark."""
        self.last_id = max(heads.values(), default=self._bookmark)

    def mending(self, job: Callable[..., T], *args: object) -> T:
        """Do a job. If it meets a damaged page, salvage the rest and do it again."""
        with IgnoringDamage():
            return job(*args)
        salvage(self._db, self.path)
        return job(*args)

    def create(self, code: str, first_commit: bytes, lasting: bool) -> bool:
        self._require_file()
        if self.head(code) is not None:
            return False
        head = self.last_id = self.last_id + 1
        with transaction(self._db):
            self._db.execute("INSERT INTO rooms VALUES (?, ?, ?)", (code, head, time.time()))
            self._db.execute(_insert(1), (head, code, 0, None, first_commit))
            if lasting:
                self._db.execute("INSERT INTO lasting VALUES (?, ?)", (code, first_commit))
        return True

    def head(self, code: str) -> int | None:
        if code in self._heads:
            return self._heads[code]
        rows = self._db.execute("SELECT head FROM rooms WHERE code = ?", (code,)).fetchall()
        return rows[0][0] if rows else None

    def claim(self, code: str) -> tuple[Lease, int, float] | None:
        """With the room's head, and for how long it was idle."""
        head = self.head(code)
        if head is None:
            return None
        query = "SELECT coalesce(max(seq) + 1, 0) FROM commits WHERE id = ?"
        [(next_seq,)] = self._db.execute(query, (head,))
        lease = Lease(code, next(self._epochs))
        idle_s = self._idle_s(code)
        self._heads[code] = head
        self._owned[code] = lease.epoch, next_seq
        return lease, head, idle_s

    def append(self, batch: list[Append]) -> Failures:
        self._require_file()
        try:
            failures = self._append_together(batch)
        except sqlite3.Error as error:
            if len(batch) == 1 or not _may_be_one_commits_fault(error):
                raise
            failures = self._append_apart(batch)
        if self.last_id - self._bookmark >= COMMITS_BETWEEN_BOOKMARKS:
            with contextlib.suppress(sqlite3.Error):  # The appends stand without it.
                self._save_heads()
        return failures

    def release(self, lease: Lease) -> None:
        if self._owned.get(lease.code, (None,))[0] == lease.epoch:
            del self._owned[lease.code]
            self._released_at[lease.code] = time.time()

    def probe(self) -> None:
        self._require_file()
        self._save_heads()

    def idle_rooms(self, seconds: float, lasting_s: float) -> list[str]:
        """But for the lasting ones that have been emptied, and may stay."""
        with contextlib.suppress(sqlite3.Error):  # Deleting may be just what a full disk needs.
            self._save_heads()
        query = """
            SELECT code FROM rooms WHERE used_at <= :now - :seconds AND NOT EXISTS (
                SELECT 1 FROM lasting, commits
                WHERE lasting.code = rooms.code AND used_at > :now - :lasting_s
                AND id = head AND seq = 0 AND body = first_commit
            )"""
        values = {"now": time.time(), "seconds": seconds, "lasting_s": lasting_s}
        return [code for (code,) in self._db.execute(query, values)]

    def expire(self, codes: list[str], seconds: float, lasting_s: float) -> int:
        """Delete or empty those that are still idle, and count them."""
        query = """
            SELECT ? - used_at, first_commit FROM rooms LEFT JOIN lasting USING (code)
            WHERE code = ?"""
        expired = 0
        with transaction(self._db):
            for code in set(codes) - self._heads.keys():
                row = self._db.execute(query, (time.time(), code)).fetchone()
                if row and row[0] >= seconds:
                    self._forget(code, keep=row[1] if row[0] < lasting_s else None)
                    expired += 1
        return expired

    def delete(self, code: str) -> Lease | None:
        """Whoever is in it. Returns the lease that this ends."""
        self._save_heads()  # Or its commits beyond the bookmark would revive it after a crash.
        with transaction(self._db):
            self._forget(code, keep=None)
        self._heads.pop(code, None)
        owned = self._owned.pop(code, None)
        return Lease(code, owned[0]) if owned else None

    def report_deleted(self, codes: set[str]) -> None:
        self._db.executemany("DELETE FROM doomed WHERE code = ?", [(code,) for code in codes])

    def close(self) -> None:
        with self._resources, contextlib.suppress(sqlite3.Error):  # The next start makes up for it.
            self._save_heads()

    def _require_file(self) -> None:
        """SQLite would go on writing to a deleted file, which no restart could read."""
        if not self.path.exists():
            raise StoreError(f"{self.path} has been moved or deleted: put it back, or restart")

    def _recover(self) -> tuple[int, dict[str, int]]:
        (bookmark,) = self._db.execute("SELECT max(commit_id) FROM bookmark").fetchone()
        return bookmark, heads_beyond(self._db, bookmark)

    def _forget(self, code: str, keep: bytes | None) -> None:
        self.sweeper.note_traces()
        if keep is None:
            self._db.execute("DELETE FROM rooms WHERE code = ?", (code,))
            self._db.execute("DELETE FROM lasting WHERE code = ?", (code,))
        else:
            self.last_id += 1
            self._db.execute(_insert(1), (self.last_id, code, 0, None, keep))
            self._db.execute("UPDATE rooms SET head = ? WHERE code = ?", (self.last_id, code))

    def _idle_s(self, code: str) -> float:
        if code in self._heads:
            used_at = self._released_at.pop(code, time.time())
        else:
            [(used_at,)] = self._db.execute("SELECT used_at FROM rooms WHERE code = ?", (code,))
        return max(0.0, time.time() - used_at)

    def _append_together(self, batch: list[Append]) -> Failures:
        failures: dict[int, StoreError] = {}
        owned: dict[str, tuple[int, int]] = {}
        heads: dict[str, int] = {}
        values: list[object] = []
        for place, ((code, epoch), seq, body) in enumerate(batch):
            expected = owned.get(code) or self._owned.get(code)
            if not expected or expected[0] != epoch:
                failures[place] = lease_lost()
            elif seq not in (expected[1], REWRITE):
                failures[place] = out_of_turn(seq, expected[1])
            else:
                chained = (seq, heads.get(code) or self._heads[code])
                number, previous = (0, None) if seq == REWRITE else chained
                self.last_id += 1
                values += self.last_id, code, number, previous, body
                owned[code], heads[code] = (epoch, number + 1), self.last_id
        if values:
            self._db.execute(_insert(len(batch) - len(failures)), values)
            self._owned.update(owned)
            self._heads.update(heads)
        return failures

    def _append_apart(self, batch: list[Append]) -> Failures:
        failures: dict[int, StoreError] = {}
        for place, append in enumerate(batch):
            try:
                if failure := self._append_together([append]).get(0):
                    failures[place] = failure
            except sqlite3.Error as error:
                failures[place] = failure_of(error)
        return failures

    def _save_heads(self) -> None:
        now = time.time()
        heads = list(self._heads.items())
        rows = [(code, head, self._released_at.get(code, now)) for code, head in heads]
        with transaction(self._db):
            for start in range(0, len(heads), HEADS_A_STATEMENT):
                some = rows[start : start + HEADS_A_STATEMENT]
                replace = "REPLACE INTO rooms VALUES " + ",".join(["(?,?,?)"] * len(some))
                self._db.execute(replace, [value for row in some for value in row])
            self._db.execute("UPDATE bookmark SET commit_id = ?, saved_at = ?", (self.last_id, now))
        self._bookmark = self.last_id
        self._heads = {code: head for code, head in heads if code in self._owned}
        self._released_at.clear()


def _may_be_one_commits_fault(error: sqlite3.Error) -> bool:
    """A locked or failing disk would fail each commit alone too, only more slowly."""
    full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    return full or not (isinstance(error, sqlite3.OperationalError) or is_damage(error))


@cache
def _insert(rows: int) -> str:
    return "INSERT INTO commits VALUES " + ",".join(["(?,?,?,?,?)"] * rows)
