import socket
import sys

from tests.server.helpers import players
from tests.support.server import serving


def drop_out(server):
    with socket.create_connection(("127.0.0.1", server.port)) as phone:
        assert phone.recv(1) == b""


async def test_a_phone_that_drops_out_while_it_connects_does_not_shut_the_door(tiny_page):
    launcher = sys.executable, "-m", "tests.support.proactor_node"
    with serving(page=tiny_page, launcher=launcher) as server:
        drop_out(server)
        code = server.create_room("fish")
        drop_out(server)
        async with players(server.url, code, "Ana"):
            pass
        assert server.stop() == 0
        assert "ERROR" not in server.log
