"""End to end: two real browsers, and fingers that react 50 ms apart."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread

from tests.support.browser import Device, at_home, build_page, chromium, middle
from tests.support.delay import Wire, delayed
from tests.support.networks import wifi
from tests.support.server import Server, serving

LAG_APART_MS = 300
SLOWED_BY = 6
FASTER_MS, SLOWER_MS = 1_200, 1_250
"""Long enough for the benchmark to hear of both reveals before it must tap."""
TEMPO = 0.3

_NOTE_REVEALS = """
window.revealedAt = null;
let racing = false;
new MutationObserver(() => {
    const now = document.querySelector(".ms-screen")?.dataset.moment === "race";
    if (now === racing) return;
    racing = now;
    if (!now) window.revealedAt = null;
    else requestAnimationFrame(() => scheduler.postTask(
        () => (window.revealedAt = Date.now()), { priority: "user-blocking" }));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-moment"] });
"""
"""The benchmark's own eye, and not the page's stopwatch: the end of the first frame with the
sticks. Nobody can see a frame before it is painted."""


def far_apart(races: int) -> int:
    """How many races the faster player won, whose connection is the slower by 300 ms."""
    with _playing([Wire(0), Wire(LAG_APART_MS)]) as devices:
        return sum(_winner(devices, faster=1) == 1 for _ in range(races))


def on_wifi(races: int) -> int:
    """How many races the faster player won. Every other time, it is the one with the slow CPU."""
    rng = Random(1)
    wires = [Wire(network=wifi(rng), rng=Random(rng.random())) for _ in range(2)]
    with _playing(wires) as devices:
        devices[1].cdp.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED_BY})
        return sum(_winner(devices, faster=race % 2) == race % 2 for race in range(races))


@contextmanager
def _playing(wires: Sequence[Wire]) -> Iterator[Sequence[Device]]:
    with TemporaryDirectory() as page:
        build_page(Path(page))
        with (
            serving(page=page, tempo=TEMPO) as server,
            _carried(server, wires),
            chromium() as browser,
        ):
            code = server.create_room("matchsticks", time_limits="off")
            devices = [Device.new(browser, at_home(wire.url)) for wire in wires]
            for device, name in zip(devices, ("Ana", "Bo"), strict=True):
                device.page.add_init_script(_NOTE_REVEALS)
                device.join(code, name)
            devices[0].start()
            yield devices


def _winner(devices: Sequence[Device], faster: int) -> int:
    host = devices[0]
    host.page.wait_for_selector(".frame[data-stage=choose], .result-halves")
    if host.over:
        host.press("Play again")
    host.until_stage("choose", open=True)
    for device in devices:
        device.page.wait_for_selector("[data-choose]")
    host.page.wait_for_function("() => !document.querySelector('[data-dealing]')")
    cells = host.page.locator(".ms-table .ms-cell")
    table: list[str | None] = cells.evaluate_all("all => all.map((c) => c.dataset.card ?? null)")
    card = min(filter(None, table), key=table.count)
    first, *others = [middle(cells.nth(slot)) for slot, c in enumerate(table) if c == card]
    for device, colour in zip(devices, card.split("-"), strict=True):
        device.page.locator(f"[data-choose={colour}]").tap()
    taps = [
        (_revealed_at(device) + (FASTER_MS if seat == faster else SLOWER_MS), device)
        for seat, device in enumerate(devices)
    ]
    for at_ms, device in sorted(taps, key=lambda tap: tap[0]):
        time.sleep(max(0, at_ms / 1000 - time.time()))
        # Stamped as a touchscreen stamps it: a slow page holds this call up, and so the next.
        device.touch("Start", [first], at_s=at_ms / 1000)
    for device in devices:
        device.touch("End")
    for other in others:
        host.page.touchscreen.tap(*other)
    for device in devices:
        device.page.wait_for_function("() => revealedAt === null")
    result = next(u["play"] for u in reversed(host.updates()) if "play" in u)["view"]["last"]
    host.frames.clear()
    return int(result["claims"][0]["seat"])


def _revealed_at(device: Device) -> float:
    return float(device.page.wait_for_function("() => revealedAt").json_value())


@contextmanager
def _carried(server: Server, wires: Sequence[Wire]) -> Iterator[None]:
    """The proxies run in a thread of their own, because Playwright holds this one's event loop."""
    loop, exits = asyncio.new_event_loop(), AsyncExitStack()
    for wire in wires:
        loop.run_until_complete(exits.enter_async_context(delayed(server.port, wire)))
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.run_until_complete(exits.aclose())
