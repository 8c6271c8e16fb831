"""A socket that is past a limit stays only if its key holds a player in its room."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from aiohttp import WSMsgType, web

from lookalive.room.devices import hash_key
from lookalive.room.journal import DamagedJournal, NewerJournal
from lookalive.server.limits import nesting
from lookalive.server.limits.allowances import Visitor
from lookalive.server.rooms.line import Switchboard, TurnedAway
from lookalive.server.sockets.connection import Connection
from lookalive.store.contract import StoreError
from lookalive.wire.commands import Hello

MAX_WAITING = 2_000
HELLO_WITHIN_S = 5
REFUSE_AFTER_S = 1
"""From the hello, so that the time of a refusal does not show whether there is such a room."""
LOOKUPS_AT_ONCE = 16


class Probation:
    """No room hears of a socket that waits here, and every refusal is the same."""

    def __init__(self, switchboard: Switchboard) -> None:
        self._switchboard = switchboard
        self._waiting: dict[Visitor, dict[Connection, None]] = {}
        """Each address's oldest comes first."""
        self._count = 0
        self._lookups = asyncio.Semaphore(LOOKUPS_AT_ONCE)

    def __iter__(self) -> Iterator[Connection]:
        return iter([connection for queue in self._waiting.values() for connection in queue])

    async def hear(
        self, code: str | None, socket: web.WebSocketResponse, connection: Connection, by: Visitor
    ) -> str:
        """The hello of a seat's holder, to be passed on to the room. Raises `TurnedAway`."""
        with self.place(by, connection):
            text, hello = await _hello(socket)
            refuse_at = (loop := asyncio.get_running_loop()).time() + REFUSE_AFTER_S
            async with self._lookups:
                held = code and connection.open and await self._holds_a_seat(code, hello.key)
            if not held:
                await asyncio.sleep(refuse_at - loop.time())
        if not (held and connection.open):
            raise TurnedAway("too-many")
        return text

    @contextmanager
    def place(self, visitor: Visitor, connection: Connection) -> Iterator[None]:
        """A newcomer always gets one, so those who were here first cannot keep a seat out."""
        if self._count >= MAX_WAITING:
            busiest, queue = max(self._waiting.items(), key=lambda entry: len(entry[1]))
            self._leave(busiest, oldest := next(iter(queue)))
            oldest.dismiss("too-many")
        self._waiting.setdefault(visitor, {})[connection] = None
        self._count += 1
        try:
            yield
        finally:
            self._leave(visitor, connection)

    def _leave(self, visitor: Visitor, connection: Connection) -> None:
        if connection in (queue := self._waiting.get(visitor, {})):
            del queue[connection]
            self._count -= 1
            if not queue:
                del self._waiting[visitor]

    async def _holds_a_seat(self, code: str, key: str) -> bool:
        try:
            ledger = await self._switchboard.ledger(code)
        except (DamagedJournal, NewerJournal, StoreError):
            return False
        return bool(ledger and ledger.players_of(hash_key(key)))


async def _hello(socket: web.WebSocketResponse) -> tuple[str, Hello]:
    try:
        kind, text, _ = await socket.receive(HELLO_WITHIN_S)
        if kind is not WSMsgType.TEXT or nesting.too_deep(text):
            raise TurnedAway("too-many")
        return text, msgspec.json.decode(text, type=Hello)
    except (TimeoutError, msgspec.DecodeError, UnicodeError) as error:
        raise TurnedAway("too-many") from error
