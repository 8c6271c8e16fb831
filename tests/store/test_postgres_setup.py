"""Opening PostgreSQL: its URL, its driver and its schema."""

import asyncio
import sys
import traceback

import pytest

from lookalive.store import open_store
from lookalive.store.contract import StoreError
from lookalive.store.postgres import schema
from lookalive.store.postgres.connection import settings_from
from tests.store.journals import new_room
from tests.support.ports import reserved_port


async def test_nodes_that_start_together_migrate_once_and_share_a_secret(opened, url, server):
    nodes = await asyncio.gather(*(opened(url) for _ in range(8)))
    [secret] = {node.secret for node in nodes}
    assert len(secret) == 32
    assert secret != (await opened(server.new_database())).secret


async def test_a_later_release_migrates_under_a_running_node(opened, url, monkeypatch):
    old = await opened(url)
    lease = await new_room(old)
    later = "ALTER TABLE lookalive_rooms ADD later text; SELECT pg_sleep(0.1)"
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])
        new, *_ = await asyncio.gather(*(opened(url) for _ in range(3)))
    await old.append(lease, 1, b"second")
    assert await new.read("KXQZB") == [b"first", b"second"]
    with pytest.raises(StoreError, match="later version of Lookalive"):
        await open_store(url)


async def test_a_migration_that_fails_changes_nothing(opened, url, monkeypatch):
    await new_room(await opened(url))
    with monkeypatch.context() as patch:
        failing = "DELETE FROM lookalive_rooms; SELECT 1 / 0"
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, failing])
        with pytest.raises(StoreError, match="division by zero"):
            await open_store(url)
    assert await (await opened(url)).read("KXQZB") == [b"first"]


@pytest.mark.parametrize(
    ("template", "complaint"),
    [
        ("postgresql://lookalive:{password}@127.0.0.1:{port}/postgres", "authentication failed"),
        ("postgres://lookalive:x@{password}@127.0.0.1:{port}/postgres", "authentication failed"),
        ("postgres://lookalive:%{password}/@127.0.0.1:{port}/postgres", "authentication failed"),
        ("postgresql://lookalive:{password}@127.0.0.1:{closed}/postgres", "Connection refused"),
        ("postgresql://lookalive:{password}@[::1/postgres", "cannot read the database's URL"),
        ("postgresql://127.0.0.1:{port}/postgres?pasword={password}", "cannot read"),
        ("postgresql://lookalive:{password}", "cannot read"),
        ("mysql://lookalive:{password}@127.0.0.1/games", "must be given as postgresql://"),
        ("host=127.0.0.1 password={password}", "must be given as postgresql://"),
    ],
)
async def test_a_refusal_names_the_cause_and_never_the_password(
    server, caplog, template, complaint
):
    password = "swordfish"
    with reserved_port() as closed, pytest.raises(StoreError, match=complaint) as refusal:
        await open_store(template.format(password=password, port=server.port, closed=closed))
    assert password not in "".join(traceback.format_exception(refusal.value)) + caplog.text


@pytest.mark.parametrize(
    ("typed", "meant"), [("p@ss/w:rd?#", "p@ss/w:rd?#"), ("100%", "100%"), ("%40é", "@é")]
)
def test_a_password_may_be_typed_as_it_is_or_escaped(typed, meant):
    settings = settings_from(f"postgresql://ann:{typed}@db:6432/games?application_name=a@b")
    assert (settings["password"], settings["host"]) == (meant, "db")
    assert settings["application_name"] == "a@b"


async def test_without_psycopg_the_message_says_what_to_install(url, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("lookalive.store.postgres")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"pip install \"psycopg\[binary\]\""):
        await open_store(url)


async def test_a_database_that_does_not_wait_for_its_disk_gets_a_warning(opened, url, caplog):
    await opened(f"{url}?options=-csynchronous_commit%3Doff")
    assert "synchronous_commit off" in caplog.text
