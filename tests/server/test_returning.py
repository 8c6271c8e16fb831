"""A seat that is held can return, whatever limit others have used up."""

import asyncio
import sys
from contextlib import AsyncExitStack
from unittest.mock import Mock

import pytest

from lookalive.server.limits.allowances import Visitor
from lookalive.server.settings import Limits
from lookalive.server.sockets import probation
from tests.server.helpers import eventually, fetch
from tests.support.client import Client
from tests.support.server import serving

NO_ROOM = "KKKKK"
"""It could be a code, but is never given out."""


@pytest.mark.parametrize(
    "limit", ["sockets", "sockets_per_address", "requests_per_minute", "wrong_codes_per_hour"]
)
async def test_past_a_limit_a_seat_returns_and_a_stranger_learns_nothing(limit):
    with serving() as server:
        code, other = server.create_room("fish"), server.create_room("fish")
        async with Client(server.url, code) as al:
            await al.do("join", name="Al")
        server.settings["limits"] = {limit: 1}
        server.restart()
        async with Client(server.url, other) as first:
            assert first.room
            await fetch(f"{server.url}api/rooms/{NO_ROOM}")
            strangers = [Client(server.url, tried) for tried in (code, NO_ROOM, "nonsense")]
            strangers.append(Client(server.url, NO_ROOM, al.key))
            await asyncio.gather(al.connect(), *(each.connect() for each in strangers))
            assert [(each.farewell, each.frames) for each in strangers] == [("too-many", [])] * 4
            await al.do("add-bot")
            await al.close()
        (warning,) = [line for line in server.log.splitlines() if "--limits" in line]
        assert f"--limits {limit.replace('_', '-')}=N" in warning and "127.0.0.1" not in warning


async def test_sockets_that_say_nothing_keep_no_seat_out_and_are_sent_away():
    with serving(limits={"sockets_per_address": 1}) as server:
        code = server.create_room("fish")
        async with Client(server.url, code) as al, AsyncExitStack() as stack:
            await al.do("join", name="Al")
            silent = [await Client(server.url, code).connect(hello=False) for _ in range(3)]
            back = await stack.enter_async_context(Client(server.url, code, al.key))
            assert back.room["yours"] and await al.until_closed() == "displaced"
            assert [await each.until_closed() for each in silent] == ["too-many"] * 3
            await eventually(lambda: server.metrics()["sockets"] == 1)


async def test_one_address_cannot_fill_the_node_with_seats_of_its_own():
    script = (
        "from lookalive.server.sockets import route as sockets; sockets.RETURNING_PER_ADDRESS = 1"
    )
    launcher = sys.executable, "-c", f"{script}; from tests.support.server import main; main()"
    with serving(launcher=launcher, limits={"sockets_per_address": 1}) as server:
        code = server.create_room("fish")
        seats = [Client(server.url, code) for _ in range(3)]
        for seat in seats:
            async with seat:
                await seat.do("join", name="Al")
            await eventually(lambda: server.metrics()["sockets"] == 0)
        async with seats[0], seats[1], seats[2]:
            assert [seat.farewell for seat in seats] == [None, None, "too-many"]


def test_a_full_probation_sends_away_the_oldest_of_the_address_that_has_most(monkeypatch):
    monkeypatch.setattr(probation, "MAX_WAITING", 3)
    queue, home, school = probation.Probation(Mock()), Visitor(Limits()), Visitor(Limits())
    sockets = [Mock() for _ in range(5)]
    with (
        queue.place(home, sockets[0]),
        queue.place(school, sockets[1]),
        queue.place(school, sockets[2]),
        queue.place(school, sockets[3]),
        queue.place(school, sockets[4]),
    ):
        assert [socket.dismiss.called for socket in sockets] == [False, True, True, False, False]
    assert list(queue) == []


async def test_idle_connections_are_cut_and_never_a_newer_socket():
    with serving(limits={"sockets_per_address": 1}) as server:
        code = server.create_room("fish")
        idlers = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(12)]
        async with Client(server.url, code) as al, asyncio.timeout(20):
            assert await idlers[0][0].read() == b""
            await al.do("join", name="Al")
        assert "--limits sockets-per-address=N" in server.log
        for _, writer in idlers:
            writer.close()
