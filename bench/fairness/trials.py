"""The conditions under which the scripted players race."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from random import Random
from time import perf_counter

from bench.fairness.duel import Outcome, Script, duel
from tests.support.delay import Wire
from tests.support.server import Server

REACTION_MS = 200
APART_MS = 20
JITTER_MS = 30
SLOWEST_ROUND_TRIP_MS = 400
STALL_SHARE = 0.02
LIAR_SLOWER_BY_MS = 300


@dataclass(frozen=True)
class Trial:
    wire: Callable[[Random], Wire]
    scripts: Callable[[Random], Sequence[Script]]
    round_s: float = 1.4
    """Each room races this often, so the load is even and quick wires get no more races."""

    async def run(self, server: Server, races: int, seconds: float) -> list[Outcome]:
        """At least so many races in about so many seconds, in as many rooms as that takes."""
        rounds = int(seconds / self.round_s)
        rooms = ceil(races / rounds)
        outcomes: list[Outcome] = []

        async def room(rng: Random) -> None:
            await asyncio.sleep(rng.uniform(0, 2 * self.round_s))
            async with duel(server, [self.wire(rng), self.wire(rng)]) as players:
                began_at = perf_counter()
                for number in range(rounds):
                    await asyncio.sleep(began_at + number * self.round_s - perf_counter())
                    outcomes.append(await players.race(self.scripts(rng)))

        await asyncio.gather(*(room(Random(f"{races} {number}")) for number in range(rooms)))
        return outcomes


def _lagged(rng: Random, stall_share: float = 0) -> Wire:
    return Wire(rng.uniform(0, SLOWEST_ROUND_TRIP_MS), JITTER_MS, stall_share, Random(rng.random()))


def _apart(rng: Random) -> list[Script]:
    return rng.sample([Script(REACTION_MS), Script(REACTION_MS + APART_MS)], 2)


def _far_apart(rng: Random) -> list[Script]:
    """The longest wait: no tap from the rival tells the referee that it can stop waiting."""
    return rng.sample([Script(REACTION_MS), Script(2 * REACTION_MS)], 2)


def _liar_and_honest(rng: Random) -> list[Script]:
    """The liar is the slower, and claims 0. Every credit is below the honest player's time."""
    honest_ms = 600
    return [Script(honest_ms + rng.uniform(0, LIAR_SLOWER_BY_MS), claims_ms=0), Script(honest_ms)]


APART = Trial(_lagged, _apart)
EQUAL = Trial(_lagged, lambda rng: [Script(REACTION_MS)] * 2)
NO_LAG = Trial(lambda rng: Wire(), _far_apart, round_s=0.5)
LIAR = Trial(_lagged, _liar_and_honest, round_s=2)
STALLS = Trial(lambda rng: _lagged(rng, STALL_SHARE), _apart, round_s=2)
