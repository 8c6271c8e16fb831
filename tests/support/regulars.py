"""Players who keep playing Matchsticks through any outage, and note all that they are told."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count
from time import monotonic
from typing import NamedTuple

import aiohttp

from lookalive.games.matchsticks.pieces import card_of
from lookalive.wire import PROTOCOL
from tests.support.client import PATIENCE_S, Client, Closed, Json

RETRY_S = 0.3
HANDSHAKE_S = 3
FIRST_FRAME_S = 6
SILENCE_S = 3
RENAME_EVERY_S = 0.4
"""The rules would refuse most moves that were applied twice. Nothing refuses a second renaming."""


class Sight(NamedTuple):
    """What a screen showed after so many commits."""

    seq: int
    games: int
    table: list[str | None]
    scores: list[int]


class Regular:
    """Like the page, it reconnects, and resends whatever has no answer under the same id."""

    def __init__(self, url: str, code: str, seats: int) -> None:
        self.key = secrets.token_hex(16)
        self.confirmed: set[str] = set()
        self.last_sights: list[Sight] = []
        """One for each socket: a crash would undo the latest news first."""
        self.heard_since = self.moved_since = 0.0
        """When the latest command to be confirmed, and the latest move, was first sent."""
        self._url, self._code, self._seats = url, code, seats
        self._unanswered: dict[str, tuple[Json, float]] = {}
        self._sight: Sight | None = None
        self._ids = count()

    async def play(self) -> None:
        """Until cancelled."""
        while True:
            client = Client(self._url, self._code, self.key)
            try:
                with suppress(aiohttp.ClientError, Closed, TimeoutError):
                    await self._visit(client)
            finally:
                if self._sight:
                    self.last_sights.append(self._sight)
                    self._sight = None
                with suppress(TimeoutError):
                    async with asyncio.timeout(0.05):  # A frozen node never says goodbye.
                        await client.close()
            await asyncio.sleep(RETRY_S)

    async def _visit(self, client: Client) -> None:
        client.on_update = lambda update: self._note(client, update)
        async with asyncio.timeout(HANDSHAKE_S):
            await client.connect(hello=False)
        await client.send(t="hello", protocol=PROTOCOL, key=self.key)
        await client.until(lambda: client.room, FIRST_FRAME_S)
        for command, _ in list(self._unanswered.values()):
            await client.send(**command)
        rename_at, heard_at, heard = 0.0, monotonic(), 0

        def has_news() -> bool:
            return len(client.frames) > heard

        while monotonic() < heard_at + SILENCE_S:
            if wish := self._wish(client):
                await self._send(client, wish)
            elif monotonic() >= rename_at and client.room["yours"]:
                rename_at = monotonic() + RENAME_EVERY_S
                new = {"player": client.room["yours"][0], "name": secrets.token_hex(4), "avatar": 0}
                await self._send(client, {"t": "rename", **new})
            with suppress(TimeoutError):
                await client.until(has_news, RENAME_EVERY_S)
                heard_at, heard = monotonic(), len(client.frames)

    async def _send(self, client: Client, command: Json) -> None:
        command["id"] = str(next(self._ids))
        self._unanswered[command["id"]] = command, monotonic()
        await client.send(**command)

    def _wish(self, client: Client) -> Json | None:
        room, stage, view = client.room, client.stage, client.view
        if any(command["t"] != "rename" for command, _ in self._unanswered.values()):
            return None
        if not room["yours"]:
            return {"t": "join", "name": self.key[:8]}
        if room["phase"] != "playing":
            ready = len(room["players"]) == self._seats and room["host"] in room["yours"]
            return {"t": "start"} if ready else None
        if not stage.get("open") or not (move := _move(view)):
            return None
        return {"t": "act", "stage": stage["id"], "action": {"seat": view["seat"], **move}}

    def _note(self, client: Client, update: Json) -> None:
        if "play" in update and (view := client.view):
            self._sight = Sight(update["seq"], client.room["games"], view["table"], view["scores"])
        for answer in update.get("answers", ()):
            command, sent_at = self._unanswered.pop(answer["id"], (None, 0))
            if "refused" not in answer:
                self.confirmed.add(answer["id"])
                self.heard_since = max(self.heard_since, sent_at)
                if command and command["t"] == "act":
                    self.moved_since = sent_at


def _move(view: Json) -> Json | None:
    """The holders drop the sticks of the first card on the table, and everybody goes for it."""
    if view["phase"] == "race":
        taken = {claim["slot"] for claim in view["claims"]}
        matching = {n for n, card in enumerate(view["table"]) if card == card_of(*view["dropped"])}
        return {"do": "tap", "slot": min(matching - taken)} if matching - taken else None
    card = next(card for card in view["table"] if card)
    if view["seat"] in view["holders"] and view["seat"] not in view["chosen"]:
        return {"do": "choose", "colour": card.split("-")[view["holders"].index(view["seat"])]}
    return None


class Family:
    def __init__(self, url: str, code: str, seats: int) -> None:
        self.code = code
        self.players = [Regular(url, code, seats) for _ in range(seats)]

    async def playing_since(self, then: float) -> float:
        """Wait until a move sent after then is confirmed, and a command of every player's.
        Return how long after it that was."""
        async with asyncio.timeout(PATIENCE_S):
            while not self._has_played_since(then):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return monotonic() - then

    def _has_played_since(self, then: float) -> bool:
        all_here = all(player.heard_since > then for player in self.players)
        return all_here and any(player.moved_since > then for player in self.players)


async def all_playing(families: Sequence[Family]) -> None:
    now = monotonic()
    await asyncio.gather(*(family.playing_since(now) for family in families))


@asynccontextmanager
async def at_play(url: str, codes: Sequence[str], seats: int = 3) -> AsyncIterator[list[Family]]:
    families = [Family(url, code, seats) for code in codes]
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(one.play()) for family in families for one in family.players]
        await all_playing(families)
        yield families
        for task in tasks:
            task.cancel()
