"""Pings and stamps, on which the fairness of races rests."""

import asyncio

import aiohttp
import pytest

from lookalive.room.link import MAX_LAG_CREDIT_MS
from lookalive.room.table import Table
from lookalive.server.connection import DEAD_AFTER_ROUNDS, MAX_UNREAD_BYTES, Connection
from lookalive.server.gauge import OPENING_PINGS, REMEMBERED_PINGS, Gauge
from lookalive.server.metrics import Metrics
from lookalive.server.outbox import Outbox
from lookalive.wire import PROTOCOL
from tests.server.helpers import drop_sticks, players, stored
from tests.support.client import Client
from tests.support.delay import Wire, delayed
from tests.support.server import serving


def measures(*round_trips_ms):
    """What the room believes after each ping."""
    gauge, believed_ms = Gauge(), []
    for ms in round_trips_ms:
        gauge.ping(now=0)
        gauge.answered(now=ms)
        believed_ms.append(gauge.link.round_trip_ms)
    return believed_ms


class Transport:
    def __init__(self):
        self.written, self.aborted = b"", False

    def write(self, data):
        self.written += data

    def get_extra_info(self, name):
        return None

    def abort(self):
        self.aborted = True

    def is_closing(self):
        return self.aborted

    def get_write_buffer_size(self):
        return len(self.written)


def test_the_round_trip_is_the_slowest_of_the_latest_few():
    assert measures(200, 260, *[200] * REMEMBERED_PINGS) == [200, *[260] * REMEMBERED_PINGS, 200]


def test_a_lone_stall_is_forgotten_at_the_next_ping_but_two_are_not():
    assert measures(50, 1050, 50, 1050, 50) == [50, 1050, 50, 1050, 1050]


def test_the_room_is_not_troubled_with_small_changes():
    assert measures(50, 53, 54, 56) == [50, 50, 50, 56]


def test_an_answer_ends_a_silence_even_if_the_round_trip_is_the_same():
    gauge = Gauge()
    for _ in range(2):
        gauge.ping(now=0)
        assert gauge.overdue() and gauge.link.silent and not gauge.overdue()
        assert gauge.answered(now=50) and not gauge.link.silent


def test_a_race_is_stamped_from_its_first_frame(monkeypatch):
    connection = Connection(Transport(), Outbox(), Metrics())
    assert connection.stamp(now=0) is None
    for now, race in [(100, "a"), (300, "b"), (400, "b"), (500, None)]:
        monkeypatch.setattr("lookalive.server.connection.now_ms", lambda now=now: now)
        connection.deliver(b"{}", race)
    stamp = connection.stamp(now=750)
    assert (stamp.race, stamp.elapsed_ms) == ("b", 450)


async def test_a_race_is_stamped_when_its_frame_is_written_and_not_when_it_is_made():
    connection = Connection(transport := Transport(), Outbox(), Metrics())
    connection.send(b"reveal", "a")
    assert connection.stamp(now=0) is None and not transport.written
    await asyncio.sleep(0)
    assert connection.stamp(now=0).race == "a" and transport.written.endswith(b"reveal")


async def test_frames_that_wait_are_written_before_a_farewell():
    connection = Connection(transport := Transport(), Outbox(), Metrics())
    connection.send(b"last view", None)
    connection.dismiss("restarting")
    assert transport.written.index(b"last view") < transport.written.index(b"restarting")


def test_a_socket_that_answers_no_ping_is_closed_in_the_end():
    connection = Connection(transport := Transport(), Outbox(), Metrics())
    connection.ping()
    for _ in range(DEAD_AFTER_ROUNDS):
        assert not transport.aborted
        connection.check_pulse(asked_before=float("inf"))
    assert transport.aborted


def test_no_backlog_is_kept_for_a_socket_that_is_not_read():
    connection = Connection(transport := Transport(), Outbox(), Metrics())
    for _ in range(100):
        connection.deliver(bytes(70_000), None)
    assert transport.aborted and len(transport.written) < 2 * MAX_UNREAD_BYTES


async def test_pings_cannot_be_answered_before_they_come(node, http, code):
    async with http.ws_connect(f"api/rooms/{code}/socket", autoping=False) as socket:
        payloads = []
        for _ in range(OPENING_PINGS):
            ping = await socket.receive()
            assert ping.type is aiohttp.WSMsgType.PING
            payloads.append(bytes(ping.data))
            await socket.pong(b"a guess!")
            await socket.send_str("ping")
            assert await socket.receive_str() == "pong", "a wrong pong brought the next ping"
            await socket.pong(ping.data)
    assert len(set(payloads)) == OPENING_PINGS


async def test_a_device_that_stops_answering_is_away_until_it_answers(node, http, code):
    def sign():
        return [player["connection"] for player in al.room["players"]][1:]

    url = f"api/rooms/{code}/socket"
    async with players(node.url, code, "Al") as (al,), http.ws_connect(url, autoping=False) as bo:
        await bo.send_json({"t": "hello", "protocol": PROTOCOL, "key": "b" * 16})
        await bo.send_json({"t": "join", "id": "1", "name": "Bo"})
        ping = await bo.receive()
        await al.until(lambda: sign() == ["away"])
        await bo.pong(ping.data)
        await al.until(lambda: sign() == ["poor"])


async def test_a_connection_beyond_the_credit_is_seen_to_be_poor(node, code):
    wire = Wire(round_trip_ms=540)
    async with delayed(node.port, wire), players(wire.url, code, "Al") as (al,):
        await al.until(lambda: al.room["players"][0]["connection"] == "poor")


@pytest.mark.parametrize("claimed_ms", [0, 80_000])
async def test_a_claim_is_held_to_the_time_that_the_node_saw_pass(tmp_path, claimed_ms):
    with serving(data=tmp_path, tempo=0.05) as server:
        code, loop = (
            server.create_room("matchsticks", time_limits="off"),
            asyncio.get_running_loop(),
        )
        async with Client(server.url, code) as tablet:
            for name in ("Al", "Bo"):
                await tablet.do("join", name=name)
            await tablet.do("start")
            before = loop.time()
            slot, *_ = await drop_sticks(tablet)
            await asyncio.sleep(0.9)
            assert "refused" not in await tablet.act(
                {"seat": 0, "do": "tap", "slot": slot}, claimed_ms
            )
            at_most_ms = (loop.time() - before) * 1000
    (commits,) = await stored(tmp_path, [code])
    (believed_ms,) = Table.restore(commits).sitting.timing.reaction_ms.values()
    assert 890 - MAX_LAG_CREDIT_MS <= believed_ms <= at_most_ms
