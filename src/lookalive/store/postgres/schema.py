"""The tables in PostgreSQL, which nodes that start together may all try to make."""

import contextlib
import logging

from psycopg.errors import DuplicateObject, DuplicateTable, UniqueViolation

from lookalive.store.migrations import outstanding
from lookalive.store.postgres.connection import Connection

MIGRATIONS = [
    """
    CREATE TABLE lookalive_nodes (
        id uuid PRIMARY KEY,
        address text NOT NULL,
        expires_at timestamptz NOT NULL
    );
    CREATE SEQUENCE lookalive_epochs;
    CREATE TABLE lookalive_rooms (
        code text PRIMARY KEY,
        node uuid,
        epoch bigint NOT NULL DEFAULT 0,
        next_seq integer NOT NULL DEFAULT 1,
        used_at timestamptz NOT NULL DEFAULT now()
    ) WITH (fillfactor = 50);
    CREATE TABLE lookalive_commits (
        room text REFERENCES lookalive_rooms ON DELETE CASCADE,
        seq integer,
        body bytea NOT NULL,
        PRIMARY KEY (room, seq)
    );
    CREATE TABLE lookalive_secret AS
        SELECT uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) AS secret
    """,
    """
    ALTER TABLE lookalive_rooms ADD first_commit bytea;  -- kept for a lasting room
    CREATE TABLE lookalive_deleted (  -- until the room's owner has heard
        node uuid NOT NULL REFERENCES lookalive_nodes ON DELETE CASCADE,
        code text NOT NULL,
        epoch bigint NOT NULL
    )
    """,
]
"""Add to the end, and never change one that has been released. While nodes are replaced one by
one, the release before runs on the new schema, so a migration may add but not take away."""

_log = logging.getLogger(__name__)


def prepare(db: Connection) -> bytes:
    """Bring the schema up to date, and return the nodes' secret."""
    if not exists(db):
        with contextlib.suppress(DuplicateObject, DuplicateTable, UniqueViolation):
            db.execute("CREATE TABLE lookalive_versions (version integer PRIMARY KEY)")
    version = version_of(db)
    for number, migration in enumerate(
        outstanding(MIGRATIONS, version, "the database"), version + 1
    ):
        # One message is one transaction. A rival waits at its first statement, and then fails.
        try:
            db.execute(f"INSERT INTO lookalive_versions VALUES ({number}); {migration}")
        except UniqueViolation:
            if version_of(db) < number:
                raise
    for setting in "fsync", "synchronous_commit":
        if db.execute(f"SHOW {setting}") == [("off",)]:
            _log.warning("PostgreSQL has %s off, so a power cut can lose confirmed moves", setting)
    [(secret,)] = db.execute("SELECT secret FROM lookalive_secret")
    return bytes(secret)


def exists(db: Connection) -> bool:
    return db.execute("SELECT to_regclass('lookalive_versions')") != [(None,)]


def version_of(db: Connection) -> int:
    [(version,)] = db.execute("SELECT coalesce(max(version), 0) FROM lookalive_versions")
    return int(version)
