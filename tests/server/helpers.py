import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from lookalive.store import open_store
from tests.support.client import PATIENCE_S, Client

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
