"""The one timer that all rooms share."""

import asyncio

from lookalive.server.alarms import Alarms
from lookalive.server.clock import now_ms


async def test_alarms_ring_in_order_and_never_early_unless_cancelled():
    alarms, rung, began_at = Alarms(), asyncio.Queue(), now_ms()
    tickets = {
        ms: alarms.set(began_at + ms, lambda ms=ms: rung.put_nowait((ms, now_ms() - began_at)))
        for ms in (600_000, 30, 5, 20, 10)
    }
    alarms.cancel(tickets[5])
    rings = [await rung.get() for _ in range(3)]
    assert [ms for ms, _ in rings] == [10, 20, 30]
    assert all(after_ms >= ms for ms, after_ms in rings)


async def test_a_bell_can_ask_for_the_next_beat_or_for_a_later_one():
    alarms, done = Alarms(), asyncio.Event()
    alarms.set(now_ms() + 600_000, done.clear)
    alarms.soon(lambda: alarms.soon(lambda: alarms.set(now_ms() + 5, done.set)))
    assert not done.is_set()
    await asyncio.wait_for(done.wait(), 60)
