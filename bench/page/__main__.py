import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser

from bench.page.phone import meet_a_robot
from bench.page.screens import PHASES, HeldGame, front_screens, solo_screens
from bench.page.taps import Tap, time_bare_taps, time_taps
from bench.page.weight import first_game_bytes
from bench.report import QUICK, percentile, report
from tests.support.browser import PHONE, SIDEWAYS, Device, at_home, build_page, chromium
from tests.support.server import NO_LIMITS, Server, serving

TAPS = 12 if QUICK else 50
"""In each game, unless it ends sooner."""
BARE_TAPS = 5 if QUICK else 20
TAPS_TEMPO = 0.1 if QUICK else 0.2
HELD_TEMPO = 0.004
LOOKS = [("light", PHONE)] if QUICK else [("light", PHONE), ("dark", SIDEWAYS)]

Findings = Iterator[tuple[str, list[str]]]


def audit(browser: Browser, server: Server, scheme: str, size: tuple[int, int]) -> Findings:
    def phone(**options: Any) -> Device:
        return Device.new(browser, at_home(server.url), size, color_scheme=scheme, **options)

    def check(device: Device, prefix: str, screens: Iterable[str]) -> Findings:
        for screen in screens:
            yield f"{prefix}{screen} ({scheme})", device.axe()

    games = [HeldGame(phone(), game) for game in PHASES]
    for held in games:
        meet_a_robot(held.phone, server, held.game, "expert")
        yield from check(held.phone, f"{held.game}: ", ["lobby"])
        held.start()
    visitor = phone(storage={})
    yield from check(visitor, "", front_screens(visitor))
    if not QUICK:
        yield from check(visitor, "", solo_screens(visitor))
    visitor.page.context.close()
    for held in games:
        yield from check(held.phone, f"{held.game}: ", held.screens())
        held.phone.page.context.close()


def summary(kb: float, taps: list[Tap], screens: list[list[str]]) -> dict[str, float]:
    times = [tap.ms for tap in taps]
    return {
        "first_game_kb": round(kb, 1),
        "taps": len(times),
        "tap_to_paint_p50_ms": percentile(times, 50),
        "tap_to_paint_p95_ms": percentile(times, 95),
        "idle_taps": sum(not tap.shown for tap in taps),
        "screens": len(screens),
        "axe_violations": sum(map(len, screens)),
    }


def main() -> None:
    with TemporaryDirectory() as page, chromium() as browser:
        build_page(Path(page))
        with serving(page=page, limits=NO_LIMITS, tempo=TAPS_TEMPO) as server:
            kb = {game: first_game_bytes(browser, server, game) / 1000 for game in PHASES}
            taps = {game: time_taps(browser, server, game, TAPS) for game in PHASES}
            bare = [tap.ms for tap in time_bare_taps(browser, server, BARE_TAPS)]
        with serving(page=page, limits=NO_LIMITS, tempo=HELD_TEMPO) as server:
            found = dict(each for look in LOOKS for each in audit(browser, server, *look))

    for screen, violations in found.items():
        print(f"{screen}: {len(violations)} violations", *violations, sep="\n  ", file=sys.stderr)
    figures = {
        game: summary(kb[game], taps[game], [v for s, v in found.items() if s.startswith(game)])
        for game in PHASES
    }
    everything = summary(max(kb.values()), list(chain(*taps.values())), list(found.values()))
    report(
        ["game", "first game, kB", "taps", "p50, ms", "p95, ms", "idle taps", "screens", "axe"],
        [[name, *row.values()] for name, row in (figures | {"all": everything}).items()],
        everything | {"bare_tap_p95_ms": percentile(bare, 95)},
    )


if __name__ == "__main__":
    main()
