"""Several nodes on one PostgreSQL."""

import asyncio

import psycopg
import pytest

from lookalive.store.contract import Elsewhere, LeaseLost, Owned, StoreError
from lookalive.store.postgres import heartbeat
from tests.store.journals import new_room, outcomes


@pytest.fixture
def db(url):
    with psycopg.connect(url, autocommit=True) as connection:
        yield connection


@pytest.fixture
async def nodes(opened, url):
    return [await opened(url, address) for address in ("a:1", "b:1", "c:1")]


def expire(db, address):
    db.execute("UPDATE lookalive_nodes SET expires_at = '2000-01-01' WHERE address = %s", [address])


def losses(store):
    lost = asyncio.Queue()
    store.on_lost = lost.put_nowait
    return lost


async def test_of_nodes_that_claim_at_once_one_wins_and_the_rest_learn_its_address(nodes):
    for code in map(str, range(20)):
        await nodes[0].create(code, b"first")
        found = await asyncio.gather(*(node.claim(code) for node in nodes))
        [winner] = [name for name, f in zip("abc", found, strict=True) if isinstance(f, Owned)]
        assert found.count(Elsewhere(f"{winner}:1")) == 2


async def test_a_room_is_free_as_soon_as_it_is_released_or_its_node_has_closed(nodes):
    a, b, c = nodes
    await a.release(await new_room(a))
    assert isinstance(await b.claim("KXQZB"), Owned)
    await b.close()
    assert isinstance(await c.claim("KXQZB"), Owned)


async def test_a_node_whose_lease_lapsed_is_fenced_off_is_told_and_joins_again(nodes, db):
    a, b, _ = nodes
    lost, stale = losses(a), await new_room(a, commits=[b"0", b"1"])
    expire(db, "a:1")
    lease, commits, _ = await b.claim("KXQZB")
    assert commits == [b"0", b"1"]
    assert await outcomes(a.append(stale, 2, b"stale")) == [LeaseLost]
    await b.append(lease, 2, b"2")
    assert await lost.get() == stale
    assert await a.claim("KXQZB") == Elsewhere("b:1")
    await new_room(a, "OTHER")
    assert await b.claim("OTHER") == Elsewhere("a:1")


async def test_an_append_that_waits_behind_a_takeover_is_refused(nodes, db, url):
    lease = await new_room(nodes[0])
    with psycopg.connect(url) as rival:
        rival.execute("UPDATE lookalive_rooms SET epoch = epoch + 1")
        appending = nodes[0].append(lease, 1, b"stale")
        while not db.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchall():
            assert not appending.done()
            await asyncio.sleep(0.01)
    assert await outcomes(appending) == [LeaseLost]
    assert await nodes[1].read("KXQZB") == [b"first"]


async def test_heartbeats_renew_the_lease(nodes, db):
    query = "SELECT expires_at FROM lookalive_nodes WHERE address = 'a:1'"
    [before] = db.execute(query).fetchall()
    while (now := db.execute(query).fetchall()) == [before]:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    assert len(now) == 1
    assert now[0] > before


async def test_a_node_that_cannot_reach_the_database_lets_go(server, opened, url, monkeypatch):
    node = await opened(url)
    lost, lease = losses(node), await new_room(node)
    with monkeypatch.context() as patch:
        patch.setattr(heartbeat, "LEASE_S", 1)
        await outcomes(node.probe())
        await outcomes(node.probe())  # The first may have shared a beat that was under way.
        server.crash()
    try:
        assert await lost.get() == lease
        assert await outcomes(node.claim("KXQZB"), node.probe()) == [StoreError] * 2
    finally:
        server.start()


async def test_a_node_carries_on_after_postgresql_has_crashed(server, opened, url):
    node = await opened(url)
    lease = await new_room(node, commits=[b"0", b"1"])
    server.crash()
    try:
        assert await outcomes(node.append(lease, 2, b"lost")) == [StoreError]
    finally:
        server.start()
    lease, commits, _ = await node.claim("KXQZB")
    await node.append(lease, len(commits), b"2")
    assert await node.read("KXQZB") == [b"0", b"1", b"2"]


async def test_a_dead_nodes_rooms_are_idle_only_from_when_it_died(nodes, db):
    await new_room(nodes[0])
    db.execute("UPDATE lookalive_rooms SET used_at = now() - interval '1 year'")
    expire(db, "a:1")
    assert await nodes[1].delete_idle(3600) == 0
    assert await nodes[1].delete_idle(0) == 1
    assert db.execute("SELECT * FROM lookalive_commits").fetchall() == []


async def test_a_journal_with_a_hole_reads_as_empty(nodes, db):
    await new_room(nodes[0], commits=[b"0", b"1", b"2"])
    db.execute("DELETE FROM lookalive_commits WHERE seq = 1")
    assert await nodes[1].read("KXQZB") == []
