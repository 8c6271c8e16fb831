"""Running a node: from opening the store to the last farewell."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from aiohttp import web

from lookalive.games.errors import LookaliveError
from lookalive.server.accepting import LOOP_DROPS_LISTENERS, accepting
from lookalive.server.app import build_app
from lookalive.server.cluster import Cluster
from lookalive.server.cluster.address import node_address
from lookalive.server.garbage import search_seldom
from lookalive.server.http.api import Api
from lookalive.server.http.crowds import thin_crowds
from lookalive.server.http.page import INSTALLED, MISSING, Page
from lookalive.server.http.reception import Reception
from lookalive.server.http.replay import Replays
from lookalive.server.metrics import Metrics
from lookalive.server.rooms.registry import Rooms
from lookalive.server.settings import Settings
from lookalive.server.sockets.connection import FAREWELL_S
from lookalive.server.sockets.route import Sockets
from lookalive.store import open_store

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    import resource

    from uvloop import new_event_loop

log = logging.getLogger(__name__)

BACKLOG = 1_024
KEEP_ALIVE_S = 75


class CannotListen(LookaliveError):
    """The host and port cannot be had."""


def run(
    settings: Settings,
    on_ready: Callable[[int], None],
    listener: socket.socket | None = None,
    tunnel_has_ended: Callable[[], bool] = lambda: False,
) -> None:
    """Serve until SIGTERM or Ctrl-C. `on_ready` gets the port.

    A caller that needs the port sooner passes what `listen` gave it.
    Raises `CannotListen` or `StoreError` if the node cannot start.
    """
    _allow_open_files(settings.limits.sockets * 2)
    listener = listener or listen(settings.host, settings.port)
    with listener, asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(settings, listener, on_ready, tunnel_has_ended))


async def _serve(
    settings: Settings,
    listener: socket.socket,
    on_ready: Callable[[int], None],
    tunnel_has_ended: Callable[[], bool],
) -> None:
    stop = _stop_on_signals()
    page = Page(Path(settings.page) if settings.page else INSTALLED)
    metrics, reception = Metrics(), Reception(settings)
    async with AsyncExitStack() as stack:
        address = node_address(settings, listener.getsockname()[1])
        store = await open_store(settings.database or Path(settings.data), address=address)
        stack.push_async_callback(store.close)
        rooms = Rooms(store, settings, metrics)
        cluster = Cluster(rooms, address, store.secret) if store.secret else None
        sockets = Sockets(cluster or rooms, reception, settings.limits, metrics)
        api = Api(rooms, reception, settings, tunnel_has_ended)
        app = build_app(api, Replays(reception), sockets, page, metrics, settings)
        if cluster:
            cluster.attach(app)
        runner = web.AppRunner(
            app,
            access_log=None,
            auto_decompress=False,
            keepalive_timeout=KEEP_ALIVE_S,
            shutdown_timeout=FAREWELL_S,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        assert runner.server
        if LOOP_DROPS_LISTENERS:
            await stack.enter_async_context(accepting(listener, runner.server))
        else:
            await web.SockSite(runner, listener, backlog=BACKLOG).start()
        thinning = thin_crowds(runner.server, reception.origins, settings.limits, metrics)
        stack.callback(asyncio.create_task(thinning).cancel)
        search_seldom()
        on_ready(listener.getsockname()[1])
        if not page.built:
            log.warning(MISSING)
        await stop.wait()
        log.info("stopping: every game is saved, and will go on at the next start")
        await rooms.drain()
        await sockets.dismiss_all()


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError) as error:
        raise CannotListen(f"--host {host!r} is no address or known host name") from error
    except OSError as error:
        other = port + 1 if 1024 <= port < 65535 else 8080
        advice = {
            errno.EADDRINUSE: f"port {port} is in use. Is Lookalive already running? "
            f"Stop the other program, or choose another port: --port {other}",
            errno.EACCES: f"this user may not listen on port {port}. Try --port {other}",
            errno.EADDRNOTAVAIL: f"--host {host!r} is not one of this machine's addresses",
        }.get(error.errno or 0, f"cannot listen on {host}, port {port}: {error}")
        raise CannotListen(advice) from error


def _stop_on_signals() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        else:
            loop.add_signal_handler(number, stop.set)
    return stop


def _allow_open_files(wanted: int) -> None:
    """The usual soft limit, 256 or 1,024, would be reached long before the limit on sockets."""
    if sys.platform == "win32":
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    while wanted > soft >= 0:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard % 2**63), hard))
            return
        wanted //= 2
