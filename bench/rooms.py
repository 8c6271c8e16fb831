"""What a room's age costs its own players and its neighbours. See docs/data.md."""

import asyncio
import sys
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import aiohttp

from bench.report import QUICK, report
from tests.support.client import Client
from tests.support.postgres import postgres
from tests.support.server import NO_LIMITS, Server, serving
from tests.support.veteran import store_journal, veteran

YOUNG, OLD = 30, 300 if QUICK else 3_000
UNSUMMED = 60 if QUICK else 320
"""Games in a journal that was never summed up, as the first release stored them."""
COPIES = 10 if QUICK else 40
"""Of each room. Each is looked up and loaded once, so nothing is in the server's memory."""
PHONES = 30


def codes(letter: str) -> list[str]:
    return [letter + "".join(rest) for rest in product("BCD", repeat=4)][:COPIES]


async def look_up_ms(http: aiohttp.ClientSession, code: str) -> float:
    began_at = perf_counter()
    async with http.get(f"api/rooms/{code}", raise_for_status=True):
        return (perf_counter() - began_at) * 1000


async def load_ms(server: Server, code: str) -> float:
    began_at = perf_counter()
    async with Client(server.url, code) as phone:
        assert phone.room
        return (perf_counter() - began_at) * 1000


async def beside_a_crowd(server: Server, http: aiohttp.ClientSession) -> tuple[float, float]:
    """How long a class takes to look up the unsummed room, and the slowest move next door."""
    async with Client(server.url, await asyncio.to_thread(server.create_room, "fish")) as neighbour:
        await neighbour.do("join", name="Bo")
        crowd = asyncio.gather(*(look_up_ms(http, "ZZZZZ") for _ in range(PHONES)))
        slowest_ms = 0.0
        while not crowd.done():
            began_at = perf_counter()
            await neighbour.do("rename", player=1, name="Bo", avatar=0)
            slowest_ms = max(slowest_ms, (perf_counter() - began_at) * 1000)
            await asyncio.sleep(0.05)
        return max(await crowd), slowest_ms


async def measure(place: dict[str, Any], journals: dict[str, list[bytes]]) -> dict[str, float]:
    [where] = place.values()
    await store_journal(where, codes("B"), journals["young"])
    await store_journal(where, codes("C"), journals["old"])
    await store_journal(where, ["ZZZZZ"], journals["unsummed"])
    figures: dict[str, float] = {}
    with serving(limits=NO_LIMITS, **place) as server:
        async with aiohttp.ClientSession(server.url) as http:
            await asyncio.sleep(3)  # For the sweep with which a server starts.
            pairs = list(zip(codes("B"), codes("C"), strict=True))
            times = {
                "look_up": [[await look_up_ms(http, code) for code in pair] for pair in pairs],
                "load": [[await load_ms(server, code) for code in pair] for pair in pairs],
            }
            for name, both in times.items():
                young, old = map(median, zip(*both, strict=True))
                figures |= {f"{name}_young_ms": young, f"{name}_old_ms": old}
                figures[f"{name}_ratio"] = old / young
            crowd_ms, neighbour_ms = await beside_a_crowd(server, http)
    return figures | {"unsummed_crowd_ms": crowd_ms, "unsummed_neighbour_ms": neighbour_ms}


ROWS = {
    "look_up_young_ms": (f"look up a room of {YOUNG} games, ms", ""),
    "look_up_old_ms": (f"  of {OLD:,} games, ms", ""),
    "look_up_ratio": ("  ratio", "at most 2"),
    "load_young_ms": (f"load a room of {YOUNG} games, to its first frame, ms", ""),
    "load_old_ms": (f"  of {OLD:,} games, ms", ""),
    "load_ratio": ("  ratio", "at most 2"),
    "unsummed_crowd_ms": (f"{PHONES} phones look up {UNSUMMED} games never summed up, ms", ""),
    "unsummed_neighbour_ms": ("  meanwhile, another room's slowest move, ms", ""),
}


def main() -> None:
    print(f"robots are playing {YOUNG + OLD + UNSUMMED:,} games", file=sys.stderr)
    journals = {
        "young": veteran(YOUNG).journal,
        "old": veteran(OLD).journal,
        "unsummed": veteran(UNSUMMED).commits,
    }
    with TemporaryDirectory() as folder, postgres(fsync=True) as server:
        places: dict[str, dict[str, Any]] = {
            "sqlite": {"data": Path(folder)},
            "postgres": {"database": server.new_database()},
        }
        found = {name: asyncio.run(measure(place, journals)) for name, place in places.items()}
    report(
        ["figure", *found, "target"],
        [
            (label, *(round(figures[key], 2) for figures in found.values()), target)
            for key, (label, target) in ROWS.items()
        ],
        {f"{name}_{key}": round(found[name][key], 2) for name in found for key in ROWS},
    )


if __name__ == "__main__":
    main()
