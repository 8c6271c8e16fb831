"""End to end: two real browsers, of which the one on the slow connection reacts faster."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from tests.support.browser import Device, at_home, build_page, chromium, middle
from tests.support.delay import Wire, delayed
from tests.support.server import Server, serving

LAG_APART_MS = 300
NEAR_REACTS_MS, FAR_REACTS_MS = 750, 700
TEMPO = 0.3

_NOTE_REVEALS = """
window.revealedAt = null;
let racing = false;
const look = () => {
    const now = document.querySelector(".ms-screen")?.dataset.moment === "race";
    if (now !== racing) window.revealedAt = now ? Date.now() : null;
    racing = now;
    requestAnimationFrame(look);
};
requestAnimationFrame(look);
"""
"""The benchmark's own eye: the first frame with the sticks. It is not the page's stopwatch."""


def faster_wins(races: int) -> int:
    """How many of so many races the faster player won."""
    with TemporaryDirectory() as page:
        build_page(Path(page))
        with (
            serving(page=page, tempo=TEMPO) as server,
            _wires(server, [Wire(0), Wire(LAG_APART_MS)]) as wires,
            chromium() as browser,
        ):
            code = server.create_room("matchsticks", time_limits="off")
            near, far = (Device.new(browser, at_home(wire.url)) for wire in wires)
            for device, name in ((near, "Near"), (far, "Far")):
                device.page.add_init_script(_NOTE_REVEALS)
                device.join(code, name)
            near.start()
            return sum(_far_wins(near, far) for _ in range(races))


def _far_wins(near: Device, far: Device) -> bool:
    near.page.wait_for_selector(".frame[data-stage=choose], .result-halves")
    if near.over:
        near.press("Play again")
    near.until_stage("choose", open=True)
    cells = near.page.locator(".ms-cell")
    table: list[str | None] = cells.evaluate_all("all => all.map((c) => c.dataset.card ?? null)")
    card = min(filter(None, table), key=table.count)
    first, *others = [middle(cells.nth(slot)) for slot, c in enumerate(table) if c == card]
    for device, colour in zip((near, far), card.split("-"), strict=True):
        device.page.locator(f"[data-choose={colour}]").tap()
    near_at, far_at = _revealed_at(near), _revealed_at(far)
    taps = [(near_at + NEAR_REACTS_MS, near), (far_at + FAR_REACTS_MS, far)]
    for at_ms, device in sorted(taps, key=lambda tap: tap[0]):
        time.sleep(max(0, at_ms / 1000 - time.time()))
        device.touch("Start", [first])
    for device in (near, far):
        device.touch("End")
    for other in others:
        near.page.touchscreen.tap(*other)
    for device in (near, far):
        device.page.wait_for_function("() => revealedAt === null")
    result = next(u["play"] for u in reversed(near.updates()) if "play" in u)["view"]["last"]
    near.frames.clear()
    return bool(result["claims"][0]["seat"] == 1)


def _revealed_at(device: Device) -> float:
    return float(device.page.wait_for_function("() => revealedAt").json_value())


@contextmanager
def _wires(server: Server, wires: Sequence[Wire]) -> Iterator[Sequence[Wire]]:
    """The proxies run in a thread of their own, because Playwright holds this one's event loop."""
    loop, exits = asyncio.new_event_loop(), AsyncExitStack()
    for wire in wires:
        loop.run_until_complete(exits.enter_async_context(delayed(server.port, wire)))
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield wires
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.run_until_complete(exits.aclose())
