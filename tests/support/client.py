"""A device in a room, without a browser: it speaks the protocol over a real socket."""

import asyncio
import json
import secrets
from collections.abc import Callable, Mapping
from time import perf_counter
from typing import Any, Self, TypeVar

import aiohttp

from lookalive.wire import PROTOCOL

PATIENCE_S = 60
TOUCH_MS = 40
"""As in the page: how long a touch may take to reach the script."""

Json = dict[str, Any]
T = TypeVar("T")


class Closed(Exception):
    """The socket closed while something was awaited."""


class Client:
    """It keeps the latest of each part of the updates, as plain JSON, like the page."""

    socket: aiohttp.ClientWebSocketResponse

    def __init__(
        self,
        url: str,
        code: str,
        key: str | None = None,
        headers: Mapping[str, str] | None = None,
        *,
        askable: bool = False,
        voucher: str | None = None,
    ) -> None:
        """`url` is the page's, with its closing slash. An `askable` client answers the referee's
        questions, as the page does. Any other is asked by ping. A class's key as `voucher` makes
        it a teacher's."""
        self.url, self.code = url, code
        self.key = key or secrets.token_hex(16)
        self.seq = -1
        self.room: Json = {}
        self.play: Json = {}
        self.aid: Any = None
        self.overview: Json = {}
        self.answers: dict[str, Json] = {}
        self.frames: list[str] = []
        """All that was ever received."""
        self.revealed_at = 0.0
        """The `perf_counter` at this socket's first frame of the latest race."""
        self.on_update: Callable[[Json], None] = lambda update: None
        self.closed = True
        self.farewell: str | None = None
        self._headers, self._askable, self._voucher = headers, askable, voucher
        self._race = ""
        self._telling: set[asyncio.Task[None]] = set()
        self._news = asyncio.Event()
        self._reading: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        return await self.connect()

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @property
    def stage(self) -> Json:
        return dict(self.play.get("stage", {}))

    @property
    def view(self) -> Json:
        return dict(self.play.get("view", {}))

    async def connect(self, *, hello: bool = True, ticket: str | None = None) -> Self:
        """Open a socket, or a new one, and wait for its first update or for its `farewell`."""
        await self.close()
        session = aiohttp.ClientSession(headers=self._headers)
        try:
            self.socket = await session.ws_connect(f"{self.url}api/rooms/{self.code}/socket")
        except BaseException:
            await session.close()
            raise
        self.closed, self.farewell, self.room, self.play = False, None, {}, {}
        self._reading = asyncio.create_task(self._read(session))
        if hello:
            more: Json = {"askable": True} if self._askable else {}
            more |= {"voucher": self._voucher} if self._voucher else {}
            await self.send(t="hello", protocol=PROTOCOL, key=self.key, ticket=ticket, **more)
            await self.until(lambda: self.room or self.closed)
        return self

    async def close(self) -> None:
        if self._reading:
            await self.socket.close()
            await self._reading

    async def send(self, **message: object) -> None:
        """On a closed socket the message is lost, as a page's would be."""
        try:
            await self.socket.send_str(json.dumps(message))
        except ConnectionError:
            return

    async def post(self, kind: str, **fields: object) -> str:
        """Send a command, and return its id. Give `id` to resend one."""
        command = {"t": kind, "id": secrets.token_hex(6), **fields}
        await self.send(**command)
        return str(command["id"])

    async def ask(self, kind: str, **fields: object) -> Json:
        """Send a command, and return its answer."""
        command = await self.post(kind, **fields)
        return await self.until(lambda: self.answers.get(command))

    async def do(self, kind: str, **fields: object) -> Json:
        """Like `ask`, for a command that must not be refused."""
        answer = await self.ask(kind, **fields)
        assert "refused" not in answer, answer
        return answer

    async def act(self, action: Json, ms: float | None = None) -> Json:
        return await self.ask("act", stage=self.stage["id"], action=action, ms=ms)

    async def until(self, found: Callable[[], T | None], patience_s: float = PATIENCE_S) -> T:
        """Wait for something to be true, and return it. Raises `Closed` or `TimeoutError`."""
        async with asyncio.timeout(patience_s):
            while not (result := found()):
                if self.closed:
                    raise Closed(self.farewell)
                self._news.clear()
                await self._news.wait()
        return result

    async def until_open(self, name: str) -> None:
        """Wait until the step of this name is open."""
        await self.until(lambda: self.stage.get("name") == name and self.stage["open"])

    async def until_closed(self) -> str | None:
        """Return the farewell, if there was one."""
        await self.until(lambda: self.closed)
        return self.farewell

    async def _read(self, session: aiohttp.ClientSession) -> None:
        try:
            while (message := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
                self.frames.append(message.data)
                if message.data != "pong":
                    self._take(json.loads(message.data))
                self._news.set()
            if message.type is aiohttp.WSMsgType.CLOSE:
                self.farewell = message.extra
        finally:
            self.closed = True
            self._news.set()
            await session.close()

    def _take(self, update: Json) -> None:
        self.seq = update["seq"]
        if room := update.get("room"):
            stopped = room["phase"] == "lobby" or room["paused"] or room["waiting"]
            if stopped or room["games"] != self.room.get("games"):
                self.play = {}
            self.room = room
        if play := update.get("play"):
            if play["stage"]["race"] and play["stage"]["id"] != self.stage.get("id"):
                self._race, self.revealed_at = play["stage"]["id"], perf_counter()
                self._tell_when_passed(self._race, 0, margin_ms=0)
            self.play = play
        if question := update.get("question"):
            self._tell_when_passed(question["stage"], question["ms"], margin_ms=TOUCH_MS)
        self.aid = update.get("aid", self.aid)
        self.overview = update.get("overview", self.overview)
        self.answers.update((answer["id"], answer) for answer in update.get("answers", ()))
        self.on_update(update)

    def _tell_when_passed(self, race: str, ms: float, margin_ms: float) -> None:
        async def tell() -> None:
            if margin_ms:
                await asyncio.sleep(self.revealed_at + (ms + margin_ms) / 1000 - perf_counter())
            if race == self._race:
                read_ms = (perf_counter() - self.revealed_at) * 1000 - margin_ms
                await self.send(t="passed", stage=race, ms=max(ms, read_ms))

        if self._askable:
            task = asyncio.create_task(tell())
            self._telling.add(task)
            task.add_done_callback(self._telling.discard)
