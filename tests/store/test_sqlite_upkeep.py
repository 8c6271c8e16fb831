"""Deleted is gone, and a damaged page costs only the rooms that were on it."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import closing
from random import Random
from unittest.mock import Mock

import pytest

from lookalive.store import open_store
from lookalive.store.contract import StoreError
from lookalive.store.sqlite import sweeper
from tests.server.helpers import eventually
from tests.store.journals import new_room

PAGE = 4_096
DAY_S = 86_400


def names_in(folder):
    """In any of its files, the WAL too."""
    files = b"".join(file.read_bytes() for file in folder.iterdir())
    return {name.decode() for name in re.findall(rb"<(\w+)-name>", files)}


async def fill(store, codes, *, lasting=False):
    """The rooms take turns, with commits of all sizes. Returns their leases."""
    rng, leases = Random(0), {}
    for code in codes:
        await store.create(code, b"setup", lasting=lasting)
        leases[code] = (await store.claim(code)).lease
    for seq in range(1, 12):
        bodies = {
            c: f"<{c}-name>".encode() + b"." * rng.choice([20, 300, 900, 6000]) for c in codes
        }
        await asyncio.gather(*(store.append(leases[c], seq, body) for c, body in bodies.items()))
    return leases


@pytest.mark.parametrize("lasting", [False, True])
async def test_no_name_of_an_expired_room_is_left_in_any_file(tmp_path, opened, lasting):
    store = await opened(tmp_path)
    leases = await fill(store, [f"R{n}" for n in range(200)], lasting=lasting)
    for code in list(leases)[::7]:
        await store.rewrite(leases[code], f"<{code}-name>".encode())
    for wave in 3, 2, 1:
        for code in list(leases)[::wave]:
            await store.release(leases.pop(code))
        assert await store.delete_idle(0, DAY_S)
        assert names_in(tmp_path) == set(leases)


async def test_a_large_file_is_rebuilt_only_when_nobody_has_played_since_the_last_sweep(
    tmp_path, opened, monkeypatch
):
    monkeypatch.setattr(sweeper, "QUICK_TO_REBUILD_BYTES", 0)
    store, file = await opened(tmp_path), tmp_path / "lookalive.db"
    leases = await fill(store, ["STAYS", *(f"R{n}" for n in range(50))])
    staying = leases.pop("STAYS")
    await asyncio.gather(*map(store.release, leases.values()))
    assert await store.delete_idle(0) == 50
    size = file.stat().st_size
    await store.append(staying, 12, b"play")
    await store.delete_idle(0)
    assert file.stat().st_size >= size > 500_000
    await store.delete_idle(0)
    assert file.stat().st_size < size / 5 and names_in(tmp_path) == {"STAYS"}


async def test_what_an_earlier_release_deleted_is_wiped_after_the_upgrade(tmp_path, opened):
    store = await open_store(tmp_path)
    await fill(store, ["STAYS", "GONE"])
    await store.close()
    with closing(sqlite3.connect(tmp_path / "lookalive.db")) as db:
        db.executescript(
            """PRAGMA secure_delete = OFF;
            DELETE FROM commits WHERE room = 'GONE'; DELETE FROM rooms WHERE code = 'GONE';
            DROP TABLE lasting; DROP TABLE doomed; DROP TABLE traces; PRAGMA user_version = 2"""
        )
    assert names_in(tmp_path) == {"STAYS", "GONE"}
    await (await opened(tmp_path)).delete_idle(DAY_S)
    assert names_in(tmp_path) == {"STAYS"}


@pytest.fixture
async def journals(tmp_path):
    """In the folder `sound`, with gaps between the ids as a sweep leaves them."""
    store = await open_store(tmp_path / "sound")
    journals = {
        f"R{n:02}": [f"<R{n:02}-name>".encode() * size for size in (40, 90, 700 * (n == 9) + 1)]
        for n in range(24)
    }
    for code, commits in journals.items():
        await store.release(await new_room(store, code, commits))
    await store.close()
    with closing(sqlite3.connect(tmp_path / "sound" / "lookalive.db")) as db:
        db.executescript(
            """UPDATE commits SET id = id * 100003, previous = previous * 100003;
            UPDATE rooms SET head = head * 100003;
            UPDATE bookmark SET commit_id = commit_id * 100003; VACUUM"""
        )
    return journals


def spoil(folder, page):
    """Returns the rooms that had something on that page."""
    with (folder / "lookalive.db").open("r+b") as file:
        file.seek(page * PAGE)
        was = file.read(PAGE)
        file.seek(page * PAGE)
        file.write(Random(page).randbytes(PAGE))
    return {name.decode() for name in re.findall(rb"<(\w+)-name>", was)}


def root_of_commits(folder):
    with closing(sqlite3.connect(folder / "lookalive.db")) as db:
        [(root,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'commits'")
    return root - 1


async def test_whichever_page_is_damaged_the_other_rooms_play_on_and_all_expire(tmp_path, journals):
    sound = tmp_path / "sound"
    pages = set(range(1, (sound / "lookalive.db").stat().st_size // PAGE))
    assert len(pages) > 15
    for page in pages - {root_of_commits(sound)}:
        folder = shutil.copytree(sound, tmp_path / f"page-{page}")
        hit = spoil(folder, page)
        store = await open_store(folder)
        for _ in "before a sweep", "and after it":
            found = {code: await store.read(code) for code in journals}
            assert {code for code in journals if found[code] != journals[code]} == hit, page
            assert None not in found.values()
            await store.delete_idle(DAY_S)
        await store.release(await new_room(store, "NEWER", [b"a", b"b"]))
        assert await store.delete_idle(0) == len(journals) + 1
        assert not names_in(folder)
        await store.close()


async def test_damage_to_all_rooms_at_once_is_left_for_an_expert(tmp_path, journals):
    folder = tmp_path / "sound"
    spoil(folder, root_of_commits(folder))
    with pytest.raises(StoreError, match=r"is damaged.*Restore a backup"):
        await open_store(folder)
    assert names_in(folder) == set(journals)


async def test_sound_pages_behind_a_damaged_one_are_kept_in_a_copy_until_it_expires(
    tmp_path, opened
):
    store = await open_store(tmp_path)
    await fill(store, [f"R{n}" for n in range(500)])
    await store.close()
    file = (tmp_path / "lookalive.db").read_bytes()
    interior = [page for page in range(1, len(file) // PAGE) if file[page * PAGE] == 5]
    spoil(tmp_path, min(set(interior) - {root_of_commits(tmp_path)}))
    store = await opened(tmp_path)
    await store.delete_idle(DAY_S)
    [copy] = tmp_path.glob("damaged-*.db")
    assert copy.read_bytes().count(b"-name>") >= file.count(b"-name>")
    await store.delete_idle(0)
    assert not names_in(tmp_path)


async def doom(folder, *codes):
    """Ask as a caretaker does, and wait for the answer."""
    with closing(sqlite3.connect(folder / "lookalive.db", isolation_level=None)) as db:
        db.executemany("INSERT INTO doomed VALUES (?)", [(code,) for code in codes])
        await eventually(lambda: not rows(folder, "SELECT * FROM doomed"))


def rows(folder, query):
    with closing(sqlite3.connect(folder / "lookalive.db")) as db:
        return db.execute(query).fetchall()


async def test_a_rebuild_that_fails_holds_up_no_deletion(tmp_path, opened, monkeypatch, caplog):
    monkeypatch.setattr(
        sweeper.Sweeper, "scrub", Mock(side_effect=sqlite3.OperationalError("full"))
    )
    await fill(await opened(tmp_path), ["ONE", "TWO", "STAYS"])
    await doom(tmp_path, "ONE", "TWO")
    assert rows(tmp_path, "SELECT DISTINCT room FROM commits") == [("STAYS",)]
    assert "later sweep" in caplog.text


async def test_a_deletion_is_reported_only_once_a_long_reader_lets_it_be_wiped(tmp_path, opened):
    await fill(await opened(tmp_path), ["GONE", "STAYS"])
    with closing(sqlite3.connect(tmp_path / "lookalive.db", isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM rooms").fetchall()
        asked = asyncio.create_task(doom(tmp_path, "GONE"))
        await eventually(lambda: len(rows(tmp_path, "SELECT DISTINCT room FROM commits")) == 1)
        await asyncio.sleep(1)
        assert not asked.done()
    await asked
    assert names_in(tmp_path) == {"STAYS"}
