"""Reading a room's journal, by following its commits back from the last.

Python's sqlite3 gives up the GIL for each row that it reads, and a busy event loop may keep it for
milliseconds. So a whole journal comes as one row.
"""

import sqlite3

from lookalive.store.sqlite.salvage import IgnoringDamage

_CHAIN = """
    WITH RECURSIVE chain AS (
        SELECT * FROM commits WHERE id = :head AND room = :code
        UNION ALL
        SELECT commits.* FROM commits, chain
        WHERE commits.id = chain.previous AND commits.id < chain.id AND commits.room = :code
    )
    SELECT group_concat(CAST(seq AS INTEGER) || ':' || hex(body)) FROM chain"""


def read_chain(db: sqlite3.Connection, code: str, head: int) -> list[bytes]:
    """Empty if a commit is missing, or lies on a damaged page."""
    text = None
    with IgnoringDamage():
        [(text,)] = db.execute(_CHAIN, {"head": head, "code": code})
    bodies = dict(row.rpartition(":")[::2] for row in text.split(",")) if text else {}
    try:
        return [bytes.fromhex(bodies[str(seq)]) for seq in range(len(bodies))]
    except KeyError:
        return []


def heads_beyond(db: sqlite3.Connection, bookmark: int) -> dict[str, int]:
    """The last commit of each room that has written since the rooms' heads were saved."""
    query = "SELECT room, max(id) FROM commits WHERE id > ? GROUP BY room"
    return dict(db.execute(query, (bookmark,)))
