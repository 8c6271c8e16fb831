"""The yardstick: an aiohttp handler that answers an action with four views, from memory.

It has the server's event loop and encoder, and no rules, referee, journal, pings or limits.
Run it with a real frame, as the pattern of its views, and a port.
"""

import sys
from collections import defaultdict

import aiohttp
import msgspec
import uvloop
from aiohttp import web
from msgspec.structs import replace

from bench.load.table import SteadyTable
from lookalive.games.matchsticks.view import View
from lookalive.wire.commands import Act
from lookalive.wire.updates import Update


class BareTable(SteadyTable):
    async def sit_down(self, http: aiohttp.ClientSession) -> None:
        for wire in self.wires:
            await wire.open(self.port, f"/{self.number}")

    def tap(self, seat: int, number: int) -> bytes:
        action = {"seat": seat, "do": "tap", "slot": number % 16}
        return msgspec.json.encode(Act(f"c{number}", "1.race.1.abcdef", action, 512.5))


def serve(port: int, frame: str) -> None:
    pattern = msgspec.json.decode(frame, type=Update).play
    assert pattern
    view = msgspec.convert(pattern.view, View)
    decode, encode = msgspec.json.Decoder(Act).decode, msgspec.json.Encoder().encode
    rooms: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)

    async def handle(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        room = rooms[request.path]
        room.append(socket)
        async for message in socket:
            slot = decode(message.data).action["slot"]
            for seat, other in enumerate(room):
                play = replace(pattern, view=replace(view, seat=seat))
                await other.send_frame(encode(Update(slot, play=play)), aiohttp.WSMsgType.TEXT)
        return socket

    app = web.Application()
    app.router.add_get("/{room}", handle)
    loop = uvloop.new_event_loop()
    web.run_app(app, host="127.0.0.1", port=port, loop=loop, access_log=None, backlog=1024)


if __name__ == "__main__":
    serve(int(sys.argv[2]), sys.argv[1])
