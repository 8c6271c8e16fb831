import asyncio
import fcntl
import os
import threading
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from tests.support.browser import PHONE, Device, at_home, build_page, chromium
from tests.support.server import NO_LIMITS, PATIENCE_S, serving

FAST_TEMPO = 0.1
RUSHED_TEMPO = 0.003
STILL_TEMPO = 100


@pytest.fixture(scope="session")
def built_page(tmp_path_factory):
    """Built once a run, by whichever worker comes first. LOOKALIVE_TEST_PAGE names one to reuse."""
    if ready := os.environ.get("LOOKALIVE_TEST_PAGE"):
        return Path(ready)
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder = shared / "page"
    with (shared / "page.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "index.html").exists():
            build_page(folder)
    return folder


@pytest.fixture(scope="package")
def browser():
    """Not for the session: Playwright holds an event loop, beside which no async test can run."""
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def server(built_page):
    with serving(page=built_page, limits=NO_LIMITS) as running:
        yield running


@pytest.fixture(scope="package")
def fast_server(built_page):
    """Scenes, time limits and bots' moves take a tenth of their time."""
    with serving(page=built_page, limits=NO_LIMITS, tempo=FAST_TEMPO) as running:
        yield running


@pytest.fixture(scope="package")
def rushed_server(built_page):
    """Time limits are so short that a game of Stop, Thief plays itself out in a few seconds."""
    with serving(page=built_page, limits=NO_LIMITS, tempo=RUSHED_TEMPO) as running:
        yield running


@pytest.fixture(scope="package")
def still_server(built_page):
    """No scene or time limit ends by itself within a test, so no test has to beat a clock."""
    with serving(page=built_page, limits=NO_LIMITS, tempo=STILL_TEMPO) as running:
        yield running


class Background:
    """An event loop in another thread, for scripted clients and lag proxies beside a browser."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.exits = AsyncExitStack()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(2 * PATIENCE_S)

    def enter(self, context):
        """As `async with` would, until the test ends."""
        return self.run(self.exits.enter_async_context(context))


@pytest.fixture
def background():
    running = Background()
    thread = threading.Thread(target=running.loop.run_forever, daemon=True)
    thread.start()
    yield running
    running.run(running.exits.aclose())
    running.loop.call_soon_threadsafe(running.loop.stop)
    thread.join()


@pytest.fixture
def device(browser):
    """Makes devices for a server, or for a URL. A fault on any of them fails the test.

    They ask for reduced motion unless told otherwise, as animations are dear without a GPU.
    """
    made = []

    def make(where, size=PHONE, *, tab_of=None, reduced_motion="reduce", **options):
        url = at_home(where if isinstance(where, str) else where.url)
        if tab_of:
            made.append(Device(tab_of.page.context.new_page(), url))
        else:
            made.append(Device.new(browser, url, size, reduced_motion=reduced_motion, **options))
        return made[-1]

    yield make
    for each in made:
        each.page.context.close()
    assert [fault for each in made for fault in each.faults] == []
