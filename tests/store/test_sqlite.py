"""The data folder, the disk and the process can each fail."""

import asyncio
import resource
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from lookalive.room import journal
from lookalive.store import open_store, sqlite, worker
from lookalive.store.contract import StoreError
from lookalive.store.sqlite import chains, schema
from tests.store.journals import new_room, outcomes


def sql(data, script):
    with closing(sqlite3.connect(data / "lookalive.db", isolation_level=None)) as db:
        return [db.execute(statement).fetchall() for statement in script.split(";")][-1]


@contextmanager
def writer(data):
    """Another process at work on the folder, killed at the end."""
    command = [sys.executable, Path(__file__).with_name("writer.py"), data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def files_limited_to(size):
    """The system then refuses to write past that size, as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
async def used(tmp_path):
    """A data folder with one room in it."""
    store = await open_store(tmp_path)
    await new_room(store, commits=[b"a", b"b", b"c"])
    await store.close()
    return tmp_path


async def test_what_was_confirmed_survives_sigkill(tmp_path):
    for lines in 4, 21, 50, 95:
        with writer(tmp_path) as process:
            confirmed = [process.stdout.readline() for _ in range(lines)]
            process.kill()
            confirmed += process.stdout.readlines()
        store = await open_store(tmp_path)
        for code in "ABC":
            commits = [commit.decode() for commit in await store.read(code)]
            assert commits == [f"{code} {seq}" for seq in range(len(commits))]
            assert {line[:-1] for line in confirmed if line[0] == code and line[-1] == "\n"} <= {
                *commits
            }
        await store.close()


async def test_a_second_server_is_refused_until_the_first_has_died(tmp_path, opened):
    with writer(tmp_path) as process:
        process.stdout.readline()
        with pytest.raises(StoreError, match="another Lookalive server is already using"):
            await open_store(tmp_path)
    assert await (await opened(tmp_path)).read("A")


async def test_nothing_is_confirmed_into_a_database_that_is_gone(tmp_path, opened):
    store = await opened(tmp_path / "data")
    await store.create("KXQZB", b"a")
    owned = await store.claim("KXQZB")
    (tmp_path / "data").rename(tmp_path / "gone")
    for write in (store.append(owned.lease, 1, b"b"), store.create("BZQXK", b"a"), store.probe()):
        with pytest.raises(StoreError, match="moved or deleted"):
            await write
    (tmp_path / "gone").rename(tmp_path / "data")
    await store.probe()


async def test_a_backup_taken_in_mid_play_opens_whole(tmp_path, opened):
    await new_room(await opened(tmp_path / "live"), commits=[b"a", b"b", b"c"])
    (tmp_path / "copy").mkdir()
    sql(tmp_path / "live", f"VACUUM INTO '{tmp_path}/copy/lookalive.db'")
    assert await (await opened(tmp_path / "copy")).read("KXQZB") == [b"a", b"b", b"c"]


async def test_a_missing_folder_is_made_whatever_its_name(tmp_path, opened):
    await new_room(await opened(tmp_path / "jeux d'été" / "50% #1?"))
    assert (tmp_path / "jeux d'été" / "50% #1?" / "lookalive.db").exists()


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda data: sql(data, "PRAGMA user_version = 99"), "later version of Lookalive"),
        (lambda data: sql(data, "PRAGMA application_id = 7"), "another program's database"),
        (
            lambda data: (data / "lookalive.db").write_text("milk, eggs" * 99),
            "not a Lookalive data",
        ),
    ],
)
async def test_a_database_that_is_not_ours_is_refused_and_left_alone(used, spoil, complaint):
    spoil(used)
    before = (used / "lookalive.db").read_bytes()
    for _ in range(2):  # A refusal must not keep the folder's lock.
        with pytest.raises(StoreError, match=complaint):
            await open_store(used)
    assert (used / "lookalive.db").read_bytes() == before


async def test_a_folder_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "blocked" / "lookalive.db").mkdir(parents=True)  # This stops even root.
    for name, complaint in [
        ("file", "is a file, not a folder"),
        ("file/below", "cannot make the data folder"),
        ("blocked", "cannot write in the data folder"),
    ]:
        with pytest.raises(StoreError, match=complaint) as refusal:
            await open_store(tmp_path / name)
        assert str(tmp_path / name) in str(refusal.value)


async def test_a_migration_runs_once_and_keeps_the_rooms(used, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE later (x)"])
    for _ in range(2):
        store = await open_store(used)
        assert await store.read("KXQZB") == [b"a", b"b", b"c"]
        await store.close()
    assert sql(used, "SELECT * FROM later; PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


async def test_a_migration_that_fails_changes_nothing(used, opened, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM commits; nonsense"])
        with pytest.raises(StoreError):
            await open_store(used)
    assert await (await opened(used)).read("KXQZB") == [b"a", b"b", b"c"]


async def test_a_full_disk_confirms_nothing_and_play_goes_on_when_there_is_room(tmp_path, opened):
    store = await opened(tmp_path)
    lease = await new_room(store, commits=[b"a", b"b"])
    with files_limited_to((tmp_path / "lookalive.db-wal").stat().st_size):
        writes = store.append(lease, 2, b"lost"), store.create("OTHER", b"lost"), store.probe()
        assert await outcomes(*writes) == [StoreError] * 3
        lease, commits, _ = await store.claim("KXQZB")
        assert commits == [b"a", b"b"]
    await store.probe()
    await store.append(lease, 2, b"c")
    await store.close()
    store = await opened(tmp_path)
    assert await store.read("KXQZB") == [b"a", b"b", b"c"]
    assert await store.read("OTHER") is None


async def test_a_disk_that_hangs_is_an_error_and_leaves_no_backlog(monkeypatch):
    thread, disk, ran = worker.Worker(sqlite3.Error), threading.Event(), []
    with monkeypatch.context() as patch:
        patch.setattr(worker, "PATIENCE_S", 0.01)
        jobs = thread.run(disk.wait), thread.run(ran.append, "given up")
    assert await outcomes(*jobs) == [StoreError] * 2
    disk.set()
    await thread.run(ran.append, "later")
    thread.stop()
    assert ran == ["later"]


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM commits WHERE seq = 1",
        "DELETE FROM commits WHERE seq = 2",
        "UPDATE commits SET previous = id",
    ],
)
async def test_a_damaged_journal_reads_as_empty_and_spoils_no_other(used, opened, damage):
    sql(used, damage)
    store = await opened(used)
    await new_room(store, "OTHER", [b"x", b"y"])
    assert await store.read("KXQZB") == []
    assert await store.read("OTHER") == [b"x", b"y"]


async def test_opening_a_room_keeps_it_from_being_deleted(used, opened):
    store = await opened(used)
    await store.create("STALE", b"x")
    sql(used, "UPDATE rooms SET used_at = used_at - 7200")
    await store.release((await store.claim("KXQZB")).lease)
    assert await store.delete_idle(3600) == 1
    assert sql(used, "SELECT DISTINCT room FROM commits") == [("KXQZB",)]


async def test_a_batch_of_many_rooms_dirties_hardly_more_pages_than_one_append(tmp_path, opened):
    store = await opened(tmp_path)
    leases = [await new_room(store, f"R{n}", [b"x" * 1000]) for n in range(50)]
    sql(tmp_path, "PRAGMA wal_checkpoint(TRUNCATE)")
    await asyncio.gather(*(store.append(lease, 1, b"y" * 100) for lease in leases))
    [(_, pages, _)] = sql(tmp_path, "PRAGMA wal_checkpoint")
    assert 0 < pages <= 6


def test_each_version_of_the_journal_has_a_schema_that_older_releases_refuse():
    assert len(schema.MIGRATIONS) >= journal.VERSION


async def test_an_empty_file_is_refused_and_left_alone(tmp_path):
    (tmp_path / "lookalive.db").touch()
    with pytest.raises(StoreError, match=r"lookalive.db is empty \(0 bytes\).*Restore a backup"):
        await open_store(tmp_path)
    assert (tmp_path / "lookalive.db").stat().st_size == 0


KILLED_AT_A_STATEMENT = """
import os, pathlib, sqlite3, sys
from lookalive.store.sqlite import folder
statements, connect = iter(range(int(sys.argv[2]))), sqlite3.connect
def doomed(*args, **more):
    db = connect(*args, **more)
    db.set_trace_callback(lambda _: next(statements, None) is None and os._exit(9))
    return db
sqlite3.connect = doomed
folder.open_database(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize("statements", [0, 2, 6, 15, 16, 17, 22])
async def test_a_crash_in_the_first_start_leaves_nothing_to_refuse(tmp_path, opened, statements):
    command = sys.executable, "-c", KILLED_AT_A_STATEMENT, tmp_path, str(statements)
    assert await (await asyncio.create_subprocess_exec(*command)).wait() == 9
    await new_room(await opened(tmp_path))


async def test_a_backup_put_beside_a_crashed_servers_log_is_refused(tmp_path, opened):
    with writer(tmp_path) as process:
        process.stdout.readline()
        sql(tmp_path, f"VACUUM INTO '{tmp_path}/backup.db'")
        [process.stdout.readline() for _ in range(20)]
    (tmp_path / "backup.db").replace(tmp_path / "lookalive.db")
    with pytest.raises(StoreError, match=r"Move lookalive\.db-wal away"):
        await open_store(tmp_path)
    (tmp_path / "lookalive.db-wal").unlink()
    assert await (await opened(tmp_path)).read("A")


async def test_a_crashed_servers_log_is_not_taken_for_a_new_databases(tmp_path, opened):
    with writer(tmp_path) as process:
        process.stdout.readline()
    (tmp_path / "lookalive.db").unlink()
    assert await (await opened(tmp_path)).read("A") is None


@pytest.mark.parametrize("how", ["read", "claim"])
async def test_a_slow_read_holds_up_no_write(used, opened, monkeypatch, how):
    store, reading, let_go = await opened(used), threading.Event(), threading.Event()
    lease = await new_room(store, "OTHER")

    def slowly(*args):
        reading.set()
        let_go.wait()
        return chains.read_chain(*args)

    monkeypatch.setattr(sqlite, "read_chain", slowly)
    slow = asyncio.create_task(getattr(store, how)("KXQZB"))
    await asyncio.to_thread(reading.wait)
    try:
        await store.append(lease, 1, b"meanwhile")
    finally:
        let_go.set()
    assert await slow


async def test_a_read_that_a_rewrite_and_a_sweep_overtake_is_made_again(used, opened, monkeypatch):
    store, reading, let_go = await opened(used), threading.Event(), threading.Event()
    lease, *_ = await store.claim("KXQZB")

    def slowly(*args):
        reading.set()
        let_go.wait()
        return chains.read_chain(*args)

    monkeypatch.setattr(sqlite, "read_chain", slowly)
    slow = asyncio.create_task(store.read("KXQZB"))
    await asyncio.to_thread(reading.wait)
    await store.rewrite(lease, b"abc")
    await store.delete_idle(3600)
    let_go.set()
    assert await slow == [b"abc"]
    assert sql(used, "SELECT body FROM commits") == [(b"abc",)]
