"""The conditions under which the scripted players race."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from time import perf_counter

from bench.fairness.duel import Duel, Outcome, Script, seated
from tests.support.delay import Wire
from tests.support.networks import Network, mobile, steady, wifi
from tests.support.server import Server

REACTION_MS = 200
APART_MS = 20
STALL_SHARE = 0.02
LIAR_RACES = 25
LIAR_SLOWER_BY_MS = 700
"""Twice what a liar may gain, so that the trial can fail."""
LIES_MS = (0, 150)
"""The second is a time that a person could have made."""

Lines = Callable[[Random], Network]
Scripts = Callable[[Random], Sequence[Script]]


@dataclass(frozen=True)
class Trial:
    lines: Lines
    scripts: Scripts
    round_s: float = 1.4
    """Each room races this often, so the load is even and quick wires get no more races."""
    askable: bool = False
    """The players answer questions, as the page does. Otherwise they know only protocol 1."""

    async def run(self, server: Server, races: int, seconds: float) -> list[Outcome]:
        """At least so many races in about so many seconds, in as many rooms as that takes."""
        rounds = int(seconds / self.round_s)
        return await self.in_rooms(server, ceil(races / rounds), rounds)

    async def in_rooms(self, server: Server, rooms: int, rounds: int) -> list[Outcome]:
        outcomes: list[Outcome] = []

        async def room(rng: Random) -> None:
            await asyncio.sleep(rng.uniform(0, 2 * self.round_s))
            wires = [Wire(network=self.lines(rng), rng=Random(rng.random())) for _ in range(2)]
            async with seated(server, wires, askable=self.askable) as clients:
                duel, began_at = Duel(clients, wires), perf_counter()
                for number in range(rounds):
                    await asyncio.sleep(began_at + number * self.round_s - perf_counter())
                    outcomes.append(await duel.race(self.scripts(rng)))

        await asyncio.gather(*(room(Random(f"{rooms} {number}")) for number in range(rooms)))
        return outcomes


def fast(rng: Random) -> Network:
    return Network()


def _stalling(rng: Random) -> Network:
    return replace(steady(rng), stall_share=STALL_SHARE)


def _apart(rng: Random) -> list[Script]:
    return rng.sample([Script(REACTION_MS), Script(REACTION_MS + APART_MS)], 2)


def _far_apart(rng: Random) -> list[Script]:
    """The longest wait: no tap from the rival tells the referee that it can stop waiting."""
    return rng.sample([Script(REACTION_MS), Script(2 * REACTION_MS)], 2)


def _liar_last(rng: Random) -> list[Script]:
    """Every credit is below the honest player's time."""
    honest_ms = 600
    return [Script(honest_ms + rng.uniform(0, LIAR_SLOWER_BY_MS), claims_ms=0), Script(honest_ms)]


def liar(lines: Lines, taps_ms: float, claims_ms: float, honest_ms: float) -> Trial:
    """Seat 0 lies in every race."""
    return Trial(lines, lambda rng: [Script(taps_ms, claims_ms), Script(honest_ms)], round_s=1)


APART = Trial(steady, _apart)
EQUAL = Trial(steady, lambda rng: [Script(REACTION_MS)] * 2)
NO_LAG = Trial(fast, _far_apart, round_s=0.5)
LIAR = Trial(steady, _liar_last, round_s=2)
STALLS = Trial(_stalling, _apart, round_s=2)
WIFI = Trial(wifi, _apart, round_s=1.8)
MOBILE = Trial(mobile, _apart, round_s=2.2)
