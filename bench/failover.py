"""Kills and freezes rooms' owners in mid-game, and counts what was lost. See docs/cluster.md."""

import asyncio
import random
import sys
from collections import Counter
from contextlib import ExitStack
from time import monotonic
from typing import NamedTuple

from bench.report import QUICK, percentile, report
from lookalive.store.postgres.heartbeat import BEAT_EVERY_S, LEASE_S
from tests.support.audit import Audit, audit
from tests.support.cluster import NODES, Site, site
from tests.support.postgres import postgres
from tests.support.regulars import Family, all_playing, at_play

SITES = 1 if QUICK else 4
KILLS = 3 if QUICK else 100
FREEZES = 2 if QUICK else 24
ROOMS = 8 if QUICK else 4
"""At each site."""
SEATS = 3
KILLS_A_SITTING = 13
"""Then new families come, so that journals stay as long as an evening's play would make them."""
LEAST_CONFIRMED = 1_000


class Kill(NamedTuple):
    """How long it took each room to be seen playing again."""

    orphans_s: list[float]
    others_s: list[float]
    """These lost at most a player's socket, and would flatter the percentiles."""
    frozen: bool


async def kill_busiest(place: Site, families: list[Family], frozen: bool) -> Kill:
    """A frozen node closes no socket, and wakes believing that it still owns its rooms."""
    await asyncio.sleep(random.uniform(0, BEAT_EVERY_S))  # At any point between two heartbeats.
    owners = await asyncio.to_thread(place.owners)
    [(victim, _)] = Counter(owners[f.code] for f in families if f.code in owners).most_common(1)
    (victim.freeze if frozen else victim.process.kill)()
    killed_at = monotonic()
    resumes_s = await asyncio.gather(*(family.playing_since(killed_at) for family in families))
    kill = Kill([], [], frozen)
    for family, seconds in zip(families, resumes_s, strict=True):
        (kill.orphans_s if owners.get(family.code) is victim else kill.others_s).append(seconds)
    # Only now does it come back, so the survivors did the work.
    await asyncio.to_thread(victim.thaw if frozen else victim.restart)
    if frozen:
        await all_playing(families)
    return kill


async def sit(place: Site, kills: int, frozen: bool) -> tuple[list[Kill], list[Family]]:
    create = place.nodes[0].create_room
    codes = [
        await asyncio.to_thread(create, "matchsticks", time_limits="off") for _ in range(ROOMS)
    ]
    async with at_play(place.url, codes, SEATS) as families:
        done = [await kill_busiest(place, families, frozen) for _ in range(kills)]
        while sum(len(one.confirmed) for f in families for one in f.players) < LEAST_CONFIRMED:
            await all_playing(families)
    return done, families


async def run(places: list[Site]) -> tuple[list[Kill], list[Audit]]:
    all_kills: list[Kill] = []
    played: list[tuple[Site, Family]] = []

    async def harry(place: Site, kills: int, frozen: bool) -> None:
        for done in range(0, kills, KILLS_A_SITTING):
            some_kills, families = await sit(place, min(KILLS_A_SITTING, kills - done), frozen)
            all_kills.extend(some_kills)
            played.extend((place, family) for family in families)
            print(f"{len(all_kills)} of {KILLS + FREEZES} faults", file=sys.stderr)

    for faults, frozen in (KILLS, False), (FREEZES, True):
        await asyncio.gather(*(harry(place, faults // SITES, frozen) for place in places))
    return all_kills, [audit(place.journal(f.code), f.players) for place, f in played]


def main() -> None:
    with postgres(fsync=True) as server, ExitStack() as stack:
        places = [stack.enter_context(site(server.new_database())) for _ in range(SITES)]
        faults, audits = asyncio.run(run(places))
    kills, freezes = ([one for one in faults if one.frozen == kind] for kind in (False, True))
    thawed_s = [seconds for freeze in freezes for seconds in freeze.orphans_s]
    resumes_s = [seconds for kill in kills for seconds in kill.orphans_s]
    others_s = max((seconds for kill in kills for seconds in kill.others_s), default=0)
    confirmed, lost, doubled = map(sum, zip(*audits, strict=True))
    figures = {
        "kills": (len(kills), f"SIGKILL to the busiest of {NODES} nodes"),
        "takeovers": (len(resumes_s), "rooms that a killed node owned"),
        "confirmed": (confirmed, f"commands, in {len(audits)} rooms of {SEATS}; at least 1,000"),
        "lost": (lost, "must be 0"),
        "doubled": (doubled, "must be 0"),
        "resume_p50_s": (round(percentile(resumes_s, 50), 2), f"a lease lasts {LEASE_S:g} s"),
        "resume_p99_s": (round(percentile(resumes_s, 99), 2), "at most 5"),
        "others_max_s": (round(others_s, 2), "the slowest room that a killed node did not own"),
        "freezes": (len(freezes), "SIGSTOP to the busiest, and SIGCONT once all rooms play"),
        "frozen_takeovers": (len(thawed_s), "rooms that a frozen node owned"),
        "frozen_resume_p50_s": (round(percentile(thawed_s, 50), 2), ""),
        "frozen_resume_max_s": (round(max(thawed_s), 2), "players must notice the silence"),
    }
    report(
        ["figure", "measured", "note"],
        [(name, *rest) for name, rest in figures.items()],
        {name: value for name, (value, _) in figures.items()},
    )
    if lost or doubled:
        sys.exit(1)


if __name__ == "__main__":
    main()
