"""Two scripted players race at Matchsticks, each through a wire of their own."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from time import perf_counter

from tests.support.client import Client, Json
from tests.support.delay import Wire, delayed
from tests.support.server import Server


@dataclass(frozen=True)
class Script:
    reacts_ms: float
    claims_ms: float | None = None
    """For a liar."""


@dataclass(frozen=True)
class Outcome:
    """The sequences are by seat."""

    room: str
    scripts: Sequence[Script]
    round_trips_ms: Sequence[float]
    winner: int
    arrivals_ms: Sequence[float]
    """When each tap reached the server, from any common start."""
    pings_ms: Sequence[float]
    """One round trip each, measured just before the race."""
    verdict_ms: float
    """From the winner's tap until both screens had the verdict."""
    stalled: Sequence[bool]

    @property
    def faster(self) -> int:
        return int(self.scripts[1].reacts_ms < self.scripts[0].reacts_ms)

    @property
    def winner_by_arrival(self) -> int:
        return int(self.arrivals_ms[1] < self.arrivals_ms[0])

    @property
    def winner_less_a_ping(self) -> int:
        one, other = (a - p for a, p in zip(self.arrivals_ms, self.pings_ms, strict=True))
        return int(other < one)


@dataclass(frozen=True)
class _Try:
    ping_ms: float
    tapped_at: float
    arrived_at: float
    verdict_at: float
    winner: int
    stalled: bool


class Duel:
    def __init__(self, clients: Sequence[Client], wires: Sequence[Wire]) -> None:
        self._clients, self._wires = clients, wires

    async def race(self, scripts: Sequence[Script]) -> Outcome:
        """Play a round. If several cards match, the race is for the first."""
        host, guest = self._clients
        if host.view.get("phase", "over") == "over":
            await host.do("start")
            await guest.until(lambda: guest.seq >= host.seq)
        table = host.view["table"]
        card = min(filter(None, table), key=table.count)
        slots = [slot for slot, other in enumerate(table) if other == card]
        tries = await asyncio.gather(
            *(self._play(seat, script, card, slots) for seat, script in enumerate(scripts))
        )
        winner = tries[0].winner
        assert tries[1].winner == winner, "the two screens disagree"
        return Outcome(
            room=host.code,
            scripts=scripts,
            round_trips_ms=[2 * wire.network.one_way_ms for wire in self._wires],
            winner=winner,
            arrivals_ms=[t.arrived_at * 1000 for t in tries],
            pings_ms=[t.ping_ms for t in tries],
            verdict_ms=(max(t.verdict_at for t in tries) - tries[winner].tapped_at) * 1000,
            stalled=[t.stalled for t in tries],
        )

    async def _play(self, seat: int, script: Script, card: str, slots: list[int]) -> _Try:
        client, wire = self._clients[seat], self._wires[seat]
        await client.until_open("choose")
        # After a stall, a race and its result can come together, so every update is looked at.
        stages: list[Json] = []
        client.on_update = lambda _: stages.append(client.stage)
        began_at = perf_counter()
        ping_ms = await self._choose_and_ping(seat, card.split("-")[seat])
        race = await client.until(lambda: next((s["id"] for s in stages if s.get("race")), None))
        verdict = asyncio.create_task(verdict_on(client, slots[0]))
        await asyncio.sleep(client.revealed_at + script.reacts_ms / 1000 - perf_counter())
        ms = script.reacts_ms if script.claims_ms is None else script.claims_ms
        tapped_at = perf_counter()
        await client.ask("act", stage=race, action=tap(seat, slots[0]), ms=ms)
        arrived_at, stalled = wire.command_arrived_at, wire.stalled_until > began_at
        winner, verdict_at = await verdict
        for slot in slots[1:] if seat == 1 else ():
            await client.ask("act", stage=race, action=tap(seat, slot))
        await client.until(lambda: client.view["last"])
        client.frames.clear()
        return _Try(ping_ms, tapped_at, arrived_at, verdict_at, winner, stalled)

    async def _choose_and_ping(self, seat: int, colour: str) -> float:
        client, sent_at = self._clients[seat], perf_counter()
        choose = {"seat": seat, "do": "choose", "colour": colour}
        await client.socket.send_str("ping")
        await client.post("act", stage=client.stage["id"], action=choose)
        await client.until(lambda: "pong" in client.frames)
        return (perf_counter() - sent_at) * 1000


def tap(seat: int, slot: int) -> Json:
    return {"seat": seat, "do": "tap", "slot": slot}


async def verdict_on(client: Client, slot: int) -> tuple[int, float]:
    """Who got the card, and when this client learned it."""

    def claim() -> Json | None:
        claims = (client.view["last"] or client.view)["claims"]
        return next((claim for claim in claims if claim["slot"] == slot), None)

    return (await client.until(claim))["seat"], perf_counter()


@asynccontextmanager
async def seated(
    server: Server, wires: Sequence[Wire], *, askable: bool
) -> AsyncIterator[list[Client]]:
    """A new room of Matchsticks, with a player behind each wire."""
    code = await asyncio.to_thread(server.create_room, "matchsticks", time_limits="off")
    async with AsyncExitStack() as stack:
        clients = []
        for seat, wire in enumerate(wires):
            await stack.enter_async_context(delayed(server.port, wire))
            client = await stack.enter_async_context(Client(wire.url, code, askable=askable))
            await client.do("join", name=f"Seat {seat}")
            clients.append(client)
        yield clients
