"""Rooms that are old, idle or on a damaged page."""

import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from lookalive.server.metrics import Metrics
from lookalive.server.rooms import registry
from lookalive.server.rooms.line import TurnedAway
from lookalive.server.rooms.lookups import Lookups
from lookalive.server.rooms.registry import Rooms
from lookalive.server.settings import Settings
from lookalive.store import open_store
from lookalive.wire.setup import Setup
from tests.server.helpers import fetch, players, stored
from tests.support.client import Client
from tests.support.server import serving
from tests.support.veteran import store_journal, veteran


def age(data, days):
    with closing(sqlite3.connect(data / "lookalive.db")) as db, db:
        db.execute("UPDATE rooms SET used_at = used_at - ?", (days * 86_400,))


async def until_swept(server):
    while "old rooms" not in server.log.rpartition("stopping")[2]:  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def test_a_class_can_look_up_and_enter_the_long_journal_of_an_earlier_release(tmp_path):
    party = veteran(8)
    await store_journal(tmp_path, ["KXQZB"], party.commits)
    with serving(data=tmp_path, limits={"requests_per_minute": 40}) as server:
        url = f"{server.url}api/rooms/KXQZB"
        found = await asyncio.gather(*(fetch(url) for _ in range(30)))
        assert found == [(200, {"code": "KXQZB", "game": "matchsticks"})] * 30
        record = await fetch(f"{url}/record")
        async with players(server.url, "KXQZB", "Bo") as (bo,):
            assert bo.seq > len(party.commits) and bo.room["games"] == 8
        server.restart()
        assert await fetch(f"{url}/record") == record
    (commits,) = await stored(tmp_path, ["KXQZB"])
    assert len(commits) <= 2


async def test_look_ups_share_their_readings_but_never_one_that_has_begun(tmp_path, monkeypatch):
    party = veteran(0)
    party.run(1_000)
    await store_journal(tmp_path, ["KXQZB"], party.commits[:1])
    store, begun, let_go, readings = (
        await open_store(tmp_path),
        asyncio.Event(),
        asyncio.Event(),
        [],
    )
    read = store.read

    async def slowly(code):
        readings.append(await read(code))
        begun.set()
        await let_go.wait()
        return readings[-1]

    monkeypatch.setattr(store, "read", slowly)
    lookups = Lookups(store)
    early = asyncio.create_task(lookups.ledger("KXQZB"))
    await begun.wait()
    await store.append((await store.claim("KXQZB")).lease, 1, party.commits[1])
    late = asyncio.gather(*(lookups.ledger("KXQZB") for _ in range(30)))
    await asyncio.sleep(0)
    let_go.set()
    assert not (await early).players and all(table.players for table in await late)
    assert len(readings) == 2
    await store.close()


async def test_a_classs_code_outlasts_a_summer_and_its_names_do_not(tmp_path):
    with serving(data=tmp_path) as server:
        family = server.create_room("fish")
        table = server.create_room("thieves", time_limits="off", **{"class": True})
        async with players(server.url, table, "Zéphyrine"):
            pass

        async def come_back_after(days):
            server.stop()
            age(tmp_path, days)
            server.start()
            await asyncio.wait_for(until_swept(server), 60)

        await come_back_after(100)
        assert (await fetch(f"{server.url}api/rooms/{family}"))[0] == 404
        assert "Zéphyrine".encode() not in b"".join(f.read_bytes() for f in tmp_path.iterdir())
        async with Client(server.url, table) as pupil:
            setup = pupil.room["setup"]
            assert (pupil.room["players"], setup["game"], setup["time_limits"]) == (
                [],
                "thieves",
                "off",
            )
        await come_back_after(366)
        assert (await fetch(f"{server.url}api/rooms/{table}"))[0] == 404


async def test_class_is_true_or_false(http):
    response = await http.post("api/rooms", json={"game": "fish", "class": "4b"})
    assert (response.status, await response.json()) == (
        400,
        {"error": "`class` must be true or false"},
    )


async def test_a_room_on_a_damaged_page_answers_410_and_the_rest_are_cleaned(tmp_path):
    commits = veteran(1).commits
    await store_journal(tmp_path, ["FRESH"], commits)
    await store_journal(tmp_path, ["STALE"], [c.replace(b"Ana", b"Ulysse") for c in commits])
    file = tmp_path / "lookalive.db"
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE rooms SET used_at = 0 WHERE code = 'STALE'")
    page = file.read_bytes().index(commits[len(commits) // 2]) // 4_096
    with file.open("r+b") as opened:
        opened.seek(page * 4_096)
        opened.write(b"\xff" * 4_096)
    with serving(data=tmp_path) as server:
        assert (await fetch(f"{server.url}api/rooms/FRESH"))[0] == 410
        await asyncio.wait_for(until_swept(server), 60)
        assert (await fetch(f"{server.url}api/rooms/STALE"))[0] == 404
        async with Client(server.url, "FRESH") as client:
            assert client.farewell == "damaged"
        assert b"Ulysse" not in file.read_bytes() and "damaged page" in server.log


async def test_a_room_that_is_deleted_while_it_loads_is_not_entered(tmp_path, monkeypatch):
    await store_journal(tmp_path, ["KXQZB"], veteran(0).commits)
    store = await open_store(tmp_path)
    rooms, claim = Rooms(store, Settings(data=""), Metrics()), store.claim

    async def overtaken(code):
        if owned := await claim(code):
            await store.delete([code])
        return owned

    monkeypatch.setattr(store, "claim", overtaken)
    with pytest.raises(TurnedAway, match="no-room"):
        await rooms.connect("KXQZB", Mock())
    await rooms.drain()
    await store.close()


async def test_a_server_with_no_free_code_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "new_code", lambda: "KXQZB")
    store = await open_store(tmp_path)
    rooms = Rooms(store, Settings(data=""), Metrics())
    await rooms.create(Setup("fish"))
    with pytest.raises(registry.NoFreeCode):
        await rooms.create(Setup("fish"))
    await rooms.drain()
    await store.close()
