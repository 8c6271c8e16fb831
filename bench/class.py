"""A class with a real browser for its teacher, and many classes on one node. See docs/class.md."""

import asyncio
import resource
import secrets
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, time
from typing import Any

from playwright.sync_api import expect

from bench.report import QUICK, percentile, report
from lookalive.games.matchsticks.pieces import card_of
from tests.support.browser import TABLET, Device, at_home, build_page, chromium
from tests.support.client import Client
from tests.support.server import Server, serving

PUPILS = 30
CLASSES = 3 if QUICK else 30
PAUSES = 3 if QUICK else 10
WARM_UP_S, PLAY_S = (2, 8) if QUICK else (8, 40)
NOTE_CLICKS = """addEventListener("click", (event) => {
    window.taps = (window.taps ?? 0) + 1;
    window.tappedAt = (performance.timeOrigin + event.timeStamp) / 1000;
}, true)"""


async def arrive(stack: AsyncExitStack, server: Server, code: str) -> list[Client]:
    async def one(number: int) -> Client:
        pupil = await stack.enter_async_context(Client(server.url, code, askable=True))
        await pupil.do("join", name=f"Pupil {number}")
        await pupil.until(lambda: pupil.room["yours"])
        return pupil

    return await asyncio.gather(*map(one, range(PUPILS)))


async def heard_at(pupils: Sequence[Client], news: Callable[[Client], object]) -> float:
    """The Unix time by which all of them have."""
    await asyncio.gather(*(pupil.until(lambda p=pupil: news(p)) for pupil in pupils))  # type: ignore[misc]
    return time()


async def one_class(server: Server) -> dict[str, float]:
    """Playwright's own loop cannot share a thread with the pupils'."""
    with ThreadPoolExecutor(1) as thread:

        def teach(step: Callable[[], Any]) -> Awaitable[Any]:
            return asyncio.get_running_loop().run_in_executor(thread, step)

        launching = chromium()
        browser = await teach(launching.__enter__)
        async with AsyncExitStack() as stack:
            stack.push_async_callback(teach, lambda: launching.__exit__(None, None, None))
            teacher = await teach(lambda: Device.new(browser, at_home(server.url), TABLET))
            page = teacher.page

            def open_class() -> str:
                page.add_init_script(NOTE_CLICKS)
                teacher.visit()
                teacher.press("For a class", "Open a class")
                return str(page.locator(".class-console .code").text_content())

            code, began_at = await teach(open_class), perf_counter()
            pupils = await arrive(stack, server, code)
            await teach(lambda: expect(page.locator(".class-pupil")).to_have_count(PUPILS))
            seated_ms = (perf_counter() - began_at) * 1000
            await teach(lambda: teacher.press("Start all tables"))
            await heard_at(pupils, lambda pupil: pupil.play)
            taps, pauses_ms = await teach(lambda: page.evaluate("taps")), []
            for _ in range(PAUSES):
                paused_at, _ = await asyncio.gather(
                    heard_at(pupils, lambda pupil: pupil.room["paused"]),
                    teach(lambda: teacher.press("Eyes on me")),
                )
                tapped_at = await teach(lambda: page.evaluate("tappedAt"))
                pauses_ms.append((paused_at - tapped_at) * 1000)
                await teach(lambda: page.locator(".class-bar [data-paint=leaf]").click())
                await heard_at(pupils, lambda pupil: pupil.play)
    return {"seated_ms": round(seated_ms), "pause_ms": round(max(pauses_ms)), "taps": taps}


async def play(pupil: Client, rng: Random, times_ms: dict[str, list[float]]) -> None:
    """Matchsticks, at a quick child's pace."""
    done_in = None
    while True:
        await pupil.until(lambda: pupil.stage.get("open") and pupil.stage["id"] != done_in)  # noqa: B023
        done_in, view = pupil.stage["id"], pupil.view
        action: dict[str, object]
        if view["dropped"] and (card := card_of(*view["dropped"])) in view["table"]:
            action = {"do": "tap", "slot": view["table"].index(card)}
        elif view["phase"] == "choose" and view["seat"] in view["holders"]:
            action = {"do": "choose", "colour": rng.choice(view["colours"])}
        else:
            continue
        await asyncio.sleep(rng.uniform(0.7, 2.5))
        if pupil.stage["id"] == done_in:
            sent_at = perf_counter()
            ms = (sent_at - pupil.revealed_at) * 1000 if action["do"] == "tap" else None
            await pupil.act(action | {"seat": view["seat"]}, ms)
            times_ms[str(action["do"])].append((perf_counter() - sent_at) * 1000)
        pupil.frames.clear()


async def many_classes(server: Server) -> dict[str, float]:
    times_ms: dict[str, list[float]] = {"choose": [], "tap": []}
    async with AsyncExitStack() as stack:
        pupils, teachers = list[Client](), list[Client]()
        for _ in range(CLASSES):
            code = server.create_room("matchsticks", teacher=(key := secrets.token_hex(16)))
            teachers.append(await stack.enter_async_context(Client(server.url, code, voucher=key)))
            pupils += await arrive(stack, server, code)
        tasks = [asyncio.create_task(play(p, Random(n), times_ms)) for n, p in enumerate(pupils)]
        for teacher in teachers:
            await teacher.do("start")
            await asyncio.sleep(WARM_UP_S / CLASSES)
        for times in times_ms.values():
            times.clear()
        failed, _ = await asyncio.wait(tasks, timeout=PLAY_S, return_when="FIRST_EXCEPTION")
        for task in tasks:
            task.result() if task in failed else task.cancel()
    return {
        "classes": CLASSES,
        "actions_per_s": round(sum(map(len, times_ms.values())) / PLAY_S),
        "p99_ms": round(percentile(times_ms["choose"], 99), 1),
        "verdict_p99_ms": round(percentile(times_ms["tap"], 99), 1),
    }


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # The journal goes on a real disk, which the usual temporary folder may not be.
    with TemporaryDirectory(dir="/var/tmp") as folder:
        build_page(page := Path(folder, "page"))
        with serving(page=page, data=Path(folder, "data")) as server:
            figures = asyncio.run(one_class(server)) | asyncio.run(many_classes(server))
    targets = {"seated_ms": "3000", "pause_ms": "500", "taps": "5", "p99_ms": "under 50"}
    rows = [(name, targets.get(name, ""), value) for name, value in figures.items()]
    report(("", "at most", "measured"), rows, figures)


if __name__ == "__main__":
    main()
