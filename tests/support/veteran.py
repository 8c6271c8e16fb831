"""A room with many games behind it."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from lookalive.store import open_store
from lookalive.store.contract import Owned
from tests.support.party import Party, Phone

LONGEST_GAME_MS = 7_200_000


def veteran(games: int) -> Party:
    """Robots play Matchsticks. The host only starts each game."""
    party = Party("matchsticks")
    host = Phone(party)
    host.connect()
    host.command("join", name="Ana")
    for _ in range(3):
        host.command("add-bot", level="sharp")
    for _ in range(games):
        start = host.command("start")
        party.until(lambda: start in host.answers)  # noqa: B023
        party.until(lambda: host.room["phase"] == "over", LONGEST_GAME_MS)
        host.frames.clear()
    return party


async def store_journal(where: Path | str, codes: Sequence[str], commits: Sequence[bytes]) -> None:
    """Give each of these new rooms this journal."""
    store = await open_store(where)
    for code in codes:
        await store.create(code, commits[0])
        owned = await store.claim(code)
        assert isinstance(owned, Owned)
        later = enumerate(commits[1:], 1)
        await asyncio.gather(*(store.append(owned.lease, seq, commit) for seq, commit in later))
        await store.release(owned.lease)
    await store.close()
