"""No confirmed move is lost, and one room's trouble is its own."""

import asyncio
import resource
import sqlite3
import sys
import weakref
from contextlib import closing
from unittest.mock import AsyncMock, Mock

import pytest

from lookalive.server.metrics import Metrics
from lookalive.server.rooms.line import TurnedAway
from lookalive.server.rooms.registry import MAX_FAULTS, Rooms
from lookalive.server.settings import Settings
from lookalive.store import open_store
from lookalive.store.contract import StoreError
from lookalive.wire.setup import Setup
from tests.server.helpers import drop_sticks, eventually, fetch, players, stored
from tests.support.audit import audit
from tests.support.client import Client, Closed
from tests.support.history import SUMMING_UP, keep_history, whole_history
from tests.support.regulars import all_playing, at_play
from tests.support.server import NO_LIMITS, serving

WITH_A_BUG = """
from lookalive.room import lobby
from tests.support.server import main
tidy_name = lobby.tidy_name
lobby.tidy_name = lambda name, others: {}[name] if name.startswith("Z") else tidy_name(name, others)
main()
"""


async def test_after_sigkill_in_mid_play_nothing_confirmed_is_lost_or_doubled(tmp_path):
    with serving(data=tmp_path, tempo=0.02, limits=NO_LIMITS, launcher=SUMMING_UP) as server:
        keep_history(tmp_path)
        codes = [server.create_room("matchsticks") for _ in range(8)]
        async with at_play(server.url, codes) as families:
            for _ in range(3):
                await asyncio.to_thread(server.restart)
                await all_playing(families)
    assert any(b'"summary"' in commits[0] for commits in await stored(tmp_path, codes))
    for family in families:
        confirmed, lost, doubled = audit(whole_history(tmp_path, family.code), family.players)
        assert confirmed > 10 and (lost, doubled) == (0, 0)


async def test_sigterm_sends_everybody_away_and_the_race_reopens_at_the_next_start():
    with serving(tempo=0.05) as server:
        code = server.create_room("matchsticks", time_limits="off")
        async with players(server.url, code, "Al", "Bo") as (al, bo):
            await al.do("start")
            matching = await drop_sticks(al, bo)
            wrong = min(set(range(16)) - set(matching))
            await al.act({"seat": 0, "do": "tap", "slot": wrong})
            race, view = al.stage["id"], al.view
            assert await asyncio.to_thread(server.stop) == 0
            assert [await al.until_closed(), await bo.until_closed()] == ["restarting"] * 2
            server.start()
            await asyncio.gather(al.connect(), bo.connect())
            await al.until_open("race")
            assert al.view == view and al.stage["id"] != race
        assert "ERROR" not in server.log


async def test_a_full_disk_pauses_play_and_confirms_nothing_unwritten():
    with serving() as server:
        code = server.create_room("fish")
        async with players(server.url, code, "Al") as (al,):
            # The system now refuses to write beyond this, which leaves room for the log.
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4_096, -1))
            with pytest.raises(Closed, match="storage"):
                await al.do("join", id="bo", name="Bo")
            assert not any("Bo" in frame for frame in al.frames)
            assert (await al.connect()).farewell == "storage"
            assert (await fetch(f"{server.url}healthz"))[0] == 503
            assert (await fetch(f"{server.url}api/rooms", "POST", json={"game": "fish"}))[0] == 503
            assert "moves cannot be saved" in server.log

            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
            await eventually(lambda: server.metrics()["storage_up"])
            await al.connect()
            await al.do("join", id="bo", name="Bo")
            server.restart()
            await al.connect()
            assert [player["name"] for player in al.room["players"]] == ["Al", "Bo"]


async def test_a_damaged_room_stops_no_other(tmp_path):
    with serving(data=tmp_path) as server:
        damaged, sound = server.create_room("fish"), server.create_room("fish")
        with closing(sqlite3.connect(tmp_path / "lookalive.db")) as db, db:
            db.execute("UPDATE commits SET body = x'00' WHERE room = ?", (damaged,))
        async with Client(server.url, damaged) as client:
            assert client.farewell == "damaged"
        assert (await fetch(f"{server.url}api/rooms/{damaged}"))[0] == 410
        async with players(server.url, sound, "Al") as (al,):
            assert al.room["yours"]
        assert f"room {damaged} is damaged" in server.log


async def test_a_room_that_a_later_release_wrote_to_is_left_for_that_release(tmp_path):
    with serving(data=tmp_path) as server:
        code = server.create_room("fish")
        with closing(sqlite3.connect(tmp_path / "lookalive.db")) as db, db:
            db.execute("UPDATE commits SET body = ?", (b"[999, []]",))
        for _ in range(MAX_FAULTS + 1):
            async with Client(server.url, code) as client:
                assert client.farewell == "restarting"
        assert (await fetch(f"{server.url}api/rooms/{code}"))[0] == 503


async def test_one_room_that_the_store_cannot_read_shuts_nobody_else_out(tmp_path, monkeypatch):
    store = await open_store(tmp_path)
    rooms = Rooms(store, Settings(data=""), Metrics())
    monkeypatch.setattr(store, "claim", AsyncMock(side_effect=StoreError("a page is malformed")))
    for farewell in [*["restarting"] * (MAX_FAULTS - 1), "damaged"]:
        with pytest.raises(TurnedAway, match=farewell):
            await rooms.connect("KXQZB", Mock())
        assert rooms.upkeep.writable
    await rooms.drain()
    await store.close()


async def test_a_bug_in_one_room_stops_no_other_and_the_log_names_nobody():
    with serving(launcher=[sys.executable, "-c", WITH_A_BUG]) as server:
        unlucky, other = server.create_room("fish"), server.create_room("fish")
        async with (
            players(server.url, unlucky, "Alfonsina") as (al,),
            players(server.url, other, "Bo") as (bo,),
        ):
            farewells = []
            for _ in range(MAX_FAULTS):
                assert [player["name"] for player in al.room["players"]] == ["Alfonsina"]
                await al.post("join", name="Zebedee")
                farewells.append(await al.until_closed())
                await al.connect()
            assert farewells == [*["restarting"] * (MAX_FAULTS - 1), "damaged"]
            await bo.do("add-bot")
        _, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"Zebedee\x00 / HTTP/9\r\n\r\n")
        writer.close()
        assert server.metrics()["room_faults_total"] == MAX_FAULTS
        server.stop()
        assert "KeyError" in server.log
        assert not [s for s in ("Zebedee", "Alfonsina", al.key, "127.0.0.1") if s in server.log]


async def test_100_abandoned_rooms_leave_memory_and_wait_where_they_were():
    async def abandon(code):
        async with players(server.url, code, "Al") as (al,):
            await al.do("add-bot")
            await al.do("start")
            return al

    with serving(tempo=0.1, unload_after_s=0.2) as server:
        codes = [server.create_room("thieves") for _ in range(100)]
        al, *_ = await asyncio.gather(*map(abandon, codes))
        await eventually(lambda: server.metrics()["rooms"] == server.metrics()["sockets"] == 0)
        async with al:
            assert (al.room["phase"], al.room["yours"]) == ("playing", [1])


async def test_an_empty_room_stays_in_memory_while_a_ticket_to_it_is_good():
    with serving(unload_after_s=0.1, metrics=True) as server:
        code, other = server.create_room("fish"), server.create_room("fish")
        async with players(server.url, code, "Al") as (al,):
            ticket = (await al.ask("offer", player=1))["ticket"]
        async with players(server.url, other, "Bo"):
            pass
        await eventually(lambda: server.metrics()["rooms"] < 2)
        tablet = await Client(server.url, code).connect(ticket=ticket)
        assert tablet.room["yours"] == [1]
        await tablet.close()


async def test_nothing_holds_on_to_an_unloaded_room_or_its_bots(tmp_path):
    class Guest:
        def send(self, frame, race):
            playing.set() if b'"playing"' in frame else None

    playing, metrics, store = asyncio.Event(), Metrics(), await open_store(tmp_path)
    rooms = Rooms(store, Settings(data="", unload_after_s=0.01), metrics)
    code = await rooms.create(Setup("matchsticks"))
    line = await rooms.connect(code, Guest())
    line.received('{"t": "hello", "protocol": 1, "key": "0123456789abcdef"}', None)
    for kind in ("join", "add-bot", "start"):
        line.received(f'{{"t": "{kind}", "id": "{kind}", "name": "Al"}}', None)
    await playing.wait()
    table = weakref.ref(rooms._live[code].keeper.room.ledger)
    line.hang_up()
    del line
    await eventually(lambda: table() is None)
    assert metrics.rooms == 0
    await rooms.drain()
    await store.close()


async def test_old_rooms_are_deleted_but_never_one_that_is_in_use():
    with serving(keep_days=8 / 86_400, unload_after_s=0.1) as server:
        kept = server.create_room("fish")
        async with players(server.url, kept, "Al") as (al,):
            old = server.create_room("fish")
            await eventually(lambda: "deleted 1 old rooms" in server.log)
            assert (await fetch(f"{server.url}api/rooms/{old}"))[0] == 404
            await al.do("add-bot")
