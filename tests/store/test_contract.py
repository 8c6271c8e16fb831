"""What every store promises, on SQLite, on PostgreSQL, and on PostgreSQL through PgBouncer."""

import asyncio
import time

import pytest

from lookalive.store.batches import MAX_BATCH
from lookalive.store.contract import LeaseLost, StoreError
from tests.store.journals import new_room, outcomes

DAY_S = 86_400


@pytest.fixture(params=["tmp_path", "url", "pooled_url"], ids=["sqlite", "postgres", "pgbouncer"])
def where(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def store(opened, where):
    return await opened(where)


async def test_a_room_that_was_never_made_is_nowhere(store):
    assert await store.read("KXQZB") is None
    assert await store.claim("KXQZB") is None


async def test_a_code_is_given_out_once(store):
    made = await asyncio.gather(*(store.create("KXQZB", b"%d" % n) for n in range(5)))
    assert made.count(True) == 1
    assert await store.read("KXQZB") == [b"%d" % made.index(True)]


async def test_commits_come_back_byte_for_byte_after_a_restart(store, opened, where):
    commits = [bytes(range(256)), b"", b"'); DROP TABLE rooms; -- %s \\x00", b"x" * 300_000]
    await new_room(store, "KX'%s", commits)
    await store.close()
    assert (await (await opened(where)).claim("KX'%s")).commits == commits


async def test_rooms_that_write_at_once_keep_their_own_histories(store):
    leases = [await new_room(store, f"R{n}", [b"%d.0" % n]) for n in range(MAX_BATCH + 10)]
    for seq in 1, 2:
        await asyncio.gather(
            *(store.append(lease, seq, b"%d.%d" % (n, seq)) for n, lease in enumerate(leases))
        )
    for n, lease in enumerate(leases):
        assert await store.read(lease.code) == [b"%d.%d" % (n, seq) for seq in range(3)]


async def test_a_room_need_not_wait_for_one_append_to_make_the_next(store):
    lease = await new_room(store)
    await asyncio.gather(store.append(lease, 1, b"a"), store.append(lease, 2, b"b"))
    assert await store.read(lease.code) == [b"first", b"a", b"b"]


async def test_a_new_claim_fences_off_the_old_lease(store):
    old = await new_room(store)
    new = (await store.claim(old.code)).lease
    with pytest.raises(LeaseLost):
        await store.append(old, 1, b"stale")
    await store.release(old)
    await store.append(new, 1, b"fresh")
    assert await store.read(old.code) == [b"first", b"fresh"]


async def test_a_claim_sees_a_racing_append_if_and_only_if_it_stands(store):
    lease, commits = await new_room(store), [b"first"]
    for turns in range(30):
        appending = store.append(lease, len(commits), b"raced")
        for _ in range(turns % 4):
            await asyncio.sleep(0)
        lease, claimed, _ = await store.claim(lease.code)
        if await outcomes(appending) == [None]:
            commits.append(b"raced")
        assert claimed == commits == await store.read(lease.code)


@pytest.mark.parametrize("seq", [0, 2], ids=["again", "gap"])
async def test_a_commit_out_of_turn_fails_alone(store, seq):
    wrong, right = await new_room(store, "AAAAA"), await new_room(store, "BBBBB")
    appends = store.append(wrong, seq, b"no"), store.append(right, 1, b"yes")
    assert await outcomes(*appends) == [StoreError, None]
    assert await store.read("AAAAA") == [b"first"]
    assert await store.read("BBBBB") == [b"first", b"yes"]


async def test_a_commit_that_the_database_rejects_fails_alone(store):
    wrong, right = await new_room(store, "AAAAA"), await new_room(store, "BBBBB")
    appends = store.append(wrong, 1, None), store.append(right, 1, b"yes")
    assert await outcomes(*appends) == [StoreError, None]
    await store.append(wrong, 1, b"better")
    assert await store.read("AAAAA") == [b"first", b"better"]


async def test_an_append_that_nobody_waits_for_any_more_spoils_nothing(store):
    lease = await new_room(store)
    store.append(lease, 1, b"a").cancel()
    await store.append(lease, 2, b"b")
    assert await store.read(lease.code) == [b"first", b"a", b"b"]


async def test_releasing_lets_earlier_appends_stand_and_refuses_later_ones(store):
    lease = await new_room(store)
    before = store.append(lease, 1, b"before")
    await store.release(lease)
    assert await outcomes(before, store.append(lease, 2, b"after")) == [None, LeaseLost]


async def test_closing_finishes_the_appends_under_way(store, opened, where):
    appending = store.append(await new_room(store), 1, b"last")
    await store.close()
    assert appending.result() is None
    assert await (await opened(where)).read("KXQZB") == [b"first", b"last"]


async def test_a_closed_store_says_so(store):
    lease = await new_room(store)
    await store.probe()
    await store.close()
    calls = store.append(lease, 1, b"x"), store.read("KXQZB"), store.claim("KXQZB"), store.probe()
    assert await outcomes(*calls) == [StoreError] * 4


async def test_only_rooms_that_are_idle_and_unowned_are_deleted(store):
    owned = await new_room(store, "OWNED")
    released = await new_room(store, "GONE1", [b"a", b"b"])
    await store.release(released)
    await store.create("GONE2", b"never opened")
    assert await store.delete_idle(DAY_S) == 0
    assert await store.delete_idle(0) == 2
    assert [await store.read(code) is not None for code in ("OWNED", "GONE1", "GONE2")] == [
        True,
        False,
        False,
    ]
    await store.append(owned, 1, b"still mine")


async def test_a_deleted_rooms_code_starts_afresh(store):
    old = await new_room(store, commits=[b"old", b"older"])
    await store.release(old)
    await store.delete_idle(0)
    await new_room(store, commits=[b"new"])
    assert await outcomes(store.append(old, 1, b"ghost")) == [LeaseLost]
    assert await store.read(old.code) == [b"new"]


async def test_a_claim_says_for_how_long_nobody_had_the_room(store):
    await store.create("KXQZB", b"first")
    lease, *_ = await store.claim("KXQZB")
    await asyncio.sleep(0.3)
    lease, _, idle_s = await store.claim("KXQZB")
    assert idle_s < 0.3, "a room that was never let go may have been in use until now"
    began_at = time.monotonic()
    await store.release(lease)
    await asyncio.sleep(0.3)
    await store.probe()
    assert 0.29 <= (await store.claim("KXQZB")).idle_s <= time.monotonic() - began_at + 0.01


async def test_a_rewritten_journal_starts_again_and_goes_on(store, opened, where):
    lease, other = await new_room(store, commits=[b"a", b"b"]), await new_room(store, "OTHER")
    await asyncio.gather(
        store.append(lease, 2, b"c"),
        store.rewrite(lease, b"abc"),
        store.append(other, 1, b"x"),
        store.append(lease, 1, b"d"),
    )
    await store.delete_idle(DAY_S)
    assert await store.read("KXQZB") == [b"abc", b"d"]
    await store.close()
    store = await opened(where)
    lease, commits, _ = await store.claim("KXQZB")
    await store.append(lease, 2, b"e")
    assert (commits, await store.read("OTHER")) == ([b"abc", b"d"], [b"first", b"x"])


async def test_an_old_lease_cannot_rewrite(store):
    old = await new_room(store, commits=[b"a", b"b"])
    await store.claim(old.code)
    assert await outcomes(store.rewrite(old, b"stale")) == [LeaseLost]
    assert await store.read(old.code) == [b"a", b"b"]


@pytest.mark.parametrize("summed_up", [False, True])
async def test_a_lasting_room_loses_all_but_its_first_commit_and_later_its_code(store, summed_up):
    await store.create("CLASS", b"setup", lasting=True)
    await store.create("BLANK", b"setup", lasting=True)
    for _ in range(2):
        lease, commits, _ = await store.claim("CLASS")
        assert commits == [b"setup"]
        await (store.rewrite(lease, b"names") if summed_up else store.append(lease, 1, b"names"))
        assert await store.delete_idle(0, DAY_S) == 0
        await store.release(lease)
        assert [await store.delete_idle(0, DAY_S) for _ in range(2)] == [1, 0]
    assert await store.read("CLASS") == await store.read("BLANK") == [b"setup"]
    await asyncio.sleep(0.3)
    assert await store.delete_idle(0, 0.3) == 2
    await store.create("CLASS", b"another")
    assert await store.delete_idle(0, DAY_S) == 1 and await store.read("CLASS") is None
