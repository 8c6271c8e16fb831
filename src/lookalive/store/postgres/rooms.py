"""The statements on rooms and their commits. Each function runs on its connection's thread."""

from uuid import UUID

import psycopg

from lookalive.store.batches import REWRITE, Append, Failures, lease_lost, out_of_turn
from lookalive.store.contract import Elsewhere, Lease, Owned, StoreError
from lookalive.store.postgres.connection import Connection
from lookalive.store.worker import failure_of

DELETE_AT_ONCE = 50

_LIVE_OWNER = "SELECT address FROM lookalive_nodes WHERE id = room.node AND expires_at > now()"

_CREATE = """
    WITH room AS (
        INSERT INTO lookalive_rooms (code, first_commit) VALUES (%(code)s, %(kept)s)
        ON CONFLICT DO NOTHING RETURNING code
    )
    INSERT INTO lookalive_commits SELECT code, 0, %(body)s FROM room RETURNING seq"""

_READ = """
    SELECT next_seq, array(SELECT body FROM lookalive_commits WHERE room = code ORDER BY seq)
    FROM lookalive_rooms WHERE code = %(code)s"""

# A statement's subquery sees the row as it was before that statement.
_CLAIM = f"""
    UPDATE lookalive_rooms AS room
    SET node = %(node)s, epoch = nextval('lookalive_epochs'), used_at = now()
    WHERE code = %(code)s AND (node = %(node)s OR NOT EXISTS ({_LIVE_OWNER}))
    RETURNING epoch, (
        SELECT CASE WHEN node IS NULL THEN extract(epoch FROM now() - used_at) ELSE 0 END::float8
        FROM lookalive_rooms WHERE code = %(code)s
    )"""

_OWNER = f"SELECT ({_LIVE_OWNER}) FROM lookalive_rooms AS room WHERE code = %(code)s"

# The lock makes an append and a claim take turns, and whichever waited sees the other's row.
_APPEND = """
    WITH held AS (
        SELECT code, next_seq, seq, body
        FROM lookalive_rooms AS room
        JOIN unnest(%(codes)s::text[], %(epochs)s::bigint[], %(seqs)s::int[], %(bodies)s::bytea[])
            AS batch (code, epoch, seq, body) USING (code, epoch)
        WHERE node = %(node)s
        ORDER BY code
        FOR NO KEY UPDATE OF room
    ), counted AS (
        UPDATE lookalive_rooms AS room SET next_seq = held.seq + 1
        FROM held WHERE room.code = held.code AND held.seq = held.next_seq
    ), written AS (
        INSERT INTO lookalive_commits SELECT code, seq, body FROM held WHERE seq = next_seq
    )
    SELECT code, next_seq FROM held"""

_RESTART = """
    trimmed AS (DELETE FROM lookalive_commits USING restarted WHERE room = code AND seq > 0)
    INSERT INTO lookalive_commits SELECT code, 0, body FROM restarted
    ON CONFLICT (room, seq) DO UPDATE SET body = excluded.body RETURNING room"""

_REWRITE = f"""
    WITH restarted AS (
        UPDATE lookalive_rooms SET next_seq = 1
        WHERE code = %(code)s AND epoch = %(epoch)s AND node = %(node)s
        RETURNING code, %(body)s::bytea AS body
    ), {_RESTART}"""

_RELEASE = """
    UPDATE lookalive_rooms SET node = NULL, used_at = now()
    WHERE code = %(code)s AND epoch = %(epoch)s"""

# A dead node's rooms may have been in play until just now, so their idle time starts here.
_BURY_NODES = f"""
    WITH buried AS (DELETE FROM lookalive_nodes WHERE expires_at < now() - interval '1 minute')
    UPDATE lookalive_rooms SET node = NULL, used_at = now() WHERE code IN (
        SELECT code FROM lookalive_rooms AS room
        WHERE node IS NOT NULL AND NOT EXISTS ({_LIVE_OWNER}) FOR UPDATE SKIP LOCKED
    )"""

_IDLE_S = "extract(epoch FROM now() - used_at)"

_DELETE_IDLE = f"""
    DELETE FROM lookalive_rooms WHERE code = ANY (array(
        SELECT code FROM lookalive_rooms
        WHERE node IS NULL AND {_IDLE_S} >= %(seconds)s::float8
        AND (first_commit IS NULL OR {_IDLE_S} >= %(lasting_s)s::float8)
        LIMIT {DELETE_AT_ONCE} FOR UPDATE SKIP LOCKED
    )) RETURNING code"""

_EMPTY_IDLE = f"""
    WITH restarted AS (
        UPDATE lookalive_rooms SET next_seq = 1 WHERE code = ANY (array(
            SELECT code FROM lookalive_rooms
            WHERE node IS NULL AND {_IDLE_S} >= %(seconds)s::float8 AND first_commit IS NOT NULL
            AND NOT (next_seq = 1 AND EXISTS (
                SELECT FROM lookalive_commits WHERE room = code AND seq = 0 AND body = first_commit
            ))
            LIMIT {DELETE_AT_ONCE} FOR UPDATE SKIP LOCKED
        )) RETURNING code, first_commit AS body
    ), {_RESTART}"""


def create(db: Connection, code: str, first_commit: bytes, lasting: bool) -> bool:
    values = {"code": code, "body": first_commit, "kept": first_commit if lasting else None}
    return bool(db.execute(_CREATE, values))


def read(db: Connection, code: str) -> list[bytes] | None:
    for count, commits in db.execute(_READ, {"code": code}):
        return list(commits) if len(commits) == count else []
    return None


def claim(db: Connection, code: str, node: UUID) -> Owned | Elsewhere | None:
    while not (taken := db.execute(_CLAIM, {"code": code, "node": node})):
        owner = db.execute(_OWNER, {"code": code})
        if not owner:
            return None
        if owner[0][0] is not None:
            return Elsewhere(owner[0][0])
    # Only a later statement sees an append that the claim had to wait for.
    commits = read(db, code)
    [(epoch, idle_s)] = taken
    return None if commits is None else Owned(Lease(code, epoch), commits, max(0, idle_s))


def append(db: Connection, batch: list[Append], node: UUID | None) -> Failures:
    failures: dict[int, StoreError] = {}
    rounds: list[dict[int, Append]] = [{}]
    codes: set[str] = set()
    for place, (lease, seq, body) in enumerate(batch):
        if lease.code in codes:  # A statement can move each room on by only one commit.
            rounds.append({})
            codes.clear()
        codes.add(lease.code)
        rounds[-1][place] = lease, seq, body
    for round_ in rounds:
        if appends := {place: one for place, one in round_.items() if one[1] != REWRITE}:
            failures |= _append_round(db, appends, node)
        for place in round_.keys() - appends.keys():
            lease, _, body = round_[place]
            if not db.execute(_REWRITE, lease._asdict() | {"node": node, "body": body}):
                failures[place] = lease_lost()
    return failures


def _append_round(db: Connection, appends: dict[int, Append], node: UUID | None) -> Failures:
    leases, seqs, bodies = map(list, zip(*appends.values(), strict=True))
    codes, epochs = map(list, zip(*leases, strict=True))
    values = {"codes": codes, "epochs": epochs, "seqs": seqs, "bodies": bodies, "node": node}
    failures: dict[int, StoreError] = {}
    try:
        next_seqs: dict[str, int] = dict(db.execute(_APPEND, values))
    except (psycopg.IntegrityError, psycopg.DataError) as error:
        if len(appends) == 1:
            return dict.fromkeys(appends, failure_of(error))
        for place, alone in appends.items():
            failures |= _append_round(db, {place: alone}, node)
        return failures
    for place, (lease, seq, _) in appends.items():
        if lease.code not in next_seqs:
            failures[place] = lease_lost()
        elif next_seqs[lease.code] != seq:
            failures[place] = out_of_turn(seq, next_seqs[lease.code])
    return failures


def release(db: Connection, lease: Lease) -> None:
    db.execute(_RELEASE, lease._asdict())


def bury_dead_nodes(db: Connection) -> None:
    db.execute(_BURY_NODES)


def delete_some_idle(db: Connection, seconds: float, lasting_s: float) -> int:
    values = {"seconds": seconds, "lasting_s": lasting_s}
    return len(db.execute(_DELETE_IDLE, values) or db.execute(_EMPTY_IDLE, values))


def take_deleted(db: Connection, node: UUID | None) -> list[Lease]:
    """The leases of this node whose rooms an administrator has deleted."""
    query = "DELETE FROM lookalive_deleted WHERE node = %(node)s RETURNING code, epoch"
    return [Lease(*row) for row in db.execute(query, {"node": node})]
