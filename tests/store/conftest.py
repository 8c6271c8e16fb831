import contextlib

import psycopg
import pytest

from lookalive.store import open_store
from lookalive.store.postgres import heartbeat
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import postgres


@pytest.fixture(scope="session")
def server():
    with postgres() as running:
        yield running


@pytest.fixture(scope="session")
def pool_port(server):
    with pgbouncer(server) as port:
        yield port


@pytest.fixture(scope="session")
def database(server):
    return server.new_database()


@pytest.fixture
def url(database):
    """Emptied for each test, which is far quicker than to make and remove a database."""
    with psycopg.connect(database) as db:
        db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return database


@pytest.fixture
def pooled_url(server, pool_port, url):
    return url.replace(f":{server.port}/", f":{pool_port}/")


@pytest.fixture(autouse=True)
def long_leases(monkeypatch):
    """So that a busy machine loses none by itself."""
    monkeypatch.setattr(heartbeat, "LEASE_S", 300)


@pytest.fixture
async def opened():
    """`open_store`, with each store closed after the test."""
    async with contextlib.AsyncExitStack() as stack:

        async def open_and_note(where, address=""):
            store = await open_store(where, address=address)
            stack.push_async_callback(store.close)
            return store

        yield open_and_note
