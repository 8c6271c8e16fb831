"""All rooms' commits in one table that grows only at its end.

An index by room would dirty a page for each room in a batch. Instead each commit points to the one
before it, so a whole batch is one statement and usually one page. The rooms' heads live in memory
and are saved now and then, with a bookmark; after a crash, the commits beyond it give the rest.

Python's sqlite3 gives up the GIL for each row that it writes or reads, and a busy event loop may
keep it for milliseconds. So statements here take many rows at once, and return one.
"""

import contextlib
import itertools
import sqlite3
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lookalive.store.batches import Append, Failures, lease_lost, out_of_turn
from lookalive.store.contract import Lease, Owned, StoreError
from lookalive.store.sqlite.folder import DATABASE_NAME, open_database
from lookalive.store.worker import failure_of

COMMITS_BETWEEN_BOOKMARKS = 20_000
HEADS_A_STATEMENT = 300

_CHAIN = """
    WITH RECURSIVE chain AS (
        SELECT * FROM commits WHERE id = :head AND room = :code
        UNION ALL
        SELECT commits.* FROM commits, chain
        WHERE commits.id = chain.previous AND commits.id < chain.id AND commits.room = :code
    )"""


class Log:
    """Blocks, and belongs to one thread. The folder's lock keeps other processes out, so leases
    need not be written down."""

    def __init__(self, folder: Path) -> None:
        self._db, self._resources = open_database(folder)
        self._path = folder / DATABASE_NAME
        self._epochs = itertools.count(1)
        self._owned: dict[str, tuple[int, int]] = {}
        """Each leased room's epoch, and the number of its next commit."""
        self._released_at: dict[str, float] = {}
        """Since the bookmark."""
        try:
            (self._bookmark,) = self._db.execute("SELECT max(commit_id) FROM bookmark").fetchone()
            beyond = "SELECT room, max(id) FROM commits WHERE id > ? GROUP BY room"
            self._heads: dict[str, int] = dict(self._db.execute(beyond, (self._bookmark,)))
            """Of the rooms that are leased, or were used since the bookmark."""
        except sqlite3.Error:
            self._resources.close()
            raise
        self._last_id: int = max(self._heads.values(), default=self._bookmark)

    def create(self, code: str, first_commit: bytes) -> bool:
        self._require_file()
        if self._head(code) is not None:
            return False
        head = self._last_id = self._last_id + 1
        with self._transaction():
            self._db.execute("INSERT INTO rooms VALUES (?, ?, ?)", (code, head, time.time()))
            self._db.execute(_insert(1), (head, code, 0, None, first_commit))
        return True

    def read(self, code: str) -> list[bytes] | None:
        head = self._head(code)
        if head is None:
            return None
        query = f"{_CHAIN} SELECT group_concat(seq || ':' || hex(body)) FROM chain"
        [(text,)] = self._db.execute(query, {"head": head, "code": code})
        bodies = dict(row.rpartition(":")[::2] for row in text.split(",")) if text else {}
        try:
            return [bytes.fromhex(bodies[str(seq)]) for seq in range(len(bodies))]
        except KeyError:
            return []

    def claim(self, code: str) -> Owned | None:
        head = self._head(code)
        if head is None:
            return None
        commits = self.read(code) or []
        lease = Lease(code, next(self._epochs))
        idle_s = self._idle_s(code)
        self._heads[code] = head
        self._owned[code] = lease.epoch, len(commits)
        return Owned(lease, commits, idle_s)

    def append(self, batch: list[Append]) -> Failures:
        self._require_file()
        try:
            failures = self._append_together(batch)
        except sqlite3.Error as error:
            if len(batch) == 1 or not _may_be_one_commits_fault(error):
                raise
            failures = self._append_apart(batch)
        if self._last_id - self._bookmark >= COMMITS_BETWEEN_BOOKMARKS:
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

    def idle_rooms(self, seconds: float) -> list[str]:
        with contextlib.suppress(sqlite3.Error):  # Deleting may be just what a full disk needs.
            self._save_heads()
        query = "SELECT code FROM rooms WHERE used_at <= ?"
        return [code for (code,) in self._db.execute(query, (time.time() - seconds,))]

    def delete_if_idle(self, code: str, seconds: float) -> bool:
        query = "SELECT head FROM rooms WHERE code = ? AND used_at <= ?"
        rows = self._db.execute(query, (code, time.time() - seconds)).fetchall()
        if code in self._heads or not rows:
            return False
        with self._transaction():
            delete = f"{_CHAIN} DELETE FROM commits WHERE id IN (SELECT id FROM chain)"
            self._db.execute(delete, {"head": rows[0][0], "code": code})
            self._db.execute("DELETE FROM rooms WHERE code = ?", (code,))
        return True

    def close(self) -> None:
        with self._resources, contextlib.suppress(sqlite3.Error):  # The next start makes up for it.
            self._save_heads()

    def _require_file(self) -> None:
        """SQLite would go on writing to a deleted file, which no restart could read."""
        if not self._path.exists():
            raise StoreError(f"{self._path} has been moved or deleted: put it back, or restart")

    def _head(self, code: str) -> int | None:
        if code in self._heads:
            return self._heads[code]
        rows = self._db.execute("SELECT head FROM rooms WHERE code = ?", (code,)).fetchall()
        return rows[0][0] if rows else None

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
            if expected == (epoch, seq):
                self._last_id += 1
                values += self._last_id, code, seq, heads.get(code) or self._heads[code], body
                owned[code], heads[code] = (epoch, seq + 1), self._last_id
            elif expected and expected[0] == epoch:
                failures[place] = out_of_turn(seq, expected[1])
            else:
                failures[place] = lease_lost()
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
        with self._transaction():
            for start in range(0, len(heads), HEADS_A_STATEMENT):
                some = rows[start : start + HEADS_A_STATEMENT]
                replace = "REPLACE INTO rooms VALUES " + ",".join(["(?,?,?)"] * len(some))
                self._db.execute(replace, [value for row in some for value in row])
            self._db.execute(
                "UPDATE bookmark SET commit_id = ?, saved_at = ?", (self._last_id, now)
            )
        self._bookmark = self._last_id
        self._heads = {code: head for code, head in heads if code in self._owned}
        self._released_at.clear()

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield


def _may_be_one_commits_fault(error: sqlite3.Error) -> bool:
    """A locked or failing disk would fail each commit alone too, only more slowly."""
    full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    return full or not isinstance(error, sqlite3.OperationalError)


@cache
def _insert(rows: int) -> str:
    return "INSERT INTO commits VALUES " + ",".join(["(?,?,?,?,?)"] * rows)
