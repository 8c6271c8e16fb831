"""A node on the accept loop that asyncio has on Windows, where every other accept fails.

The completion port is imitated, and the connections that get through are served as on Linux.
"""

import asyncio
import itertools
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace

from lookalive.server import node
from tests.support.server import main


class FlakyLoop(asyncio.SelectorEventLoop):
    _start_serving = BaseProactorEventLoop._start_serving

    def __init__(self):
        super().__init__()
        self._fails = itertools.cycle([True, False])
        self._accept_futures = {}
        self._proactor = SimpleNamespace(accept=lambda s: self.create_task(self.sock_accept(s)))

    async def sock_accept(self, listener):
        connection, address = await super().sock_accept(listener)
        if next(self._fails):
            connection.close()
            raise OSError(22, "The specified network name is no longer available")
        return connection, address


node.new_event_loop = FlakyLoop
node.LOOP_DROPS_LISTENERS = True
main()
