"""Every commit that a database ever took, kept by a trigger, since summaries replace them."""

import sqlite3
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import closing
from dataclasses import fields, is_dataclass
from pathlib import Path

import psycopg

from lookalive.games.game import Game
from lookalive.record import write
from lookalive.room.classroom.roll import restore
from lookalive.room.ledger import Ledger
from lookalive.room.sitting import Sitting

SUMMING_UP = (
    sys.executable,
    "-c",
    "from lookalive.room import keeper; keeper.SUM_UP_IN_PLAY = 10;"
    "from tests.support.server import main; main()",
)
"""Launches a server that rewrites its journals often, so that crashes hit that too."""

_SQLITE = """
    CREATE TABLE history (room, body);
    CREATE INDEX by_room ON history (room);
    CREATE TRIGGER kept AFTER INSERT ON commits
    WHEN new.seq > 0 OR new.room NOT IN (SELECT room FROM history)
    BEGIN INSERT INTO history VALUES (new.room, new.body); END"""
_POSTGRES = """
    CREATE TABLE IF NOT EXISTS history (id bigserial, room text, body bytea);
    CREATE OR REPLACE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO history (room, body) VALUES (new.room, new.body); RETURN NULL; END';
    CREATE OR REPLACE TRIGGER kept AFTER INSERT ON lookalive_commits
        FOR EACH ROW EXECUTE FUNCTION keep()"""
_NOT_STATE = {"summed_up", "entries", "revision", "_roll"}


def keep_history(where: Path | str) -> None:
    """Of the rooms that are made from now on, in a data folder or a PostgreSQL database."""
    if isinstance(where, Path):
        with closing(sqlite3.connect(where / "lookalive.db")) as db:
            db.executescript(_SQLITE)
    else:
        with psycopg.connect(where) as postgres:
            postgres.execute(_POSTGRES)


def whole_history(where: Path | str, code: str) -> list[bytes]:
    """Straight from the tables, so that no code of the store's has a say. It fails unless the
    journal that is stored now adds up to the same room."""
    if isinstance(where, Path):
        with closing(sqlite3.connect(where / "lookalive.db")) as db:
            db.execute("BEGIN")
            history = db.execute("SELECT body FROM history WHERE room = ?", [code]).fetchall()
            query = """
                SELECT body FROM commits WHERE room = :code
                AND id >= (SELECT max(id) FROM commits WHERE room = :code AND seq = 0)"""
            journal = db.execute(query, {"code": code}).fetchall()
    else:
        with psycopg.connect(where) as postgres:
            postgres.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
            query = "SELECT body FROM history WHERE room = %s ORDER BY id"
            history = postgres.execute(query, [code]).fetchall()
            query = "SELECT body FROM lookalive_commits WHERE room = %s ORDER BY seq"
            journal = postgres.execute(query, [code]).fetchall()
    commits = [body for (body,) in history]
    assert not differing([body for (body,) in journal], commits)
    return commits


def differing(journal: Sequence[bytes], history: Sequence[bytes]) -> list[str]:
    """The fields in which two tables differ. It names none, so it also holds for a new one."""
    tables = restore(journal), restore(history)
    one, other = map(_state, tables)
    miscounted = tables[0].summed_up + len(journal) - 1 != len(history)
    return [name for name in one if one[name] != other[name]] + ["seq"] * miscounted


def _state(table: Ledger) -> dict[str, object]:
    seen: list[object] = []
    return {name: _plain(v, seen) for name, v in vars(table).items() if name not in _NOT_STATE}


def _plain(value: object, seen: list[object]) -> object:
    """Keeps the order of dicts, and which objects are one and the same."""
    if isinstance(value, Game):
        return write(value)
    if isinstance(value, Ledger):
        return {name: _plain(v, seen) for name, v in vars(value).items() if name not in _NOT_STATE}
    if isinstance(value, dict):
        return _plain(list(value.items()), seen)
    if isinstance(value, list | tuple | deque):
        return getattr(value, "maxlen", None), [_plain(item, seen) for item in value]
    if not (is_dataclass(value) or isinstance(value, Sitting)):
        return value
    if any(value is other for other in seen):
        return [other is value for other in seen].index(True)
    seen.append(value)
    names = [field.name for field in fields(value)] if is_dataclass(value) else vars(value)
    return [_plain(getattr(value, name), seen) for name in names]
