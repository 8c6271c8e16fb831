"""Writes a small database of each kind as SQL, for all later releases to be held to.

Run `python -m tests.store.released NAME` when a release changes a schema or the journal, and never
change or remove the files of an earlier one.
"""

import asyncio
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg

from lookalive.games import KITS
from lookalive.room import journal
from lookalive.room.ledger import Ledger
from lookalive.store import open_store
from tests.simulation.run import run
from tests.store.released.summary import summary
from tests.support.postgres import postgres
from tools.install_programs import find_postgres

COMMITS = 24


async def fill(store, journals):
    """The rooms take turns, as they do on a server."""
    leases = {}
    for seq in range(COMMITS):
        for code, commits in journals.items():
            if seq == 0:
                await store.create(code, commits[0], lasting=code.startswith("B"))
                leases[code] = (await store.claim(code)).lease
            elif seq < len(commits):
                await store.append(leases[code], seq, commits[seq])


async def sqlite_dump(journals):
    """Taken while the store is open, which is also how a crash leaves it."""
    with tempfile.TemporaryDirectory() as folder:
        store = await open_store(Path(folder))
        await fill(store, journals)
        with closing(sqlite3.connect(Path(folder, "lookalive.db"))) as db:
            lines = list(db.iterdump())
            for name in "application_id", "user_version":
                lines.append(f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};")
        await store.close()
    return lines


async def fill_and_close(url, journals):
    store = await open_store(url)
    await fill(store, journals)
    await store.close()


def postgres_dump(journals):
    with postgres() as server:
        url = server.new_database()
        asyncio.run(fill_and_close(url, journals))
        with psycopg.connect(url) as db:
            db.execute("UPDATE lookalive_secret SET secret = 'sample'")
        command = [find_postgres() / "pg_dump", "--inserts", "--no-owner", url]
        dump = subprocess.check_output(command, text=True)
    return [
        line for line in dump.splitlines() if line and not line.startswith(("--", "\\", "SET "))
    ]


def main(name):
    journals = {"BCDFGHJKLM"[n] * 5: run(n).party.commits[:COMMITS] for n in range(len(KITS))}
    early = COMMITS // 2
    summed_up = Ledger.restore(journals["BBBBB"][:early]).summary(early)
    journals["BBBBB"][:early] = [journal.encode([summed_up])]
    rooms = (f'"{code}": {json.dumps(summary(commits))}' for code, commits in journals.items())
    folder = Path(__file__).with_name(name)
    folder.mkdir()
    (folder / "rooms.json").write_text("{\n" + ",\n".join(rooms) + "\n}\n")
    (folder / "sqlite.sql").write_text("\n".join(asyncio.run(sqlite_dump(journals))) + "\n")
    (folder / "postgres.sql").write_text("\n".join(postgres_dump(journals)) + "\n")


main(sys.argv[1])
