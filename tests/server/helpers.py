import asyncio
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from math import inf
from time import perf_counter

import aiohttp

from lookalive.store import open_store
from tests.support.client import PATIENCE_S, Client

PATIENT = sys.executable, "-m", "tests.support.patient_node"
INDEX = "<!doctype html><title>Lookalive</title>"
SCRIPT = "console.log('a script that is long enough to be worth compressing');\n" * 20


async def eventually(condition):
    async with asyncio.timeout(PATIENCE_S):
        while not await asyncio.to_thread(condition):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def fetch(url, method="GET", **options):
    """The status, and the body."""
    async with aiohttp.request(method, url, **options) as response:
        is_json = response.content_type == "application/json"
        return response.status, await (response.json() if is_json else response.text())


async def stored(folder, codes):
    """The journals in a data folder that no server is using."""
    store = await open_store(folder)
    journals = [await store.read(code) for code in codes]
    await store.close()
    return journals


@asynccontextmanager
async def players(url, code, *names, headers=None):
    async with AsyncExitStack() as stack:
        clients = []
        for name in names:
            clients.append(await stack.enter_async_context(Client(url, code, headers=headers)))
            await clients[-1].do("join", name=name)
        yield clients


async def drop_sticks(*clients):
    """Open a race for the first card on the table, and return the slots that match it."""
    first = clients[0]
    await first.until_open("choose")
    table, holders = first.view["table"], first.view["holders"]
    card = next(card for card in table if card)
    for seat, colour in zip(holders, card.split("-"), strict=True):
        holder = clients[seat % len(clients)]
        await holder.until_open("choose")
        await holder.act({"seat": seat, "do": "choose", "colour": colour})
    for client in clients:
        await client.until_open("race")
    return [slot for slot, other in enumerate(table) if other == card]


async def stalled_race(near, far, wire):
    """Who gets the card, if `far` taps first but its wire then stalls for a second."""
    await near.do("join", name="Near")
    await far.do("join", name="Far")
    await near.do("start")
    slot, *_ = await drop_sticks(near, far)
    await asyncio.sleep(0.2)
    wire.held_until = inf
    far_ms = (perf_counter() - far.revealed_at) * 1000
    stage, taps = near.stage["id"], [{"seat": seat, "do": "tap", "slot": slot} for seat in (0, 1)]
    await far.post("act", stage=stage, action=taps[1], ms=far_ms)
    await asyncio.sleep(0.5)
    await near.post("act", stage=stage, action=taps[0], ms=far_ms + 500)
    await asyncio.sleep(0.5)
    wire.held_until = 0
    claims = await near.until(lambda: (near.view["last"] or near.view)["claims"])
    return claims[0]["seat"]
