"""The relay's end of a trunk: to a socket, another node's room looks like any other."""

import asyncio
from itertools import count

from aiohttp import ClientWebSocketResponse
from msgspec.structs import replace

from lookalive.room.events import Disconnected, Measured, Passed, Received
from lookalive.room.link import Link, Stamp
from lookalive.server.cluster.messages import Admitted, AnyMessage, Arrived, Asked, Dismissed, Frame
from lookalive.server.cluster.trunk import Trunk
from lookalive.server.rooms.line import Guest, Line, TurnedAway
from lookalive.wire.refusals import Farewell


class RelayEnd:
    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.trunk = Trunk(socket, self._take, self._measured)
        self.lines: dict[int, _FarLine] = {}
        self.relay_ms = 0.0
        self._sockets = count(1)

    async def run(self) -> None:
        try:
            await self.trunk.run()
        finally:
            for socket in list(self.lines):
                self._take(Dismissed(socket, "restarting"))

    async def connect(self, code: str, guest: Guest) -> Line | None:
        """None if the room is no longer there, and must be looked for again."""
        socket = next(self._sockets)
        line = self.lines[socket] = _FarLine(self, socket, guest)
        self.trunk.send(Arrived(socket, code))
        try:
            farewell = await line.reply
        except asyncio.CancelledError:
            line.hang_up()
            raise
        if farewell == "restarting":
            return None
        if farewell:
            raise TurnedAway(farewell)
        line.measured(line.link)
        return line

    def _take(self, message: AnyMessage) -> None:
        match message:
            case Frame(socket, frame, race) if socket in self.lines:
                self.lines[socket].guest.send(frame, race)
            case Asked(socket, question) if socket in self.lines:
                self.lines[socket].guest.ask(question)
            case Admitted(socket) if socket in self.lines and not self.lines[socket].reply.done():
                self.lines[socket].reply.set_result(None)
            case Dismissed(socket, farewell) if socket in self.lines:
                self.lines.pop(socket).dismiss(farewell)

    def _measured(self, round_trip_ms: float) -> None:
        self.relay_ms = round_trip_ms
        for line in self.lines.values():
            line.measured(line.link)


class _FarLine:
    __slots__ = ("_end", "_socket", "guest", "link", "reply")

    def __init__(self, end: RelayEnd, socket: int, guest: Guest) -> None:
        self.guest = guest
        self.link = Link()
        self.reply: asyncio.Future[Farewell | None] = asyncio.get_running_loop().create_future()
        """The owner's answer to `Arrived`: None lets the socket in."""
        self._end, self._socket = end, socket

    def received(self, text: str, stamp: Stamp | None) -> None:
        self._end.trunk.send(Received(self._socket, text, stamp))

    def measured(self, link: Link) -> None:
        self.link = link
        self._end.trunk.send(Measured(self._socket, replace(link, relay_ms=self._end.relay_ms)))

    def passed(self, race: str, ms: float) -> None:
        self._end.trunk.send(Passed(self._socket, race, ms))

    def hang_up(self) -> None:
        if self._end.lines.pop(self._socket, None):
            self._end.trunk.send(Disconnected(self._socket))

    def dismiss(self, farewell: Farewell) -> None:
        if self.reply.done():
            self.guest.dismiss(farewell)
        else:
            self.reply.set_result(farewell)
