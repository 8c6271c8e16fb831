"""Several real nodes on one PostgreSQL database, behind a real nginx."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import psycopg

from tests.support.history import SUMMING_UP, keep_history, whole_history
from tests.support.nginx import nginx
from tests.support.server import NO_LIMITS, Server, serving

NODES = 3
TEMPO = 0.05


@dataclass
class Site:
    url: str
    """The load balancer's."""
    nodes: list[Server]
    database: str

    def owners(self) -> dict[str, Server]:
        """The node that holds each room's lease, by code. A test's own extra nodes are left out."""
        by_address = {f"127.0.0.1:{node.port}": node for node in self.nodes}
        with psycopg.connect(self.database) as db:
            query = """
                SELECT code, address FROM lookalive_rooms JOIN lookalive_nodes ON id = node
                WHERE expires_at > now()"""
            return {code: by_address[at] for code, at in db.execute(query) if at in by_address}

    def journal(self, code: str) -> list[bytes]:
        return whole_history(self.database, code)


@contextmanager
def site(database: str, **settings: Any) -> Iterator[Site]:
    usual: dict[str, Any] = {
        "database": database,
        "tempo": TEMPO,
        "limits": NO_LIMITS,
        "launcher": SUMMING_UP,
    }
    with ExitStack() as stack:

        def start(_: int) -> Server:
            return stack.enter_context(serving(**usual | settings))

        with ThreadPoolExecutor(NODES) as together:
            nodes = list(together.map(start, range(NODES)))
        keep_history(database)
        yield Site(stack.enter_context(nginx(*(node.url for node in nodes))), nodes, database)
