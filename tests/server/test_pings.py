"""Pings and stamps, on which the fairness of races rests."""

import asyncio
from math import inf
from unittest.mock import Mock

import aiohttp
import pytest

from lookalive.room.ledger import Ledger
from lookalive.room.link import MAX_LAG_CREDIT_MS
from lookalive.server.alarms import Alarms
from lookalive.server.metrics import Metrics
from lookalive.server.sockets.connection import DEAD_AFTER_ROUNDS, MAX_UNREAD_BYTES, Connection
from lookalive.server.sockets.frame_batch import FrameBatch
from lookalive.server.sockets.ping_meter import OPENING_PINGS, REMEMBERED_PINGS, PingMeter
from lookalive.server.sockets.pings import ROUND_MS, Pings
from lookalive.server.sockets.sounding import PAINT_AND_TOUCH_MS
from lookalive.wire import PROTOCOL
from lookalive.wire.updates import Question
from tests.server.helpers import PATIENT, drop_sticks, players, stalled_race, stored
from tests.support.client import Client
from tests.support.delay import Wire, delayed
from tests.support.server import serving


def measures(*round_trips_ms):
    """What the room believes after each ping."""
    gauge, believed_ms = PingMeter(), []
    for ms in round_trips_ms:
        gauge.answered(gauge.ping(now=0), now=ms)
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


def connection_on(transport):
    return Connection(transport, FrameBatch(), Alarms(), Metrics())


def opened(round_trip_ms):
    """Pings whose first few have been answered, long ago."""
    pings = Pings()
    pings.line = Mock()
    for _ in range(OPENING_PINGS):
        pings.ponged(pings.ping(now=-10_000), now=-10_000 + round_trip_ms)
    pings.line.reset_mock()
    return pings


def test_the_round_trip_is_the_usual_one_whatever_stalls_there_are():
    assert measures(50, 1050, 50, 1050, 50, 50) == [50] * 6


def test_a_lasting_change_in_the_round_trip_is_soon_known():
    believed_ms = measures(*[50] * REMEMBERED_PINGS, *[300] * 4)
    assert believed_ms[-2:] == [50, 300]


def test_the_room_is_not_troubled_with_small_changes():
    assert measures(50, 60, 65, 69, 69, 75, 75, 75, 75) == [50] * 8 + [75]


def test_an_answer_ends_a_silence_even_if_the_round_trip_is_the_same():
    pings = opened(50)
    payload = pings.ping(now=0)
    assert not pings.end_round(now=1_500) and not pings.line.measured.called
    assert not pings.end_round(now=ROUND_MS) and not pings.end_round(now=2 * ROUND_MS)
    pings.ponged(payload, now=5_000)
    assert [call.args[0].silent for call in pings.line.measured.mock_calls] == [True, False]


def test_a_ping_that_a_race_has_just_sent_stands_in_for_the_rounds():
    pings = opened(50)
    pings.ponged(pings.ping(now=500), now=550)
    assert [pings.end_round(now) for now in (ROUND_MS, 2 * ROUND_MS)] == [False, True]


def test_a_race_is_stamped_from_its_first_frame():
    pings = opened(50)
    assert pings.stamp(now=0) is None
    assert [pings.reveal(race, now) for now, race in [(100, "a"), (300, "b"), (400, "b")]] == [
        True,
        True,
        False,
    ]
    assert (pings.stamp(now=750).race, pings.stamp(now=750).elapsed_ms) == ("b", 450)


@pytest.mark.parametrize("asked_first", [False, True])
def test_a_question_is_put_by_the_pong_behind_the_reveal_and_only_its_own_pong_answers(asked_first):
    pings = opened(50)
    earlier = pings.ping(now=-10)
    if asked_first:
        pings.ask(Question("a", 500))
    pings.reveal("a", now=0)
    behind_reveal = pings.ping(now=0)
    if not asked_first:
        pings.ask(Question("a", 500))
    pings.ponged(earlier, now=40)
    assert pings.due_at == inf
    pings.ponged(behind_reveal, now=400)
    due_at = pings.due_at
    assert due_at == 400 - 50 + 500 + PAINT_AND_TOUCH_MS
    too_soon, question = pings.ping(due_at - 1), pings.ping(due_at)
    assert pings.due_at == inf
    pings.ponged(too_soon, now=due_at + 900)
    assert not pings.line.passed.called
    pings.ponged(question, now=due_at + 900)
    pings.line.passed.assert_called_once_with("a", 500)


def test_a_client_may_answer_only_the_latest_of_several_pings():
    pings = opened(50)
    pings.ping(now=0)
    assert pings.ponged(pings.ping(now=10), now=60)
    assert pings.end_round(now=2 * ROUND_MS) and not pings.line.measured.called


async def test_a_race_is_stamped_when_its_frame_is_written_and_not_when_it_is_made():
    connection = connection_on(transport := Transport())
    connection.send(b"reveal", "a")
    assert connection.pings.stamp(now=0) is None and not transport.written
    await asyncio.sleep(0)
    assert connection.pings.stamp(now=0).race == "a" and b"reveal" in transport.written


async def test_frames_that_wait_are_written_before_a_farewell():
    connection = connection_on(transport := Transport())
    connection.send(b"last view", None)
    connection.dismiss("restarting")
    assert transport.written.index(b"last view") < transport.written.index(b"restarting")


async def test_a_socket_that_answers_no_ping_is_closed_in_the_end():
    connection = connection_on(transport := Transport())
    connection.ping_when_due()
    for _ in range(DEAD_AFTER_ROUNDS):
        assert not transport.aborted
        connection.end_round(now=inf)
    assert transport.aborted


async def test_no_backlog_is_kept_for_a_socket_that_is_not_read():
    connection = connection_on(transport := Transport())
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
        async with players(server.url, code, "Al", "Bo") as (al, bo):
            await al.do("start")
            before = loop.time()
            slot, *_ = await drop_sticks(al, bo)
            await asyncio.sleep(0.9)
            assert "refused" not in await al.act({"seat": 0, "do": "tap", "slot": slot}, claimed_ms)
            at_most_ms = (loop.time() - before) * 1000
    (commits,) = await stored(tmp_path, [code])
    (believed_ms,) = Ledger.restore(commits).sitting.timing.reaction_ms.values()
    assert 890 - MAX_LAG_CREDIT_MS <= believed_ms <= at_most_ms


@pytest.mark.parametrize("askable", [False, True])
async def test_a_tap_that_is_held_up_on_a_real_socket_still_wins(tmp_path, askable):
    """The faster tap is let go only once the slower has been in the room for a while."""
    with serving(data=tmp_path, tempo=0.05, launcher=PATIENT) as server:
        code = server.create_room("matchsticks", time_limits="off")
        async with (
            delayed(server.port, Wire()) as wire,
            Client(server.url, code, askable=askable) as near,
            Client(wire.url, code, askable=askable) as far,
        ):
            assert await stalled_race(near, far, wire) == 1
