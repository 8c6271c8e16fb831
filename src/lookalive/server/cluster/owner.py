"""The owner's end of a trunk: to a room, another node's sockets look like any others."""

import asyncio

from aiohttp import web

from lookalive.room.events import Disconnected, Measured, Passed, Received
from lookalive.server.cluster.messages import Admitted, AnyMessage, Arrived, Asked, Dismissed, Frame
from lookalive.server.cluster.trunk import Trunk
from lookalive.server.rooms.line import Line, TurnedAway
from lookalive.server.rooms.registry import Rooms
from lookalive.store.contract import Elsewhere
from lookalive.wire.refusals import Farewell
from lookalive.wire.updates import Question


class OwnerEnd:
    def __init__(self, socket: web.WebSocketResponse, rooms: Rooms) -> None:
        self.trunk = Trunk(socket, self._take)
        self.lines: dict[int, Line] = {}
        self._rooms = rooms
        self._arriving: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        try:
            await self.trunk.run()
        finally:
            for socket in [*self._arriving, *self.lines]:
                self._part(socket)

    def _take(self, message: AnyMessage) -> None:
        match message:
            case Received(socket, text, stamp) if socket in self.lines:
                self.lines[socket].received(text, stamp)
            case Measured(socket, link) if socket in self.lines:
                self.lines[socket].measured(link)
            case Passed(socket, race, ms) if socket in self.lines:
                self.lines[socket].passed(race, ms)
            case Arrived(socket, code):
                self._arriving[socket] = asyncio.create_task(self._admit(socket, code))
            case Disconnected(socket):
                self._part(socket)

    async def _admit(self, socket: int, code: str) -> None:
        """A room that has moved on is not relayed a second time: the relay must look again."""
        try:
            line = await self._rooms.enter(code, _FarGuest(self, socket))
            if isinstance(line, Elsewhere):
                raise TurnedAway("restarting")
        except TurnedAway as refusal:
            self.trunk.send(Dismissed(socket, refusal.farewell))
        else:
            self.lines[socket] = line
            self.trunk.send(Admitted(socket))
        finally:
            self._arriving.pop(socket, None)

    def _part(self, socket: int) -> None:
        if arriving := self._arriving.pop(socket, None):
            arriving.cancel()
        if line := self.lines.pop(socket, None):
            line.hang_up()


class _FarGuest:
    __slots__ = ("_end", "_socket")

    def __init__(self, end: OwnerEnd, socket: int) -> None:
        self._end, self._socket = end, socket

    def send(self, frame: bytes, race: str | None) -> None:
        self._end.trunk.send(Frame(self._socket, frame, race))

    def ask(self, question: Question) -> None:
        self._end.trunk.send(Asked(self._socket, question))

    def dismiss(self, farewell: Farewell) -> None:
        self._end.lines.pop(self._socket, None)
        self._end.trunk.send(Dismissed(self._socket, farewell))
