"""A connection to PostgreSQL that mends itself."""

import asyncio
import contextlib
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar
from urllib.parse import quote, unquote_to_bytes

import psycopg
from psycopg.conninfo import conninfo_to_dict

from lookalive.store.contract import StoreError
from lookalive.store.worker import Worker

DEFAULTS = {
    "application_name": "lookalive",
    "connect_timeout": 5,
    # Give up on a machine that has vanished in seconds, where the system would take minutes.
    "keepalives_idle": 3,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 6000,
}

T = TypeVar("T")
Rows = list[tuple[Any, ...]]


def settings_from(url: str) -> dict[str, Any]:
    """libpq's settings. A password may be typed as it is, with its `@`, `/` or `%`: libpq would
    take part of it for a host or a port, and then quote that part in its errors."""
    if typed := re.fullmatch(r"(\w+://[^:/]*:)((?:(?!\?[a-z_]+=).)*)(@.*)", url):
        url = typed[1] + quote(unquote_to_bytes(typed[2]), safe="") + typed[3]
    with contextlib.suppress(psycopg.Error, UnicodeError):
        settings = conninfo_to_dict(url)
        # With no host after it, a password would pass for the port.
        if re.fullmatch(r"[0-9,]*", str(settings.get("port", ""))):
            return {**DEFAULTS, **settings}
    raise StoreError(
        "cannot read the database's URL. It should look like "
        "postgresql://USER:PASSWORD@HOST:PORT/NAME?sslmode=require"
    )


class Connection:
    """Does one thing at a time, on a thread of its own: psycopg's asyncio connections do not work
    on Windows' default event loop.

    Each query travels as one message with its values written in, and commits by itself. So a node
    that freezes can hold no lock, and no query depends on the session that PgBouncer gives it.
    """

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._settings = settings
        self._worker = Worker(psycopg.Error)
        self._open: psycopg.Connection | None = None

    def ask(self, query: str, **values: object) -> asyncio.Future[Rows]:
        return self._worker.run(self.execute, query, values)

    def run(self, job: Callable[..., T], *args: object, patient: bool = False) -> asyncio.Future[T]:
        """Call `job(self, *args)` on the thread, where it may use `execute`."""
        return self._worker.run(job, self, *args, patient=patient)

    def execute(self, query: str, values: Mapping[str, object] | None = None) -> Rows:
        cursor = self._connected().execute(query, values)
        return cursor.fetchall() if cursor.description else []

    def close(self) -> None:
        """Hang up, once what was asked has been done."""
        self._worker.stop(self._hang_up)

    def _connected(self) -> psycopg.Connection:
        if self._open:
            # A server that has gone has left its last words and then the end of the stream.
            with contextlib.suppress(psycopg.OperationalError):
                self._open.pgconn.consume_input()
                self._open.pgconn.consume_input()
                if not self._open.closed:
                    return self._open
            self._hang_up()
        self._open = psycopg.connect(
            **self._settings, autocommit=True, cursor_factory=psycopg.ClientCursor
        )
        return self._open

    def _hang_up(self) -> None:
        if self._open:
            self._open.close()
            self._open = None
