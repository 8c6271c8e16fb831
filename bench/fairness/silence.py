"""Four phones, of which one goes silent in a race and stays so."""

import asyncio
from math import inf
from random import Random
from time import perf_counter

from bench.fairness.duel import seated, tap, verdict_on
from bench.fairness.trials import REACTION_MS
from tests.support.delay import Wire
from tests.support.server import Server

ROUNDS = 2
"""In the third the silent phone would hold a stick, and the game would wait for its choice."""
HELD_UP_MS = 300


async def verdict_waits_ms(server: Server, rng: Random, *, askable: bool) -> list[float]:
    """From each tap of seat 0 to its verdict. Every card that matches is one verdict."""
    await asyncio.sleep(rng.uniform(0, 4))
    wires, waits_ms = [Wire() for _ in range(4)], []
    async with seated(server, wires, askable=askable) as clients:
        host = clients[0]
        await asyncio.sleep(rng.uniform(0, 2))  # So that it falls anywhere between two pings.
        await host.do("start")
        for number in range(1, ROUNDS + 1):
            await host.until(lambda: host.view["round"] == number)  # noqa: B023
            table = host.view["table"]
            card = max(filter(None, table), key=table.count)
            for seat, colour in zip(host.view["holders"], card.split("-"), strict=True):
                await clients[seat].until_open("choose")
                await clients[seat].act({"seat": seat, "do": "choose", "colour": colour})
            await host.until_open("race")
            wires[3].held_until = inf
            for slot in (slot for slot, other in enumerate(table) if other == card):
                await asyncio.sleep(REACTION_MS / 1000)
                tapped_at = perf_counter()
                await host.act(tap(0, slot), (tapped_at - host.revealed_at) * 1000)
                waits_ms.append(((await verdict_on(host, slot))[1] - tapped_at) * 1000)
        wires[3].held_until = 0
    return waits_ms
